//! A search that may take a while: its threads, its time limit and its progress line.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use sliding_core::moves::for_twins;
use sliding_core::{MAX_SHORTEST_SQUARES, Reading, Route, RouteError, Solver};
use sliding_words::{Message, moves, msg};

/// The boards that high effort generates: about two seconds' worth on a 5×5. It is a count and not
/// a time, so that a board always gets the same route.
const HIGH_EFFORT_NODES: u64 = 22_000_000;

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// The most threads to keep busy [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
}

impl Threads {
    pub fn count(self) -> NonZeroUsize {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let given = self.threads.and_then(|it| NonZeroUsize::new(it as usize));
        given.unwrap_or_else(cores)
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// Stops a board's search after this long, with the best route so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    pub threads: Threads,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds, 0 or more")
}

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Aim {
    Good,
    Better,
    /// The shortest route, or a proof that none has fewer moves than this.
    Shortest(Option<usize>),
}

/// Its clones share their tables and their cores.
#[derive(Clone)]
pub struct Searcher {
    solver: Solver,
    time_limit: Option<Duration>,
    shows_progress: bool,
}

impl Searcher {
    /// With several boards there is no progress line, because they would write over each other.
    pub fn new(limits: Limits, has_several_boards: bool) -> Self {
        Self {
            solver: Solver::with_threads(limits.threads.count()),
            time_limit: limits.time_limit,
            shows_progress: !has_several_boards,
        }
    }

    pub fn expect(&self, boards: usize) {
        self.solver.expect(boards);
    }

    pub fn search(&mut self, reading: &Reading, aim: Aim) -> Result<Route, RouteError> {
        let puzzle = &reading.puzzle;
        let start = Instant::now();
        let mut progress = Progress::new(self.shows_progress);
        let mut has_time = |best: &Route| {
            progress.show(best);
            self.time_limit.is_none_or(|limit| start.elapsed() < limit)
        };
        let route = match aim {
            Aim::Good => self.solver.good(puzzle),
            Aim::Better => self.solver.better(puzzle, &mut |best| {
                has_time(best) && best.nodes < HIGH_EFFORT_NODES
            }),
            Aim::Shortest(enough) => self.solver.shortest(puzzle, &mut |best| {
                has_time(best) && enough.is_none_or(|enough| best.lower_bound < enough)
            }),
        };
        progress.erase();
        Ok(for_twins(route?, reading.has_twins()))
    }
}

/// Whether the board is small enough to search for its shortest route.
pub fn is_within_reach(reading: &Reading) -> bool {
    reading.puzzle.shape().squares() <= MAX_SHORTEST_SQUARES
}

/// Why a search for the shortest route ended with no proof.
pub fn why_unproved(reading: &Reading) -> Message {
    if reading.has_twins() || !is_within_reach(reading) {
        msg::proof_out_of_reach()
    } else {
        msg::time_limit_reached()
    }
}

/// A line on the terminal that shows how a long search is going.
struct Progress {
    is_shown: bool,
    last_drawn: Instant,
    /// The length of the line that is on the screen.
    width: usize,
}

impl Progress {
    const INTERVAL: Duration = Duration::from_millis(300);

    fn new(is_wanted: bool) -> Self {
        Self {
            is_shown: is_wanted && io::stderr().is_terminal(),
            last_drawn: Instant::now(),
            width: 0,
        }
    }

    fn show(&mut self, best: &Route) {
        if !self.is_shown || self.last_drawn.elapsed() < Self::INTERVAL {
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
