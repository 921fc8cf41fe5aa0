//! A book that is built in other languages.

use crate::support::{Book, EIGHT_SEVEN, SLIDING, fence, has};

const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";

fn po_file(plural_rule: &str, entries: &str) -> String {
    format!("msgid \"\"\nmsgstr \"Plural-Forms: {plural_rule}\\n\"\n\n{entries}")
}

fn entry(source: &str, translation: &str) -> String {
    format!("msgid {source:?}\nmsgstr {translation:?}\n\n")
}

fn figure_entry(source: &str, translation: &str) -> String {
    format!("msgctxt \"figure\"\n{}", entry(source, translation))
}

/// With one of the figures' messages, as a file that has none gets a warning.
fn add_german(book: &Book, passages: &[(&str, &str)]) {
    let mut entries = figure_entry("unsolvable", "unlösbar");
    entries.extend(passages.iter().map(|(source, text)| entry(source, text)));
    book.write("po/de.po", &po_file(TWO_FORMS, &entries));
}

#[test]
fn each_language_has_a_folder_and_the_books_own_stays_at_the_root() {
    let value = "`sliding:verdict 2 1/3 _`";
    let figure = fence(&format!("caption: Two tiles\n{EIGHT_SEVEN}"));
    let book = Book::of(&format!("It is {value}.\n\n{figure}"));
    add_german(
        &book,
        &[
            (&format!("It is {value}."), &format!("Es ist {value}.")),
            ("Two tiles", "Zwei Steine"),
            ("Test", "Probe"),
        ],
    );
    book.set(SLIDING, "translation-note = 'By a *model*.'");

    has(
        &book.page("de/one.html"),
        &["Es ist unlösbar.", "Zwei Steine", "By a <em>model</em>."],
    );
    has(
        &book.read("book/de/one.html"),
        &["<html lang=\"de\"", "Probe</title>"],
    );
    let english = book.page("one.html");
    has(&english, &["It is unsolvable.", "Two tiles"]);
    assert!(!english.contains("unlösbar") && !english.contains("model"));
}

#[test]
fn a_translated_heading_or_question_keeps_its_anchor() {
    let book = Book::of("# The *rule*\n\n## Why\n\n## Why\n\n```sliding faq\nfile: faq.toml\n```");
    book.write("faq.toml", "[[entry]]\nquestion = 'Is it?'\nanswer = 'No.'");
    add_german(
        &book,
        &[
            ("The _rule_", "Die _Regel_"),
            ("Why", "Warum"),
            ("Is it?", "Ist es so?"),
            ("No.", "Nein."),
        ],
    );
    let anchors = ["the-rule", "why", "why-1", "is-it"].map(|id| format!("id=\"{id}\""));
    let anchors = anchors.each_ref().map(String::as_str);
    has(&book.page("one.html"), &anchors);
    let german = book.page("de/one.html");
    has(&german, &anchors);
    has(
        &german,
        &["Die <em>Regel</em>", "Warum", "Ist es so?", "Nein."],
    );
}

#[test]
fn a_translation_that_changes_a_fact_fails_the_build() {
    for (source, translation, fault) in [
        (
            "`sliding:sum 1 2/3 _` so",
            "`sliding:sum 2 1/3 _` also",
            "loses `sliding:sum 1 2/3 _`, and adds `sliding:sum 2 1/3 _`",
        ),
        (
            "[It](<board:1 2/3 _>)",
            "[Es](<board:2 1/3 _>)",
            "loses the link to board:1 2/3 _",
        ),
        ("See [it](a.md).", "Siehe da.", "loses the link to a.md"),
        ("Swap 6 and 8.", "Tausche 6 und 7.", "loses the number 8"),
        ("Read 1 3 2.", "Lies 1 2 3.", "loses the number 1 3 2"),
        (
            "Tile {tile}",
            "Stein {stein}",
            "loses {tile}, and adds {stein}",
        ),
        ("Start", "Los | jetzt", "adds a bar"),
        ("A caption", "Titel\ngoal: spiral", "adds a line break"),
        ("Plain", "<script>x</script>", "adds <script>"),
    ] {
        let book = Book::of("# One");
        add_german(&book, &[(source, translation)]);
        book.run("build").fails_with(&["de.po:8", fault, source]);
        assert!(!book.path("book").exists());
    }
}

#[test]
fn a_translation_may_reorder_its_facts_and_mark_thousands_in_its_own_way() {
    let source = "Win 1,000 with `a` and `b`, in two goes.";
    let book = Book::of(source);
    add_german(
        &book,
        &[(source, "In 2 Zügen `b` und `a`: 1.000 gewinnen.")],
    );
    has(&book.page("de/one.html"), &["1.000 gewinnen"]);
}

