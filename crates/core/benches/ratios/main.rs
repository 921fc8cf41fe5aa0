//! The core's figures, each a length, a count, or a ratio of two times in this run.
//!
//! Arguments are files of `index<TAB>tiles<TAB>shortest length`, for the gap-first goal.
#![expect(clippy::print_stdout, reason = "this program's output is its report")]

mod manhattan;

use std::error::Error;
use std::time::Instant;

use sliding_core::{Goal, MAX_SHORTEST_SQUARES, Puzzle, Shape, Shuffler, Solver, method, read};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Reading is timed this many times, and the fastest counts.
const READING_RUNS: usize = 7;

/// The boards on which the two searches are compared, and the slides that scramble each.
const SCRAMBLES: u64 = 20;
const SCRAMBLE_SLIDES: usize = 80;

/// What `solve --effort high` spends on a board too large for a proof.
const HIGH_EFFORT_NODES: u64 = 22_000_000;

fn main() -> Outcome {
    reading_scales()?;
    route_lengths()?;
    let like = Puzzle::solved(Shape::new(4, 4)?, Goal::Standard)?;
    against_manhattan(
        (0..SCRAMBLES)
            .map(|seed| Shuffler::new(seed).scramble(&like, SCRAMBLE_SLIDES))
            .collect(),
    )?;
    for argument in std::env::args().skip(1) {
        // Cargo adds flags of its own, such as `--bench`.
        if !argument.starts_with("--") {
            published(&argument)?;
        }
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

fn reading_scales() -> Outcome {
    let seconds = |rows| -> Outcome<f64> {
        let text = Shuffler::new(1)
            .any(&Puzzle::solved(Shape::new(rows, 1000)?, Goal::Standard)?)
            .board()
            .to_string();
        let runs = (0..READING_RUNS).map(|_| {
            timed(|| read(&text, "standard", None).map(|reading| reading.puzzle.analyse())).1
        });
        Ok(runs.fold(f64::MAX, f64::min))
    };
    let small = seconds(10)?;
    let middling = seconds(100)?;
    let large = seconds(1000)?;
    println!(
        "read and check, ten times the tiles: \
         {:.1}× to 100,000, {:.1}× to a million ({large:.2} s)",
        middling / small,
        large / middling
    );
    Ok(())
}

fn route_lengths() -> Outcome {
    for (side, boards) in [(3, 200), (4, 200), (5, 200), (6, 50), (10, 50), (12, 20)] {
        let like = Puzzle::solved(Shape::new(side, side)?, Goal::Standard)?;
        let mut shuffler = Shuffler::new(1);
        let mut solver = Solver::new();
        let mut good = 0;
        let mut by_method = 0;
        let mut seconds = 0.0;
        for _ in 0..boards {
            let puzzle = shuffler.solvable(&like);
            let (route, time) = timed(|| solver.good(&puzzle));
            good += route?.tiles.len();
            seconds += time;
            by_method += method(&puzzle)?
                .iter()
                .map(|stage| stage.tiles.len())
                .sum::<usize>();
        }
        let mean = |total: usize| total as f64 / f64::from(boards);
        println!(
            "{side}×{side}, {boards} boards: good {:.1} moves in {:.1} ms; method {:.1}",
            mean(good),
            1000.0 * seconds / f64::from(boards),
            mean(by_method)
        );
    }
    Ok(())
}

fn against_manhattan(puzzles: Vec<Puzzle>) -> Outcome {
    let mut solver = Solver::new();
    let (ours, our_time) = timed(|| {
        puzzles
            .iter()
            .map(|puzzle| solver.shortest(puzzle, &mut |_| true))
            .collect::<Result<Vec<_>, _>>()
    });
    let (plain, plain_time) = timed(|| puzzles.iter().map(manhattan::shortest).collect::<Vec<_>>());
    let ours = ours?;
    if ours
        .iter()
        .zip(&plain)
        .any(|(route, (length, _))| route.tiles.len() != *length)
    {
        return Err("the two searches disagree on a length".into());
    }
    let nodes = plain.iter().map(|(_, nodes)| nodes).sum::<u64>()
        / ours.iter().map(|route| route.nodes).sum::<u64>();
    println!(
        "against Manhattan IDA* on {} scrambles: \
         {nodes}× fewer nodes, {:.1}× faster with tables built",
        puzzles.len(),
        plain_time / our_time
    );
    Ok(())
}

fn published(file: &str) -> Outcome {
    let mut solver = Solver::new();
    let mut boards = 0;
    let mut moves = 0;
    let mut fewest = 0;
    let mut nodes = 0;
    let mut seconds = 0.0;
    for line in std::fs::read_to_string(file)?.lines() {
        let [index, tiles, length] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("{file}: not three columns: {line}").into());
        };
        let puzzle = read(tiles, "gap-first", None)?.puzzle;
        let (route, time) = timed(|| match puzzle.shape().squares() {
            ..=MAX_SHORTEST_SQUARES => solver.shortest(&puzzle, &mut |_| true),
            _ => solver.better(&puzzle, &mut |best| best.nodes < HIGH_EFFORT_NODES),
        });
        let route = route?;
        if route.lower_bound > length.parse()?
            || (puzzle.shape().squares() <= MAX_SHORTEST_SQUARES
                && route.tiles.len() != length.parse()?)
        {
            return Err(format!(
                "{file}: board {index} took {} moves, not {length}",
                route.tiles.len()
            )
            .into());
        }
        boards += 1;
        fewest += length.parse::<usize>()?;
        moves += route.tiles.len();
        nodes += route.nodes;
        seconds += time;
    }
    println!(
        "{file}: {boards} boards, {moves} moves against {fewest}, {} nodes a board, \
         {seconds:.2} s with tables built",
        nodes / boards.max(1)
    );
    Ok(())
}
