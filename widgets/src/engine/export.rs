//! The one function of the engine's pack.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::jobs;
use crate::formats::shot::CUT_SIDE;

/// As [`jobs::run`]. `show` takes the name, side and bytes of a square image.
#[wasm_bindgen]
pub fn work(job: &str, images: &Array, show: &Function, post: &Function) {
    let images = images.iter().map(|image| Uint8Array::new(&image).to_vec());
    let mut show = |name: &str, bytes: &[u8]| {
        let image = Uint8Array::from(bytes);
        _ = show.call3(&JsValue::NULL, &name.into(), &CUT_SIDE.into(), &image);
    };
    jobs::run(job, &Vec::from_iter(images), &mut show, &mut |report| {
        _ = post.call1(&JsValue::NULL, &report.into());
    });
}
