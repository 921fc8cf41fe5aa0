//! Finds an author's picture, and checks that a reader will get it.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;

use crate::image_file;
use crate::paths::{is_private, with_slashes};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

#[derive(Serialize)]
pub struct Image {
    /// From the book's root.
    pub address: String,
    width: usize,
    height: usize,
}

/// `name` is from the folder of the chapter's `page`, as an image's is in Markdown.
pub fn find(name: &str, page: &str, root: &Path, sources: &Path) -> Result<Image> {
    ensure!(!name.is_empty(), "this names no image");
    let name = &*percent_decode_str(name).decode_utf8_lossy();
    let mut file = PathBuf::new();
    for part in Path::new(page).with_file_name("").join(name).components() {
        match part {
            Component::Normal(name) => file.push(name),
            Component::CurDir => {}
            Component::ParentDir if file.pop() => {}
            _ => bail!("an image must be in the folder of the book's chapters, or below it"),
        }
    }
    let image = image_file::read(&sources.join(&file))?;
    ensure!(
        !is_private(&file, &sources.canonicalize()?, &root.canonicalize()?),
        "this image would not be published: it is hidden, a backup, or a link that leaves the book"
    );
    Ok(Image {
        address: utf8_percent_encode(&with_slashes(&file), ESCAPED).to_string(),
        width: image.width,
        height: image.pixels.len() / image.width,
    })
}
