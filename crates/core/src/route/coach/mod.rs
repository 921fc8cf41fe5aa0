//! The [method](crate::method) for someone who makes the moves themselves. It reads the present
//! step off the board, so any move is allowed and any path counts.
//!
//! ```
//! use sliding_core::coach::{Kind, advise};
//!
//! let puzzle = sliding_core::read("1 2 _/4 5 6/7 3 8", "standard", None)?.puzzle;
//! let advice = advise(&puzzle, None).unwrap();
//! assert_eq!(advice.task.map(|task| (task.kind, task.tile)), Some((Kind::Park, 2)));
//! assert_eq!((advice.slides, advice.finished), (vec![2], vec![0]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod lines;
mod pair;

pub use self::advice::{Advice, Escape, Kind, Task};
use self::lines::{Line, lines};
use self::pair::Pair;
use super::workbench::Workbench;
use crate::direction::Direction;
use crate::gap::GAP;
use crate::puzzle::Puzzle;

/// The present step, or None for a single row or column. `escape` is from the advice for the board
/// before, if there was one.
///
/// Making the first of the slides and asking again always ends at the goal or one swap short of it,
/// and never moves a finished tile.
pub fn advise(puzzle: &Puzzle, escape: Option<Escape>) -> Option<Advice> {
    if puzzle.shape().is_line() {
        return None;
    }
    let (lines, last) = lines(puzzle.shape(), puzzle.target().gap());
    let mut finished = Vec::new();
    let mut whole = 0;
    let task = loop {
        let Some(line) = lines.get(whole) else {
            break in_last_square(puzzle, last, &mut finished);
        };
        match in_line(puzzle, line, escape, &mut finished) {
            Some(task) => break Some(task),
            None => whole += 1,
        }
    };
    Some(Advice {
        task,
        slides: task.map_or(Vec::new(), |task| slides(puzzle, task, &finished)),
        finished,
        lines: whole,
        escape: task.and_then(escape_in),
    })
}

/// Adds the line's finished cells, and gives the step for the rest.
fn in_line(
    puzzle: &Puzzle,
    line: &Line,
    escape: Option<Escape>,
    finished: &mut Vec<usize>,
) -> Option<Task> {
    let (singles, &[pocket, corner]) = line.cells.split_last_chunk()?;
    for &cell in singles {
        if !is_right(puzzle, cell) {
            return Some(homeward(puzzle, Kind::Place, cell, line.out));
        }
        finished.push(cell);
    }
    if is_right(puzzle, pocket) && is_right(puzzle, corner) {
        finished.extend([pocket, corner]);
        return None;
    }
    let pair = Pair {
        puzzle,
        pocket,
        corner,
        out: line.out,
    };
    Some(pair.task(escape))
}

/// The same for the last 2×2, where the tile opposite the gap's home goes first.
fn in_last_square(puzzle: &Puzzle, cells: [usize; 4], finished: &mut Vec<usize>) -> Option<Task> {
    let gap_home = puzzle.target().gap();
    let distance = |&cell: &usize| puzzle.shape().distance(cell, gap_home);
    let opposite = cells.into_iter().max_by_key(distance)?;
    if !is_right(puzzle, opposite) {
        return Some(homeward(puzzle, Kind::Circle, opposite, Direction::Down));
    }
    finished.push(opposite);
    if !is_right(puzzle, gap_home) {
        return Some(homeward(puzzle, Kind::GapHome, gap_home, Direction::Down));
    }
    let others = cells.into_iter().filter(|cell| distance(cell) == 1);
    finished.extend(others.filter(|&cell| is_right(puzzle, cell)));
    None
}

fn is_right(puzzle: &Puzzle, cell: usize) -> bool {
    puzzle.board().cells()[cell] == puzzle.target().cells()[cell]
}

fn homeward(puzzle: &Puzzle, kind: Kind, home: usize, out: Direction) -> Task {
    let tile = puzzle.target().cells()[home];
    Task {
        kind,
        tile,
        partner: tile,
        to: home,
        out,
    }
}

fn escape_in(task: Task) -> Option<Escape> {
    let (tile, is_out) = match task.kind {
        Kind::Trapped | Kind::Free => (task.tile, false),
        Kind::Unpark => (task.partner, false),
        Kind::Repark => (task.partner, true),
        _ => return None,
    };
    Some(Escape { tile, is_out })
}

fn slides(puzzle: &Puzzle, task: Task, finished: &[usize]) -> Vec<u32> {
    let bench_holding = |tiles: &[u32]| {
        let mut bench = Workbench::new(puzzle.board(), puzzle.target());
        let held = Vec::from_iter(tiles.iter().map(|&tile| bench.place(tile)));
        for &cell in finished.iter().chain(&held) {
            bench.locked[cell] = true;
        }
        bench
    };
    let mut bench = match task.kind {
        Kind::LineUp | Kind::Repark => bench_holding(&[task.partner]),
        Kind::TurnIn => bench_holding(&[task.tile, task.partner]),
        _ => bench_holding(&[]),
    };
    if task.kind == Kind::TurnIn {
        bench.walk_gap(&|cell| cell == task.to);
        bench.slide(task.tile);
        bench.slide(task.partner);
    } else if task.tile == GAP {
        bench.walk_gap(&|cell| cell == task.to);
    } else if !bench.try_bring(task.tile, task.to) {
        // On a narrow board, a freed tile that is held still can block the gap's way round.
        bench = bench_holding(&[]);
        bench.bring(task.tile, task.to);
    }
    bench.slid
}
