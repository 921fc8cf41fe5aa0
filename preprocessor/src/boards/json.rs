//! `--json`: one object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Answer;

#[derive(Serialize)]
struct Object<'a> {
    solvable: bool,
    rows: Vec<&'a [u32]>,
    goal: Vec<&'a [u32]>,
    inversions: u64,
    gap_row: usize,
    swap: Option<(u32, u32)>,
    notes: &'a [String],
    #[serde(skip_serializing_if = "Map::is_empty")]
    labels: Map<String, Value>,
}

pub fn answer(output: &mut impl Write, Answer { reading, analysis }: &Answer) -> io::Result<()> {
    let object = Object {
        solvable: analysis.solvable,
        rows: reading.puzzle.board().rows().collect(),
        goal: reading.puzzle.target().rows().collect(),
        inversions: analysis.board.inversions,
        gap_row: analysis.board.gap_row,
        swap: analysis.repair,
        notes: &reading.notes,
        labels: reading
            .labels
            .iter()
            .zip(1..)
            .map(|(face, tile): (_, u32)| (tile.to_string(), json!(face)))
            .collect(),
    };
    serde_json::to_writer(&mut *output, &object)?;
    writeln!(output)
}

pub fn error(output: &mut impl Write, line: usize, error: &str) -> io::Result<()> {
    writeln!(output, "{}", json!({ "line": line, "error": error }))
}
