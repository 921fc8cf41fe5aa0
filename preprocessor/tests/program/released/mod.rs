//! What the manual promises, recorded so that no later change breaks it unnoticed. Sentences, class
//! names and undocumented attributes are free to change, and so are left out.
//!
//! To record a new case, add its input to a file in `recordings/` and run the tests with
//! `SNAPSHOTS=overwrite`. Read the diff: only a wrong result may change.

mod api;

use std::fs;
use std::path::PathBuf;

use regex::Regex;
use serde_json::{Value, json};
use snapbox::{Data, assert_data_eq};

use crate::support::{Book, Run, repository, run};

fn recording(name: &str) -> PathBuf {
    repository()
        .join("preprocessor/tests/program/released/recordings")
        .join(name)
}

#[track_caller]
fn matches_recording(name: &str, actual: String) {
    let format = snapbox::data::DataFormat::Text;
    assert_data_eq!(
        actual,
        Data::read_from(&recording(name), Some(format)).raw()
    );
}

/// Runs each line's `given`, and compares the result with its `then`.
#[track_caller]
fn replay(name: &str, result: impl Fn(&Value) -> Value) {
    let mut lines = String::new();
    for line in fs::read_to_string(recording(name)).unwrap().lines() {
        let given = &serde_json::from_str::<Value>(line).unwrap()["given"];
        lines += &format!("{}\n", json!({ "given": given, "then": result(given) }));
    }
    matches_recording(name, lines);
}

/// The first group of each match. `^` and `$` are a line's ends.
fn found<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(&format!("(?m){pattern}")).unwrap();
    let matches = pattern.captures_iter(text);
    matches.map(|it| it.get(1).unwrap().as_str()).collect()
}

/// Each board that is drawn in a box, as `1 2/3 _`.
fn drawn_boards(text: &str) -> Vec<String> {
    let mut boards = Vec::new();
    for drawing in found("(┌[^┘]*┘)", text) {
        let rows = found("│(.*)│", drawing).into_iter();
        let rows: Vec<String> = rows.map(|row| found(r"(\S+)", row).join(" ")).collect();
        boards.push(rows.join("/"));
    }
    boards
}

/// Puts `…` in place of each sentence, and of each list of notes that is not empty.
fn blank_prose(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(blank_prose),
        Value::Object(fields) => {
            for (name, field) in fields {
                match (name.as_str(), field) {
                    ("error" | "step", Value::String(sentence)) => *sentence = "…".into(),
                    ("notes", Value::Array(notes)) if !notes.is_empty() => {
                        *notes = vec!["…".into()];
                    }
                    (_, other) => blank_prose(other),
                }
            }
        }
        _ => {}
    }
}

/// What a program can rely on, in the output of a command with these arguments.
fn promised_output(arguments: &[&str], run: &Run) -> Value {
    if arguments.contains(&"--json") {
        let mut objects = Value::from(run.objects());
        blank_prose(&mut objects);
        objects
    } else if ["check", "solve"].contains(&arguments[0]) {
        json!({
            "boards": drawn_boards(&run.out),
            "routes": found(r": ([\d ]+|[UDLR ]+)$", &run.out),
            "lines": found(r"^line (\d+):", &run.out),
        })
    } else {
        json!(run.out)
    }
}

#[test]
fn commands_print_and_exit_as_released() {
    replay("commands.jsonl", |given| {
        let arguments = given["arguments"].as_array().unwrap().iter();
        let arguments: Vec<&str> = arguments.map(|word| word.as_str().unwrap()).collect();
        let run = run(&arguments, given["input"].as_str().unwrap_or(""));
        json!({
            "status": run.status,
            "out": promised_output(&arguments, &run),
            "errors": found(r"^(error:(?: line \d+)?)", &run.err),
        })
    });
}

