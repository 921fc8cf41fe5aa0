//! Reads a route as programs print it: `5 8`, `RDLU`, `['Up', 'Left']` or `Path: R -> D`.

use sliding_core::{Direction, half_width};

use super::faces::Faces;
use crate::moves::{self, Notation};
use crate::{Message, msg};

/// The most characters of a word that an error quotes.
const MAX_QUOTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// A tile, and the way that it goes if that is written too.
    Tile(u32, Option<Direction>),
    /// The way that the tile or the gap goes, as the notation has it.
    Way(Direction),
}

pub struct Written {
    pub moves: Vec<Move>,
    pub notation: Notation,
    /// Whether the moves are directions, and nobody said whose.
    pub is_assumed: bool,
    /// Whether the text may be something other than these moves, such as pairs of coordinates.
    pub is_doubtful: bool,
}

impl Written {
    /// `meaning` says whose way a direction is. Without it, the text's heading does, and otherwise
    /// it is the gap's, as in most textbooks.
    pub fn read(text: &str, meaning: Option<Notation>, labels: &[String]) -> Result<Self, Message> {
        let faces = Faces::new(labels);
        let (heading, name, text) = without_heading(text, &faces);
        let meaning = meaning.or(heading).filter(|&it| it != Notation::Tiles);
        let text: String = text.chars().map(half_width).collect();
        let words = words(&text);
        let as_tiles = || words.iter().map(|word| tile(word, &faces)).collect();
        let as_ways = || words.iter().map(|word| ways(word)).collect();
        // D and L may be faces too. They are directions if the writer has said whose.
        let (tiles, ways): (Option<Vec<Move>>, Option<Vec<Vec<Move>>>) = (as_tiles(), as_ways());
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

/// Gives the notation of one of our own headings, or else a name such as `path =`, and then the
/// text after it.
fn without_heading<'a>(text: &'a str, faces: &Faces) -> (Option<Notation>, &'a str, &'a str) {
    for notation in Notation::ALL {
        let heading = msg::written_route(notation.heading(), String::new());
        for heading in [heading.to_string(), heading.in_english()] {
            if let Some((_, moves)) = text.split_once(heading.trim_end()) {
                return (Some(notation), "", moves);
            }
        }
    }
    match text.split_once([':', '=']) {
        Some((name, moves))
            if !moves.starts_with([':', '>'])
                && !words(name).iter().all(|word| is_move(word, faces)) =>
        {
            (None, name, moves)
        }
        _ => (None, "", text),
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

fn why_unreadable(words: &[&str], faces: &Faces) -> Message {
    match words.iter().find(|word| !is_move(word, faces)) {
        Some(word) => msg::not_a_move(word.chars().take(MAX_QUOTED).collect()),
        None => msg::tiles_and_directions(),
    }
}
