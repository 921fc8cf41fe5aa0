//! `build`: where the site goes, and what it must not destroy.

use std::fs;
use std::process::{Command, Stdio};

use snapbox::cmd::cargo_bin;

use crate::support::{Book, EIGHT_SEVEN, fence, has, repository, run};

// mdBook reports a missing `{{#include}}`, so that fails this too.
#[test]
fn the_guide_builds_with_no_warning_and_no_directive_left_over() {
    let site = Book::empty();
    let guide = repository().to_str().unwrap();
    let destination = site.path("");
    run(&["build", guide, "-d", destination.to_str().unwrap()], "").built_cleanly();
    let all = site.read("print.html");
    assert!(all.contains("<figure class=\"sliding\""));
    for raw in ["language-sliding", "<code>sliding:", "href=\"board:"] {
        assert!(!all.contains(raw), "{raw}");
    }
}

#[test]
fn a_failed_build_leaves_the_last_good_site() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.page("one.html");
    let good = book.read("book/one.html");
    book.write("src/one.md", "# Changed");
    book.write(
        "book.toml",
        "[output.html]\nadditional-css = [\"lost.css\"]\n",
    );
    book.run("build").fails_with(&["lost.css"]);
    assert_eq!(book.read("book/one.html"), good);
}

#[test]
fn a_destination_with_sources_or_other_files_is_refused() {
    let book = Book::of("# One");
    book.write("photos/cat.jpg", "cat");
    book.build_to("").fails_with(&["sources"]);
    book.build_to("src").fails_with(&["sources"]);
    book.build_to("photos").fails_with(&["not a built book"]);
    book.build_to("new/../photos")
        .fails_with(&["not a built book"]);
    book.build_to("new/..").fails_with(&["sources"]);
    assert!(!book.path("new").exists());
    assert_eq!(fs::read_dir(book.path("photos")).unwrap().count(), 1);
    assert_eq!(book.read("src/one.md"), "# One");
}

#[test]
fn a_rebuild_removes_its_own_old_files_and_no_others() {
    let book = Book::new(&[("one.md", "1"), ("old/two.md", "2")]);
    book.page("old/two.html");
    book.write("book/notes.txt", "mine");
    book.write("src/SUMMARY.md", "- [One](one.md)");
    fs::remove_dir_all(book.path("src/old")).unwrap();
    book.page("one.html");
    assert!(!book.path("book/old").exists());
    assert_eq!(book.read("book/notes.txt"), "mine");
}

#[test]
fn a_file_that_no_build_wrote_is_moved_aside() {
    for (outputs, site) in [("", "book"), ("\n[output.markdown]\n", "book/html")] {
        let book = Book::of("# One");
        book.write("book.toml", &(book.read("book.toml") + outputs));
        assert_eq!(book.run("build").status, 0);
        book.write(&format!("{site}/handout.html"), "mine");
        book.write(&format!("{site}/handout.html.kept"), "older");
        book.write("src/handout.md", "# Theirs");
        book.write("src/SUMMARY.md", "- [One](one.md)\n- [Handout](handout.md)");
        has(
            &book.run("build").err,
            &["handout.html, so it is kept as handout.html.kept.kept"],
        );
        assert!(!book.run("build").err.contains("warning"));
        has(&book.read(&format!("{site}/handout.html")), &["Theirs"]);
        assert_eq!(book.read(&format!("{site}/handout.html.kept")), "older");
        assert_eq!(book.read(&format!("{site}/handout.html.kept.kept")), "mine");
    }
}

#[test]
fn a_file_and_a_folder_can_take_each_others_places() {
    let book = Book::of("# One");
    book.page("one.html");
    book.write("book/img", "mine");
    book.write("src/img/a.png", "picture");
    let run = book.run("build");
    run.built_with_warnings(1);
    has(&run.err, &["no build wrote img, so it is kept as img.kept"]);
    assert_eq!(book.read("book/img/a.png"), "picture");
    assert_eq!(book.read("book/img.kept"), "mine");

    fs::remove_dir_all(book.path("src/img")).unwrap();
    book.write("src/img", "now a file");
    book.page("index.html");
    assert_eq!(book.read("book/img"), "now a file");
}

#[test]
fn a_build_that_is_killed_leaves_a_whole_site_and_the_next_clears_up() {
    let book = Book::of("# One");
    book.page("one.html");
    let files = book.read("book/.mdbook-sliding");
    for number in 0..1500 {
        book.write(&format!("src/many/{number}.txt"), "text");
    }
    // First while the files are copied, and then while they are put in place.
    for sign in ["book/.mdbook-sliding-new/1", "book/many"] {
        let mut build = Command::new(cargo_bin!("mdbook-sliding"));
        let build = build.arg("build").arg(book.path("")).stderr(Stdio::null());
        let mut build = build.spawn().unwrap();
        while !book.path(sign).exists() && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap();
        for file in files.lines() {
            assert!(book.path("book").join(file).is_file(), "{file}");
        }
        assert!(book.read("book/index.html").trim_end().ends_with("</html>"));
    }
    fs::remove_dir_all(book.path("src/many")).unwrap();
    book.page("one.html");
    assert!(!book.path("book/many").exists());
    assert!(!book.path("book/.mdbook-sliding-new").exists());
}

#[test]
fn an_include_that_mdbook_only_logs_does_not_fail_the_build() {
    let run = Book::of("Write `{{#include file.rs}}`.").run("build");
    assert_eq!(run.status, 0);
    has(&run.err, &["file.rs"]);
}

#[test]
fn a_site_by_stock_mdbook_or_a_new_pages_checkout_is_a_destination() {
    let book = Book::of("# One");
    book.page("one.html");
    fs::remove_file(book.path("book/.mdbook-sliding")).unwrap();
    book.write("src/one.md", "# Changed");
    assert!(book.page("one.html").contains("Changed"));

    for file in [".git/HEAD", ".nojekyll", "CNAME"] {
        book.write(&format!("pages/{file}"), "mine");
    }
    assert_eq!(book.build_to("pages").status, 0);
    assert_eq!(book.read("pages/CNAME"), "mine");
}

#[test]
fn a_folder_that_is_no_book_is_named() {
    Book::empty().run("build").fails_with(&["has no book.toml"]);
}
