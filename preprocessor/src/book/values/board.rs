//! Values about one board, such as `sliding:inversions 1 2/3 _`.

use std::cell::RefCell;

use sliding_core::estimates::{linear_conflicts, misplaced};
use sliding_core::{Puzzle, Rule, Solver, Tally};
use sliding_lessons::counts::exchanges;
use sliding_words::{Message, all_of, join, msg, sentences, verdict, verify};

/// Gives the value, or tells the author why this board has none.
type Compute = fn(&Puzzle) -> Result<Message, String>;

const VALUES: &[(&str, Compute)] = &[
    ("verdict", |puzzle| Ok(verdict::word(puzzle.is_solvable()))),
    ("inversions", |puzzle| {
        Ok(Message::grouped(tally(puzzle).inversions))
    }),
    ("gap-row", |puzzle| Ok(Message::of(tally(puzzle).gap_row))),
    ("total", |puzzle| Ok(Message::grouped(tally(puzzle).total))),
    ("parity", |puzzle| Ok(verdict::parity(tally(puzzle).total))),
    ("sum", sum),
    ("order", |puzzle| {
        Ok(Message::of(join(&tally(puzzle).order, " ")))
    }),
    ("counts", |puzzle| {
        Ok(Message::of(join(&tally(puzzle).counts, " + ")))
    }),
    ("swap", swap),
    ("misplaced", |puzzle| Ok(Message::of(misplaced(puzzle)))),
    ("manhattan", |puzzle| Ok(Message::of(puzzle.distance()))),
    ("linear-conflicts", |puzzle| {
        Ok(Message::of(linear_conflicts(puzzle)))
    }),
    ("exchanges", |puzzle| Ok(Message::of(exchanges(puzzle)))),
    ("gap-distance", gap_distance),
    ("shortest", |puzzle| {
        Ok(Message::of(shortest(puzzle)?.len()))
    }),
    ("route", |puzzle| {
        Ok(Message::of(join(&shortest(puzzle)?, " ")))
    }),
];

pub fn names() -> Vec<&'static str> {
    VALUES.iter().map(|(name, _)| *name).collect()
}

pub fn named(name: &str) -> Option<Compute> {
    let (_, compute) = VALUES.iter().find(|(known, _)| *known == name)?;
    Some(*compute)
}

fn tally(puzzle: &Puzzle) -> Tally {
    Tally::of(puzzle.board())
}

/// The tiles of a shortest route, which the build must be able to prove.
fn shortest(puzzle: &Puzzle) -> Result<Vec<u32>, String> {
    const MOST_NODES: u64 = 200_000_000;
    // One solver serves the whole build, so that its tables are built once.
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    let route = SOLVER
        .with_borrow_mut(|solver| solver.shortest(puzzle, &mut |route| route.nodes < MOST_NODES))
        .map_err(|error| error.to_string())?;
    if !route.is_shortest() {
        return Err("this board's shortest route is out of a build's reach".into());
    }
    Ok(route.tiles)
}

fn sum(puzzle: &Puzzle) -> Result<Message, String> {
    let analysis = puzzle.analyse();
    if analysis.rule != Rule::EvenWidth {
        return Err("only an even width has a sum; use `inversions`".into());
    }
    Ok(verdict::sum(&analysis.board))
}

fn swap(puzzle: &Puzzle) -> Result<Message, String> {
    match puzzle.analyse().repair {
        Some((first, second)) => Ok(all_of(&[first, second])),
        None => Err("this board has no swap that repairs it".into()),
    }
}

fn gap_distance(puzzle: &Puzzle) -> Result<Message, String> {
    let gap = puzzle.board().gap();
    let home = puzzle.target().gap();
    Ok(Message::of(puzzle.shape().distance(gap, home)))
}

/// The route with its length, after checking that it reaches the goal.
pub fn replay(puzzle: &Puzzle, route: &str) -> Result<Message, String> {
    let replay = verify::replay(puzzle, route, None, &[]).map_err(|why| why.in_english())?;
    if !replay.arrives() {
        let end = msg::stands_at_board(replay.end.to_string());
        return Err(sentences(vec![verify::outcome(&replay, &[]), end]).in_english());
    }
    Ok(msg::replayed(replay.length, join(&replay.tiles, " ")))
}
