//! `translate`, which keeps a book's `.po` files up to date.

use crate::support::{Book, EIGHT_SEVEN, fence, has};

/// A book whose German file has these of its entries filled in.
fn translated(chapter: &str, passages: &[(&str, &str)]) -> Book {
    let book = Book::of(chapter);
    assert_eq!(book.run("translate --add de").status, 0);
    let mut file = book.read("po/de.po");
    for (source, translation) in passages {
        let opening = format!("msgid {source:?}\nmsgstr ");
        has(&file, &[&opening]);
        file = file.replace(
            &format!("{opening}\"\""),
            &format!("{opening}{translation:?}"),
        );
    }
    book.write("po/de.po", &file);
    book
}

#[test]
fn a_translator_gets_the_words_and_never_a_board_or_code() {
    let book = Book::of(&format!(
        "<!-- description: About it. -->\n# Title\n\n{}\n\
         ```sliding strip\nmoves: 3 | 1\ncaptions: First | Second | Third\n1 2/3 _\n```\n\n\
         <details>\n<summary>Why so?</summary>\n\nBecause.\n\n</details>\n\n\
         ```python\nprint(\"hello\")\n```\n",
        fence(&format!("caption: A \"caption\"\n{EIGHT_SEVEN}")),
    ));
    let run = book.run("translate --add de");
    let listed = run
        .out
        .lines()
        .filter_map(|line| line.split_once(": missing: "));
    let passages: Vec<&str> = listed.map(|(_, passage)| passage).collect();
    assert_eq!(
        passages[..11],
        [
            "Test",
            "Chapter",
            "About it.",
            "Title",
            "A \"caption\"",
            "First",
            "Second",
            "Third",
            "Why so?",
            "Because.",
            // The program's own words start here.
            "English",
        ]
    );
}

#[test]
fn an_edited_passage_falls_back_and_is_listed_with_its_old_translation_kept() {
    let (old, new) = ("The total is always odd.", "The total is always even.");
    let book = translated(
        &format!("{old}\n\nIt stays.\n\nIt goes away."),
        &[
            (old, "Stets ungerade."),
            ("It stays.", "Es bleibt."),
            ("It goes away.", "Es geht."),
        ],
    );
    book.write("src/one.md", &format!("{new}\n\nIt stays."));
    has(&book.page("de/one.html"), &[new, "Es bleibt."]);

    let run = book.run("translate");
    // Two are the sample numbers, which come filled in.
    has(&run.out, &[&format!("outdated: {new}"), "de.po: 3 of "]);
    assert!(!run.out.contains("It stays."));
    let file = book.read("po/de.po");
    has(
        &file,
        &[
            &format!("#, fuzzy\n#| msgid {old:?}\nmsgid {new:?}\nmsgstr \"Stets ungerade.\""),
            "#~ msgstr \"Es geht.\"",
        ],
    );
    has(&book.page("de/one.html"), &[new, "Es bleibt."]);
    book.run("translate");
    assert_eq!(book.read("po/de.po"), file);
}

#[test]
fn a_translators_comments_and_escapes_survive_an_update() {
    let book = translated("Hello.", &[("Hello.", "Ein \"Gruß\" mit \\ und \t.")]);
    let comment = format!("# {}\n", "A long remark. ".repeat(9).trim());
    let place = "#: one.md\n";
    let file = book.read("po/de.po").replace(place, &(comment + place));
    has(&file, &["A long remark."]);
    book.write("po/de.po", &file);
    assert_eq!(book.run("translate").status, 0);
    assert_eq!(book.read("po/de.po"), file);
}

#[test]
fn a_language_must_be_named_and_cannot_be_a_path() {
    let book = Book::of("# One");
    book.run("translate").fails_with(&["--add de"]);
    book.run("translate --add ../x")
        .fails_with(&["not a language's tag"]);
}

/// Its prose may fall behind, but other books rely on the figures' words.
#[test]
fn the_built_in_languages_have_all_of_the_programs_words() {
    for language in ["es", "zh-CN"] {
        let book = Book::of("");
        book.set("book", &format!("language = '{language}'"));
        let run = book.run(&format!("translate --add {language}"));
        assert_eq!(run.out.lines().count(), 1, "{}", run.out);
        has(&run.out, &[" translated"]);
    }
}
