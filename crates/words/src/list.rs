//! Several things in one message.

use std::fmt::{Display, Write};

use sliding_phrase::Phrase;
use sliding_phrase::list::{self, Pair};

use crate::message::Message;

/// Whole sentences, one after another.
pub fn sentences(sentences: Vec<Message>) -> Message {
    joined(sentences, list::two_sentences)
}

/// Parts of one sentence, with semicolons between them.
pub fn clauses(clauses: Vec<Message>) -> Message {
    joined(clauses, list::two_clauses)
}

fn joined(items: Vec<Message>, pair: Pair) -> Message {
    let items = items.into_iter().map(Phrase::from).collect();
    list::joined(items, pair).into()
}

/// "3, 5, 8".
pub fn listed<T: Display>(items: &[T]) -> Message {
    let separator = Message::from(list::separator(list::two_items));
    Message::of(join(items, &separator.to_string()))
}

/// "3, 5 and 8".
pub fn all_of(tiles: &[u32]) -> Message {
    list::all_of(&mut tiles.iter().copied().map(Phrase::from)).into()
}

/// For lists that are the same in every language, such as "2 + 0 + 1".
pub fn join<T: Display>(items: &[T], separator: &str) -> String {
    let mut list = String::new();
    for (at, item) in items.iter().enumerate() {
        if at > 0 {
            list.push_str(separator);
        }
        write!(list, "{item}").ok();
    }
    list
}
