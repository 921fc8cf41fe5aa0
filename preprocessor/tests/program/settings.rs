//! `[preprocessor.sliding]`, and what else concerns a book as a whole.

use crate::support::{Book, EIGHT_SEVEN, SLIDING, fence, has};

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
            "goal=gap-first\" data-written",
            "Compare each board with the goal",
        ],
    );
}

#[test]
fn a_bad_goal_fails_and_an_unknown_key_is_named_with_the_nearest() {
    for (line, cause) in [
        ("goal = 'gapfrist'", "`gapfrist` is not"),
        ("goal = 3", "a string"),
    ] {
        let book = Book::of("# One");
        book.set(SLIDING, line);
        book.run("build")
            .fails_with(&["[preprocessor.sliding]", cause]);
    }
    let book = Book::of("# One");
    book.set(SLIDING, "gaol = 'spiral'");
    let run = book.run("build");
    run.built_with_warnings(1);
    has(&run.err, &["no setting `gaol`: did you mean `goal`?"]);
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
