//! Small boards in sequence: the `frames` that a fence's moves lead to, and their view.

mod frames;
mod paths;

use sliding_core::{Board, Puzzle, Rule, Tally};
use sliding_words::verdict::parity;
use sliding_words::{join, moves};

pub use self::frames::with_strict_boards;
use self::frames::{ARROWS, CAPTIONS, ENDS, Frame, MOVES, Transition};
use crate::components::drawing::Drawing;
use crate::components::hand::{self, Hand};
use crate::components::marks::{GREY, HIGHLIGHT, LOCKED};
use crate::formats::options::{Flag, Word};
use crate::runtime::prelude::*;

/// The word after `sliding` in its fence.
pub const NAME: &str = "strip";

const CHESSBOARD: Flag = Flag { name: "chessboard" };
const COUNT: Word<Count> = Word {
    name: "count",
    choices: &[("inversions", Count::Inversions), ("total", Count::Total)],
};

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Inversions,
    Total,
}

state! {
    pub(super) struct Strip {
        start: Puzzle,
        labels: Vec<String>,
        frames: Vec<Frame>,
        count: Option<Count>,
        is_chessboard: bool,
        hand: Hand = FLAT,
    }
}

impl Figure for Strip {
    const NAME: &str = NAME;
    const BOARD: BoardUse = BoardUse::Fixed;
    const OPTIONS: &[&str] = &[
        MOVES.name,
        CAPTIONS,
        ARROWS.name,
        HIGHLIGHT.name,
        GREY.name,
        LOCKED.name,
        COUNT.name,
        CHESSBOARD.name,
        ENDS,
    ];
    type Action = hand::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let start = setup.puzzle()?;
        Ok(Self {
            frames: frames::read(&start, &setup.options)?,
            labels: setup.board()?.labels.clone(),
            count: COUNT.read(&setup.options)?,
            is_chessboard: CHESSBOARD.read(&setup.options)?,
            start,
            hand: Hand::default(),
        })
    }

    fn facts(&self) -> Facts {
        self.hand.facts(&self.start)
    }

    fn update(&mut self, input: Input<hand::Action>) -> Update {
        let pictures = Vec::from_iter(self.frames.iter().map(|frame| &frame.board));
        self.hand.update(input, &pictures, self.start.goal())
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let leads_on = |frame: &Frame| !matches!(frame.step, Transition::Break);
        let is_sequence = self.frames.iter().any(leads_on);
        let is_wide = self
            .frames
            .iter()
            .any(|frame| frame.board.shape().columns() > 3);
        // Three to a line would leave one of four by itself.
        let goes_by_twos = is_wide || matches!(self.frames.len(), 1 | 2 | 4);
        html! {
            div role="status" { (self.hand.announcement(mode)) }
            ol.sliding-strip.sliding-by-twos[goes_by_twos].sliding-sequence[is_sequence]
                .sliding-chessboard[self.is_chessboard]
                style={ "--frames:" (self.frames.len()) }
            {
                @for (at, frame) in self.frames.iter().enumerate() { (self.frame(mode, at, frame)) }
            }
        }
    }
}

impl Strip {
    /// A picture in hand loses its arrows and its caption, which are about it as it lay.
    fn frame(&self, mode: RenderMode, at: usize, frame: &Frame) -> Markup {
        let game = self.hand.holding(at);
        let now = game.map_or(&frame.board, |game| game.now().board());
        let mut board = self
            .hand
            .board_view(mode, at, now)
            .small()
            .faces(&self.labels)
            .counting_rows(self.count == Some(Count::Total));
        board = frame.marks.on(board);
        if game.is_none() {
            board = board.arrows(frame.arrows.clone());
        }
        if let Transition::Swap(first, second) = frame.step {
            board = board.mark_swap(Some((first, second)));
        }
        html! {
            li.sliding-held[game.is_some()] {
                (board)
                @if let Some(count) = self.count { (count_under(now, count)) }
                div.sliding-frame-words {
                    p.sliding-frame-caption { (frame.caption) }
                    // The arrows, in words.
                    @if let Transition::Slides(tiles) = &frame.step {
                        @let face = |&tile: &u32| moves::face(tile, &self.labels);
                        @let faces: Vec<String> = tiles.iter().map(face).collect();
                        p.sliding-unseen { (msg::slide_tiles(join(&faces, " "))) }
                    }
                    (self.hand.button(mode, at))
                }
            }
        }
    }
}

/// A strip as a picture of its own, with its boards, highlights and arrows.
pub fn drawing(setup: &Setup) -> Result<Drawing, SetupError> {
    const BETWEEN: i32 = 50;
    const WIDEST_LINE: i32 = 1950;
    let strip = <Strip as Figure>::new(setup)?;
    let mut drawing = Drawing::default();
    let mut place = [0, 0];
    for frame in &strip.frames {
        let [width, _] = Drawing::size_of(&frame.board);
        if place[0] + width > WIDEST_LINE {
            place = [0, drawing.height + BETWEEN];
        }
        drawing.add_board(place, &frame.board, &strip.labels, &frame.marks.highlighted);
        for arrow in &frame.arrows {
            drawing.add_arrow(place, &frame.board, arrow);
        }
        place[0] += width + BETWEEN;
    }
    Ok(drawing)
}

fn count_under(board: &Board, count: Count) -> Markup {
    let tally = Tally::of(board);
    let rule = Rule::of(board.shape());
    let has_row = count == Count::Total && rule == Rule::EvenWidth;
    html! {
        p.sliding-frame-count {
            bdi {
                b.sliding-pill { (Message::grouped(tally.inversions)) }
                @if has_row {
                    " + " span.sliding-row-number { b.sliding-tag { (tally.gap_row) } }
                    " = " b { (tally.total) }
                }
            }
            @if rule != Rule::Line {
                " " b { (parity(if has_row { tally.total } else { tally.inversions })) }
            }
        }
    }
}
