//! Runs Playwright, after installing the npm packages and Chromium.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, output, root, run};
use crate::{apt, program};

/// Where the browser tests expect the built guide.
pub const GUIDE: &str = "target/e2e/guide";

const PLAYWRIGHT: &str = "@playwright/test/cli.js";
const GET_NODE: &str = "install Node.js 20.19 or later, from https://nodejs.org";

/// With no Chinese font, that locale's layout would be tested on narrow empty boxes.
const PACKAGES: [&str; 3] = [
    "chromium-headless-shell",
    "fonts-dejavu-core",
    "fonts-noto-cjk",
];

/// Builds the guide, and runs the tests in Chromium. The arguments go to Playwright.
pub fn task(arguments: &[String]) -> Result<()> {
    let program = program::debug()?;
    program::build_guide(&program, GUIDE)?;
    run(playwright(&program)?
        .args(arguments)
        .args(["--project", "chromium"]))
}

/// `playwright test`, on books built with this program.
pub fn playwright(program: &Path) -> Result<Command> {
    prepare()?;
    let mut playwright = node(PLAYWRIGHT)?;
    playwright.current_dir("e2e").arg("test");
    playwright.env("MDBOOK_SLIDING", program);
    // Otherwise Playwright uses the Chromium that it downloaded.
    if let Some(chromium) = find_chromium() {
        playwright.env("CHROMIUM", chromium);
    }
    Ok(playwright)
}

/// Node.js, running a script from the npm packages.
pub fn node(script: &str) -> Result<Command> {
    let mut node = shell::on_path("node", GET_NODE)?;
    node.arg(root().join("e2e/node_modules").join(script));
    Ok(node)
}

pub fn install_packages() -> Result<()> {
    // A copy of the lock file records what is installed, because `npm ci` always starts afresh.
    let stamp = "e2e/node_modules/.installed";
    let lock = fs::read("e2e/package-lock.json")?;
    if fs::read(stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(shell::on_path("npm", GET_NODE)?.current_dir("e2e").args([
        "ci",
        "--no-audit",
        "--no-fund",
        "--loglevel",
        "error",
    ]))?;
    fs::write(stamp, lock)?;
    Ok(())
}

/// `$CHROMIUM`, or one on the PATH. The headless shell runs the tests in about half the time.
fn find_chromium() -> Option<PathBuf> {
    if let Some(path) = std::env::var_os("CHROMIUM") {
        return Some(path.into());
    }
    [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    .iter()
    .find_map(|name| which::which(name).ok())
}

/// Installs what the browser tests need. Where that takes root, it fails, and says what to install.
pub fn prepare() -> Result<()> {
    shell::on_path("python3", "install Python 3.9 or later")?;
    install_packages()?;
    install_chromium().with_context(|| {
        format!(
            "the browser tests need a Chromium that starts. On Debian, run\n  \
             sudo apt-get install {}\n\
             Elsewhere, install Chromium or Chrome, and those fonts. CHROMIUM may name its path",
            PACKAGES.join(" ")
        )
    })
}

/// Debian's if we are root, and otherwise Playwright's, whose libraries the system may lack.
fn install_chromium() -> Result<()> {
    if find_chromium().is_none() && !apt::try_install(&PACKAGES)? {
        run(node(PLAYWRIGHT)?.args(["install", "--only-shell", "chromium"]))?;
    }
    let start = "require('@playwright/test').chromium.launch({ executablePath: process.argv[1] }).then((it) => it.close())";
    let mut node = shell::on_path("node", GET_NODE)?;
    output(
        node.current_dir("e2e")
            .args(["-e", start])
            .args(find_chromium()),
    )
    .map(drop)
}
