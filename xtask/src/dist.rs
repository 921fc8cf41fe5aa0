//! The archives of the program and of the site.

use std::env::consts::{ARCH, OS};
use std::fs::File;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;

use crate::program::{self, NAME};

const SITE: &str = "target/dist/site";
const SITE_ARCHIVE: &str = "target/dist/will-it-slide-site.tar.gz";

type Archive = tar::Builder<GzEncoder<File>>;

/// Writes both archives to `target/dist`.
pub fn task() -> Result<()> {
    let program = program::release()?;
    program::build_guide(&program, SITE)?;
    let version = env!("CARGO_PKG_VERSION");
    let path = format!("target/dist/{NAME}-{version}-{ARCH}-{OS}.tar.gz");
    archive_program(&program, Path::new(&path))?;
    archive_site(Path::new(SITE), Path::new(SITE_ARCHIVE))
}

/// Packs the program, with its README and licences, into the archive at `path`.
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
    for entry in WalkDir::new(site).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() {
            let name = Path::new("will-it-slide").join(file.strip_prefix(site)?);
            archive.append_path_with_name(file, name)?;
        }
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
