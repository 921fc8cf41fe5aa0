//! A hash of what goes into the bundle's scripts, which shows a stale one without a wasm toolchain.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::shell::{cargo, output};
use crate::toolchain::TARGET;

const SOURCES: &[&str] = &[
    "crates/core/src",
    "crates/lessons/src",
    "crates/photo/src",
    "crates/phrase/src",
    "crates/words/src",
    "widgets/enlarge.css",
    "widgets/enlarge.js",
    "widgets/loader.js",
    "widgets/measure.js",
    "widgets/photos.js",
    "widgets/src",
    "widgets/theme-words.js",
    "xtask/src/bundle.rs",
    "xtask/src/toolchain.rs",
];

/// Only these count, because editors and file managers leave files of their own about.
const EXTENSIONS: [&str; 3] = ["rs", "js", "css"];

/// The workspace's manifest ends with the wasm's profile.
const PROFILE: &str = "[profile.wasm]";

pub fn hash() -> Result<String> {
    let mut hash = Sha256::new();
    for source in SOURCES {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            let extension = path.extension().unwrap_or_default();
            if EXTENSIONS.iter().any(|ours| extension == *ours) {
                // Forward slashes, so that Windows gets the same hash.
                hash.update(path.to_string_lossy().replace('\\', "/"));
                hash.update(fs::read(&path)?);
            }
        }
    }
    let manifest = fs::read_to_string("Cargo.toml")?;
    let (_, profile) = manifest.split_once(PROFILE).context("no wasm profile")?;
    hash.update(profile);
    dependencies()?.iter().for_each(|line| hash.update(line));
    Ok(format!("{:.16x}", hash.finalize()))
}

/// The features, name and version of each crate in the wasm.
fn dependencies() -> Result<BTreeSet<String>> {
    let tree = output(
        cargo()
            .args(["tree", "--locked", "--package", "sliding-widgets"])
            .args(["--target", TARGET, "--edges", "normal"])
            .args(["--prefix", "none", "--format", "{f} {p}"]),
    )?;
    // A bracket holds our own crate's path, which differs between machines.
    let lines = tree.lines().filter_map(|line| line.split(" (").next());
    Ok(lines.map(String::from).collect())
}
