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

use std::process::ExitCode;

use anyhow::{Result, bail};

use shell::{cargo, run};

struct Task {
    name: &'static str,
    alias: Option<&'static str>,
    about: &'static str,
    /// Takes the arguments that follow the task's name.
    run: fn(&[String]) -> Result<()>,
}

const TASKS: &[Task] = &[
    Task {
        name: "test",
        alias: None,
        about: "the Rust tests, the bundle's freshness, and the browser tests",
        run: test,
    },
    Task {
        name: "e2e",
        alias: None,
        about: "the browser tests alone; arguments go to Playwright",
        run: browser::task,
    },
    Task {
        name: "lint",
        alias: None,
        about: "rustfmt, clippy (native and wasm32), ESLint, tsc, Ruff, mypy and actionlint",
        run: lint::task,
    },
    Task {
        name: "compat",
        alias: Some("peers"),
        about: "tests with the real mdbook, Firefox, WebKit and LaTeX (Linux)",
        run: compat::task,
    },
    Task {
        name: "bench",
        alias: None,
        about: "the figures of docs/performance.md; arguments are files of boards",
        run: bench::task,
    },
    Task {
        name: "dist",
        alias: None,
        about: "archives of the program and of the site, in target/dist",
        run: dist::task,
    },
    Task {
        name: "install-test",
        alias: Some("trial"),
        about: "builds offline, packages, and installs the last commit in every way (Linux)",
        run: install_test::task,
    },
    Task {
        name: "widgets",
        alias: None,
        about: "rebuilds widgets/dist; with --check, compares instead of writing",
        run: bundle::task,
    },
];

fn main() -> ExitCode {
    if let Err(error) = run_task() {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run_task() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(task) = arguments.first().and_then(|name| find_task(name)) else {
        bail!("name a task:\n{}", task_list());
    };
    std::env::set_current_dir(shell::root())?;
    (task.run)(&arguments[1..])
}

fn find_task(name: &str) -> Option<&'static Task> {
    TASKS
        .iter()
        .find(|task| task.name == name || task.alias == Some(name))
}

fn task_list() -> String {
    let lines: Vec<String> = TASKS
        .iter()
        .map(|task| format!("  {:13} {}", task.name, task.about))
        .collect();
    lines.join("\n")
}

fn test(_: &[String]) -> Result<()> {
    // xtask is left out: it has no tests, and is running.
    run(cargo().args(["test", "--locked", "--workspace", "--exclude", "xtask"]))?;
    bundle::check_freshness()?;
    browser::task(&[])
}
