//! An author's own picture on a figure.

use std::fs;

use crate::support::{Book, has, repository};

/// Its chapter is in `src/week`, with `art.png`, `.hidden.png` and a `cut.png` that is cut short.
fn book_with(kind: &str, image: &str) -> Book {
    let fence = format!("```sliding {kind}\nimage: {image}\n1 2/3 _\n```\n");
    let book = Book::new(&[("week/one.md", &fence)]);
    let png = fs::read(repository().join("src/images/icon-192.png")).unwrap();
    for file in ["src/week/art.png", "src/week/.hidden.png", "outside.png"] {
        fs::write(book.path(file), &png).unwrap();
    }
    fs::write(book.path("src/week/cut.png"), &png[..png.len() / 2]).unwrap();
    book
}

#[test]
fn an_image_is_named_from_its_chapter() {
    for (kind, image) in [("play", "art.png"), ("picture", "../week/./%61rt.png")] {
        let book = book_with(kind, image);
        fs::remove_file(book.path("src/week/.hidden.png")).unwrap();
        let page = book.page("week/one.html");
        has(&page, &["url(../week/art.png)", "(192/192)"]);
    }
}

#[test]
fn an_image_that_a_reader_would_not_get_fails_the_build_on_its_line() {
    for (image, cause) in [
        ("lost.png", "No such file"),
        ("cut.png", "as a PNG, JPEG or WebP"),
        ("one.md", "as a PNG, JPEG or WebP"),
        (".hidden.png", "would not be published"),
        ("../../outside.png", "folder of the book's chapters"),
        ("/art.png", "folder of the book's chapters"),
        ("", "names no image"),
    ] {
        let run = book_with("play", image).run("build");
        run.fails_with(&[cause, "one.md:2"]);
    }
}
