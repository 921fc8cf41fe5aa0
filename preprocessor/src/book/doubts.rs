//! Boards that can be read, but perhaps not as their author meant. A page does not show what was
//! assumed in reading its own boards, so the build says it.

use sliding_core::{Reading, read};

use super::fence::sort_lines;
use super::find::{Directive, Form};
use super::mistake::Mistake;
use super::value;

pub fn warnings(directives: &[Directive]) -> Vec<Mistake> {
    let mut warnings = Vec::new();
    for directive in directives {
        let Some(reading) = reading(&directive.form) else { continue };
        let largest = format!("{} read as the gap", reading.puzzle.shape().squares());
        for note in reading.notes {
            let remedy = if note == largest {
                "if no row is missing, write the gap as `_`"
            } else if note.contains("goal that the text mentions") {
                "a fence takes a `goal:` line; in a value or a link, the goal follows `to`"
            } else {
                continue;
            };
            warnings.push(Mistake::warning(note, &directive.span).remedy(remedy));
        }
    }
    warnings
}

fn reading(form: &Form) -> Option<Reading> {
    match form {
        Form::Fence(fence) => {
            let (settings, board) = sort_lines(fence, &["width"], &mut Vec::new());
            let board: Vec<&str> = board.iter().map(|(line, _)| line.as_str()).collect();
            read(&board.join("\n"), "standard", settings.first().and_then(|width| width.value.parse().ok()))
                .ok()
        }
        Form::Value(text) => value::reading(text.trim().split_once(' ')?.1.split(" by ").next()?).ok(),
        Form::Link(board, _) => value::reading(board).ok(),
    }
}
