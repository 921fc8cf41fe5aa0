//! The folder that a site is written to. A build removes only what an earlier build put there,
//! and wherever it is cut short, it leaves a site that can be read.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;

use super::files::{self, files_in, lock};
use super::stock::{self, NO_JEKYLL};
use crate::paths::with_slashes;
use crate::terminal;

/// The file that lists the last build's files, one a line.
const MANIFEST: &str = ".mdbook-sliding";

/// New files wait in this folder. It is on the destination's disk, so that a rename can place them.
const WAITING: &str = ".mdbook-sliding-new";

pub struct Destination {
    pub folder: PathBuf,
    sources: PathBuf,
    /// None for a new folder, which is not made until there is a site to put in it.
    lock: Option<File>,
}

impl Destination {
    /// Refuses a folder that holds the sources, or files that are not a built book.
    pub fn check(folder: &Path, book: &MDBook) -> Result<Self> {
        let shown = folder.display();
        let real = resolved(folder).with_context(|| format!("cannot find where {shown} is"))?;
        let root = book.root.canonicalize()?;
        let sources = book.source_dir().canonicalize()?;
        ensure!(
            !root.starts_with(&real) && !sources.starts_with(&real),
            "{shown} holds the book's sources: choose another destination"
        );
        let mut held = None;
        if real.exists() {
            ensure!(real.is_dir(), "{shown} is a file: choose a folder");
            ensure!(
                !has_content(&real)? || real.join(MANIFEST).is_file() || stock::is_site(&real),
                "{shown} holds files that are not a built book: choose an empty or new folder"
            );
            held = Some(lock(&real).with_context(|| format!("cannot write to {shown}"))?);
        }
        Ok(Self {
            folder: real,
            sources,
            lock: held,
        })
    }

    /// mdBook copies whatever is among the sources, and the last site may be there.
    pub fn remove_own_copy(&self, html: &Path) {
        if let Ok(old_site) = self.folder.strip_prefix(&self.sources) {
            fs::remove_dir_all(html.join(old_site)).ok();
        }
    }

    /// Replaces the last build's files with those in `built`.
    pub fn fill_from(&mut self, built: &Path) -> Result<()> {
        if self.lock.is_none() {
            self.lock = Some(lock(&self.folder)?);
        }
        let waiting = self.folder.join(WAITING);
        fs::remove_dir_all(&waiting).ok();
        let filled = self.fill_through(&waiting, built);
        fs::remove_dir_all(&waiting).ok();
        filled
    }

    fn fill_through(&self, waiting: &Path, built: &Path) -> Result<()> {
        let files = files_in(built)?;
        let old = self.last_files(&files)?;
        // A name that has only changed its case may be the very same file as the new one. So it is
        // removed just before the new one is placed, and never after.
        let names: BTreeSet<String> = files.iter().map(|file| folded(file)).collect();
        let gone = old.difference(&files);
        let (recased, gone): (Vec<_>, Vec<_>) = gone.partition(|it| names.contains(&folded(it)));

        let mut changed: Vec<&PathBuf> = files.iter().collect();
        changed.retain(|file| {
            recased.iter().any(|old| folded(old) == folded(file))
                || fs::read(self.folder.join(file)).ok() != fs::read(built.join(file)).ok()
        });
        // Pages go last, so that whatever one of them names is there before it.
        changed.sort_by_key(|file| file.extension().is_some_and(|kind| kind == "html"));

        fs::create_dir_all(waiting)?;
        for (number, file) in changed.iter().enumerate() {
            fs::copy(built.join(file), waiting.join(number.to_string()))
                .with_context(|| file.display().to_string())?;
        }

        for file in recased {
            self.remove(file);
        }
        for file in &changed {
            self.clear_way(file, &old)?;
        }
        // Both are listed for now, so that the next build can clear up after this one.
        self.write_manifest(old.union(&files))?;
        for (number, file) in changed.iter().enumerate() {
            let target = self.folder.join(file);
            fs::create_dir_all(target.parent().unwrap_or(&self.folder))
                .and_then(|()| fs::rename(waiting.join(number.to_string()), &target))
                .with_context(|| file.display().to_string())?;
        }
        for file in gone {
            self.remove(file);
        }
        self.write_manifest(files.iter())
    }

    /// The files that earlier builds wrote.
    fn last_files(&self, new: &BTreeSet<PathBuf>) -> Result<BTreeSet<PathBuf>> {
        if let Ok(manifest) = fs::read_to_string(self.folder.join(MANIFEST)) {
            let stays_inside = |file: &PathBuf| {
                file.components()
                    .all(|it| matches!(it, Component::Normal(_)))
            };
            return Ok(manifest
                .lines()
                .map(PathBuf::from)
                .filter(stays_inside)
                .collect());
        }
        if stock::is_site(&self.folder) {
            return stock::files(&self.folder, new, &self.sources);
        }
        Ok(BTreeSet::new())
    }

    /// Clears what stands in a file's place, or in that of one of its folders. What no build wrote
    /// is kept under another name.
    fn clear_way(&self, file: &Path, old: &BTreeSet<PathBuf>) -> Result<()> {
        let is_present = |path: &Path| self.folder.join(path).symlink_metadata().is_ok();
        let is_folder = |path: &Path| self.folder.join(path).is_dir();
        let mut folders = file.ancestors().skip(1);
        let obstacle = match folders.find(|path| is_present(path) && !is_folder(path)) {
            Some(path) => path,
            // The rename will replace it, with no moment between.
            None if !is_folder(file) && (old.contains(file) || file.ends_with(NO_JEKYLL)) => {
                return Ok(());
            }
            None => file,
        };
        if is_present(obstacle) {
            for ours in old.iter().filter(|ours| ours.starts_with(obstacle)) {
                self.remove(ours);
            }
        }
        if is_present(obstacle) {
            move_aside(&self.folder.join(obstacle), &with_slashes(obstacle))?;
        }
        Ok(())
    }

    fn write_manifest<'a>(&self, listed: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
        let lines: String = listed.map(|file| with_slashes(file) + "\n").collect();
        files::write_quietly(&self.folder.join(MANIFEST), &lines)
    }

    /// Failures are ignored: a file that stays is harmless.
    fn remove(&self, file: &Path) {
        fs::remove_file(self.folder.join(file)).ok();
        for parent in file.ancestors().skip(1) {
            if !parent.as_os_str().is_empty() {
                // This removes the folder only if it is now empty.
                fs::remove_dir(self.folder.join(parent)).ok();
            }
        }
    }
}

/// The same for any two names that macOS and Windows take for one.
fn folded(file: &Path) -> String {
    file.to_string_lossy().to_lowercase()
}

/// Adds `.kept` to the file's name, as often as it takes to find a free one.
fn move_aside(file: &Path, name: &str) -> Result<()> {
    let mut aside = file.to_path_buf();
    while aside.exists() {
        aside.as_mut_os_string().push(".kept");
    }
    fs::rename(file, &aside).with_context(|| name.to_string())?;
    let new_name = aside.file_name().unwrap_or_default().display();
    terminal::warning(&format!(
        "no build wrote {name}, so it is kept as {new_name}"
    ));
    Ok(())
}

/// Hidden files and `CNAME` do not count, because a new checkout for GitHub Pages has them.
fn has_content(folder: &Path) -> Result<bool> {
    let is_content = |name: &str| !name.starts_with('.') && name != "CNAME";
    let mut entries = fs::read_dir(folder)?.flatten();
    Ok(entries.any(|entry| is_content(&entry.file_name().to_string_lossy())))
}

/// Like `canonicalize`, but parts of the path need not exist yet: `new/../old` is `old`.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}
