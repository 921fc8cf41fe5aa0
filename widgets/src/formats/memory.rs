//! What is on a page, kept for a reload or Back. docs/architecture.md lists the fields.

use sliding_words::hash::fnv;

use super::history::History;
use super::migrate;
use super::query::Query;

const VERSION: &str = "3";

/// The histories of a page's figures.
#[derive(Clone, Debug, Default)]
pub struct PageMemory(Query);

impl PageMemory {
    /// `entry` is what the browser's history has for this visit to the page. `latest` is the tab's
    /// copy of its last visit, which is fresher if it is the same one. A new visit carries on from
    /// the last, under the number `new_visit`.
    pub fn recall(entry: Option<&str>, latest: Option<&str>, new_visit: u32) -> Self {
        let mut latest = latest.and_then(decode).unwrap_or_default();
        let mut fields = match entry.and_then(decode) {
            Some(entry) if entry.has("visit") && entry.get("visit") == latest.get("visit") => {
                latest
            }
            Some(entry) => entry,
            None => {
                latest.remove("visit");
                latest.remove("linked");
                latest
            }
        };
        fields.set("v", VERSION);
        if !fields.has("visit") {
            fields = fields.with("visit", &new_visit);
        }
        Self(fields)
    }

    /// The text to store.
    pub fn encode(&self) -> String {
        self.0.encode()
    }

    /// Whether this visit has taken the board in its address already.
    pub fn is_linked(&self) -> bool {
        self.0.has("linked")
    }

    /// Notes that this visit has taken the board in its address.
    pub fn set_linked(&mut self) {
        self.0.set("linked", "");
    }

    /// A figure's history, if the reader has changed it.
    pub fn history(&self, name: &FigureName) -> Option<History> {
        let history = self.0.value(&name.with_setup);
        history.or_else(|| self.0.value(&name.by_place))
    }

    /// Keeps as much of a figure's history as may be stored.
    pub fn set_history(&mut self, name: &FigureName, history: &History) {
        self.0.remove(&name.with_setup);
        self.0.remove(&name.by_place);
        self.0 = std::mem::take(&mut self.0).with(&name.with_setup, &history.storable());
    }
}

/// None for a format that this release does not know.
fn decode(text: &str) -> Option<Query> {
    let fields = Query::decode(text);
    match fields.get("v") {
        None => Some(migrate::version_1_page(&fields)),
        Some("2") => Some(migrate::version_2_page(&fields)),
        Some(version) => (version == VERSION).then_some(fields),
    }
}

/// Tells a figure from the others on its page, and from what it was before its fence was edited.
pub struct FigureName {
    with_setup: String,
    /// A migrated record has only this, as its setups were written otherwise.
    by_place: String,
}

impl FigureName {
    /// `place` is among the page's figures of its kind, and `setup` is its `data-setup`.
    pub fn new(kind: &str, place: usize, setup: &str) -> Self {
        Self {
            with_setup: format!("{kind}-{place}-{}", fnv(setup)),
            by_place: format!("{kind}-{place}"),
        }
    }
}
