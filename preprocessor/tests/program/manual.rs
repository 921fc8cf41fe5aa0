//! The authors' manual is built, so that its examples hold and its lists are whole.

use std::fs;

use crate::support::{Book, has, repository};

fn manual() -> String {
    let read = |page| fs::read_to_string(repository().join(page)).unwrap();
    read("docs/authoring.md") + &read("docs/directives.md")
}

/// The choices that the program offers in place of a wrong word.
fn choices(chapter: &str) -> Vec<String> {
    let error = Book::of(chapter).run("build").err;
    let list = error
        .lines()
        .find_map(|line| line.split_once("the choices are "))
        .unwrap()
        .1;
    list.split('`')
        .skip(1)
        .step_by(2)
        .map(String::from)
        .collect()
}

#[test]
fn every_example_builds() {
    let manual = manual();
    let examples: String = manual
        .split("````markdown\n")
        .skip(1)
        .map(|rest| rest.split("````").next().unwrap().to_string() + "\n")
        .collect();
    let book = Book::of(&examples);
    for file in ["faq", "sources", "timeline"].map(|name| format!("data/{name}.toml")) {
        book.write(
            &file,
            &fs::read_to_string(repository().join(&file)).unwrap(),
        );
    }
    assert!(book.page("one.html").matches("<figure").count() >= 17);
}

#[test]
fn every_value_in_the_table_gives_what_the_table_says() {
    let manual = manual();
    let rows = manual
        .lines()
        .filter_map(|line| line.strip_prefix("| `sliding:"))
        .map(|row| row.split(" | ").collect::<Vec<_>>());
    let mut chapter = String::new();
    let mut results = String::new();
    for row in rows {
        chapter += &format!("= `sliding:{}\n\n", row[0]);
        results += &format!("<p>= {}</p>\n", row[1]);
    }
    assert_eq!(Book::of(&chapter).page("one.html").trim(), results.trim());
    for name in choices("`sliding:? 1 2/3 0`") {
        has(&chapter, &[&format!("`sliding:{name} ")]);
    }
}

#[test]
fn every_figure_has_an_example_and_its_options_listed() {
    let manual = manual();
    for kind in choices("```sliding ?\n```") {
        let has_example = manual.contains(&format!("```sliding {kind}\n"));
        assert!(has_example, "docs/directives.md has no example of `{kind}`");
        let is_its_row = |line: &&str| line.starts_with(&format!("| `{kind}`"));
        let row = &String::from_iter(manual.lines().filter(is_its_row));
        assert!(
            !row.is_empty(),
            "docs/directives.md has no row for `{kind}`"
        );
        for option in choices(&format!("```sliding {kind}\nzzzzzz: 1\n```")) {
            let is_common = ["caption", "legend", "goal", "width", "expect", "yours"]
                .contains(&option.as_str());
            let place = if is_common { &manual } else { row };
            let is_listed = place.contains(&format!("`{option}`"));
            assert!(is_listed, "docs/directives.md lacks `{option}` of `{kind}`");
        }
    }
}
