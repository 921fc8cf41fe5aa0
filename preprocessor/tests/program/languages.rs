//! A book that is built in other languages.

use regex::Regex;

use crate::support::{Book, EIGHT_SEVEN, SLIDING, fence, has};

pub const TWO_FORMS: &str = "nplurals=2; plural=(n != 1);";

pub fn po_file(plural_rule: &str, entries: &str) -> String {
    format!("msgid \"\"\nmsgstr \"Plural-Forms: {plural_rule}\\n\"\n\n{entries}")
}

pub fn entry(source: &str, translation: &str) -> String {
    format!("msgid {source:?}\nmsgstr {translation:?}\n\n")
}

pub fn figure_entry(source: &str, translation: &str) -> String {
    format!("msgctxt \"figure\"\n{}", entry(source, translation))
}

/// With one of the figures' messages, as a file that has none gets a warning.
pub fn add_german(book: &Book, passages: &[(&str, &str)]) {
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
        ("A 3×4.", "Ein 4x3.", "loses the number 3×4"),
        ("Note[^a].", "Notiz.", "loses the footnote [^a]"),
        ("A\\\nB", "A\nB", "loses the mark before a line break"),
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
fn a_number_may_be_written_as_the_language_writes_it() {
    let passages = [
        ("The 2nd step", "2. Schritt"),
        ("15 tiles", "١٥ Steine"),
        ("A 3×3, 10-12", "Ein 3x3, 10–12"),
        ("A 2x5, 20–30", "Ein 2 mal 5, 20 bis 30"),
        ("Win 10,000", "Gewinne 10 000"),
        ("In 1880, 15 tiles", "Da waren 1880 15 Steine"),
    ];
    let book = Book::of(&passages.map(|(source, _)| source).join("\n\n"));
    add_german(&book, &passages);
    has(&book.page("de/one.html"), &passages.map(|(_, text)| text));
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
fn each_tile_of_a_spanish_list_has_its_article() {
    let book = Book::of("```sliding attempt\naim: 1 2 3\n4 5 6/7 _ 1/8 2 3\n```");
    book.set("book", "language = 'es'");
    has(&book.page("one.html"), &["su lugar el 1, el 2 y el 3."]);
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

/// A page's tags, with their names and classes alone.
fn structure(page: &str) -> Vec<String> {
    let tags = Regex::new(r#"<(/?\w+)(?:[^>]*? class="([^"]*)")?"#).unwrap();
    let (text, _) = page.split_once("<div hidden").unwrap_or((page, ""));
    Vec::from_iter(tags.find_iter(text).map(|tag| tag.as_str().into()))
}

#[test]
fn a_translation_keeps_all_that_mdbook_renders() {
    let chapter = "# Title {#own .big}\n\n\
        > [!WARNING]\n> Mind the\n> step.\n\n\
        > [!TIP]\n> - Nested\\\n>   break\n\n\
        Term\n: Its meaning\n: Another\n\n\
        3. Third\n4. \\*Starred\n\n- [x] Done\n\n\
        | Left | Right |\n|:--|--:|\n| `a\\|b` cell | ~~Old~~ |\n\n\
        A note[^n], a [link][], <kbd>key</kbd> and \\\\(x_1\\\\).\n\n\
        [^n]: Small print.\n\n    Its second part.\n\n[link]: https://example.org\n\n\
        ```rust\n// Comment\nlet x = 1;\n```\n\nFirst move\n";
    let book = Book::of(chapter);
    assert_eq!(book.run("translate --add de").status, 0);
    let blank = Regex::new(r#"(?m)^(#: one.md\nmsgid "((?:.|"\n")*)"\nmsgstr )"""#).unwrap();
    let file = book.read("po/de.po");
    let file = blank.replace_all(&file, "$1\"$2 DE\"");
    let file = file.replace("First move DE", "1. Zug DE") + "\n";
    let more = figure_entry("unused", "x") + &entry("// Comment\n", "// Kommentar\n");
    book.write("po/de.po", &(file + &more));

    let (english, german) = (book.page("one.html"), book.page("de/one.html"));
    has(&english, &["blockquote-tag-warning", "<dd>", "<sup"]);
    let kept_anchor = "<span id=\"term\"></span>";
    has(&english, &["id=\"term\""]);
    has(&german, &[kept_anchor]);
    assert_eq!(
        structure(&german.replace(kept_anchor, "")),
        structure(&english)
    );
    has(
        &german,
        &[
            "Mind the step. DE",
            "Another DE",
            ">*Starred DE",
            "1. Zug",
            "// Kommentar\nlet",
        ],
    );
    assert_eq!(german.matches(" DE").count(), 17, "{german}");
}

#[test]
fn mdbook_renders_a_translated_404_page() {
    let text = "See [ours](one.md) and [theirs](https://example.org/README.md).";
    for file in ["404", "lost"] {
        let book = Book::of("# One");
        book.write(
            &format!("src/{file}.md"),
            &format!("# Lost\n\n> [!NOTE]\n> {text}"),
        );
        match file {
            "404" => book.write("book.toml", ""),
            _ => book.set("output.html", &format!("input-404 = '{file}.md'")),
        }
        add_german(&book, &[(text, &text.replace("See", "Siehe"))]);
        let german = book.page(&format!("de/{file}.html"));
        has(&german, &["Siehe", "\"one.html\"", "example.org/README.md"]);
        assert_eq!(
            structure(&german),
            structure(&book.page(&format!("{file}.html")))
        );
    }
}

#[test]
fn thousands_are_marked_as_the_language_does_unless_its_file_says_otherwise() {
    let book = Book::of("`sliding:half 3x3` and `sliding:arrangements 2x4`");
    let marks = [
        ("de", "181.440"),
        ("de_CH", "181’440"),
        ("fr", "181\u{202f}440"),
        ("ja", "181,440"),
    ];
    for (language, _) in marks {
        book.write(&format!("po/{language}.po"), &figure_entry("Undo", "x"));
    }
    book.write("po/it.po", &figure_entry("12,345", "12'345"));
    book.run("build").built_with_warnings(1);
    for (language, half) in [&marks[..], &[("it", "181’440")]].concat() {
        has(&book.read(&format!("book/{language}/one.html")), &[half]);
    }
    assert!(!book.run("translate").out.contains("missing: 12,345"));
    has(&book.read("po/de.po"), &["msgstr \"12.345\""]);
}

#[test]
fn a_files_name_gives_its_tag_and_direction() {
    let book = Book::of("A 3×4 board, `3×4`. Take 1 2/_ 3 _now_.");
    let names = [
        ("pt_BR", "pt_BR", "pt-BR", "ltr"),
        ("sr@latin", "sr-Latn", "sr-Latn", "ltr"),
        ("ar_EG", "ar_EG", "ar-EG", "rtl"),
    ];
    for (name, ..) in names {
        book.write(&format!("po/{name}.po"), &entry("Test", "Probe"));
    }
    book.run("build").built_cleanly();
    for (_, folder, tag, direction) in names {
        let page = book.read(&format!("book/{folder}/one.html"));
        has(
            &page,
            &[
                &format!("<html lang=\"{tag}\""),
                &format!("dir=\"{direction}\""),
                "Probe",
            ],
        );
        has(
            &book.read("book/one.html"),
            &[&format!("hreflang=\"{tag}\" href=\"{folder}/")],
        );
    }
    has(
        &book.page("ar_EG/one.html"),
        &[
            "A \u{2068}3×4\u{2069} board, <code>3×4<",
            "\u{2068}1 2/_ 3\u{2069} <em>",
        ],
    );

    book.set("book", "language = 'pt-BR'");
    book.run("build").built_cleanly();
    has(&book.read("book/one.html"), &["Probe"]);
    book.write("po/pt-BR.po", "");
    book.run("build").fails_with(&["pt-BR.po and pt_BR.po"]);
}
