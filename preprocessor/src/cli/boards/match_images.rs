//! `match`: the board of a picture puzzle, from an image of it and one of the finished picture.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::value_parser;
use serde_json::json;
use sliding_core::{Goal, Puzzle, Shape, catalogue};
use sliding_photo::{Corners, Match, Photo, Refusal};
use sliding_words::{Message, all_of, listed, msg};

use super::json::rows;
use crate::cli::pipe;
use crate::cli::status::Status;
use crate::image_file::{self, Image};
use crate::terminal;

#[derive(clap::Args)]
pub struct Options {
    /// A PNG, JPEG or WebP of the finished picture: the artwork, or the solved puzzle
    finished: PathBuf,
    /// A PNG, JPEG or WebP of the puzzle as it stands
    scrambled: PathBuf,
    /// The number of columns [default: found from the images]
    #[arg(short, long, value_name = "W", value_parser = value_parser!(u16).range(2..=12))]
    width: Option<u16>,
    /// The number of rows [default: the width]
    #[arg(long, value_name = "H", requires = "width", value_parser = value_parser!(u16).range(2..=12))]
    height: Option<u16>,
    /// The picture's corners in pixels, as x,y,x,y,x,y,x,y, clockwise from the top left
    /// [default: found from the images]
    #[arg(long, value_name = "CORNERS", value_parser = corners, allow_hyphen_values = true)]
    finished_corners: Option<Corners>,
    /// The same for the puzzle, inside its frame, clockwise from any corner
    #[arg(long, value_name = "CORNERS", value_parser = corners, allow_hyphen_values = true)]
    scrambled_corners: Option<Corners>,
    /// The square where the gap belongs, from 0 in reading order [default: found from the images]
    #[arg(long, value_name = "SQUARE", requires = "width")]
    gap: Option<usize>,
    /// Prints the board even if some squares are in doubt, and takes look-alikes as identical
    #[arg(long)]
    accept: bool,
    /// Prints one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let shape = |width: u16| Shape::new(options.height.unwrap_or(width).into(), width.into());
    let shape = options.width.map(shape).transpose()?;
    let finished = image_file::read(&options.finished)?;
    let scrambled = image_file::read(&options.scrambled)?;
    let photos = [
        photo(&finished, options.finished_corners),
        photo(&scrambled, options.scrambled_corners),
    ];
    let found = sliding_photo::read(photos, shape, options.gap, &mut |_| {});
    let mut found = found.map_err(|refusal| anyhow!("{}", cause(refusal)))?;
    if !found.unsure.is_empty() {
        terminal::warning(&msg::unsure_of(found.unsure.len(), listed(&found.unsure)).to_string());
    }
    for twins in &found.twins {
        terminal::warning(&msg::look_identical(all_of(twins)).to_string());
    }
    trade_twins(&mut found);

    let is_in_doubt = !found.unsure.is_empty() && !options.accept;
    if options.json {
        pipe::print(as_json(&found) + "\n")?;
    } else if is_in_doubt {
        terminal::info(&format!("The likeliest reading:\n{}", as_text(&found)));
        terminal::info(
            "Take it with --accept, or try a clearer photo, its corners, --width or --gap.",
        );
    } else {
        pipe::print(as_text(&found) + "\n")?;
    }
    Ok(if is_in_doubt {
        Status::No
    } else {
        Status::Success
    })
}

/// Identical pieces may take each other's homes, so they are numbered in a way that can be solved.
fn trade_twins(found: &mut Match) {
    let pairs = found.twins.iter().flat_map(|set| set.windows(2));
    let trade = found
        .puzzle
        .best_swap(&mut pairs.map(|pair| (pair[0], pair[1])));
    let traded = trade.and_then(|(first, second)| found.puzzle.swapped(first, second));
    if let Some(puzzle) = traded.filter(Puzzle::is_solvable) {
        found.puzzle = puzzle;
    }
}

fn photo(image: &Image, corners: Option<Corners>) -> Photo<'_> {
    let scaled = |corners: Corners| Corners(corners.0.map(|it| it.map(|at| at * image.scale)));
    Photo {
        width: image.width,
        pixels: &image.pixels,
        corners: corners.map(scaled),
    }
}

fn corners(text: &str) -> Result<Corners, &'static str> {
    let words = text.split([',', ' ', ';']).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|number: &f32| number.is_finite());
    match words.map(number).collect::<Option<Vec<f32>>>().as_deref() {
        Some(&[a, b, c, d, e, f, g, h]) => Ok(Corners([[a, b], [c, d], [e, f], [g, h]])),
        _ => Err("give eight numbers: x and y for each corner, clockwise from the top left"),
    }
}

fn cause(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoSuchSquare(last) => catalogue::gap_is_off_board(last).into(),
        Refusal::Corners => msg::corners_are_crossed(),
        Refusal::TooSmall => msg::photo_too_small(),
        Refusal::NoMatch => msg::photos_do_not_match(),
    }
}

/// A goal other than the standard one is printed too, as `check` and `solve` will need it.
fn as_text(found: &Match) -> String {
    let (board, goal) = (found.puzzle.board(), found.puzzle.target());
    match found.puzzle.goal() {
        Goal::Standard => board.to_string(),
        _ => format!("Start: {board}\nGoal: {goal}"),
    }
}

fn as_json(found: &Match) -> String {
    let object = json!({
        "rows": rows(found.puzzle.board()),
        "goal": rows(found.puzzle.target()),
        "unsure": found.unsure,
        "twins": found.twins,
    });
    object.to_string()
}
