//! Builds the guide offline, then installs the last commit in every way and tries each copy.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;

use crate::program::{self, NAME};
use crate::shell::{self, cargo, run};
use crate::{browser, dist};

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

fn check_offline_builds() -> Result<()> {
    let first = build_offline(Path::new("target/offline/first"))?;
    let second = build_offline(Path::new("target/offline/second"))?;
    ensure!(
        first == second,
        "two builds of the guide differ: compare the folders in target/offline"
    );
    let count = first.len();
    println!("With no network, two builds gave the same {count} files.");
    Ok(())
}

/// Builds the guide in a network namespace that has only loopback. Returns each file's contents.
fn build_offline(site: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    run(shell::on_path("unshare", "this check is for Linux")?
        .args(["--net", "--map-root-user"])
        .args(["cargo", "run", "--offline", "--quiet", "--"])
        .args(["build", "-d"])
        .arg(site))?;
    let mut contents = BTreeMap::new();
    for file in dist::files_in(site)? {
        let bytes = fs::read(site.join(&file))?;
        contents.insert(file, bytes);
    }
    Ok(contents)
}
