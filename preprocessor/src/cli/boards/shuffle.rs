//! `shuffle`: boards drawn evenly from the solvable ones or from the others, or by their length.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::value_parser;
use serde_json::json;
use sliding_core::dealer::{DealError, Dealer};
use sliding_core::{Board, Goal, MAX_SHORTEST_SQUARES, Puzzle, Shape, Shuffler, Solver};
use sliding_lessons::counts::arrangements;

use super::json;
use super::search::Threads;
use crate::cli::pipe;

/// `--unique` remembers every board, and this many take about 150 MB.
const MAX_UNIQUE: u64 = 5_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The number of columns
    #[arg(short, long, value_name = "W", value_parser = value_parser!(u16).range(1..=1000))]
    width: u16,
    /// The number of rows [default: the width, or a typed goal's]
    #[arg(long, value_name = "H", value_parser = value_parser!(u16).range(1..=1000))]
    height: Option<u16>,
    /// standard, gap-first, spiral, the gap's home as in gap-at-4, or a board
    #[arg(
        short,
        long,
        value_name = "G",
        default_value = "standard",
        allow_hyphen_values = true
    )]
    goal: String,
    /// How many boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Gives the same boards each time, on any platform [default: random]
    #[arg(short, long, value_name = "S")]
    seed: Option<u64>,
    /// Draws from the boards that cannot be solved
    #[arg(long)]
    unsolvable: bool,
    /// Draws boards whose shortest route has N moves, or from A to B, up to 16 squares
    #[arg(long, value_name = "N|A..B", value_parser = lengths, conflicts_with = "unsolvable")]
    moves: Option<RangeInclusive<usize>>,
    /// Gives no board twice
    #[arg(long)]
    unique: bool,
    /// Prints one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.trim_start_matches('=').parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("give a number, such as 20, or a range from low to high, such as 20..25"),
    }
}

/// Deals the next board, with the length of its shortest route if that is known.
type Deal<'a> = Box<dyn FnMut() -> Result<(Board, Option<usize>)> + 'a>;

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        !options.unique || options.count <= MAX_UNIQUE,
        "--unique gives {MAX_UNIQUE} boards at most"
    );
    let model = model_puzzle(options)?;
    let shuffler = Shuffler::new(options.seed.unwrap_or_else(random_seed));
    let deal = match &options.moves {
        Some(lengths) => by_length(options, lengths.clone(), &model, shuffler)?,
        None => evenly(options, &model, shuffler)?,
    };
    pipe::ignore_closed(print_shuffles(options, &model, deal))
}

/// A puzzle with the shape and goal that the shuffles are to have.
fn model_puzzle(options: &Options) -> Result<Puzzle> {
    let shape = shape(options)?;
    if let Some(goal) = Goal::named(&options.goal) {
        return Ok(Puzzle::solved(shape, goal)?);
    }
    let board = Goal::Standard.board(shape)?.to_string();
    Ok(sliding_core::read(&board, &options.goal, None)?.puzzle)
}

fn shape(options: &Options) -> Result<Shape> {
    let columns = usize::from(options.width);
    let rows = match options.height {
        Some(height) => usize::from(height),
        None => match sliding_core::read(&options.goal, "standard", Some(columns)) {
            Ok(typed_goal) => typed_goal.puzzle.shape().rows(),
            Err(_) => columns,
        },
    };
    Ok(Shape::new(rows, columns)?)
}

fn evenly<'a>(options: &'a Options, model: &'a Puzzle, mut shuffler: Shuffler) -> Result<Deal<'a>> {
    if let Some(count) = population(model.shape(), options.unsolvable)
        && options.unique
        && count < options.count
    {
        return Err(refused(DealError::TooFew(count)));
    }
    let hasher = RandomState::new();
    let mut dealt = HashSet::new();
    Ok(Box::new(move || {
        loop {
            let shuffled = if options.unsolvable {
                shuffler
                    .unsolvable(model)
                    .context("with a single tile, every board can be solved")?
            } else {
                shuffler.solvable(model)
            };
            // A hash stands in for a board, which may have a million tiles.
            if !options.unique || dealt.insert(hasher.hash_one(shuffled.board().cells())) {
                return Ok((shuffled.board().clone(), None));
            }
        }
    }))
}

/// How many boards there are to draw from, unless they are beyond counting.
fn population(shape: Shape, unsolvable: bool) -> Option<u64> {
    // In a line, only the gap can be elsewhere.
    let places = shape.squares() as u64;
    match (shape.is_line(), unsolvable) {
        (true, false) => Some(places),
        (true, true) => Some(arrangements(shape)? - places),
        (false, _) => Some(arrangements(shape)? / 2),
    }
}

fn by_length(
    options: &Options,
    lengths: RangeInclusive<usize>,
    model: &Puzzle,
    shuffler: Shuffler,
) -> Result<Deal<'static>> {
    let different = options.unique.then_some(options.count);
    let solver = Solver::with_threads(options.threads.count());
    let mut dealer = Dealer::new(model, lengths, different, shuffler, solver).map_err(refused)?;
    Ok(Box::new(move || {
        let (board, length) = dealer.deal().map_err(refused)?;
        Ok((board, Some(length)))
    }))
}

fn refused(refusal: DealError) -> Error {
    match refusal {
        DealError::TooManySquares => anyhow!(
            "--moves needs the shortest route, which is out of reach above \
             {MAX_SHORTEST_SQUARES} squares"
        ),
        DealError::NoneSoFar(most) => anyhow!("no board of this size needs more than {most} moves"),
        DealError::TooFew(count) => {
            anyhow!("--unique cannot be met: the number of such boards is {count}")
        }
        DealError::NotFound(reached) => anyhow!(
            "no such board was found: the search gave up at one of {reached} moves. Longer ones \
             are rare, or there are none"
        ),
    }
}

fn print_shuffles(options: &Options, model: &Puzzle, mut deal: Deal) -> Result<()> {
    let mut output = BufWriter::new(std::io::stdout().lock());
    for _ in 0..options.count {
        let (board, moves) = deal()?;
        if options.json {
            let object = json!({
                "solvable": !options.unsolvable,
                "rows": json::rows(&board),
                "goal": json::rows(model.target()),
                "moves": moves,
            });
            writeln!(output, "{object}")?;
        } else {
            writeln!(output, "{board}")?;
        }
        if moves.is_some() {
            // The next one may be slow to find.
            output.flush()?;
        }
    }
    Ok(output.flush()?)
}

/// The standard library seeds its hashers at random, which saves a dependency.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
