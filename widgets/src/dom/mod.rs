//! The one layer that knows the browser. It turns DOM events into actions and events, carries out
//! effects, and patches each new view into the page.

mod browser;
mod element;
mod handles;
mod input;
mod memory;
mod menus;
mod mounted;
mod page;
mod render;
mod shield;

use js_sys::{Array, Function, Uint8Array};
use sliding_words::set_language;
use sliding_words::translation::{ATTRIBUTES, Translation};
use wasm_bindgen::prelude::*;

use crate::formats::Job;
use crate::formats::photo_job::CUT_SIDE;

/// Brings the page's figures to life.
#[wasm_bindgen]
pub fn start(loader: browser::Loader) {
    take_language();
    page::start(loader);
}

fn take_language() {
    let part = |name| element::find(&browser::root(), &format!("[{name}]"))?.get_attribute(name);
    let packed: String = ATTRIBUTES.into_iter().filter_map(part).collect();
    if !packed.is_empty() {
        set_language(Box::leak(Box::new(Translation::unpack(&packed))));
    }
}

/// Does a job, in a Worker. `images` has the bytes of the photos that it names. `show` takes the
/// name, side and bytes of a square image that it makes.
#[wasm_bindgen]
pub fn work(job: &str, images: &Array, show: &Function, post: &Function) {
    let Some(job) = Job::parse(job) else { return };
    let bytes = |image: JsValue| Uint8Array::new(&image).to_vec();
    let images: Vec<Vec<u8>> = images.iter().map(bytes).collect();
    let mut show = |name: &str, bytes: &[u8]| {
        let image = Uint8Array::from(bytes);
        show.call3(&JsValue::NULL, &name.into(), &CUT_SIDE.into(), &image)
            .ok();
    };
    job.run(&images, &mut show, &mut |report| {
        post.call1(&JsValue::NULL, &report.encode().into()).ok();
    });
}
