//! Builds the guide offline, then installs the last commit in every way and tries each copy.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

use crate::program::{self, NAME};
use crate::shell::{self, cargo, run};
use crate::{browser, dist};

/// Needs Linux, for `unshare`. Changes that are not committed are not installed.
pub fn task() -> Result<()> {
    let program = program::debug()?;
    check_offline_builds()?;

    let scratch = tempfile::tempdir()?;
    let checkout = scratch.path().join("checkout");
    run(Command::new("git")
        .args(["clone", "--quiet", "."])
        .arg(&checkout))?;
    lend_dependencies(&checkout)?;
    check_packages(&checkout)?;

    let from_git = scratch.path().join("git");
    let address = format!("file://{}", checkout.display());
    cargo_install(&checkout, &["--git", &address, NAME], &from_git)?;

    let from_path = scratch.path().join("path");
    cargo_install(&checkout, &["--path", "preprocessor"], &from_path)?;

    let from_archive = scratch.path().join("archive");
    let archive = scratch.path().join("program.tar.gz");
    dist::archive_program(&program, &archive)?;
    let archive = GzDecoder::new(File::open(archive)?);
    tar::Archive::new(archive).unpack(from_archive.join("bin"))?;

    // An installed program must not depend on the checkout that it came from.
    fs::remove_dir_all(&checkout)?;
    for installed in [from_git, from_path, from_archive] {
        let program = installed.join("bin").join(NAME);
        run(browser::playwright(&program)?
            .env("BOOKS", scratch.path())
            .args(["--project", "chromium", "--grep", "the starter book"]))?;
    }
    Ok(())
}

/// Copies our compiled dependencies, to save compiling them again. The folder cannot be shared:
/// cargo might then verify a package against an earlier run's crates of the same version.
fn lend_dependencies(checkout: &Path) -> Result<()> {
    let copy = checkout.join("target/debug");
    fs::create_dir_all(&copy)?;
    run(Command::new("cp")
        .current_dir("target/debug")
        .args(["--archive", ".fingerprint", "build", "deps"])
        .arg(copy))
}

fn check_packages(checkout: &Path) -> Result<()> {
    run(cargo()
        .current_dir(checkout)
        .args(["package", "--locked", "--quiet"])
        .args(["--workspace", "--exclude", "xtask"]))
}

/// Unoptimised, and in one target folder for every install, to save compiling.
fn cargo_install(checkout: &Path, source: &[&str], destination: &Path) -> Result<()> {
    run(cargo()
        .current_dir(checkout)
        .args(["install", "--debug", "--locked", "--quiet"])
        .args(source)
        .arg("--target-dir")
        .arg(checkout.join("target"))
        .arg("--root")
        .arg(destination))
}

/// Builds the guide twice, in a network namespace that has only loopback, and compares the sites.
fn check_offline_builds() -> Result<()> {
    let sites = ["target/offline/first", "target/offline/second"];
    for site in sites {
        run(shell::on_path("unshare", "this check is for Linux")?
            .args(["--net", "--map-root-user"])
            .args(["cargo", "run", "--offline", "--quiet", "--"])
            .args(["build", "-d", site]))?;
    }
    run(Command::new("diff")
        .args(["--recursive", "--brief"])
        .args(sites))
    .context("two builds of the guide differ")
}
