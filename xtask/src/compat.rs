//! Tests with other people's programs: mdBook, Firefox, WebKit, LaTeX and librsvg.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use which::which;

use crate::shell::run;
use crate::{apt, browser, conda, program};

/// Installs what is missing, and runs the tests. The arguments go to Playwright.
pub fn task(arguments: &[String]) -> Result<()> {
    install_programs()?;
    let geckodriver = conda::program("geckodriver", "geckodriver=0.37")?;
    let program = program::debug()?;
    program::build_guide(&program, browser::GUIDE)?;
    run(browser::playwright(&program)?
        .env("FIREFOX", firefox()?)
        .env("GECKODRIVER", geckodriver)
        .env("MDBOOK", conda::mdbook()?)
        .args(arguments)
        .args(["--project", "compat"]))
}

fn firefox() -> which::Result<PathBuf> {
    which("firefox-esr").or_else(|_| which("firefox"))
}

fn install_programs() -> Result<()> {
    let programs = [
        "WebKitWebDriver",
        "xvfb-run",
        "xauth",
        "pdflatex",
        "pdftoppm",
        "rsvg-convert",
    ];
    if programs.iter().all(|name| which(name).is_ok()) && firefox().is_ok() {
        return Ok(());
    }
    let packages = [
        "firefox-esr",
        "webkit2gtk-driver",
        "xvfb",
        "xauth",
        "texlive-latex-extra",
        "poppler-utils",
        "librsvg2-bin",
    ];
    let installed = apt::try_install(&packages)?;
    ensure!(
        installed,
        "install what Debian calls {}",
        packages.join(", ")
    );
    Ok(())
}