#[test]
fn texts_are_read_as_released() {
    replay("readings.jsonl", |given| {
        let text = given["text"].as_str().unwrap();
        let goal = given["goal"].as_str().unwrap_or("standard");
        let width = given["width"].as_u64().map(|width| width as usize);
        match sliding_core::read(text, goal, width) {
            Ok(reading) => json!({
                "board": reading.puzzle.board().to_string(),
                "goal": reading.puzzle.target().to_string(),
                "has_notes": !reading.notes.is_empty(),
                "labels": reading.labels,
            }),
            Err(error) => {
                let widths: Vec<usize> =
                    error.shapes().iter().map(|shape| shape.columns()).collect();
                json!({ "refused": true, "widths": widths })
            }
        }
    });
}

fn book_of(chapter: &str) -> Book {
    let read = |name| fs::read_to_string(recording(name)).unwrap();
    let book = Book::of(&read(chapter));
    for name in ["faq.toml", "sources.toml", "timeline.toml"] {
        book.write(name, &read(name));
    }
    book
}

/// A figure's documented attributes, and its caption. Every checker has squares and a verdict, so
/// those are taken too; other kinds choose their own layout.
fn promised_of_figure(figure: &str) -> String {
    let (tag, inside) = figure.split_once('>').unwrap();
    let mut facts = found(r#" (data-(?:kind|board|verdict|static)="[^"]*")"#, tag);
    if tag.contains(r#"data-kind="checker""#) {
        facts.extend(found(r#" (data-cell="\d+")"#, inside));
        facts.extend(found(r#" (data-part="(?:verdict|sum)")"#, inside));
    }
    facts.sort();
    facts.dedup();
    facts.extend(found("<figcaption[^>]*>(.*)</figcaption>", inside));
    facts.join(" ")
}

fn section(title: &str, lines: &[impl AsRef<str>]) -> String {
    let lines: Vec<&str> = lines.iter().map(AsRef::as_ref).collect();
    format!("# {title}\n{}\n\n", lines.join("\n"))
}

#[test]
fn figures_values_and_links_are_built_as_released() {
    let book = book_of("directives.md");
    let config = book.read("book.toml") + "\n[output.markdown]\n";
    let config = config.replace(r#"["html"]"#, r#"["html", "markdown"]"#);
    book.write("book.toml", &config);

    let page = book.page("html/one.html");
    let figures = found("(?s)(<figure.*?</figure>)", &page).into_iter();
    let figures: Vec<String> = figures.map(promised_of_figure).collect();
    // The data files' own text, the values and the links come after the last figure of a board.
    let prose = &page[page.find("<div itemscope").unwrap()..];
    let markdown = book.read("book/markdown/one.md");
    let (_, last_list) = markdown.rsplit_once("\n\n- ").unwrap();
    let sections = [
        section("Figures", &figures),
        section("Schemas", &found(r#"itemtype="([^"]*)""#, prose)),
        section("Anchors", &found(r#"<h2 id="([^"]*)""#, prose)),
        section("Values", &found("^<li>([^<]*)</li>", prose)),
        section("Links", &found(r#"<a href="([^"]*)""#, prose)),
        section("Boards in Markdown", &drawn_boards(&markdown)),
        format!("# Values and links in Markdown\n- {last_list}"),
    ];
    matches_recording("directives.txt", sections.concat());
}

/// Each diagnostic's level and place, and the line of the chapter that is there.
#[test]
fn mistakes_and_warnings_are_reported_as_released() {
    let diagnostic = Regex::new(r"(?m)^(error|warning): .*\n *--> .*one\.md:(\d+):(\d+)").unwrap();
    for name in ["mistakes-1", "mistakes-2", "warnings"] {
        let book = book_of(&format!("{name}.md"));
        let (chapter, run) = (book.read("src/one.md"), book.run("build"));
        let mut report = format!("status {}\n", run.status);
        for place in diagnostic.captures_iter(&run.err) {
            let (_, [level, line, column]) = place.extract();
            let text = chapter.lines().nth(line.parse::<usize>().unwrap() - 1);
            report += &format!("{level} {line}:{column} {}\n", text.unwrap().trim_end());
        }
        matches_recording(&format!("{name}.txt"), report);
    }
}
