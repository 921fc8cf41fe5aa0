//! Tests with other people's programs: mdBook 0.5 and 0.4, Firefox, WebKit, LaTeX and librsvg.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use which::which;

use crate::shell::{cargo, root, run};
use crate::{apt, browser, conda, program};

pub fn task(arguments: &[String]) -> Result<()> {
    install_programs()?;
    let geckodriver = conda::program("geckodriver", "geckodriver=0.37")?;
    let program = program::debug()?;
    program::build_guide(&program, browser::GUIDE)?;
    run(browser::playwright(&program)?
        .env("FIREFOX", firefox()?)
        .env("GECKODRIVER", geckodriver)
        .env("MDBOOK", conda::mdbook()?)
        .env("OLD_MDBOOK", old_mdbook()?)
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

/// mdBook 0.4, built from its crate.
fn old_mdbook() -> Result<PathBuf> {
    let folder = root().join(".toolchain/mdbook-0-4");
    let mdbook = folder.join("bin/mdbook");
    if !mdbook.exists() {
        run(cargo()
            .args(["install", "--quiet", "--locked", "--debug"])
            .args(["--no-default-features", "mdbook@0.4.52", "--root"])
            .arg(&folder))?;
    }
    Ok(mdbook)
}
