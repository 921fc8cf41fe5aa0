//! The project's chores: `cargo xtask TASK`.
#![expect(clippy::print_stdout, reason = "this program's output is for a person")]

mod apt;
mod bench;
mod browser;
mod bundle;
mod compat;
mod conda;
mod dist;
mod freshness;
mod install_test;
mod lint;
mod program;
mod shell;
mod toolchain;

use anyhow::{Result, bail};

use shell::{cargo, run};

const USAGE: &str = "name a task:
  test          the Rust tests, the bundle's freshness, and the browser tests
  e2e           the browser tests alone; arguments go to Playwright
  lint          rustfmt, clippy (native and wasm32), ESLint, tsc, Ruff, mypy and actionlint
  compat        tests with the real mdbook, Firefox, WebKit and LaTeX (Linux)
  bench         the figures of docs/performance.md; arguments are files of boards
  dist          archives of the program and of the site, in target/dist
  install-test  builds offline, packages, and installs the last commit in every way (Linux)
  widgets       rebuilds the bundle; with --check, compares instead of writing";

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let Some((task, arguments)) = words.split_first() else {
        bail!(USAGE);
    };
    std::env::set_current_dir(shell::root())?;
    match task.as_str() {
        "test" => test(),
        "e2e" => browser::task(arguments),
        "lint" => lint::task(),
        "compat" => compat::task(arguments),
        "bench" => bench::task(arguments),
        "dist" => dist::task(),
        "install-test" => install_test::task(),
        "widgets" => bundle::task(arguments),
        _ => bail!(USAGE),
    }
}

fn test() -> Result<()> {
    // First, so that what is missing is named at once, and not after the Rust tests.
    browser::prepare()?;
    run(cargo().args(["test", "--locked"]))?;
    bundle::check_freshness()?;
    browser::task(&[])
}
