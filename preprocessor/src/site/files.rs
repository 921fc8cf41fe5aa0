//! Writes files into a book's folder.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::terminal;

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
