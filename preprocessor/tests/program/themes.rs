//! What `build` adds to the pages of a book that has its own `theme/index.hbs`.

use crate::support::{Book, SLIDING, has};

/// It has every hook, and writes none of them as mdBook's theme does.
const THEME: &str = r#"<!doctype html>
<HEAD><title lang=x>{{ title }}</title><meta content='{{ description }}' name=description /></HEAD>
<body class="mine">
<nav id="tools" class='wide right-buttons'><a href="print.html">Print</a></nav>
<main id="text">{{{ content }}}</main>
{{#if search_js}}<script defer src='{{ resource "searcher.js" }}'></script>{{/if}}
<script src="bookmark.js"></script>
</body >"#;

/// A book that needs every hook.
fn book_with(theme: &str) -> Book {
    let book = Book::new(&[
        ("one.md", "<!-- description: First & best. -->\n# One"),
        ("a/two.md", "<!-- description: Second. -->\n# Two"),
    ]);
    book.write("theme/index.hbs", theme);
    book.write("src/404.md", "<!-- description: Lost. -->\n\nLost.");
    book.write("po/es.po", "msgid \"Lost.\"\nmsgstr \"Perdida.\"\n");
    book.set(SLIDING, "lazy-search = true\noffline = true");
    book
}

#[test]
fn a_theme_with_every_hook_gets_every_addition() {
    let book = book_with(THEME);
    book.run("build").built_cleanly();
    let page = book.read("book/one.html");
    let (head, body) = page.split_once("</HEAD>").unwrap();
    let title = r#""og:title" content="Chapter - Test""#;
    let description = r#"content="First &amp; best." name=description"#;
    has(head, &[title, description, r#"rel="manifest""#]);
    has(
        body,
        &[
            "right-buttons'><details",
            r#"data-search="searcher"#,
            r#"src="bookmark.js""#,
        ],
    );
    has(body, &["[data-search]", "serviceWorker"]);

    let not_found = book.read("book/es/404.html");
    has(&not_found, &["<p>Perdida.</p>", "data-theme-words"]);
    has(&not_found, &[r#"content="Perdida.""#]);
    assert!(!not_found.contains("<title lang=x>Page not found"));
    let all = book.read("book/es/print.html");
    assert_eq!(all.matches("data-theme-words=").count(), 1);
}

#[test]
fn each_missing_hook_is_named_once_with_what_is_lost() {
    for (part, replacement, hook, loss) in [
        (
            "right-buttons",
            "tools",
            "`.right-buttons`",
            "language switch",
        ),
        (
            "name=description",
            "",
            "`meta[name=description]`",
            "own description",
        ),
        ("HEAD", "div", "`head`", "search engines"),
        ("</HEAD>", "", "`head`", "search engines"),
        ("</body >", "</html>", "`body`", "offline use"),
        ("searcher.js", "book.js", "`script[src]`", "`lazy-search`"),
        ("main", "article", "404.html no `main`", "translated labels"),
        ("title", "b", "404.html no `title`", "translated title"),
    ] {
        let run = book_with(&THEME.replace(part, replacement)).run("build");
        run.built_with_warnings(1);
        has(&run.err, &[hook, loss]);
    }
}

#[test]
fn a_hook_that_the_book_has_no_use_for_may_be_missing() {
    let book = Book::of("# One");
    book.write("theme/index.hbs", "<head></head>{{{ content }}}");
    book.set(SLIDING, "lazy-search = true");
    book.set("output.html", "search.enable = false");
    book.run("build").built_cleanly();
}

#[test]
fn redirects_and_an_authors_own_pages_are_left_as_they_are() {
    let book = book_with(THEME);
    book.write("src/handout.html", "<head></head>");
    book.set(
        "output.html",
        "redirect = { '/old.html' = 'one.html', 'older.html' = 'one.html' }",
    );
    book.run("build").built_cleanly();
    for file in ["handout.html", "old.html", "older.html", "toc.html"] {
        assert!(
            !book.read(&format!("book/{file}")).contains("og:type"),
            "{file}"
        );
    }
}
