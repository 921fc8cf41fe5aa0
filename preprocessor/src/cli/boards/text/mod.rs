//! An answer for a person to read. The stream drops the colours where they are not wanted.

mod solution;
mod verification;

use std::io::{self, Write};

use anstyle::AnsiColor;
use sliding_core::{Analysis, Goal, Puzzle, Reading, Tally};
use sliding_words::{Message, msg, sentences, verdict};

use super::answer::{Answer, Finding, Location};
use crate::{drawing, terminal};

/// The most rows or columns that are drawn: twenty columns fill 80 characters.
const MAX_DRAWN_SIDE: usize = 20;

pub fn write_answer(
    output: &mut impl Write,
    location: &Location,
    answer: &Answer,
) -> io::Result<()> {
    let file = location.file.as_deref().map(terminal::printable);
    let Some(line) = location.line else {
        let Some(file) = file else {
            return write_in_full(output, answer);
        };
        writeln!(output, "{file}:")?;
        write_in_full(output, answer)?;
        return writeln!(output);
    };
    if let Some(file) = file {
        write!(output, "{file}: ")?;
    }
    if let Some(board) = location.board {
        write!(output, "board {board}, ")?;
    }
    write_in_a_line(output, line, answer)
}

fn write_in_full(output: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let reading = &answer.reading;
    let is_drawn = is_drawn(&reading.puzzle);
    if is_drawn {
        write_drawings(output, reading)?;
    }
    if let Some(assumed) = verdict::assumed(&reading.assumptions) {
        writeln!(output, "{assumed}")?;
    }
    if let Finding::Verification(found) = &answer.finding {
        return verification::write_in_full(output, found, reading);
    }
    write_explanation(output, &reading.puzzle, &answer.analysis)?;
    match &answer.finding {
        Finding::Solution(found) => {
            solution::write(output, found, reading, "\n")?;
            writeln!(output)
        }
        _ if is_drawn => write_counts_by_tile(output, &answer.analysis.board),
        _ => Ok(()),
    }
}

fn write_in_a_line(output: &mut impl Write, line: usize, answer: &Answer) -> io::Result<()> {
    let puzzle = &answer.reading.puzzle;
    let scope = verdict::scope(puzzle);
    let assumed = verdict::assumed(&answer.reading.assumptions).map(|assumed| {
        let board = is_drawn(puzzle).then(|| msg::read_as(puzzle.board().to_string()));
        sentences(board.into_iter().chain([assumed]).collect())
    });
    if let Finding::Verification(found) = &answer.finding {
        let finding = assumed
            .into_iter()
            .chain(verification::in_a_line(found, &answer.reading));
        let finding = sentences(finding.collect());
        return writeln!(output, "{}", msg::line_route(line, scope, finding));
    }
    let solvable = answer.analysis.solvable;
    let word = styled(verdict::word(solvable), solvable);
    let verdict = match assumed {
        None => msg::line_verdict(line, word, scope),
        Some(assumed) => msg::line_verdict_after(line, assumed, word, scope),
    };
    write!(
        output,
        "{verdict} {}",
        verdict::counts(&answer.analysis.board)
    )?;
    if let Finding::Solution(found) = &answer.finding {
        write!(output, " ")?;
        solution::write(output, found, &answer.reading, " ")?;
    }
    writeln!(output)
}

fn is_drawn(puzzle: &Puzzle) -> bool {
    puzzle.shape().rows().max(puzzle.shape().columns()) <= MAX_DRAWN_SIDE
}

/// In green for yes, and in red for no.
fn styled(text: Message, is_yes: bool) -> Message {
    let colour = if is_yes {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    let style = colour.on_default().bold();
    Message::of(format!("{style}{text}{style:#}"))
}

fn write_drawings(output: &mut impl Write, reading: &Reading) -> io::Result<()> {
    let puzzle = &reading.puzzle;
    writeln!(output, "{}", drawing::boxed(puzzle.board(), &[]))?;
    if !reading.labels.is_empty() {
        let faces = drawing::boxed(puzzle.board(), &reading.labels);
        writeln!(output, "{}\n{faces}", msg::with_faces())?;
    }
    if *puzzle.goal() != Goal::Standard {
        let goal = drawing::boxed(puzzle.target(), &reading.labels);
        writeln!(output, "{}\n{goal}", msg::goal_heading())?;
    }
    Ok(())
}

fn write_explanation(
    output: &mut impl Write,
    puzzle: &Puzzle,
    analysis: &Analysis,
) -> io::Result<()> {
    let lines = verdict::explanation(puzzle, analysis);
    if let Some((verdict, reasons)) = lines.split_first() {
        writeln!(output, "{}", styled(verdict.clone(), analysis.solvable))?;
        for reason in reasons {
            writeln!(output, "{reason}")?;
        }
    }
    if let Some(goal) = puzzle.likelier_goal() {
        let hint = verdict::other_goal(&goal, analysis.solvable);
        writeln!(output, "{hint} {}", msg::try_goal(goal.name()))?;
    }
    Ok(())
}

/// A table of the tiles, and how many smaller ones come after each.
fn write_counts_by_tile(output: &mut impl Write, tally: &Tally) -> io::Result<()> {
    const PER_LINE: usize = 15;
    let digits = tally.order.len().to_string().len();
    let tiles_label = msg::row_of_tiles().to_string();
    let counts_label = msg::row_of_counts().to_string();
    let width = usize::max(tiles_label.chars().count(), counts_label.chars().count());
    let tile_lines = tally.order.chunks(PER_LINE);
    let count_lines = tally.counts.chunks(PER_LINE);
    for (tiles, counts) in tile_lines.zip(count_lines) {
        writeln!(output)?;
        for (label, numbers) in [(&tiles_label, tiles), (&counts_label, counts)] {
            let cells: String = numbers.iter().map(|it| format!(" {it:>digits$}")).collect();
            writeln!(output, "{label:width$}{cells}")?;
        }
    }
    Ok(())
}
