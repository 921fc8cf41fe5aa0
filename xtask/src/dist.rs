//! The archives of the program and of the site.

use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

use crate::program::{self, NAME};

const SITE: &str = "target/dist/site";
const SITE_ARCHIVE: &str = "target/dist/will-it-slide-site.tar.gz";

type Archive = tar::Builder<GzEncoder<File>>;

pub fn task() -> Result<()> {
    let program = program::release()?;
    program::build_guide(&program, SITE)?;
    let version = env!("CARGO_PKG_VERSION");
    let path = format!("target/dist/{NAME}-{version}-{ARCH}-{OS}.tar.gz");
    archive_program(&program, Path::new(&path))?;
    archive_site(Path::new(SITE), Path::new(SITE_ARCHIVE))
}

pub fn archive_program(program: &Path, path: &Path) -> Result<()> {
    let mut archive = create(path)?;
    archive.append_path_with_name(program, program::file_name())?;
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        archive.append_path(file)?;
    }
    finish(archive, path)
}

fn archive_site(site: &Path, path: &Path) -> Result<()> {
    let mut archive = create(path)?;
    for file in files_in(site)? {
        let name = Path::new("will-it-slide").join(&file);
        archive.append_path_with_name(site.join(&file), name)?;
    }
    finish(archive, path)
}

fn create(path: &Path) -> Result<Archive> {
    let gzip = GzEncoder::new(File::create(path)?, Compression::default());
    let mut archive = Archive::new(gzip);
    archive.mode(tar::HeaderMode::Deterministic);
    Ok(archive)
}

fn finish(archive: Archive, path: &Path) -> Result<()> {
    archive.into_inner()?.finish()?;
    println!("Wrote {}", path.display());
    Ok(())
}

/// Every file under the folder, in order, by its path from there.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.into());
        }
    }
    Ok(files)
}
