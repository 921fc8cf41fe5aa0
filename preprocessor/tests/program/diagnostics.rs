//! The errors and warnings that an author gets for a mistake in a directive.

use crate::support::{Book, EIGHT_SEVEN, fence, has, program};

#[track_caller]
fn refused(chapter: &str, phrases: &[&str]) {
    Book::of(chapter).run("build").fails_with(phrases);
}

#[test]
fn a_bad_board_names_the_file_and_line() {
    refused(
        &format!("# One\n\n{}", fence("caption: x\n1 2 3\n4 5 5\n7 8 _")),
        &["src/one.md:5:1", "5 is repeated", "4 5 5"],
    );
}

#[test]
fn a_false_expectation_fails() {
    refused(
        &fence(&format!("expect: solvable\n{EIGHT_SEVEN}")),
        &["src/one.md:2:1", "verdict is unsolvable"],
    );
    refused(
        &fence(&format!("expect: unsolvable; inversions 2\n{EIGHT_SEVEN}")),
        &["inversions is 1"],
    );
}

#[test]
fn a_mistyped_expect_never_passes_for_a_title() {
    for line in [
        "expcet: solvable",
        "Expect: solvable",
        "expect solvable",
        "expect = solvable",
        "we expect: solvable",
        "expect:",
        "expect: solveable",
    ] {
        refused(
            &fence(&format!("{line}\n{EIGHT_SEVEN}")),
            &["src/one.md:2:1"],
        );
    }
}

#[test]
fn every_mistake_is_reported_at_once_with_its_remedy() {
    let first = format!(
        "```sliding cheker\n{EIGHT_SEVEN}\n```\n\n`sliding:inversion 1 2/3 0` [x](board:1,1/2,0)"
    );
    let book = Book::new(&[
        ("one.md", &first),
        (
            "two.md",
            &fence("goal: sprial\ncaption: a\ncaption: b\n1 2/3 0"),
        ),
    ]);
    book.run("build").fails_with(&[
        "no figure `cheker`: did you mean `checker`?",
        "did you mean `inversions`?",
        "src/one.md:5:29",
        "src/two.md:2:1",
        "`caption` is given twice",
        "5 mistakes",
    ]);
}

#[test]
fn a_mistake_in_included_text_names_the_included_file() {
    let book = Book::of(&format!("{{{{#include part.md}}}}\n\n{}", fence("1 2/2 0")));
    book.write("src/part.md", &format!("a\n\nb\n\n{}", fence("1 2/7 0")));
    let run = book.run("build");
    run.fails_with(&["src/one.md:4:1", "src/part.md:6:1", "1 2/7 0"]);
    assert_eq!(run.err.matches("src/one.md:").count(), 1);
}

#[test]
fn a_mistake_with_crlf_or_in_a_quote_is_marked_where_it_is() {
    refused(
        "é\r\n\r\n> ```sliding checker\r\n> gaol: spiral\r\n> 1 2/3 0\r\n> ```\r\n",
        &["src/one.md:4:3", "did you mean `goal`?"],
    );
}

#[test]
fn an_authors_text_is_never_a_terminal_escape() {
    let book = Book::of(&fence("expect: \u{1b}[5m\u{7}\n1 2/3 \u{1b}]0;"));
    // Without colour, every escape is stripped on its way out, whoever wrote it.
    let build = program().env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    let output = build.arg("build").arg(book.path("")).output().unwrap();
    let report = String::from_utf8(output.stderr).unwrap();
    has(&report, &["\u{1b}[0m", "[5m", "]0;"]);
    for escape in ["\u{1b}[5m", "\u{7}", "\u{1b}]"] {
        assert!(!report.contains(escape), "{escape:?} in {report:?}");
    }
}

#[test]
fn counts_and_sizes_have_limits() {
    refused(
        "```sliding worksheet\nsize: 4x4\ncount: 5000\n```",
        &["src/one.md:3:1", "from 1 to 48"],
    );
    refused(
        "```sliding census\nsize: 4x4\n```",
        &["src/one.md:2:1", "at most 10 squares"],
    );
    refused("```sliding worlds\n1 2/3 0\n```", &["takes no board"]);
    refused("`sliding:reachable 9x9`", &["up to 10 squares"]);
}

#[test]
fn a_route_in_the_prose_must_arrive() {
    refused("`sliding:replay 1 2/0 3 by 1`", &["It stops at 0 2/1 3"]);
    refused("`sliding:replay 1 2/0 3 by 3 1`", &["Move 2 is illegal"]);
}

