//! `solve`: which route to find, and how long to look for it.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use sliding_core::{MAX_SHORTEST_SQUARES, Puzzle, Reading, Route, RouteError, Solver, method};
use sliding_explain::moves::{self, Notation};
use sliding_explain::{Message, msg};

use super::answer::{Found, Solution};
use super::board_options::BoardOptions;
use super::boards;
use super::status::Status;

#[derive(clap::Args)]
#[group(id = "solving")]
pub struct Options {
    /// Searches for the shortest route, up to 16 squares
    #[arg(long)]
    shortest: bool,
    /// Stops a board's search after this long, with the best route so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Gives the route that a person would take, in stages
    #[arg(long, conflicts_with = "shortest")]
    method: bool,
    /// Writes U, D, L and R, for the way that the tile or the gap moves
    #[arg(long, value_name = "WHAT")]
    directions: Option<Directions>,
}

// The variants have no doc comments, because clap would add them to `--help`.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Directions {
    Tile,
    Gap,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, 0 or more")
}

pub fn run(board_options: &BoardOptions, options: &Options) -> Result<Status> {
    // One solver serves every board, so that its tables are built once.
    let mut solver = Solver::new();
    let mut solve_board = |reading: &Reading| solve(options, &mut solver, reading);
    boards::answer_all(board_options, Some(&mut solve_board))
}

fn solve(options: &Options, solver: &mut Solver, reading: &Reading) -> Result<Solution> {
    let found = if options.method {
        by_method(&reading.puzzle)?
    } else {
        by_search(options, solver, reading)?
    };
    let caveat = match &found {
        Found::Route(route) if options.shortest && !route.is_shortest() => {
            Some(why_unproved(reading))
        }
        _ => None,
    };
    let notation = match options.directions {
        Some(Directions::Tile) => Notation::TileMoves,
        Some(Directions::Gap) => Notation::GapMoves,
        None => Notation::Tiles,
    };
    Ok(Solution {
        found,
        notation,
        caveat,
    })
}

fn by_method(puzzle: &Puzzle) -> Result<Found> {
    let stages = method(puzzle)?;
    let tiles = stages.iter().flat_map(|stage| &stage.tiles);
    let route = puzzle.is_solvable().then(|| tiles.copied().collect());
    Ok(Found::Method { stages, route })
}

fn by_search(options: &Options, solver: &mut Solver, reading: &Reading) -> Result<Found> {
    let searched = if options.shortest {
        shortest(solver, &reading.puzzle, options.time_limit)
    } else {
        solver.good(&reading.puzzle)
    };
    match searched {
        Ok(route) => Ok(Found::Route(moves::for_twins(route, reading.has_twins()))),
        Err(RouteError::Unsolvable) => Ok(Found::Nothing),
        Err(error) => Err(error.into()),
    }
}

fn shortest(
    solver: &mut Solver,
    puzzle: &Puzzle,
    time_limit: Option<Duration>,
) -> Result<Route, RouteError> {
    let start = Instant::now();
    let mut progress = Progress::new();
    let route = solver.shortest(puzzle, &mut |best| {
        progress.show(best);
        time_limit.is_none_or(|limit| start.elapsed() < limit)
    });
    progress.erase();
    route
}

fn why_unproved(reading: &Reading) -> Message {
    if reading.has_twins() || reading.puzzle.shape().squares() > MAX_SHORTEST_SQUARES {
        msg::proof_out_of_reach()
    } else {
        msg::time_limit_reached()
    }
}

/// A line on the terminal that shows how a long search is going.
struct Progress {
    is_terminal: bool,
    last_drawn: Instant,
    /// The length of the line that is on the screen.
    width: usize,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_millis(300);

    fn new() -> Self {
        Self {
            is_terminal: io::stderr().is_terminal(),
            last_drawn: Instant::now(),
            width: 0,
        }
    }

    fn show(&mut self, best: &Route) {
        if !self.is_terminal || self.last_drawn.elapsed() < Self::INTERVAL {
            return;
        }
        let length = moves::length(best.tiles.len(), best.lower_bound);
        let line = format!("{length} {}", msg::boards_searched(best.nodes));
        write!(io::stderr(), "\r{line}").ok();
        self.last_drawn = Instant::now();
        self.width = line.len();
    }

    fn erase(self) {
        if self.width > 0 {
            write!(io::stderr(), "\r{}\r", " ".repeat(self.width)).ok();
        }
    }
}
