//! A write that fails loses nothing.

use snapbox::cmd::{Command, cargo_bin};

use crate::support::{Book, has};

/// Runs the program where no file may grow past this many blocks, and gives its complaint.
fn on_a_full_disk(blocks: u32, command: &str, book: &Book) -> String {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let output = Command::new("sh")
        .args(["-c", &script, "sh"])
        .arg(cargo_bin!("mdbook-sliding"))
        .arg(command)
        .arg(book.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn install_leaves_book_toml_whole() {
    let book = Book::of("# One");
    let config = "# A long comment.\n".repeat(200);
    book.write("book.toml", &config);
    let names = || std::fs::read_dir(book.path("")).unwrap().count();
    let before = names();
    has(
        &on_a_full_disk(1, "install", &book),
        &["cannot write", "book.toml"],
    );
    assert_eq!(book.read("book.toml"), config);
    assert_eq!(names(), before);
}

#[test]
fn build_leaves_the_last_site() {
    let book = Book::of("# One");
    book.page("one.html");
    let good = book.read("book/one.html");
    book.write("src/one.md", "# Changed");
    on_a_full_disk(1, "build", &book);
    assert_eq!(book.read("book/one.html"), good);
}
