//! `.po` files as translators' tools write them, and as slips damage them.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::languages::{TWO_FORMS, add_german, figure_entry, po_file};
use crate::support::{Book, EIGHT_SEVEN, fence, has};

const RUSSIAN: &str = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);";

fn plural_entry(source: [&str; 2], forms: &[&str]) -> String {
    let [one, more] = source;
    let mut entry = format!("msgctxt \"figure\"\nmsgid {one:?}\nmsgid_plural {more:?}\n");
    for (at, form) in forms.iter().enumerate() {
        entry += &format!("msgstr[{at}] {form:?}\n");
    }
    entry + "\n"
}

/// Two figures, with one inversion and with three.
fn book_with_counts() -> Book {
    Book::of(
        &["1 3 2", "3 2 1"]
            .map(|list| format!("```sliding strings\nlist: {list}\n```\n"))
            .concat(),
    )
}

const CROSSINGS: [&str; 2] = [
    "{count} crossing: {count} inversion",
    "{count} crossings: {count} inversions",
];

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
fn a_file_as_an_editor_saves_it_is_read() {
    let book = Book::of("Hello.");
    add_german(&book, &[("Hello.", "Sag \"Hallo\".")]);
    let clean = book.read("po/de.po");
    book.write(
        "po/de.po",
        &format!("\u{feff}{}", clean.replace('\n', "\r\n")),
    );
    has(&book.page("de/one.html"), &["Sag “Hallo”."]);
}

#[test]
fn a_books_rule_is_for_its_own_entries_and_the_built_in_ones_keep_theirs() {
    let transifex = "nplurals=3; plural=n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2;";
    let book = Book::of(&[EIGHT_SEVEN, "3 2 1/4 5 6/7 8 _"].map(fence).concat());
    let entry = plural_entry(
        ["inversion", "inversions"],
        &["cruce", "de cruces", "cruces"],
    );
    book.write("po/es.po", &po_file(transifex, &entry));
    has(
        &book.page("es/one.html"),
        &[
            "label=\"cruce\"",
            "label=\"cruces\"",
            "1 inversión",
            "3 inversiones",
        ],
    );
}

#[test]
fn a_form_may_leave_out_its_number_only_if_it_is_for_that_number_alone() {
    let book = book_with_counts();
    let forms = ["Eine Kreuzung", "{count:,} Kreuzungen", "{count:,} mehr"];
    book.write(
        "po/de.po",
        &po_file(TWO_FORMS, &plural_entry(CROSSINGS, &forms[..2])),
    );
    has(
        &book.page("de/one.html"),
        &[">Eine Kreuzung", ">3 Kreuzungen"],
    );

    for (rule, forms) in [(RUSSIAN, &forms[..]), (TWO_FORMS, &["Eine", "Viele"])] {
        book.write("po/de.po", &po_file(rule, &plural_entry(CROSSINGS, forms)));
        book.run("build").fails_with(&["de.po:4", "loses {count}"]);
    }
}

/// With the header that gettext 0.21 writes for Chinese, for which it knows no rule.
#[test]
fn a_file_fresh_from_msginit_works() {
    let header = "# Chinese translations for PACKAGE package.\n#\nmsgid \"\"\nmsgstr \"\"\n\
        \"Language: zh_CN\\n\"\n\"Content-Type: text/plain; charset=ASCII\\n\"\n";
    for rule in [
        "",
        "\"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n\"\n",
    ] {
        for forms in [
            ["", ""],
            ["交叉 {count}", ""],
            ["交叉 {count}", "交叉 {count}"],
        ] {
            let book = book_with_counts();
            let entry = plural_entry(CROSSINGS, &forms);
            book.write("po/zh_CN.po", &format!("{header}{rule}\n{entry}"));
            assert_eq!(
                book.page("zh_CN/one.html").contains(">交叉 3"),
                !forms[0].is_empty()
            );
            assert_eq!(book.run("translate").status, 0);
            has(&book.read("po/zh_CN.po"), &["charset=UTF-8", "nplurals=1"]);
        }
    }
}

