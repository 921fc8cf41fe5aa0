//! The folder that a site is written to. Nothing in it is removed that a build did not put there.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use mdbook_driver::MDBook;
use walkdir::WalkDir;

/// The files of the last build, one a line.
const MANIFEST: &str = ".mdbook-sliding";

pub struct Destination {
    folder: PathBuf,
    /// Its path from the sources, if it lies among them, where mdBook would copy it into itself.
    among_sources: Option<PathBuf>,
}

impl Destination {
    pub fn check(folder: &Path, book: &MDBook) -> Result<Self> {
        let shown = folder.display();
        let Ok(real) = folder.canonicalize() else {
            return Ok(Self { folder: folder.into(), among_sources: None });
        };
        let (root, sources) = (book.root.canonicalize()?, book.source_dir().canonicalize()?);
        ensure!(
            !root.starts_with(&real) && !sources.starts_with(&real),
            "{shown} holds the book's sources: choose another destination"
        );
        ensure!(real.is_dir(), "{shown} is a file: choose a folder");
        let by_mdbook = |site: PathBuf| {
            fs::read_to_string(site.join(".nojekyll")).is_ok_and(|text| text.contains("mdBook"))
        };
        let is_site =
            real.join(MANIFEST).is_file() || by_mdbook(real.clone()) || by_mdbook(real.join("html"));
        let has_files =
            fs::read_dir(&real)?.flatten().any(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        ensure!(
            is_site || !has_files,
            "{shown} holds files that are not a built book: choose an empty or new folder"
        );
        Ok(Self { among_sources: real.strip_prefix(&sources).ok().map(Path::to_path_buf), folder: real })
    }

    pub fn fill_from(&self, built: &Path) -> Result<()> {
        let mut files = Vec::new();
        for entry in WalkDir::new(built).sort_by_file_name() {
            let entry = entry?;
            let file = entry.path().strip_prefix(built)?;
            if entry.file_type().is_file()
                && !self.among_sources.as_ref().is_some_and(|own| file.starts_with(own))
            {
                files.push(file.to_path_buf());
            }
        }
        self.remove_last_build();
        fs::create_dir_all(&self.folder)?;
        let names: String =
            files.iter().map(|file| file.to_string_lossy().replace('\\', "/") + "\n").collect();
        fs::write(self.folder.join(MANIFEST), names)?;
        for file in &files {
            let target = self.folder.join(file);
            fs::create_dir_all(target.parent().unwrap_or(&self.folder))?;
            fs::copy(built.join(file), target)?;
        }
        Ok(())
    }

    /// What cannot be removed is either overwritten next, or harmless.
    fn remove_last_build(&self) {
        let manifest = fs::read_to_string(self.folder.join(MANIFEST)).unwrap_or_default();
        let stays_inside = |file: &&Path| file.components().all(|part| matches!(part, Component::Normal(_)));
        for file in manifest.lines().map(Path::new).filter(stays_inside) {
            fs::remove_file(self.folder.join(file)).ok();
            for emptied in file.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()) {
                fs::remove_dir(self.folder.join(emptied)).ok();
            }
        }
    }
}
