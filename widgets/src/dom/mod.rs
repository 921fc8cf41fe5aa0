//! The one layer that knows the browser. It turns DOM events into actions and events, carries out
//! effects, and patches each new view into the page.

mod browser;
mod element;
mod input;
mod memory;
mod menus;
mod mounted;
mod page;
mod render;
mod shield;

use wasm_bindgen::prelude::*;

use crate::wire::Job;

/// Brings the page's figures to life.
#[wasm_bindgen]
pub fn start(loader: browser::Loader) {
    page::start(loader);
}

/// Does a job, in a Worker.
#[wasm_bindgen]
pub fn work(job: &str, post: &js_sys::Function) {
    if let Some(job) = Job::parse(job) {
        job.run(&mut |report| {
            post.call1(&JsValue::NULL, &report.encode().into()).ok();
        });
    }
}
