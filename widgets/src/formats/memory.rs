//! What is on a page, kept for a reload or Back: each figure's snapshot, with those that Undo and
//! Redo lead to. docs/architecture.md lists the fields.

use sliding_words::hash::fnv;

use super::query::Query;

const VERSION: &str = "2";

const MOST_UNDOS: usize = 500;

/// A larger snapshot is of a board too large to draw, and would use up the browser's storage.
const LARGEST_SNAPSHOT: usize = 200_000;

/// The bytes of earlier and later snapshots that outlast a reload, beyond the nearest of each.
const HISTORY_BUDGET: usize = 12_000;

/// A figure's states, each a query string.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub present: String,
    /// The nearest is last, in both of these.
    past: Vec<String>,
    future: Vec<String>,
}

impl History {
    pub fn new(present: String) -> Self {
        Self::after(Vec::new(), present)
    }

    pub fn after(past: Vec<String>, present: String) -> Self {
        Self {
            present,
            past,
            future: Vec::new(),
        }
    }

    /// The past, and then the present.
    pub fn into_snapshots(mut self) -> Vec<String> {
        self.past.push(self.present);
        self.past
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes the present a state that Undo returns to.
    pub fn checkpoint(&mut self) {
        if self.past.len() == MOST_UNDOS {
            self.past.remove(0);
        }
        self.past.push(self.present.clone());
        self.forget_future();
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }

    pub fn undo(&mut self) -> Option<()> {
        step(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<()> {
        step(&mut self.future, &mut self.present, &mut self.past)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let fields = Query::parse(text);
        let all = |key| fields.all(key).map(String::from).collect();
        Some(Self {
            present: fields.get("present")?.into(),
            past: all("past"),
            future: all("future"),
        })
    }

    /// Empty if the present is too large to keep.
    pub fn encode(&self) -> String {
        if self.present.len() > LARGEST_SNAPSHOT {
            return String::new();
        }
        let mut fields = Query::default().with("present", &self.present);
        for (key, snapshots) in [("past", &self.past), ("future", &self.future)] {
            for snapshot in nearest(snapshots) {
                fields = fields.with(key, snapshot);
            }
        }
        fields.encode()
    }
}

fn step(from: &mut Vec<String>, present: &mut String, to: &mut Vec<String>) -> Option<()> {
    to.push(std::mem::replace(present, from.pop()?));
    Some(())
}

/// As many of the last snapshots as the budget allows.
fn nearest(snapshots: &[String]) -> &[String] {
    let mut spent = 0;
    let is_affordable = |snapshot: &&String| {
        let has_room = spent <= HISTORY_BUDGET && snapshot.len() <= LARGEST_SNAPSHOT;
        spent += snapshot.len();
        has_room
    };
    let count = snapshots.iter().rev().take_while(is_affordable).count();
    &snapshots[snapshots.len() - count..]
}

/// The histories of a page's figures.
#[derive(Clone, Debug, Default)]
pub struct PageMemory(Query);

impl PageMemory {
    /// `entry` is what the browser's history has for this visit to the page. `latest` is the tab's
    /// copy of its last visit, which is fresher if it is the same one. A new visit carries on from
    /// the last, under the number `new_visit`.
    pub fn recall(entry: Option<&str>, latest: Option<&str>, new_visit: u32) -> Self {
        let mut latest = Query::parse(latest.unwrap_or(""));
        if latest.get("v") != Some(VERSION) {
            latest = Query::default();
        }
        let mut fields = match entry.map(Query::parse) {
            Some(entry) if entry.has("visit") && entry.get("visit") == latest.get("visit") => {
                latest
            }
            Some(entry) if matches!(entry.get("v"), None | Some(VERSION)) => entry,
            _ => {
                latest.remove("visit");
                latest.remove("linked");
                latest
            }
        };
        if !fields.has("visit") {
            fields.set("v", VERSION);
            fields.set("visit", &new_visit.to_string());
        }
        Self(fields)
    }

    pub fn encode(&self) -> String {
        self.0.encode()
    }

    /// Whether this visit has taken the board in its address already.
    pub fn is_linked(&self) -> bool {
        self.0.has("linked")
    }

    pub fn set_linked(&mut self) {
        self.0.set("linked", "");
    }

    pub fn history(&self, name: &FigureName) -> Option<History> {
        match self.0.get(&name.key()) {
            Some(history) => History::parse(history),
            None => self.version_1_bookmark(name),
        }
    }

    pub fn set_history(&mut self, name: &FigureName, history: &History) {
        self.0.set(&name.key(), &history.encode());
    }

    /// Version 1 had only each checker's whole board, under its place.
    fn version_1_bookmark(&self, name: &FigureName) -> Option<History> {
        let record = self.0.get(&name.place.to_string())?;
        let snapshot = Query::default().with("mine", &record);
        (name.kind == "checker").then(|| History::new(snapshot.encode()))
    }
}

/// Tells a figure from the others on its page, and from what it was before its fence was edited.
pub struct FigureName {
    kind: &'static str,
    /// Among the page's figures of its kind.
    place: usize,
    setup_hash: u32,
}

impl FigureName {
    pub fn new(kind: &'static str, place: usize, setup: &str) -> Self {
        Self {
            kind,
            place,
            setup_hash: fnv(setup),
        }
    }

    fn key(&self) -> String {
        format!("{}-{}-{}", self.kind, self.place, self.setup_hash)
    }
}