#[test]
fn a_language_with_no_catalogue_warns_and_marks_its_figures_as_english() {
    let book = Book::of(&fence(EIGHT_SEVEN));
    book.set("book", "language = 'de'");
    let run = book.run("build");
    run.built_with_warnings(1);
    has(&run.err, &["stay in English", "translate --add de"]);
    has(
        &book.read("book/one.html"),
        &["lang=\"en\"", "Not solvable"],
    );
}

#[test]
fn another_authors_book_gets_the_built_in_languages_but_not_the_guides_prose() {
    for (language, value) in [("es-MX", "181\u{a0}440"), ("zh-CN", "181,440")] {
        let figure = fence(EIGHT_SEVEN);
        let book = Book::of(&format!("# Two rings\n\n`sliding:half 3x3`\n\n{figure}"));
        book.set("book", &format!("language = '{language}'"));
        let page = book.page("one.html").replace("&nbsp;", "\u{a0}");
        has(&page, &["Two rings", value]);
        assert!(!page.contains("Not solvable") && !page.contains("lang=\"en\""));
    }
}

#[test]
fn a_books_own_words_replace_the_built_in_ones() {
    let book = Book::of("`sliding:verdict 2 1/3 _`");
    book.set("book", "language = 'es'");
    let entries = figure_entry("unsolvable", "ni de broma");
    book.write("po/es.po", &po_file(TWO_FORMS, &entries));
    has(&book.page("one.html"), &["ni de broma"]);
}

#[test]
fn a_page_carries_only_the_words_that_its_figures_can_say() {
    let book = Book::new(&[
        ("none.md", "# Prose"),
        ("core.md", &fence(EIGHT_SEVEN)),
        ("whole.md", "```sliding hops\n```"),
    ]);
    let entries = figure_entry("Undo", "Zurück") + &figure_entry("Fewer", "Weniger");
    book.write("po/de.po", &po_file(TWO_FORMS, &entries));
    for (page, carried) in [
        ("none", [false, false]),
        ("core", [true, false]),
        ("whole", [true, true]),
    ] {
        let html = book.page(&format!("de/{page}.html"));
        assert_eq!(
            ["␟Zurück", "␟Weniger"].map(|word| html.contains(word)),
            carried,
            "{page}"
        );
    }
}

#[test]
fn plurals_follow_the_files_rule() {
    let polish =
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);";
    let entries = "msgctxt \"figure\"\n\
        msgid \"inversion\"\nmsgid_plural \"inversions\"\n\
        msgstr[0] \"inwersja\"\nmsgstr[1] \"inwersje\"\nmsgstr[2] \"inwersji\"\n";
    let boards = [EIGHT_SEVEN, "3 2 1/4 5 6/7 8 _", "8 7 6/5 4 3/2 1 _"];
    let book = Book::of(&boards.map(fence).concat());
    book.write("po/pl.po", &po_file(polish, entries));
    let page = book.page("pl/one.html");
    let (shown, _) = page.split_once("data-sliding-words").unwrap();
    let endings = shown.split("inwersj").skip(1).map(|rest| &rest[..1]);
    assert_eq!(Vec::from_iter(endings), ["a", "e", "i"], "for 1, 3 and 28");

    book.write("po/pl.po", &po_file(TWO_FORMS, entries));
    book.run("build")
        .fails_with(&["pl.po", "each of the 2 forms"]);
    for rule in ["nplurals=2; plural=n;", "nplurals=3; plural=(n / 0);", "n"] {
        book.write("po/pl.po", &po_file(rule, entries));
        book.run("build")
            .fails_with(&["pl.po", "not a rule for plurals"]);
    }
}

#[test]
fn a_file_as_an_editor_saves_it_is_read_and_a_damaged_one_is_named() {
    let book = Book::of("Hello.");
    add_german(&book, &[("Hello.", "Sag \"Hallo\".")]);
    let clean = book.read("po/de.po");
    book.write(
        "po/de.po",
        &format!("\u{feff}{}", clean.replace('\n', "\r\n")),
    );
    has(&book.page("de/one.html"), &["Sag “Hallo”."]);

    for damaged in [
        "msgid \"a\"\nmsgstr \"b\n",
        "msgid \"a\"\nmsgstring \"b\"\n",
        "msgid\n",
    ] {
        book.write("po/de.po", &format!("{clean}{damaged}"));
        for command in ["build", "translate"] {
            book.run(command).fails_with(&["cannot read po", "line 1"]);
        }
        assert!(book.read("po/de.po").ends_with(damaged));
    }
}
