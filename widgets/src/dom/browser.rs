//! What a figure may ask of the browser: storage, the clipboard, addresses and Workers.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Storage, Url, Window};

use crate::engine::{self, Engine};
use crate::formats::Record;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `html` element.
pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

/// Smaller than the bindings for each type that has the property.
pub fn text_property(object: &JsValue, name: &str) -> Option<String> {
    js_sys::Reflect::get(object, &name.into()).ok()?.as_string()
}

/// A setting can forbid storage, and then even asking for it throws.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// Books share their origin's storage, so each puts its path before its keys. A key with no path
/// is from a release that did not. Nothing says whose it is, so every book reads it until it has
/// written its own.
impl Loader {
    pub fn stored_text(&self, key: &str) -> Option<String> {
        let get = |key: &str| storage()?.get_item(key).ok()?;
        get(&(self.book() + key)).or_else(|| get(key))
    }

    pub fn stored(&self, key: &str) -> Option<Record> {
        Record::decode(key, &self.stored_text(key)?)
    }

    pub fn store(&self, key: &str, text: &str) {
        if let Some(storage) = storage() {
            storage.set_item(&(self.book() + key), text).ok();
        }
    }

    pub fn unstore(&self, key: &str) {
        if let Some(storage) = storage() {
            storage.remove_item(&(self.book() + key)).ok();
            storage.remove_item(key).ok();
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        Record::KEYS.into_iter().filter_map(|key| self.stored(key))
    }
}

/// The query of the page's address.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// Takes the loader's function for quick jobs. False if it gave none.
pub fn connect_engine(ask: JsValue) -> bool {
    let Ok(ask) = ask.dyn_into::<Function>() else {
        return false;
    };
    engine::set(Engine::Ready(Box::new(move |job| {
        let report = ask.call1(&JsValue::NULL, &job.into()).ok();
        report.and_then(|it| it.as_string()).unwrap_or_default()
    })));
    true
}

/// Whether this is the page with every chapter on it. Some hosts leave `.html` out of an address.
pub fn is_print_page() -> bool {
    let path = window().location().pathname().unwrap_or_default();
    path.trim_end_matches(".html").ends_with("/print")
}

/// The path to this figure's chapter from the book's root, whichever address it was opened by.
pub fn page_of(figure: &Element) -> Option<String> {
    figure
        .get_attribute("data-page")
        .filter(|_| !is_print_page())
}

pub fn whole_address(path: &str) -> Option<String> {
    Some(
        Url::new_with_base(path, &window().location().href().ok()?)
            .ok()?
            .href(),
    )
}

/// The screen's height, in the units of an element's place on it.
pub fn screen_height() -> f64 {
    window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64())
        .unwrap_or(f64::MAX)
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// A function that JavaScript may call for the life of the page.
pub fn callback(handler: impl Fn(JsValue) + 'static) -> Function {
    Closure::<dyn Fn(JsValue)>::wrap(Box::new(handler))
        .into_js_value()
        .unchecked_into()
}

pub fn later(milliseconds: u32, action: impl Fn() + 'static) {
    let action = callback(move |_| action());
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(&action, milliseconds as i32)
        .ok();
}

// Provided by loader.js, for what is far smaller in JavaScript than through bindings.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Loader;

    /// The path from this page to the book's root.
    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Loader) -> String;

    /// The path of the book's root on its host, which is the same in all its languages.
    #[wasm_bindgen(method, getter)]
    pub fn book(this: &Loader) -> String;

    /// What tells this `embed.html` from others in the tab. It is empty on any other page.
    #[wasm_bindgen(method, getter)]
    pub fn frame(this: &Loader) -> String;

    /// Answers with a height that holds the `embed.html` at this address, in a frame of any width,
    /// or with nothing if that page did not load.
    #[wasm_bindgen(method)]
    pub fn measure(this: &Loader, address: &str, answer: &Function);

    /// Ends a figure's notice that it is loading, as it will never be live.
    #[wasm_bindgen(method, js_name = giveUp)]
    pub fn give_up(this: &Loader, figure: &Element);

    /// Answers with whether the text reached the clipboard.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Loader, text: &str, answer: &Function);

    /// Answers with the function that does a quick job, or with nothing if the engine did not load.
    #[wasm_bindgen(method, js_name = loadEngine)]
    pub fn load_engine(this: &Loader, answer: &Function);

    /// Runs a job in a new Worker, with the pixels of the `photos` in a list of names. Gives the
    /// function that stops it. The last report is empty.
    #[wasm_bindgen(method)]
    pub fn work(this: &Loader, job: &str, photos: &str, report: &Function) -> Function;

    /// Only the whole pack has them.
    #[wasm_bindgen(method, getter)]
    pub fn photos(this: &Loader) -> Photos;

    #[wasm_bindgen(method)]
    pub fn print(this: &Loader, figure: &Element);

    /// Downloads an SVG drawing as a PNG file.
    #[wasm_bindgen(method, js_name = saveImage)]
    pub fn save_image(this: &Loader, name: &str, svg: &str);

    /// Scrolls the page to an element. `block` is as for `scrollIntoView`.
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Loader, element: &Element, block: &str);

    /// The screen stays on while any figure wants that, where the browser allows.
    #[wasm_bindgen(method, js_name = keepScreenOn)]
    pub fn keep_screen_on(this: &Loader, figure: &Element, is_wanted: bool);

    /// Calls back when the element nears the screen.
    #[wasm_bindgen(method, js_name = whenNear)]
    pub fn when_near(this: &Loader, element: &Element, hydrate: &Function);

    /// Provided by photos.js. Lists of names have spaces between.
    pub type Photos;

    /// Takes up any that are in storage, and gives the names of all.
    #[wasm_bindgen(method)]
    pub fn restore(this: &Photos) -> String;

    /// Stores these and no others. Where there is no room, the last ones give way.
    #[wasm_bindgen(method)]
    pub fn keep(this: &Photos, names: &str);

    /// Opens the picture chosen in a file input. Answers with the text of its `Shot`, or else with
    /// the file's first bytes.
    #[wasm_bindgen(method)]
    pub fn choose(this: &Photos, input: &Element, answer: &Function);

    #[wasm_bindgen(method)]
    pub fn forget(this: &Photos);
}
