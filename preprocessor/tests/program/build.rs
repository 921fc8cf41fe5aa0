//! `build`: where the site goes, and what it must not destroy.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use snapbox::cmd::cargo_bin;

use crate::support::{Book, EIGHT_SEVEN, SLIDING, fence, has, repository, run};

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
fn hidden_files_and_backups_are_left_out_and_named_once() {
    let private = [
        ".env",
        ".git/config",
        "one.md~",
        "#one.md#",
        ".one.md.swp",
        "one.md.bak",
        "one.md.kate-swp",
        "one.md.save.1",
        "~$notes.docx",
        "sliding/.core.js.x1Y2z3",
        ".well-known/.env",
    ];
    let public = [".well-known/security.txt", ".htaccess", "_headers", "CNAME"];
    let book = Book::of("# One");
    book.set(SLIDING, "offline = true");
    assert_eq!(book.run("translate --add de").status, 0);
    for file in private.iter().chain(&public) {
        book.write(&format!("src/{file}"), "text");
    }
    let run = book.run("build");
    run.built_with_warnings(1);
    has(&run.err, &private);
    for site in ["book", "book/de"] {
        let is_published = |file: &&str| book.path(site).join(file).exists();
        assert!(!private.iter().any(is_published) && public.iter().all(is_published));
        assert!(is_published(&".nojekyll"));
        assert!(!book.read(&format!("{site}/sw.js")).contains("one.md"));
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_published_only_if_it_leads_to_a_public_file_of_the_book() {
    let (book, elsewhere) = (Book::of("# One"), Book::empty());
    elsewhere.write("notes/key.txt", "secret");
    elsewhere.write("notes/two.md", "# Two");
    book.write(".env", "secret");
    book.write("LICENSE", "free");
    book.write("src/SUMMARY.md", "- [One](one.md)\n- [Two](notes/two.md)");
    for (link, target) in [
        ("key.txt", elsewhere.path("notes/key.txt")),
        ("notes", elsewhere.path("notes")),
        ("env.txt", "../.env".into()),
        ("licence.txt", "../LICENSE".into()),
    ] {
        std::os::unix::fs::symlink(target, book.path("src").join(link)).unwrap();
    }
    book.run("build").built_with_warnings(1);
    let files = [
        "key.txt",
        "notes/key.txt",
        "env.txt",
        "licence.txt",
        "notes/two.html",
    ];
    let published = files.map(|file| book.path("book").join(file).exists());
    assert_eq!(published, [false, false, false, true, true]);
}

#[test]
fn in_a_folder_that_stock_mdbook_built_its_files_go_and_the_authors_stay() {
    let book = Book::new(&[("one.md", "# One"), ("old/Q&A é.md", "# Withdrawn")]);
    book.write("src/.env", "secret");
    assert_eq!(book.run("build").status, 0);
    fs::remove_file(book.path("book/.mdbook-sliding")).unwrap();
    book.write("book/.env", "an older secret");
    for file in ["handout.html", "notes-20240101.js", "plan.txt"] {
        book.write(&format!("book/{file}"), "mine");
    }
    book.write("src/plan.txt", "theirs");
    book.write("src/handout.md", "# Theirs");
    book.write("src/SUMMARY.md", "- [One](one.md)\n- [Handout](handout.md)");
    has(
        &book.run("build").err,
        &["stay in its folder: notes-20240101.js\n"],
    );
    for file in ["handout.html.kept", "notes-20240101.js", "plan.txt.kept"] {
        assert_eq!(book.read(&format!("book/{file}")), "mine");
    }
    assert!(!book.path("book/old").exists() && !book.path("book/.env").exists());
    for file in fs::read_dir(book.path("book")).unwrap() {
        let text = fs::read_to_string(file.as_ref().unwrap().path()).unwrap_or_default();
        assert!(!text.contains("Withdrawn"), "{file:?}");
    }
}

#[test]
fn there_an_archived_site_and_a_page_made_from_mdbooks_are_the_authors_too() {
    let book = Book::of("# One");
    let page = book.page("one.html");
    assert_eq!(book.build_to("book/v1").status, 0);
    fs::remove_file(book.path("book/.mdbook-sliding")).unwrap();
    book.write("book/copy.html", &book.read("book/one.html"));
    book.write("book/latest.html", "<title>Redirecting...</title>");
    book.write("book/app/toc.js", "mine");
    book.write("src/one.md", "# Changed");
    book.run("build").built_with_warnings(1);
    let archived = book.read("book/v1/.mdbook-sliding");
    let archived = archived.lines().map(|file| format!("v1/{file}"));
    for file in archived.chain(["copy.html", "latest.html", "app/toc.js"].map(String::from)) {
        assert!(book.path("book").join(&file).exists(), "{file}");
    }
    has(&book.read("book/v1/one.html"), &[&page]);
}

#[test]
fn a_page_whose_name_changes_case_is_still_there() {
    let book = Book::new(&[("one.md", "1"), ("Part/Ch.md", "2")]);
    book.page("Part/Ch.html");
    // Where case matters, links give the two names one file, as macOS and Windows do.
    #[cfg(target_os = "linux")]
    for (link, target) in [("book/part", "Part"), ("book/Part/ch.html", "Ch.html")] {
        std::os::unix::fs::symlink(target, book.path(link)).unwrap();
    }
    fs::remove_dir_all(book.path("src/Part")).unwrap();
    book.write("src/part/ch.md", "2");
    book.write("src/SUMMARY.md", "- [One](one.md)\n- [Chapter](part/ch.md)");
    assert_eq!(book.run("build").status, 0);
    has(&book.read("book/part/ch.html"), &["<p>2</p>"]);
}

#[test]
fn builds_at_once_take_turns() {
    let book = Book::of("# One");
    for number in 0..300 {
        book.write(&format!("src/many/{number}.txt"), "text");
    }
    let start = || {
        let mut build = Command::new(cargo_bin!("mdbook-sliding"));
        build
            .arg("build")
            .arg(book.path(""))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    for build in [start(), start(), start()] {
        assert!(build.wait_with_output().unwrap().status.success());
    }
    assert_eq!(fs::read_dir(book.path("book/many")).unwrap().count(), 300);

    let lock = fs::File::open(book.path("book/.mdbook-sliding-lock")).unwrap();
    fs4::FileExt::lock(&lock).unwrap();
    let mut build = start();
    let mut said = BufReader::new(build.stderr.take().unwrap()).lines();
    has(
        &said.next().unwrap().unwrap(),
        &["Waiting for another build"],
    );
    drop(lock);
    assert!(build.wait().unwrap().success());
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
