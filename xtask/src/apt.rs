//! Debian's packages, for the programs that tests need.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::shell::{output, run};

/// Installs the packages if this is Debian and we are root. Returns whether it did.
pub fn try_install(packages: &[&str]) -> Result<bool> {
    if !is_debian() || !is_root()? {
        return Ok(false);
    }
    run(Command::new("apt-get").args(["update", "-qq"]))?;
    run(Command::new("apt-get")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages))?;
    Ok(true)
}

fn is_debian() -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
}

fn is_root() -> Result<bool> {
    let user_id = output(Command::new("id").arg("-u"))?;
    Ok(user_id.trim() == "0")
}