#[test]
fn a_mistake_in_a_data_file_is_named() {
    let book = Book::of("```sliding faq\nfile: faq.toml\n```");
    book.run("build").fails_with(&["cannot read faq.toml"]);
    book.write(
        "faq.toml",
        "[[entry]]\nquestion = \"Why?\"\nanser = \"So.\"",
    );
    book.run("build").fails_with(&["faq.toml, line 3", "anser"]);
    for (second_entry, fault) in [
        ("question = 'How?'", "line 4: missing field `answer`"),
        ("question = 'How?'\nanswer = 3", "line 6: invalid type"),
    ] {
        let first_entry = "[[entry]]\nquestion = 'Why?'\nanswer = 'So.'";
        book.write(
            "faq.toml",
            &format!("{first_entry}\n[[entry]]\n{second_entry}"),
        );
        book.run("build").fails_with(&[fault]);
    }
    book.write(
        "faq.toml",
        "[[entry]]\nquestion = \"Why?\"\nanswer = \"`sliding:total 1 1/2 0`\"",
    );
    book.run("build")
        .fails_with(&["1 is repeated", "from faq.toml"]);
}

#[test]
fn a_sources_id_must_be_an_anchor() {
    let book = Book::of("```sliding sources\nfile: s.toml\n```");
    book.write(
        "s.toml",
        "[[entry]]\ntitle = 't'\nid = 'a b'\ncitation = 'c'\nsupports = 's'",
    );
    book.run("build")
        .fails_with(&["s.toml, line 3", "one word"]);
}

#[test]
fn a_board_that_may_have_lost_a_row_or_its_goal_fails_the_build() {
    let chapter = format!(
        "{}\n`sliding:verdict 1 2/3 4`\n\n[a link](<board:2 1/4 3>)\n\n{}",
        fence("1 2 3\n4 5 6"),
        fence("[1,2,3,0] to gap-first")
    );
    let run = Book::of(&chapter).run("build");
    run.fails_with(&[
        "6 read as the gap",
        "write the gap as `_`",
        "one.md:6:1",
        "one.md:8:1",
        "a `goal:` line",
        "4 mistakes",
    ]);
    for (board, cure) in [
        ("1 2/3 _ to gap-first", "a `goal:` line"),
        ("1 2\n3 _ <- swapped", "comments start with"),
    ] {
        Book::of(&fence(board))
            .run("build")
            .fails_with(&["one.md:2:1", cure]);
    }
}

#[test]
fn a_board_is_checked_beside_any_goal_and_in_a_data_file() {
    let faq = "```sliding faq\nfile: faq.toml\n```";
    let book = Book::of(&format!(
        "{}\n{faq}",
        fence("goal: 2 1 3/4 0 5\n1 2 3\n4 0 5\n# 6 7 8")
    ));
    book.write(
        "faq.toml",
        "[[entry]]\nquestion = \"Why?\"\nanswer = \"`sliding:total 1 2/3 4`\"",
    );
    let run = book.run("build");
    run.fails_with(&["restore the row", "4 read as the gap", "from faq.toml"]);
}

#[test]
fn a_misspelt_fence_stays_code_and_gets_a_warning() {
    let blocks = |headings: &[&str]| -> String {
        headings
            .iter()
            .map(|heading| format!("```{heading}\n1 2/3 0\n```\n\n"))
            .collect()
    };
    let near_misses = [
        "Sliding checker",
        "sliding-checker",
        "slidng checker",
        "{sliding} Checker",
    ];
    let run = Book::of(&blocks(&near_misses)).run("build");
    run.built_with_warnings(4);
    assert_eq!(run.err.matches("write `sliding checker`").count(), 4);

    let other_languages = ["sliding-window", "text checker", "slides"];
    Book::of(&blocks(&other_languages))
        .run("build")
        .built_cleanly();
}

#[test]
fn a_directive_that_markdown_takes_for_something_else_gets_a_warning() {
    let caption = fence("caption: It is `sliding:verdict 1 2/3 _`\n1 2/3 _");
    for (chapter, remedy) in [
        ("[x](board:1 2/3 _)", "angle brackets"),
        ("[x](<board:1 2/\n3 _>)", "one line"),
        ("[x](<Board:1 2/3 _>)", "with `board:`"),
        ("`Sliding:verdict 1 2/3 _`", "`sliding:verdict`"),
        ("`sliding verdict 1 2/3 _`", "`sliding:verdict`"),
        (
            "<details><summary>Answer</summary>\n```sliding board\n1 2/3 _\n```\n</details>",
            "blank line",
        ),
        ("<div>\n`sliding:verdict 1 2/3 _`\n</div>", "blank line"),
        (&caption, "to the prose"),
    ] {
        let run = Book::of(chapter).run("build");
        run.built_with_warnings(1);
        has(&run.err, &["one.md:", remedy]);
    }
    let samples = "```text\n[x](board:1 2/3 _)\n```\n\n    [x](board:1 2/3 _)\n\n\
        `[x](board:1 2/3 _)` `sliding route`";
    Book::of(&format!(
        "{samples}\n\n\\[x\\](board:1 2/3 _)\n\n<!-- `sliding:verdict 1 2/3 _` -->"
    ))
    .page("one.html");
}

