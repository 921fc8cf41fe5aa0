//! `[preprocessor.sliding]`, and what else concerns a book as a whole.

use crate::support::{Book, EIGHT_SEVEN, SLIDING, fence, has, request, run};

#[test]
fn the_books_goal_is_for_every_directive_that_names_none() {
    let book = Book::of(&format!(
        "{}\n{}\n= `sliding:verdict 2 1/3 _`, `sliding:verdict 2 1/3 _ to standard`.\n\n\
         [x](<board:2 1/3 _>)\n\n```sliding worksheet\nsize: 2x2\n```",
        fence("expect: solvable\n2 1/3 _"),
        fence("goal: standard\nexpect: unsolvable\n2 1/3 _"),
    ));
    book.set(SLIDING, "goal = 'gap-first'");
    has(
        &book.page("one.html"),
        &[
            "= solvable, unsolvable.",
            "goal=gap-first\">x</a>",
            "Compare each board with the goal",
        ],
    );
}

#[test]
fn a_bad_value_or_an_unknown_key_fails_with_its_line_and_the_nearest() {
    for (table, line, cause) in [
        (SLIDING, "goal = 'gapfrist'", "`gapfrist` is not"),
        (SLIDING, "goal = 3", "a string"),
        (SLIDING, "goals = 'spiral'", "did you mean `goal`?"),
        ("output.html", "site-ulr = '/'", "did you mean `site-url`?"),
        ("output.html", "print.enabled = true", "mean `enable`?"),
        ("output.html", "hash-files = 'no'", "a boolean"),
    ] {
        let book = Book::of("# One");
        book.set(table, line);
        let number = book
            .read("book.toml")
            .lines()
            .position(|it| it == line)
            .unwrap()
            + 1;
        let run = book.run("build");
        run.fails_with(&[table, cause, &format!("book.toml:{number}:")]);
        assert!(!book.path("book").exists());
    }
}

#[test]
fn under_stock_mdbook_an_unknown_key_fails_unless_a_later_version_may_know_it() {
    let with_key = |version| {
        let config = r#""config":{"output":{"html":{"curly-quotes":true}}}"#;
        run(
            &[],
            request(version, "html", "# One").replace(r#""config":{}"#, config),
        )
    };
    with_key("0.5.2").fails_with(&["[output.html]", "`curly-quotes`"]);
    assert_eq!(with_key("0.5.99").status, 0);
}

#[test]
fn an_include_that_gives_nothing_fails_with_its_line() {
    let book = Book::of("");
    book.write("src/rows.txt", "ANCHOR: top\n1 2 3\nANCHOR_END: top\n");
    book.write("src/outer.md", "\n\n{{#include inner.md}}");
    for (include, cause, place) in [
        ("{{#include lost.txt}}", "cannot read", "one.md:2:1"),
        (
            "{{#playground lost.rs editable}}",
            "cannot read",
            "one.md:2:1",
        ),
        ("{{#include outer.md}}", "cannot read", "outer.md:3:1"),
        ("{{#include one.md}}", "includes itself", "one.md:2:1"),
        ("{{#include rows.txt:to}}", "no `ANCHOR: to`", "one.md:2:1"),
        ("{{#include rows.txt:4:5}}", "no line 4", "one.md:2:1"),
    ] {
        book.write("src/one.md", &format!("# One\n{include}"));
        book.run("build").fails_with(&[cause, place]);
    }
    book.write(
        "src/one.md",
        "{{#include rows.txt:top}} {{#include rows.txt::2}}\n\\{{#include lost.txt}}",
    );
    has(&book.page("one.html"), &["1 2 3", "{{#include lost.txt}}"]);
}

#[test]
fn a_directive_that_would_reach_the_reader_raw_gets_a_warning() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.write("src/404.md", &format!("# Lost\n\n{}", fence(EIGHT_SEVEN)));
    book.write(
        "book.toml",
        &(book.read("book.toml") + "\n[output.markdown]\n"),
    );
    let run = book.run("build");
    run.built_with_warnings(2);
    has(
        &run.err,
        &["404.md:3", "the `markdown` output", "`renderers`"],
    );
}

#[test]
fn links_find_a_checker_in_a_preface_before_a_readme() {
    let book = Book::new(&[
        ("puzzle.md", &fence(EIGHT_SEVEN)),
        ("README.md", "[x](<board:1 2/3 _>)"),
    ]);
    has(&book.page("index.html"), &["href=\"puzzle.html?board="]);
}
