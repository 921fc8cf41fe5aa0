//! Two boards that share their lines.

use std::ops::Range;

use crate::notation::tokens::{Kind, Source};
use crate::notation::vocabulary::Meaning;

/// Larger boards would not fit a screen.
const MOST_TOKENS: usize = 2_000;

/// The text with the right half of its widest lines, and of their headings, moved below the left.
pub fn stacked(source: &Source) -> Option<String> {
    if source.tokens.len() > MOST_TOKENS {
        return None;
    }
    let lines: Vec<Line> = source
        .lines()
        .map(|tokens| Line::new(source, tokens))
        .collect();
    let full = lines.iter().max_by_key(|line| line.cells.len())?;
    let most = full.cells.len();
    // Each board may have a blank for its gap.
    let is_row = |line: &Line| line.cells.len() + 2 >= most && 2 * line.cells.len() > most;
    let (top, bottom) = (
        lines.iter().position(is_row)?,
        lines.iter().rposition(is_row)?,
    );
    let mut moved = lines[top].bytes.start..lines[bottom].bytes.end;

    let [mut left, mut right] = [String::new(), String::from("\n")];
    let mut neighbours = lines[..top].last().into_iter().chain(lines.get(bottom + 1));
    if let Some((line, cut)) = neighbours.find_map(|line| Some((line, line.second_heading()?))) {
        moved = moved.start.min(line.bytes.start)..moved.end.max(line.bytes.end);
        let (first, second) = line.text().split_at_checked(cut)?;
        left.extend([first, "\n"]);
        right.extend([second, "\n"]);
    }
    let column = full.text().get(..full.middle()?)?.chars().count();
    let mut right_rows = String::new();
    for line in &lines[top..=bottom] {
        let cut = match line.divider() {
            Some(divider) => divider,
            None if line.cells.len() == most => line.middle().map(|at| at..at)?,
            None => line
                .text()
                .char_indices()
                .nth(column)
                .map(|(at, _)| at..at)?,
        };
        let text = line.text();
        // The right board keeps its columns, which may show where a blank gap is.
        let indent = " ".repeat(text.get(..cut.end)?.chars().count());
        left.extend([&text[..cut.start], "\n"]);
        right.extend([&text[cut.clone()], "\n"]);
        right_rows.extend([&indent, &text[cut.end..], "\n"]);
    }
    let (before, after) = (&source.text[..moved.start], &source.text[moved.end..]);
    Some([before, &left, &right, &right_rows, after].concat())
}

/// Its places are bytes from its start.
struct Line<'a> {
    source: &'a Source<'a>,
    tokens: Range<usize>,
    bytes: Range<usize>,
    cells: Vec<usize>,
}

impl<'a> Line<'a> {
    fn new(source: &'a Source, tokens: Range<usize>) -> Self {
        let is_cell =
            |&at: &usize| source.tokens[at].is(Kind::Cell) && !source.tokens[at].in_comment;
        Self {
            source,
            bytes: source.bytes_of_line(tokens.start),
            cells: tokens.clone().filter(is_cell).collect(),
            tokens,
        }
    }

    fn text(&self) -> &'a str {
        &self.source.text[self.bytes.clone()]
    }

    /// Halfway between the middle two cells, so that each board keeps its own frame.
    fn middle(&self) -> Option<usize> {
        let half = self.cells.len() / 2;
        let (first, second) = (self.cells[half.checked_sub(1)?], self.cells[half]);
        let space = self.source.between(first, second);
        let middle = space.char_indices().nth(space.chars().count() / 2);
        Some(self.source.tokens[first].end() + middle.map_or(0, |(at, _)| at) - self.bytes.start)
    }

    /// An arrow or a label that stands between the cells.
    fn divider(&self) -> Option<Range<usize>> {
        let tokens = &self.source.tokens[*self.cells.first()?..*self.cells.last()?];
        let start = tokens
            .iter()
            .position(|word| word.means(Meaning::Towards) || word.has_role())?;
        let words = tokens[start..]
            .iter()
            .take_while(|word| word.is(Kind::Word) || word.is(Kind::Label));
        Some(tokens[start].start() - self.bytes.start..words.last()?.end() - self.bytes.start)
    }

    /// Where the second heading starts, in a line such as `Initial state    Goal state`.
    fn second_heading(&self) -> Option<usize> {
        let source = self.source;
        let has_role = |&at: &usize| source.tokens[at].has_role();
        let last = self.tokens.clone().rfind(has_role)?;
        let first = self
            .tokens
            .clone()
            .find(has_role)
            .filter(|&first| first < last);
        let places = first.unwrap_or(self.tokens.start) + 1..=last;
        let widest = places.max_by_key(|&at| source.between(at - 1, at).len())?;
        Some(source.tokens[widest].start() - self.bytes.start)
    }
}
