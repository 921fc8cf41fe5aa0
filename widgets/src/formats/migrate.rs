//! Brings what earlier releases stored to the present formats.

use super::codec::Value;
use super::history::History;
use super::query::Query;

const NOTATIONS: &[&str] = &["tiles", "tile-moves", "gap-moves"];

/// The fields that held a variant's number, with the names in that order.
const ORDINALS: [(&str, &[&str]); 5] = [
    ("ownership", &["example", "pointed", "retyping", "reader"]),
    ("speed", &["slow", "steady", "fast"]),
    ("notation", NOTATIONS),
    ("meaning", NOTATIONS),
    (
        "step",
        &["finished", "missing", "twins", "arrange", "toy-photo"],
    ),
];

/// It had only each checker's whole board, under its place.
pub fn version_1_page(old: &Query) -> Query {
    let mut page = Query::default();
    for (place, record) in old.fields() {
        let snapshot = Query::default().with("mine", &Query::decode(record));
        page = page.with(&format!("checker-{place}"), &History::new(snapshot));
    }
    page
}

/// Its figures' names lose their hash, which was of a setup that is now written otherwise.
pub fn version_2_page(old: &Query) -> Query {
    let mut page = Query::default();
    for (key, value) in old.fields() {
        let Some(((name, _hash), mut history)) = key.rsplit_once('-').zip(History::parse(value))
        else {
            page.set(key, value);
            continue;
        };
        let kind = name.split('-').next().unwrap_or(name);
        let others = history.past.iter_mut().chain(&mut history.future);
        for old in others.chain([&mut history.present]) {
            *old = snapshot(kind, old);
        }
        page = page.with(name, &history);
    }
    page
}

/// A figure's snapshot in a version 2 page, or a version 1 game or picture.
pub fn snapshot(kind: &str, old: &Query) -> Query {
    let mut new = Query::default();
    for (key, value) in old.fields() {
        new = match key {
            "refusal" | "assumed" | "assumed-of-goal" | "problem" => {
                new.with(key, &Query::default().with("text", &String::from(value)))
            }
            "at" if kind == "leap" => new.with("question", &String::from(value)),
            "census" => new.with(key, &census(&Query::decode(value))),
            _ => new.with(key, &text(key, value, old)),
        };
    }
    new.set("side", if old.has("in-goal") { "goal" } else { "board" });
    if matches!(kind, "play" | "attempt") && !old.has("speed") {
        new.set("speed", "steady");
        new.set("notation", "tiles");
    }
    new
}

/// The new text of one field of the snapshot `old`.
fn text(key: &str, value: &str, old: &Query) -> String {
    let names = ORDINALS.iter().find(|(other, _)| *other == key);
    if let Some(name) = names.and_then(|(_, names)| names.get(usize::parse(value)?)) {
        return name.to_string();
    }
    match key {
        "route-from" => folded_like(old.get("board").unwrap_or(""), value),
        "squares" | "goal" | "goal-from" if value.contains("under=") => {
            let mut squares = Query::decode(value);
            let under = squares.get("under").unwrap_or("").replace('-', ",");
            squares.set("under", &under);
            squares.encode()
        }
        _ => value.into(),
    }
}

/// A flat list of cells, with the commas and slashes of a board of its shape.
fn folded_like(board: &str, cells: &str) -> String {
    let mut separators = board.matches([',', '/']);
    let with_separator = |cell| [cell, separators.next().unwrap_or("")];
    cells.split(',').flat_map(with_separator).collect()
}

fn census(old: &Query) -> Query {
    let (checked, agreed) = old.value("totals").unwrap_or((0, 0));
    let hardest = old.get("hardest").unwrap_or("").replace(' ', ",");
    let hardest = Vec::from_iter(hardest.split_terminator(';').map(String::from));
    Query::default()
        .with("counts", &old.value::<String>("counts"))
        .with("checked", &checked)
        .with("agreed", &agreed)
        .with("hardest", &hardest)
}
