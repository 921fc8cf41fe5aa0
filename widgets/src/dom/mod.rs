//! The one layer that knows the browser. It turns DOM events into actions and events, carries out
//! effects, and patches each new view into the page.

mod browser;
mod debounce;
mod element;
mod handles;
mod input;
mod memory;
mod menus;
mod mounted;
mod page;
mod prose;
mod render;

use sliding_words::set_language;
use sliding_words::translation::{ATTRIBUTES, Translation};
use wasm_bindgen::prelude::*;

use crate::figures::{self, embed};
use crate::formats::link;

/// Whether the page must load the engine before it starts, to read its address.
#[wasm_bindgen(js_name = needsEngine)]
pub fn needs_engine() -> bool {
    let query = browser::query();
    let kind = element::embedded().and_then(|it| figures::named(&it.get_attribute("data-kind")?));
    let links = kind.map_or(vec![query.clone()], |kind| embed::boards(kind, &query));
    let is_foreign = |link: &String| link::has_board(link) && link::canonical(link).is_none();
    links.iter().any(is_foreign)
}

/// Brings the page's figures to life. `engine` is there if the page needs it.
#[wasm_bindgen]
pub fn start(loader: browser::Loader, engine: JsValue) {
    let part = |name| element::find(&browser::root(), &format!("[{name}]"))?.get_attribute(name);
    let packed: String = ATTRIBUTES.into_iter().filter_map(part).collect();
    if !packed.is_empty() {
        set_language(Box::leak(Box::new(Translation::unpack(&packed))));
    }
    browser::connect_engine(engine);
    page::start(loader);
}
