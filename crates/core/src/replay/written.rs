//! Reads a route as programs print it: `5 8`, `RDLU`, `['Up', 'Left']` or `Path: R -> D`.

use super::faces::Faces;
use crate::moves::{self, Notation};
use crate::{Direction, half_width};

/// The most characters of a word that an error quotes.
const MAX_QUOTED: usize = 20;

/// Why a route gets no verdict. What may have been misread is never called wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// This word, which may have been cut short, is neither a tile nor a direction.
    NotAMove(String),
    /// Some moves are tiles, and others are directions.
    Mixed,
    /// The board has no tile with this number.
    NoSuchTile(u32),
    /// The route does not arrive, and its text may hold more than moves, such as coordinates.
    Doubtful,
    /// This move, from 1, could be either of two tiles with this face.
    EitherTwin(usize, String),
}

/// One move, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A tile, and the way that it goes if that is written too.
    Tile(u32, Option<Direction>),
    /// The way that the tile or the gap goes, as the notation has it.
    Way(Direction),
}

/// A route that has been read, and not yet tried on a board.
#[derive(Clone, Debug)]
pub struct Written {
    pub(super) moves: Vec<Move>,
    pub(super) notation: Notation,
    /// Whether the moves are directions, and nobody said whose.
    pub(super) is_assumed: bool,
    /// Whether the text may be something other than these moves, such as pairs of coordinates.
    pub(super) is_doubtful: bool,
}

impl Written {
    /// Reads a route whose tiles have these [`labels`](crate::Reading::labels).
    ///
    /// `heading` is the notation that the text stood under, if the caller has taken a heading off.
    /// `meaning` says whose way a direction is. Without it, the heading does, and otherwise it is
    /// the gap's, as in most textbooks.
    ///
    /// # Errors
    ///
    /// [`Unreadable::NotAMove`] or [`Unreadable::Mixed`].
    pub fn read(
        text: &str,
        heading: Option<Notation>,
        meaning: Option<Notation>,
        labels: &[String],
    ) -> Result<Self, Unreadable> {
        let faces = Faces::new(labels);
        let (name, text) = match heading {
            Some(_) => ("", text),
            None => split_name(text, &faces),
        };
        let meaning = meaning.or(heading).filter(|&it| it != Notation::Tiles);
        let text: String = text.chars().map(half_width).collect();
        let words = words(&text);
        let tiles: Option<Vec<Move>> = words.iter().map(|word| tile(word, &faces)).collect();
        let ways: Option<Vec<Vec<Move>>> = words.iter().map(|word| ways(word)).collect();
        // D and L may be faces too. They are directions if the writer has said whose.
        let may_be_either = tiles.is_some() && ways.is_some() && meaning.is_none();
        let (moves, notation) = match (tiles, ways, meaning) {
            (_, Some(ways), Some(meaning)) => (ways.concat(), meaning),
            (Some(tiles), ..) => (tiles, Notation::Tiles),
            (None, Some(ways), None) => (ways.concat(), Notation::GapMoves),
            (None, None, _) => return Err(why_unreadable(&words, &faces)),
        };
        let is_doubtful = match notation {
            _ if heading.is_some() || moves.is_empty() => false,
            Notation::Tiles => may_be_either || may_be_other_numbers(name, &text),
            _ => has_direction(name),
        };
        Ok(Self {
            moves,
            is_doubtful,
            notation,
            is_assumed: notation != Notation::Tiles && meaning.is_none(),
        })
    }
}

/// Gives any name in front, such as `path =`, and then the text after it.
fn split_name<'a>(text: &'a str, faces: &Faces) -> (&'a str, &'a str) {
    match text.split_once([':', '=']) {
        Some((name, moves))
            if !moves.starts_with([':', '>'])
                && !words(name).iter().all(|word| is_move(word, faces)) =>
        {
            (name, moves)
        }
        _ => ("", text),
    }
}

fn has_direction(text: &str) -> bool {
    words(text).iter().any(|word| ways(word).is_some())
}

/// Whether a route's numbers may not all be tiles. They are doubted if they come in groups, as
/// coordinates and numbered steps do, or if one of them may be the route's length.
fn may_be_other_numbers(name: &str, text: &str) -> bool {
    let inner = text.trim_matches(|c: char| !c.is_ascii_digit());
    let separators = inner.split(|c: char| c.is_ascii_digit());
    let mut separators = separators
        .filter(|it| !it.is_empty())
        .map(|it| match it.trim() {
            "" if it.contains('\n') => "\n",
            mark => mark,
        });
    let Some(first) = separators.next() else {
        return !name.is_empty() && text.trim() == inner;
    };
    let words = words(inner);
    let length = (words.len() - 1).to_string();
    let has_length = first == "\n" && [words[0], words[words.len() - 1]].contains(&&*length);
    let is_pair = words.len() == 2 && (text.contains('(') || text.contains("[["));
    has_length || is_pair || separators.any(|other| other != first)
}

fn words(text: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|/[](){}\"'`‘’“”".contains(c);
    let mut words = Vec::new();
    for part in text.split(is_separator) {
        for word in part.split("->").flat_map(|part| part.split("=>")) {
            // A hyphen parts moves, but `-1` is not tile 1.
            match word.trim_end_matches('.') {
                "" | "-" | ">" => {}
                word if word.starts_with('-') => words.push(word),
                word => words.extend(word.split('-').filter(|word| !word.is_empty())),
            }
        }
    }
    // Among other words, an arrow only leads from one to the next.
    if words
        .iter()
        .any(|word| word.contains(char::is_alphanumeric))
    {
        words.retain(|word| *word != "→");
    }
    words
}

fn is_move(word: &str, faces: &Faces) -> bool {
    tile(word, faces).is_some() || ways(word).is_some()
}

/// `7`, or `A↑` as we write a face.
fn tile(word: &str, faces: &Faces) -> Option<Move> {
    let pushed = |way| Some((word.strip_suffix(moves::arrow(way))?, Some(way)));
    let (face, way) = Direction::ALL
        .into_iter()
        .find_map(pushed)
        .unwrap_or((word, None));
    Some(Move::Tile(faces.named(face)?, way))
}

/// `up`, `Move.UP`, or a run such as `UULD`.
fn ways(word: &str) -> Option<Vec<Move>> {
    let variant = match word.split_once("::").or(word.split_once('.')) {
        Some((name, variant))
            if name.chars().all(char::is_alphabetic) && letters(name).is_none() =>
        {
            variant
        }
        _ => word,
    };
    letters(variant)
}

fn letters(word: &str) -> Option<Vec<Move>> {
    let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
    let name = ["up", "down", "left", "right"].into_iter().find(is_word);
    let word = name.map_or(word, |name| &name[..1]);
    let way = |letter: char| match letter.to_ascii_uppercase() {
        'U' | '↑' => Some(Direction::Up),
        'D' | '↓' => Some(Direction::Down),
        'L' | '←' => Some(Direction::Left),
        'R' | '→' => Some(Direction::Right),
        _ => None,
    };
    word.chars().map(|c| way(c).map(Move::Way)).collect()
}

fn why_unreadable(words: &[&str], faces: &Faces) -> Unreadable {
    match words.iter().find(|word| !is_move(word, faces)) {
        Some(word) => Unreadable::NotAMove(word.chars().take(MAX_QUOTED).collect()),
        None => Unreadable::Mixed,
    }
}
