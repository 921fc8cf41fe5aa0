//! A board with its verdict, as a picture for a slide or a chat.

use sliding_core::{Goal, Puzzle, Rule, Tally};
use sliding_words::verdict::{counts, headline, requirement, scope, sum};
use sliding_words::{Message, msg};

use super::drawing::{Drawing, Ink, NUMERAL};
use super::sum::ending;

const YES: &str = "14622F";
const NO: &str = "AB1C24";
const PAPER: &str = "FFFFFF";

/// The sizes of type.
const HEADLINE: i32 = 76;
const SUM: i32 = 52;
const NOTE: i32 = 28;

const MARGIN: i32 = 30;
const NARROWEST_COLUMN: i32 = 760;

/// Things centred one below another.
struct Column {
    left: i32,
    width: i32,
    top: i32,
}

/// The board over its sum, with the goal's beside them unless that is the standard one.
pub fn poster(puzzle: &Puzzle) -> Drawing {
    let analysis = puzzle.analyse();
    let mut sides = vec![(msg::board(), puzzle.board(), &analysis.board)];
    if *puzzle.goal() != Goal::Standard {
        sides.push((msg::goal(), puzzle.target(), &analysis.goal));
    }
    let [board_width, _] = Drawing::size_of(puzzle.board());
    let width = NARROWEST_COLUMN.max(board_width + 2 * MARGIN);
    let mut drawing = Drawing::default();
    let mut page = Column {
        left: 0,
        width: width * sides.len() as i32,
        top: MARGIN,
    };
    let colour = if analysis.solvable { YES } else { NO };
    page.write(&mut drawing, &headline(analysis.solvable), HEADLINE, colour);
    page.write(&mut drawing, &scope(puzzle), NOTE, NUMERAL);

    let top = page.top + MARGIN;
    for (at, (name, board, tally)) in sides.iter().enumerate() {
        let left = width * at as i32;
        let mut side = Column { left, width, top };
        if sides.len() > 1 {
            side.write(&mut drawing, name, SUM, NUMERAL);
        }
        drawing.add_board(
            [left + (width - board_width) / 2, side.top],
            board,
            &[],
            &[],
        );
        side.top = drawing.height + MARGIN;
        if analysis.rule != Rule::Line {
            side.write(
                &mut drawing,
                &written_sum(tally, analysis.rule),
                SUM,
                NUMERAL,
            );
            side.write(&mut drawing, &counts(tally), NOTE, NUMERAL);
        }
        page.top = side.top;
    }
    let rule = requirement(puzzle, analysis.rule, false);
    page.write(&mut drawing, &rule, NOTE, NUMERAL);

    (drawing.width, drawing.height) = (page.width, page.top + MARGIN);
    let paper = Ink::Box {
        corner: [0, 0],
        size: [drawing.width, drawing.height],
        radius: 0,
    };
    drawing.inks.insert(0, (paper, PAPER));
    drawing
}

impl Column {
    /// SVG does not wrap text, so a long line is set smaller.
    fn write(&mut self, drawing: &mut Drawing, words: &Message, size: i32, colour: &'static str) {
        let text = words.to_string();
        // In tenths of the type's size: a bold letter is about 6 wide, and a Chinese character 10.
        let tenths = |letter: char| if letter.is_ascii() { 6 } else { 10 };
        let length: i32 = text.chars().map(tenths).sum();
        let line = Ink::Text {
            middle: [self.left + self.width / 2, self.top + size * 3 / 4],
            size: size.min((self.width - 2 * MARGIN) * 10 / length.max(1)),
            text,
        };
        drawing.inks.push((line, colour));
        self.top += size * 3 / 2;
    }
}

/// "1 + 1 = 2 is even".
fn written_sum(tally: &Tally, rule: Rule) -> Message {
    let total = match rule {
        Rule::EvenWidth => sum(tally),
        _ => Message::grouped(tally.inversions),
    };
    Message::of(format!("{total} {}", ending(tally)))
}
