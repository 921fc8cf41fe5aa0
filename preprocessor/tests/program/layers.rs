//! The modules of a folder never import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::repository;

/// For each file of a folder, the words in the paths by which it names that folder's modules.
fn imports(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let own_path = if folder.ends_with("src") {
        "crate"
    } else {
        "super"
    };
    let path = Regex::new(&format!(r"(?m)^ *use {own_path}::(\w+|\{{[^;]*\}})")).unwrap();
    let mut imports = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
        let source = fs::read_to_string(&file).unwrap_or_default();
        let paths = path.captures_iter(&source).map(|it| it[1].to_string());
        let paths = Vec::from_iter(paths).join(" ");
        let words = paths.split(|c: char| !c.is_alphanumeric() && c != '_');
        let name = file.file_stem().unwrap().to_string_lossy();
        imports.insert(name.into(), words.map(String::from).collect());
    }
    imports
}

/// What is left when every module that imports none of the others has been taken away in turn.
fn in_circles(mut imports: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left = Vec::from_iter(imports.keys().cloned());
        imports.retain(|_, used| left.iter().any(|name| used.contains(name)));
        if imports.len() == left.len() {
            return left;
        }
    }
}

#[test]
fn a_circle_is_found() {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in [
        ("a.rs", "use super::b::B;"),
        ("b.rs", "use super::{a, c};"),
        ("c.rs", ""),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
    }
    assert_eq!(in_circles(imports(folder.path())), ["a", "b"]);
}

#[test]
fn no_folder_has_a_circle() {
    for root in ["crates", "preprocessor/src", "widgets/src", "xtask/src"] {
        let entries = WalkDir::new(repository().join(root)).into_iter().flatten();
        for folder in entries.filter(|entry| entry.file_type().is_dir()) {
            let circle = in_circles(imports(folder.path()));
            assert!(circle.is_empty(), "{:?}: {circle:?}", folder.path());
        }
    }
}
