//! The core pack has under half of the messages, so a page that loads it is spared the rest.

use std::io::Read;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use memchr::memmem;
use regex::Regex;
use sliding_phrase::Template;
use sliding_widgets::bundle::CORE_PACK;

static FIGURE_KIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<figure class="sliding[^>]* data-kind="(\w+)""#).expect("it is valid")
});

static CORE_WASM: LazyLock<Vec<u8>> =
    LazyLock::new(|| wasm_in(CORE_PACK).expect("a pack ends with its wasm"));

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pack {
    Core,
    Whole,
}

impl Pack {
    /// The larger that `loader.js` may choose. None for a page with no figure.
    pub fn of_page(html: &str) -> Option<Self> {
        let pack_for = |kind: &str| match kind {
            "checker" | "play" => Self::Core,
            _ => Self::Whole,
        };
        let figures = FIGURE_KIND.captures_iter(html);
        figures.map(|figure| pack_for(&figure[1])).max()
    }
}

/// The linker keeps just the messages that the code can reach, so no list has to be kept by hand.
pub fn core_says(template: Template) -> bool {
    // wasm-opt may cut a leading zero away, with any zeros before it.
    let text = template.0.trim_start_matches('\0');
    memmem::find(&CORE_WASM, text.as_bytes()).is_some()
}

fn wasm_in(pack: &str) -> Option<Vec<u8>> {
    let gzip = BASE64_STANDARD.decode(pack.rsplit('"').nth(1)?).ok()?;
    let mut wasm = Vec::new();
    GzDecoder::new(&gzip[..]).read_to_end(&mut wasm).ok()?;
    Some(wasm)
}