#[test]
fn a_damaged_file_is_left_alone_and_its_line_and_cause_are_named() {
    let book = Book::of("Hello.");
    let clean = po_file(TWO_FORMS, "msgid \"Hello.\"\nmsgstr \"Hallo.\"\n\n");
    let plural = "msgid \"a\"\nmsgid_plural \"b\"\n";
    for (damage, line, cause) in [
        (
            "msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"",
            9,
            "`msgstr` is one too many",
        ),
        ("msgid \"a\"\nmsgstr \"b", 8, "closing `\"` is missing"),
        ("msgid \"a\"\nmsgstr \"b \"c\"\"", 8, "more follows"),
        ("msgid \"a\"\nmsgstr “b”", 8, "must open with"),
        ("msgid \"a\"\nmsgstr \"\\*\"", 8, "`\\*` is not an escape"),
        (
            "msgid \"a\"\nmsgstring \"b\"",
            8,
            "`msgstring` is not a keyword",
        ),
        ("<<<<<<< HEAD", 7, "is not a keyword"),
        ("# Note\n\"b\"", 8, "no keyword before it"),
        ("msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"", 7, "no `msgstr`"),
        ("msgctxt \"a\"", 7, "no `msgid`"),
        (
            "msgid \"Hello.\"\nmsgstr \"\"",
            7,
            "line 4 has this `msgid` too",
        ),
        ("msgid \"a\"\nmsgstr[0] \"b\"", 8, "where `msgstr` should"),
        (
            &format!("{plural}msgstr \"c\""),
            9,
            "where `msgstr[0]` should",
        ),
        (
            &format!("{plural}msgstr[99999999999] \"c\""),
            9,
            "where `msgstr[0]` should",
        ),
    ] {
        book.write("po/de.po", &format!("{clean}{damage}"));
        for command in ["build", "translate"] {
            book.run(command)
                .fails_with(&["de.po", &format!("line {line}:"), cause]);
        }
        assert!(book.read("po/de.po").ends_with(damage));
    }
    std::fs::write(
        book.path("po/de.po"),
        b"msgid \"a\"\nmsgstr \"Gr\xfc\xdfe\"",
    )
    .unwrap();
    book.run("build").fails_with(&["line 2", "not UTF-8"]);
}

#[test]
fn no_slip_makes_the_program_panic() {
    let book = Book::of("Hello.");
    let entries = "#, fuzzy\n#| msgid \"x\"\n".to_string()
        + &figure_entry("Undo", "Zurück")
        + &plural_entry(CROSSINGS, &["{count}", "{count} é"])
        + "#~ msgid \"a\"\n#~ msgstr \"\"\n#~ \"b\"\n";
    let clean = po_file(TWO_FORMS, &entries);
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..60 {
        let mut lines = Vec::from_iter(clean.lines().map(String::from));
        let [one, other] = [0; 2].map(|_| random.random_range(0..lines.len()));
        let kept = random.random_range(0..12);
        lines[one] = match random.random_range(0..3) {
            0 => lines[other].clone(),
            1 => lines[one].chars().take(kept).collect(),
            _ => lines[one].chars().skip(kept).collect(),
        };
        book.write("po/de.po", &lines.join("\n"));
        let run = book.run("translate");
        let is_named = run.status == 2 && run.err.contains("line ");
        assert!(run.status == 0 || is_named, "{lines:#?}\n{}", run.err);
    }
}

#[test]
fn a_rule_that_gains_a_form_fails_the_build_until_translate_has_made_room_for_it() {
    let book = book_with_counts();
    let entry = plural_entry(CROSSINGS, &["{count} a", "{count} b"]);
    book.write("po/ru.po", &po_file(RUSSIAN, &entry));
    book.run("build")
        .fails_with(&["ru.po:4", "each of the 3 forms"]);
    has(&book.run("translate").out, &["missing: {count} crossing"]);
    has(
        &book.read("po/ru.po"),
        &["msgstr[1] \"{count} b\"\nmsgstr[2] \"\""],
    );
}

#[test]
fn a_file_that_is_not_named_for_a_language_gets_a_warning() {
    let book = Book::of("Hello.");
    book.write("po/German.po", "");
    let run = book.run("build");
    run.built_with_warnings(1);
    has(&run.err, &["German.po is left out"]);
}