#[test]
fn a_mistake_is_named_by_its_cause() {
    refused(
        "```sliding checker\n1 2/3 0\n\nThen some prose.",
        &["never closed", "one.md:1:1"],
    );
    refused(
        &format!(
            "```sliding board\n1 2/3 0\n\nProse.\n\n{}",
            fence("1 2/3 0")
        ),
        &["never closed", "1 mistake"],
    );
    refused(
        "````sliding board\n1 2/3 0\n```\n\nProse.\n\n```\n4 5\n```",
        &["never closed", "a line of ````"],
    );
    refused(
        &fence("expect: unsolvable, inversions 1\n2 1/3 0"),
        &["part them with `;`"],
    );
    refused(
        &fence("expect: inversions 1, unsolvable\n2 1/3 0"),
        &["part them with `;`"],
    );
    refused(
        &fence("1 2/3 0\ngoal:\n0 1\n2 3"),
        &["one.md:3:1", "on the same line"],
    );
    refused("`sliding:verdict 1 2 3 4 5 _`", &["rows with `/`"]);
}

#[test]
fn the_line_at_fault_is_underlined_whatever_words_the_message_has() {
    for (body, line) in [
        ("goal: spiral\n1 2 3\n4 goal 6\n7 8 _", 3),
        ("width: 2\n1 `width`/3 _", 3),
        ("goal: 1 2/2 _\n1 2/3 _", 2),
    ] {
        refused(&fence(body), &[&format!("src/one.md:{line}:1")]);
    }
    refused(
        "```sliding quiz\ngoal: standard\n1 2 _/\n```",
        &["src/one.md:3:1"],
    );
}

#[test]
fn the_first_forty_mistakes_are_shown_and_the_rest_are_counted() {
    let value = "`sliding:verdict 1 1/2 _`\n\n";
    let faq = Book::of("```sliding faq\nfile: faq.toml\n```");
    let entry = format!("[[entry]]\nquestion = 'Why?'\nanswer = {value:?}\n");
    faq.write("faq.toml", &entry.repeat(1100));
    let names = Vec::from_iter((0..110).map(|number| format!("{number}.md")));
    let chapter = value.repeat(10);
    let chapters = Vec::from_iter(names.iter().map(|name| (name.as_str(), chapter.as_str())));
    let options = format!("{}1 2/3 _", "colour: red\n".repeat(1100));
    for book in [
        Book::of(&fence("1 1/2 _").repeat(1100)),
        Book::of(&fence(&options)),
        Book::of(&value.repeat(1100)),
        Book::of(&"[x](<board:1 1/2 _>)\n\n".repeat(1100)),
        Book::new(&chapters),
        faq,
    ] {
        let run = book.run("build");
        run.fails_with(&["first 40 errors", "1,060 more", "1,100 mistakes"]);
        assert_eq!(run.err.matches("--> ").count(), 40);
        assert!(
            run.err.lines().count() < 40 * 20,
            "a report quotes too much"
        );
    }
}

#[test]
fn warnings_have_their_own_count_and_never_crowd_out_an_error() {
    let warnings = "`Sliding:verdict 1 2/3 _`\n\n".repeat(41);
    let run = Book::of(&warnings).run("build");
    run.built_with_warnings(40);
    has(&run.err, &["first 40 warnings", " 1 more"]);

    let run = Book::of(&(warnings + &fence("1 1/2 _"))).run("build");
    run.fails_with(&["1 is repeated", "1 mistake "]);
    assert!(!run.err.contains("first 40 errors"));
}

#[test]
fn faulty_includes_and_translations_are_counted_in_the_same_way() {
    let run = Book::of(&"{{#include lost.md}}\n".repeat(50)).run("build");
    run.fails_with(&["10 more"]);
    assert_eq!(run.err.matches("cannot read").count(), 40);

    let book = Book::of("# One");
    let entries = (0..50).map(|number| format!("msgid \"{number}\"\nmsgstr \"a\"\n\n"));
    book.write("po/de.po", &String::from_iter(entries));
    let run = book.run("build");
    run.fails_with(&["10 more"]);
    assert_eq!(run.err.matches("loses the number").count(), 40);
}
