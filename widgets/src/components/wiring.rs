//! Two orders of one list, with a string from each tile to itself. The strings cross one pair at a
//! time, so no two crossings fall on one spot.

use maud::{Markup, html};
use sliding_core::Shape;
use sliding_words::{Message, join, msg};

use super::board::BoardView;
use crate::formats::options::List;
use crate::formats::{Query, SetupError};

/// More tiles than this could make too many crossings to count.
const MOST_TILES: usize = 6;

pub const LIST: List = List { name: "list" };

/// A tile's width, and the strings' height, in the drawing's units.
const PITCH: usize = 60;
const HEIGHT: usize = 168;

/// The fence's `list`, or this one.
pub fn read_list(options: &Query, usual: &[u32]) -> Result<Vec<u32>, SetupError> {
    let list = LIST.read(options)?.unwrap_or(usual.into());
    if !is_list(&list) {
        return Err(SetupError::option(
            LIST.name,
            msg::option_is_no_list(MOST_TILES),
        ));
    }
    Ok(list)
}

/// Whether it has the tiles from 1 up, each once, and few enough to draw.
pub fn is_list(list: &[u32]) -> bool {
    let is_whole = (1..=list.len() as u32).all(|tile| list.contains(&tile));
    is_whole && (2..=MOST_TILES).contains(&list.len())
}

pub fn shape(list: &[u32]) -> Shape {
    Shape::new(1, list.len()).expect("a list has two tiles or more")
}

/// A list as one row of a board.
pub fn row(list: &[u32]) -> BoardView {
    BoardView::half_typed(shape(list), list.iter().copied().map(Some)).name(msg::list())
}

/// The list at first and after each hop, in which two neighbours trade places.
pub fn hops(from: &[u32], to: &[u32]) -> Vec<Vec<u32>> {
    let mut list = from.to_vec();
    let mut lists = vec![list.clone()];
    for (home, tile) in to.iter().enumerate().rev() {
        let start = list.iter().position(|other| other == tile).unwrap_or(home);
        for at in start..home {
            list.swap(at, at + 1);
            lists.push(list.clone());
        }
    }
    lists
}

/// How the hops pair off, in swapping two tiles with so many `between` them.
pub fn hops_of_swap(between: usize) -> Message {
    match between {
        0 => msg::one_hop(),
        _ => msg::pairs_and_one(between, 2 * between + 1),
    }
}

/// The place of the left tile of the two that traded.
pub fn hop_place(before: &[u32], after: &[u32]) -> usize {
    before.iter().zip(after).take_while(|(a, b)| a == b).count()
}

/// The strings between two rows. Only the first `made` hops are drawn; then they hang straight.
pub fn view(
    top: BoardView,
    lists: &[Vec<u32>],
    made: usize,
    bottom: BoardView,
    picked: &[u32],
) -> Markup {
    let tiles = lists[0].len();
    let x = |place: usize| PITCH / 2 + PITCH * place;
    let y = |level: usize| 8 + (HEIGHT - 16) * level / (lists.len() - 1).max(1);
    let string = |tile: &u32| {
        let place = |list: &Vec<u32>| x(list.iter().position(|other| other == tile).unwrap_or(0));
        let mut points = vec![place(&lists[0]), 0];
        for (level, list) in lists[..=made].iter().enumerate() {
            points.extend([place(list), y(level)]);
        }
        points.extend([place(&lists[made]), HEIGHT]);
        join(&points, " ")
    };
    html! {
        div.sliding-wiring style={ "--tiles:" (tiles) } {
            (top)
            svg viewBox={ "0 0 " (PITCH * tiles) " " (HEIGHT) } role="img"
                aria-label=(msg::strings_label(made))
            {
                g {
                    @for tile in &lists[0] {
                        polyline.sliding-picked[picked.contains(tile)] points=(string(tile)) {}
                    }
                }
                @for (hop, pair) in lists[..=made].windows(2).enumerate() {
                    @let across = x(hop_place(&pair[0], &pair[1])) + PITCH / 2;
                    @let down = (y(hop) + y(hop + 1)) / 2;
                    circle cx=(across) cy=(down) r="10" {}
                    text x=(across) y=(down + 5) { (hop + 1) }
                }
            }
            (bottom)
        }
    }
}
