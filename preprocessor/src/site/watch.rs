//! Waits for a change to any file that a book is built from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::book::files_read;
use crate::language::po;

/// An editor's save, or a checkout, is several events. They are over after this long a silence.
const QUIET: Duration = Duration::from_millis(80);

pub struct Watch {
    root: PathBuf,
    /// Files and folders. None is ever dropped: a broken book may not say what it needs.
    inputs: BTreeSet<PathBuf>,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl Watch {
    /// For the book in this folder. Nothing is watched until [`Self::renew`] is called.
    pub fn new(root: &Path) -> Result<Self> {
        let root = root.canonicalize()?;
        let (sender, events) = mpsc::channel();
        Ok(Self {
            inputs: [root.join("book.toml"), root.join("src")].into(),
            root,
            watcher: notify::recommended_watcher(sender).context("cannot watch files")?,
            events,
        })
    }

    /// Looks again at what the book reads. Call it before each build, so as to miss no change.
    pub fn renew(&mut self) -> Result<()> {
        if let Ok(book) = MDBook::load(&self.root) {
            let inputs = inputs(&book).into_iter();
            self.inputs
                .extend(inputs.map(|path| path.canonicalize().unwrap_or(path)));
        }
        // Editors replace a file, and so it is its folder that must be watched.
        let (folders, files): (BTreeSet<_>, BTreeSet<_>) = self
            .inputs
            .iter()
            .map(PathBuf::as_path)
            .partition(|path| path.is_dir());
        let parents = files.iter().chain(&folders);
        let parents = parents.filter_map(|path| path.ancestors().skip(1).find(|it| it.is_dir()));
        let is_covered = |path: &&Path| folders.iter().any(|folder| path.starts_with(folder));
        let parents: BTreeSet<&Path> = parents.filter(|path| !is_covered(path)).collect();
        for (paths, mode) in [
            (parents, RecursiveMode::NonRecursive),
            (folders, RecursiveMode::Recursive),
        ] {
            for path in paths {
                let watching = self.watcher.watch(path, mode);
                watching.with_context(|| format!("cannot watch {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Blocks until an input has changed, and the changes have stopped.
    pub fn wait(&self) {
        for event in self.events.iter().flatten() {
            if !event.kind.is_access() && event.paths.iter().any(|path| self.matters(path)) {
                break;
            }
        }
        while self.events.recv_timeout(QUIET).is_ok() {}
    }

    fn matters(&self, path: &Path) -> bool {
        let is_related = |input: &PathBuf| path.starts_with(input) || input.starts_with(path);
        self.inputs.iter().any(is_related)
    }
}

fn inputs(book: &MDBook) -> Vec<PathBuf> {
    let html = book.config.html_config().unwrap_or_default();
    let mut inputs = vec![book.source_dir(), book.theme_dir()];
    let listed = [
        vec![po::folder(&book.config)],
        book.config.build.extra_watch_dirs.clone(),
        html.additional_css,
        html.additional_js,
    ];
    inputs.extend(listed.iter().flatten().map(|path| book.root.join(path)));
    for path in book.book.chapters().flat_map(|it| &it.source_path) {
        inputs.extend(files_read(&book.root, &book.source_dir().join(path)));
    }
    inputs
}
