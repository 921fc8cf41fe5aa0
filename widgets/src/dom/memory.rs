//! Keeps what is on the page for a reload or Back, in two places, because either can fail.
//! `sessionStorage` can be forbidden, and holds only a page's last visit. The history entry's state
//! is overwritten by mdBook's search, and browsers limit how often it may be replaced.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::{Storage, Url};

use super::browser::{self, Loader, window};
use super::element::find;
use crate::formats::PageMemory;

/// The least time between two writes of the history entry, in milliseconds.
const ENTRY_DELAY: u32 = 400;

pub struct Memory {
    pub page: RefCell<PageMemory>,
    /// False after a reload or Back.
    pub is_new_visit: bool,
    /// In `sessionStorage`.
    key: String,
    is_entry_due: Cell<bool>,
}

impl Memory {
    pub fn recall(loader: &Loader) -> Rc<Self> {
        let figure = find(&browser::root(), "[data-page]");
        let chapter = figure.and_then(|figure| browser::page_of(&figure));
        let path = chapter.map(|page| loader.root() + &page);
        let key = key_of(&path.unwrap_or_default()) + &loader.frame();
        let stored = |key: &str| tab_storage()?.get_item(key).ok()?;
        // An older record may be under just the path that the page was opened by.
        let latest = stored(&key).or_else(|| stored(&key_of("")));
        let page = PageMemory::recall(entry().as_deref(), latest.as_deref(), browser::random());
        let memory = Rc::new(Self {
            page: RefCell::new(page),
            is_new_visit: entry().is_none(),
            key,
            is_entry_due: Cell::default(),
        });
        memory.write_entry();
        memory
    }

    pub fn save(self: &Rc<Self>) {
        let text = self.page.borrow().encode();
        let is_kept =
            tab_storage().is_some_and(|storage| storage.set_item(&self.key, &text).is_ok());
        if !is_kept {
            // An older copy would be taken for the fresher of the two.
            tab_storage().map(|storage| storage.remove_item(&self.key));
            self.write_entry();
        } else if !self.is_entry_due.replace(true) {
            let memory = Rc::clone(self);
            browser::later(ENTRY_DELAY, move || memory.write_entry());
        }
    }

    pub fn write_entry(&self) {
        self.is_entry_due.set(false);
        let text = self.page.borrow().encode();
        if let Ok(history) = window().history()
            && entry().as_ref() != Some(&text)
        {
            history.replace_state(&text.into(), "").ok();
        }
    }

    /// Writes the entry again, if mdBook's search or a link to a heading has left it without ours.
    pub fn mend_entry(&self) {
        if entry().is_none() {
            self.write_entry();
        }
    }
}

/// Takes a board out of the page's address.
pub fn forget_link() -> Option<()> {
    let address = window().location().href().ok()?;
    let (page, _) = address
        .split_once('?')
        .filter(|(_, query)| query.contains("board="))?;
    let history = window().history().ok()?;
    history
        .replace_state_with_url(&history.state().ok()?, "", Some(page))
        .ok()
}

fn entry() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// For the page at this path from the present one. `page.js` makes the same key.
fn key_of(path: &str) -> String {
    let address = browser::whole_address(path).and_then(|address| Url::new(&address).ok());
    let path = address
        .map(|address| address.pathname())
        .unwrap_or_default();
    format!("will-it-slide:page:{path}")
}
