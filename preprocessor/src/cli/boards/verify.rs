//! `verify`: whether somebody else's route arrives, and whether it is the shortest.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sliding_core::{MAX_SHORTEST_SQUARES, Reading};
use sliding_words::moves::Notation;
use sliding_words::verify::{Replay, Standing, Written};

use super::answer::{Finding, Verification};
use super::batch;
use super::board_options::BoardOptions;
use super::input::{Input, Source};
use super::search::{self, Aim, Limits, Searcher};
use super::solve::Directions;
use super::texts::{Origin, Texts};
use crate::cli::status::Status;

#[derive(Clone, clap::Args)]
#[group(id = "route")]
pub struct Options {
    /// The tiles to slide, or U, D, L and R; a line for each of several boards; - reads them from
    /// standard input
    #[arg(short, long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: String,
    /// Whether a letter is the way that the tile or the gap moves [default: gap]
    #[arg(long, value_name = "WHAT")]
    directions: Option<Directions>,
    /// Also checks that no route is shorter
    #[arg(long)]
    shortest: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(board_options: &BoardOptions, options: Options) -> Result<Status> {
    let texts = Texts::new(board_options)?;
    let routes: Arc<[String]> = routes(&options, &texts)?.into();
    let route_count = routes.len();
    let threads = options.limits.threads.count();
    let mut verifier = Verifier {
        meaning: options.directions.map(Notation::from),
        searcher: (options.shortest).then(|| Searcher::new(options.limits, texts.has_several())),
    };
    let task = move |reading: &Reading, origin: &Origin| {
        let route = routes.get(origin.index);
        let route = route.context("--moves has no line for this board")?;
        verifier.verify(reading, route).map(Finding::Verification)
    };
    let run = batch::answer_all(board_options, texts, Some(threads), task)?;
    if let Some(boards) = run.count.filter(|&boards| boards < route_count) {
        bail!("--moves has {route_count} lines, but the boards end after {boards}");
    }
    Ok(run.status)
}

/// The text of each board's route.
fn routes(options: &Options, texts: &Texts) -> Result<Vec<String>> {
    let mut moves = options.moves.clone();
    if moves == "-" {
        ensure!(
            !texts.reads_standard_input(),
            "the board and the moves cannot both come from standard input"
        );
        moves = Input::open(Source::StandardInput)?.whole()?;
    }
    if texts.has_several() {
        return Ok(moves.trim_end().split('\n').map(String::from).collect());
    }
    Ok(vec![moves])
}

#[derive(Clone)]
struct Verifier {
    meaning: Option<Notation>,
    /// Only with `--shortest`.
    searcher: Option<Searcher>,
}

impl Verifier {
    fn verify(&mut self, reading: &Reading, route: &str) -> Result<Verification> {
        let replay = Written::read(route, self.meaning, &reading.labels)
            .and_then(|route| Replay::new(&reading.puzzle, &reading.labels, &route))
            .map_err(|why| anyhow!("{why}"))?;
        let standing = match &mut self.searcher {
            Some(searcher) if replay.arrives() => Some(rank(searcher, reading, replay.length)?),
            _ => None,
        };
        let is_undecided = standing.is_some_and(|standing| standing.is_shortest().is_none());
        Ok(Verification {
            replay,
            standing,
            caveat: is_undecided.then(|| search::why_unproved(reading)),
        })
    }
}

fn rank(searcher: &mut Searcher, reading: &Reading, length: usize) -> Result<Standing> {
    let aim = if reading.puzzle.shape().squares() <= MAX_SHORTEST_SQUARES {
        Aim::Shortest(Some(length))
    } else {
        Aim::Better
    };
    let route = searcher.search(reading, aim)?;
    Ok(Standing {
        length,
        best: route.tiles.len(),
        lower_bound: route.lower_bound,
    })
}
