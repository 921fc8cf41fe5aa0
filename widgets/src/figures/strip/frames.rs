//! Replays a strip's moves, and checks them against its other options.

use sliding_core::{Board, Puzzle};
use sliding_lessons::counts::loops;
use sliding_words::{Message, msg};

use super::paths::{gap_arrows, swap_arrows, tile_arrows};
use crate::components::arrows::{Arrow, round_loops};
use crate::components::marks::{GREY, HIGHLIGHT, LOCKED, Marks};
use crate::engine;
use crate::formats::job::Text;
use crate::formats::options::{List, Word};
use crate::formats::{Query, SetupError, Value, size};

pub const MOVES: List = List { name: "moves" };
pub const CAPTIONS: &str = "captions";
pub const ENDS: &str = "ends";
pub const ARROWS: Word<Arrows> = Word {
    name: "arrows",
    choices: &[
        ("tiles", Arrows::Tiles),
        ("gap", Arrows::Gap),
        ("home", Arrows::Home),
        ("none", Arrows::None),
    ],
};

const MOST_FRAMES: usize = 48;

/// Parts an option's text into one piece for each board.
const BAR: char = '|';

#[derive(Clone, Copy)]
pub enum Arrows {
    Tiles,
    Gap,
    /// From each piece to its place in the goal.
    Home,
    None,
}

/// What leads from a board to the next.
pub enum Transition {
    Slides(Vec<u32>),
    Swap(u32, u32),
    /// The next board has nothing to do with this one, or there is none.
    Break,
}

pub struct Frame {
    pub board: Board,
    pub step: Transition,
    pub marks: Marks,
    pub arrows: Vec<Arrow>,
    pub caption: String,
}

pub fn read(start: &Puzzle, options: &Query) -> Result<Vec<Frame>, SetupError> {
    let moves = options.get(MOVES.name).unwrap_or("");
    let is_grouped = moves.contains([BAR, '/']) || moves.starts_with("swap");
    let separators: &[char] = if is_grouped { &[BAR] } else { &[' ', ','] };
    let steps = moves.split(separators).map(str::trim);
    let steps: Vec<&str> = steps.filter(|step| !step.is_empty()).collect();
    if steps.len() >= MOST_FRAMES {
        return Err(in_moves(msg::too_many_frames(MOST_FRAMES)));
    }
    check_pieces(options, steps.len() + 1)?;

    let mut board = start.board().clone();
    let mut frames = Vec::new();
    for at in 0..=steps.len() {
        let text_of = |name| piece(options, name, at);
        let marks = Marks::read(&board, &text_of)?;
        let (step, next) = match steps.get(at) {
            Some(text) => take_step(&board, text, &marks)?,
            None => (Transition::Break, board.clone()),
        };
        let arrows = match (&step, ARROWS.parse(text_of(ARROWS.name))?) {
            (Transition::Slides(tiles), Some(Arrows::Gap)) => gap_arrows(&board, tiles, &marks),
            (Transition::Slides(tiles), Some(Arrows::Tiles) | None) => {
                tile_arrows(&board, tiles, &marks)
            }
            (&Transition::Swap(first, second), Some(Arrows::Tiles) | None) => {
                swap_arrows(&board, first, second)
            }
            (_, Some(Arrows::Home)) => {
                let puzzle = Puzzle::new(board.clone(), start.goal().clone());
                puzzle
                    .map(|puzzle| round_loops(&loops(&puzzle)))
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        };
        frames.push(Frame {
            board: std::mem::replace(&mut board, next),
            step,
            marks,
            arrows,
            caption: text_of(CAPTIONS).into(),
        });
    }
    check_end(&board, start, options)?;
    Ok(frames)
}

/// An option's text for one board. With no bar, it is the same for all.
fn piece<'a>(options: &'a Query, name: &str, at: usize) -> &'a str {
    let text = options.get(name).unwrap_or("");
    text.split(BAR).nth(at).unwrap_or(text).trim()
}

fn check_pieces(options: &Query, boards: usize) -> Result<(), SetupError> {
    for name in [
        CAPTIONS,
        ARROWS.name,
        HIGHLIGHT.name,
        GREY.name,
        LOCKED.name,
    ] {
        let Some(text) = options.get(name) else {
            continue;
        };
        let pieces = text.split(BAR).count();
        if pieces != boards && (pieces > 1 || name == CAPTIONS) {
            return Err(SetupError::option(
                name,
                msg::pieces_and_boards(name, pieces, boards),
            ));
        }
    }
    Ok(())
}

fn take_step(board: &Board, text: &str, marks: &Marks) -> Result<(Transition, Board), SetupError> {
    if text.contains('/') {
        let next = read_board(text).map_err(in_moves)?;
        if !size::is_drawn(next.shape()) {
            return Err(in_moves(msg::too_large_to_draw(next.shape())));
        }
        return Ok((Transition::Break, next));
    }
    if let Some(pair) = text.strip_prefix("swap") {
        let swap = |first, second| {
            Some((
                Transition::Swap(first, second),
                board.swapped(first, second)?,
            ))
        };
        let swapped = match MOVES.parse(pair)?[..] {
            [first, second] => swap(first, second),
            _ => None,
        };
        return swapped.ok_or_else(|| in_moves(msg::swap_takes_two()));
    }
    let tiles = MOVES.parse(text)?;
    let mut next = board.clone();
    for &tile in &tiles {
        if marks.locked.contains(&tile) {
            return Err(in_moves(msg::tile_is_locked(tile)));
        }
        if !next.slide(tile) {
            return Err(in_moves(msg::cannot_slide(tile, next.to_string())));
        }
    }
    Ok((Transition::Slides(tiles), next))
}

fn check_end(last: &Board, start: &Puzzle, options: &Query) -> Result<(), SetupError> {
    let wrong = |message| SetupError::option(ENDS, message);
    let wanted: Board = match options.get(ENDS) {
        None => return Ok(()),
        Some("solved") => start.target().clone(),
        Some(text) => read_board(text).map_err(wrong)?,
    };
    if *last != wanted {
        return Err(wrong(msg::strip_ends_at(last.to_string())));
    }
    Ok(())
}

/// A fence's options with their boards in the strict form, so that the browser needs no parser. One
/// that cannot be read stays, for the strip to refuse.
pub fn with_strict_boards(mut options: Query) -> Query {
    for name in [MOVES.name, ENDS] {
        let strict = |piece: &str| {
            let is_board = name == ENDS || piece.contains('/');
            let board = is_board.then(|| read_board(piece.trim()).ok()).flatten();
            board.map_or(piece.into(), |board| board.print())
        };
        if let Some(text) = options.get(name) {
            let pieces = Vec::from_iter(text.split(BAR).map(strict));
            options.set(name, &pieces.join("|"));
        }
    }
    options
}

fn read_board(text: &str) -> Result<Board, Message> {
    if let Some(board) = Board::parse(text) {
        return Ok(board);
    }
    let parsed = engine::read(Text::new(text)).map_err(|refusal| refusal.why)?;
    Ok(parsed.puzzle.board().clone())
}

fn in_moves(message: Message) -> SetupError {
    SetupError::option(MOVES.name, message)
}
