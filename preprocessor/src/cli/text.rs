//! An answer for a person to read. The stream drops the colours where they are not wanted.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use sliding_core::{Analysis, Goal, Puzzle, Reading, Stage, Tally};
use sliding_explain::moves::{self, Notation};
use sliding_explain::text::sentences;
use sliding_explain::{Message, msg, verdict};

use super::answer::{Answer, Found, Solution};
use crate::drawing;

/// The most rows or columns that are drawn: twenty columns fill 80 characters.
const MAX_DRAWN_SIDE: usize = 20;

/// The answer about a single board.
pub fn write_in_full(output: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let reading = &answer.reading;
    let is_drawn = is_drawn(&reading.puzzle);
    if is_drawn {
        write_drawings(output, reading)?;
    }
    if let Some(assumed) = verdict::assumed(&reading.assumptions) {
        writeln!(output, "{assumed}")?;
    }
    write_explanation(output, &reading.puzzle, &answer.analysis)?;
    if let Some(solution) = &answer.solution {
        for line in solution_lines(solution, reading) {
            writeln!(output, "{line}")?;
        }
    } else if is_drawn {
        write_counts_by_tile(output, &answer.analysis.board)?;
    }
    Ok(())
}

/// The answer about one line of `--each-line`.
pub fn write_in_a_line(output: &mut impl Write, line: usize, answer: &Answer) -> io::Result<()> {
    let style = verdict_style(answer.analysis.solvable);
    let word = verdict::word(answer.analysis.solvable);
    let styled = Message::of(format!("{style}{word}{style:#}"));
    let puzzle = &answer.reading.puzzle;
    let mut details = match verdict::assumed(&answer.reading.assumptions) {
        None => vec![msg::line_verdict(line, styled, verdict::scope(puzzle))],
        Some(assumed) => {
            let board = is_drawn(puzzle).then(|| msg::read_as(puzzle.board().to_string()));
            let reading = sentences(board.into_iter().chain([assumed]).collect());
            vec![msg::line_verdict_after(
                line,
                reading,
                styled,
                verdict::scope(puzzle),
            )]
        }
    };
    details.push(verdict::counts(&answer.analysis.board));
    if let Some(solution) = &answer.solution {
        details.extend(solution_lines(solution, &answer.reading));
    }
    writeln!(output, "{}", sentences(details))
}

fn is_drawn(puzzle: &Puzzle) -> bool {
    puzzle.shape().rows().max(puzzle.shape().columns()) <= MAX_DRAWN_SIDE
}

fn verdict_style(solvable: bool) -> Style {
    let colour = if solvable {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    colour.on_default().bold()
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
        let style = verdict_style(analysis.solvable);
        writeln!(output, "{style}{verdict}{style:#}")?;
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
    let aligned = |numbers: &[u32]| -> String {
        numbers
            .iter()
            .map(|number| format!(" {number:>digits$}"))
            .collect()
    };
    let tiles_label = msg::row_of_tiles().to_string();
    let counts_label = msg::row_of_counts().to_string();
    let width = tiles_label
        .chars()
        .count()
        .max(counts_label.chars().count());
    let tile_lines = tally.order.chunks(PER_LINE);
    let count_lines = tally.counts.chunks(PER_LINE);
    for (tiles, counts) in tile_lines.zip(count_lines) {
        writeln!(output)?;
        writeln!(output, "{tiles_label:width$}{}", aligned(tiles))?;
        writeln!(output, "{counts_label:width$}{}", aligned(counts))?;
    }
    Ok(())
}

fn solution_lines(solution: &Solution, reading: &Reading) -> Vec<Message> {
    let notation = solution.notation;
    match &solution.found {
        Found::Nothing => vec![msg::no_route()],
        _ if reading.puzzle.is_solved() => vec![msg::already_solved()],
        Found::Route(route) => {
            let mut lines = vec![moves::length(route.tiles.len(), route.lower_bound)];
            if let Some(caveat) = &solution.caveat {
                lines.push(caveat.clone());
            }
            lines.push(notation.write(reading.puzzle.board(), &route.tiles, &reading.labels));
            lines
        }
        Found::Method { stages, route } => {
            let mut lines = stage_lines(stages, notation, reading);
            lines.push(match route {
                Some(tiles) => msg::solved_in(tiles.len()),
                None => msg::as_near_as_possible(),
            });
            lines
        }
    }
}

fn stage_lines(stages: &[Stage], notation: Notation, reading: &Reading) -> Vec<Message> {
    // Directions depend on where the tiles are, so the board follows the stages.
    let mut board = reading.puzzle.board().clone();
    let mut lines = Vec::new();
    for stage in stages {
        let instruction = moves::instruction(stage.step);
        let written = notation.write(&board, &stage.tiles, &reading.labels);
        lines.push(sentences(vec![msg::sentence(instruction), written]));
        for &tile in &stage.tiles {
            board.slide(tile);
        }
    }
    lines
}
