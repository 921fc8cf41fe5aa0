//! What `verify` found.

use std::io::{self, Write};

use sliding_core::{Puzzle, Reading};
use sliding_words::moves::Notation;
use sliding_words::{Message, msg, sentences, verdict};

use super::{is_drawn, styled};
use crate::cli::boards::answer::Verification;
use crate::drawing;

pub fn write_in_full(
    output: &mut impl Write,
    found: &Verification,
    reading: &Reading,
) -> io::Result<()> {
    let (replay, puzzle) = (&found.replay, &reading.puzzle);
    let scope = msg::route_scope(verdict::scope(puzzle));
    writeln!(output, "{scope} {}", replay.reading())?;
    writeln!(output, "{}", styled(replay.outcome(), replay.arrives()))?;
    if !replay.arrives() && !replay.tiles.is_empty() && is_drawn(puzzle) {
        let end = drawing::boxed(&replay.end, &reading.labels);
        writeln!(output, "{}\n{end}", msg::after_moves(replay.tiles.len()))?;
    }
    for remark in remarks(found, puzzle) {
        writeln!(output, "{remark}")?;
    }
    Ok(())
}

pub fn in_a_line(found: &Verification, puzzle: &Puzzle) -> Vec<Message> {
    let replay = &found.replay;
    let mut parts = Vec::from_iter(replay.is_assumed.then(|| replay.reading()));
    parts.push(styled(replay.outcome(), replay.arrives()));
    if !replay.arrives() && is_drawn(puzzle) {
        parts.push(msg::stands_at_board(replay.end.to_string()));
    }
    parts.extend(remarks(found, puzzle));
    parts
}

fn remarks(found: &Verification, puzzle: &Puzzle) -> Vec<Message> {
    let option = found.replay.arrives_as.map(|notation| match notation {
        Notation::TileMoves => msg::try_directions("tile"),
        _ => msg::try_directions("gap"),
    });
    let advice = found.replay.advice(puzzle);
    let advice = advice.map(|advice| sentences([advice].into_iter().chain(option).collect()));
    let standing = found.standing.map(|standing| match standing.is_shortest() {
        Some(is_shortest) => styled(standing.in_words(), is_shortest),
        None => standing.in_words(),
    });
    [advice, standing, found.caveat.clone()]
        .into_iter()
        .flatten()
        .collect()
}
