//! Values and cases that follow a figure, and questions.

use crate::support::{Book, EIGHT_SEVEN, fence, has, preprocessed};

const WIDTHS: &str = "`sliding:if odd-width` It is *odd*, with `sliding:inversions`.
`sliding:if even-width` \\*It's [even](one.md), \"with\" `sliding:sum`.
`sliding:else`
";

/// The text between tags, as search and a page with no script have it.
fn text(html: &str) -> String {
    let pieces = html.split('<').filter_map(|tag| tag.split_once('>'));
    let text: String = pieces.map(|(_, after)| after).collect();
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn after_figure(page: &str) -> &str {
    page.rsplit_once("</figure>").unwrap().1
}

#[test]
fn the_page_has_the_examples_case_and_search_has_no_other() {
    let book = Book::of(&format!("{}\n{WIDTHS}", fence(EIGHT_SEVEN)));
    let page = book.page("one.html");
    let prose = after_figure(&page);
    assert_eq!(text(prose), "It is odd, with 1.");
    has(
        prose,
        &["<em>odd</em>", "href=\"one.html\"", "*It’s ", "“with”"],
    );
    let files = std::fs::read_dir(book.path("book")).unwrap().flatten();
    let mut names = files.map(|file| file.file_name().into_string().unwrap());
    let index = names.find(|name| name.starts_with("searchindex")).unwrap();
    let index = book.read(&format!("book/{index}"));
    assert!(index.contains("with 1") && !index.contains("It’s"));
}

#[test]
fn other_renderers_get_the_examples_case_alone() {
    let markdown = preprocessed("test", &format!("{}\n{WIDTHS}", fence(EIGHT_SEVEN)));
    assert!(
        markdown.trim_end().ends_with("\n It is *odd*, with 1."),
        "{markdown}"
    );
}

#[test]
fn cases_work_in_a_list_a_quote_and_a_table() {
    let cases = "`sliding:if solvable` Yes \\| no. `sliding:else` No, `sliding:parity`.";
    for container in [
        format!("- {cases}\n  - Next"),
        format!(
            "> {}\n\nNext",
            cases.replace(" `sliding:else` ", "\n> `sliding:else`\n> ")
        ),
        format!("| {cases} | Next |\n|---|---|"),
    ] {
        let page = Book::of(&format!("{}\n{container}", fence(EIGHT_SEVEN))).page("one.html");
        let prose = after_figure(&page);
        assert_eq!(text(prose).replace(' ', ""), "No,odd.Next");
        has(prose, &["data-words=\" Yes | no."]);
    }
}

#[test]
fn prose_follows_the_figure_above_unless_its_section_has_one_below() {
    let [first, second] = ["2 1/3 _", "3 2/1 _"].map(fence);
    let value = "= `sliding:inversions`\n\n";
    let chapter = format!("{value}{first}{value}## A\n{value}{second}{value}## B\n{value}");
    let markdown = preprocessed("test", &chapter);
    let values = markdown.lines().filter_map(|line| line.strip_prefix("= "));
    assert_eq!(Vec::from_iter(values), ["1", "1", "3", "3", "3"]);
}

#[test]
fn a_long_list_loses_its_middle_only_if_it_follows_a_figure() {
    let board = format!("{:?}", Vec::from_iter(0..144));
    let chapter = format!(
        "{}\n= `sliding:order`\n\n= `sliding:order {board}`",
        fence(&board)
    );
    has(
        &preprocessed("test", &chapter),
        &["= 1 2 3 4 … 140 141 142 143\n", " 70 71 72 "],
    );
}

#[test]
fn cases_must_give_every_board_just_one() {
    for (prose, cause) in [
        (
            "`sliding:if odd-width` a `sliding:if even-width` b",
            "no case here is for a board that is `line ",
        ),
        (
            "`sliding:if line` a `sliding:if solvable` b `sliding:else`",
            "two cases here are for a board that is `line solvable",
        ),
        ("`sliding:else` a `sliding:else` b", "two cases"),
        (
            "`sliding:if solvabel` a `sliding:else`",
            "did you mean `solvable`?",
        ),
        (
            "`sliding:if line odd-width` a `sliding:else`",
            "no board has this case",
        ),
        ("`sliding:if line not` a `sliding:else`", "needs a word"),
        ("`sliding:if` a", "needs a word"),
        (
            "`sliding:if incomplete line` a `sliding:else`",
            "the whole condition",
        ),
        ("*`sliding:if line` a* `sliding:else`", "inside emphasis"),
        ("`sliding:sum`", "`sliding:if even-width`"),
        (
            "`sliding:if unsolvable` `sliding:swap` `sliding:else`",
            "not every board has a `swap`",
        ),
        ("`sliding:shortest`", "needs a board"),
    ] {
        let book = Book::of(&format!("{}\n{prose}", fence("2 1/3 _")));
        book.run("build").fails_with(&[cause, "one.md:5"]);
    }
    let alone = Book::of("`sliding:inversions`").run("build");
    alone.fails_with(&["no figure to follow"]);
}

fn question(options: &str) -> String {
    format!(
        "{}\n```sliding question\nask: Well?\n{options}\n```\n",
        fence(EIGHT_SEVEN)
    )
}

#[test]
fn a_questions_answers_are_computed_and_its_answer_is_a_fold() {
    for (options, fold) in [
        ("answer: inversions", "1"),
        (
            "answer: reachable 2x4\nwrong: arrangements 2x4\nreplies: No.",
            "20,160",
        ),
        ("answer: verdict", "Not solvable"),
        ("answer: parity 1 2/3 _", "odd"),
        ("answer: 2\nchoices: This | That", "That"),
        (
            "answer: verdict\nchoices: Yes | No\nvalues: solvable | unsolvable",
            "No",
        ),
    ] {
        let page = Book::of(&question(options)).page("one.html");
        has(
            &page,
            &[&format!("<summary>The answer</summary>\n<p>{fold}</p>")],
        );
    }
    has(
        &preprocessed("test", &question("answer: 1")),
        &["**Well?**"],
    );
}

#[test]
fn a_question_that_cannot_be_marked_is_refused() {
    for (options, cause) in [
        ("", "needs `answer`"),
        ("answer: inversoins", "could not answer `inversoins`"),
        ("answer: order", "could not answer `1 2 3"),
        ("answer: 3\nchoices: a | b", "could not answer `3`"),
        ("answer: sum", "only an even width"),
        (
            "answer: inversions\nwrong: 1\nreplies: No.",
            "`1` is the right answer",
        ),
        (
            "answer: verdict\nwrong: odd\nreplies: No.",
            "could not answer `odd`",
        ),
        (
            "answer: 1\nwrong: 2 | 3\nreplies: No.",
            "Parts: 1; answers: 2",
        ),
    ] {
        Book::of(&question(options))
            .run("build")
            .fails_with(&[cause]);
    }
}
