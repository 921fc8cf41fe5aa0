//! The board's shape, and what the text says of its size.

use sliding_phrase::one_of;

use super::{Found, Remark};
use crate::notation::prelude::*;

#[derive(Default)]
struct Stated {
    width: Option<usize>,
    /// Both sides, in either order.
    sides: Option<[usize; 2]>,
    /// Numbers that may be a side.
    hints: Vec<usize>,
}

pub fn check(found: &Found, drafts: &mut Drafts) -> Result<()> {
    let mut stated = Stated::default();
    for remark in &found.remarks {
        stated.add_sides(found, remark);
        stated.add_named_numbers(remark);
    }
    if !found.board.is_board {
        drop_counts(drafts);
    }
    let first = drafts.all[0].board.clone();
    let count = first.cells.len();
    if let Some([a, b]) = stated.sides.filter(|[a, b]| a.saturating_mul(*b) != count) {
        drafts.ask(Cause::MoreRows, catalogue::stated_size_differs(a, b));
    }
    stated.width = found.given.width.or(stated.width.filter(|_| first.is_list));
    let is_firm = !first.is_list && ![1, count].contains(&first.width);
    if let Some(width) = stated.width.filter(|&it| is_firm && it != first.width) {
        return Err(catalogue::given_width_differs(first.width, width).into());
    }
    let widths = stated.widths(&first);
    if widths.len() > 1 {
        let shapes = widths.iter().flat_map(|&it| first.folded(it).shape());
        let question = catalogue::how_wide(count, one_of(&mut widths.iter().map(|&it| it.into())));
        drafts.ask(Cause::Width(shapes.collect()), question);
        if !found.board.has_gap && is_square(count + 1) {
            drafts.ask(Cause::Other, catalogue::gap_may_be_left_out());
        }
    }
    let folded = drafts.all.iter().flat_map(|draft| stated.fold(draft));
    drafts.all = folded.take(MOST_CHOICES).collect();
    Ok(())
}

/// Test files often put a size or an index before a flat list, and a count of moves after it.
fn drop_counts(drafts: &mut Drafts) {
    let mut grid = drafts.all[0].board.clone();
    let (cells, side) = (grid.cells.clone(), grid.cells.len().isqrt());
    let extra = cells.len() - side * side;
    for first in (0..=extra).filter(|_| grid.is_list && side > 2 && (1..=2).contains(&extra)) {
        (grid.cells, grid.width) = (cells[first..][..side * side].into(), side);
        if grid.read().is_ok() {
            let count = quoted(cells[if first > 0 { 0 } else { cells.len() - 1 }]);
            drafts.all[0].board = grid;
            return drafts.ask(Cause::MoreRows, catalogue::may_be_a_count(count));
        }
    }
}

impl Stated {
    /// A flat list is a square, unless a number written beside it suggests another shape.
    fn widths(&self, grid: &Grid) -> Vec<usize> {
        let (count, side) = (grid.cells.len(), grid.cells.len().isqrt());
        let sides = 2..=Shape::MAX_SIDE.min(count / 2);
        let factors = Vec::from_iter(sides.filter(|&it| grid.folded(it).shape().is_ok()));
        let is_hinted = |width: &usize| *width != side && self.hints.contains(width);
        match (grid.is_list, grid.width == count, is_square(count)) {
            _ if self.width.is_some() => Vec::from_iter(self.width),
            (true, true, true) if !factors.iter().any(is_hinted) => vec![side],
            (true, true, _) if factors.is_empty() => vec![count, 1],
            (true, true, _) => factors,
            (true, false, true) if grid.width != side => vec![side, grid.width],
            _ => vec![grid.width],
        }
    }

    /// The draft at each of its widths. One width is noted, if it is an assumption.
    fn fold<'a>(&self, draft: &Draft<'a>) -> Vec<Draft<'a>> {
        let (widths, count) = (self.widths(&draft.board), draft.board.cells.len());
        let mut drafts = vec![draft.clone(); widths.len()];
        for (draft, &width) in drafts.iter_mut().zip(&widths) {
            draft.board.width = width;
            let Ok(shape) = draft.board.shape() else {
                continue;
            };
            let may_be_list = draft.board.is_list || (shape.is_line() && is_square(count));
            if widths.len() > 1 {
                draft.answers.push(shape.into());
            } else if may_be_list && self.width.is_none() {
                let note = catalogue::note_shape(count, shape.into());
                draft.notes.push(Note::Other(note));
            }
        }
        drafts
    }

    fn add_sides(&mut self, found: &Found, remark: &Remark) {
        let (board, cues) = (&found.board, remark.cues);
        let is_title = remark.line == found.remarks[0].line && remark.line < board.lines().start;
        let [a, b] = match remark.numbers()[..] {
            [.., a, b] if a.min(b) > 1 => [a, b],
            // A square that has lost its last row is still a board, but not of the size above it.
            [side] if is_title && remark.tokens.len() == 1 && side == board.width() => {
                let has_lost_row = board.squares + side == side * side;
                return self.sides = has_lost_row.then_some([side, side]);
            }
            _ => return,
        };
        let text = remark.text.replace(' ', "").replace(['X', '×'], "x");
        let is_declared = text.contains(&format!("[{a}][{b}]")) || text.contains(".reshape(");
        // Away from the title, `3x7` may name anything, unless it has just as many squares.
        let may_be_size = is_title || a.saturating_mul(b) == board.squares;
        let is_spelled = cues.has(Cue::Row) && cues.has(Cue::Width) && !remark.is_code;
        if is_spelled || (is_declared && remark.is_beside) {
            (self.sides, self.width) = (Some([a, b]), Some(b));
        } else if may_be_size && text.contains(&format!("{a}x{b}")) {
            (self.sides, self.hints) = (Some([a, b]), vec![a, b]);
        }
    }

    /// As in `width: 8`, `n = 8`, `Board(8, …)` and `[u8; 8]`, but not `moves: 8`.
    fn add_named_numbers(&mut self, remark: &Remark) {
        for clause in remark.clauses() {
            let mut words = clause.iter().rev().filter(|it| !it.is(Kind::Label));
            match (words.next().and_then(Token::number), words.next()) {
                (Some(width @ 1..), Some(name)) if name.has(Cue::Width) => self.width = Some(width),
                (_, Some(name)) if !name.has(Cue::Size) && name.text.len() > 1 => {}
                (side, name) if name.is_some() || remark.is_beside => self.hints.extend(side),
                _ => {}
            }
        }
    }
}
