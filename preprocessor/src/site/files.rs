//! Writes, lists and locks the files in a book's folder.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use fs4::{FileExt, TryLockError};
use sliding_phrase::{Phrase, all_of};
use walkdir::WalkDir;

use crate::terminal;

/// An empty file in a site's folder, which a build holds a lock on.
pub const LOCK: &str = ".mdbook-sliding-lock";

/// Writes the file, and tells the user.
pub fn write(file: &Path, content: &str) -> Result<()> {
    write_quietly(file, content)?;
    terminal::info(&format!("Wrote {}", file.display()));
    Ok(())
}

/// Writes the file, making its folder if need be. If that fails, the old file is still whole.
pub fn write_quietly(file: &Path, content: &str) -> Result<()> {
    let failure = || format!("cannot write {}", file.display());
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).with_context(failure)?;
    }
    // Through a link, it is the target that is replaced.
    let target = file.canonicalize().unwrap_or(file.into());
    let mut writer = AtomicWriteFile::open(target).with_context(failure)?;
    writer.write_all(content.as_bytes()).with_context(failure)?;
    writer.commit().with_context(failure)
}

/// The paths of all the files under a folder, from that folder.
pub fn files_in(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(entry.path().strip_prefix(folder)?.into());
        }
    }
    Ok(files)
}

/// For a message. A long list is cut short.
pub fn listed(files: &BTreeSet<PathBuf>) -> Phrase {
    all_of(&mut files.iter().map(|file| file.display().to_string().into()))
}

/// Waits until no other build is writing to the folder. Dropping the result lets the next one in.
pub fn lock(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join(LOCK))?;
    if let Err(TryLockError::WouldBlock) = FileExt::try_lock(&file) {
        terminal::info("Waiting for another build to finish.");
        FileExt::lock(&file)?;
    }
    Ok(file)
}
