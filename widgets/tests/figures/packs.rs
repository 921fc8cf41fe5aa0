//! The catalogue says which pack a message belongs to. The committed packs must bear that out, or a
//! translated page would show some English.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use memchr::memmem;
use sliding_bundle::{CORE_PACK, ENGINE_PACK, LESSONS_PACK, WHOLE_PACK};
use sliding_phrase::Template;
use sliding_words::{Pack, msg};

fn wasm_in(pack: &str) -> Vec<u8> {
    let packed = pack.rsplit('"').nth(1).unwrap();
    let mut wasm = Vec::new();
    GzDecoder::new(&BASE64_STANDARD.decode(packed).unwrap()[..])
        .read_to_end(&mut wasm)
        .unwrap();
    wasm
}

/// The linker keeps just the messages that the code can reach.
fn says(wasm: &[u8], template: Template) -> bool {
    // wasm-opt may cut a leading zero away. Without it, a single word could be any other text.
    let is_sentence = template.0.trim_end().contains(' ');
    let text = if is_sentence {
        template.0.trim_start_matches('\0')
    } else {
        template.0
    };
    memmem::find(wasm, text.as_bytes()).is_some()
}

#[test]
fn a_pack_says_only_what_its_pages_have_translations_for() {
    for (pack, script) in Pack::ALL
        .into_iter()
        .zip([CORE_PACK, LESSONS_PACK, WHOLE_PACK])
    {
        let wasm = wasm_in(script);
        let entries = msg::SECTIONS
            .into_iter()
            .flat_map(|(needed_by, section)| section.named().map(move |entry| (needed_by, entry)));
        let said = Vec::from_iter(entries.filter(|(_, (_, template))| says(&wasm, *template)));
        assert!(said.len() > 100);
        for (needed_by, (name, _)) in said {
            let is_sent = needed_by.is_some_and(|needed_by| needed_by <= pack);
            assert!(
                is_sent,
                "move `{name}` to the catalogue's {}.rs",
                pack.name()
            );
        }
    }
}

#[test]
fn the_engine_says_only_what_can_be_sent() {
    let wasm = wasm_in(ENGINE_PACK);
    let entries = msg::SECTIONS.into_iter().flat_map(|(_, it)| it.named());
    let said = Vec::from_iter(entries.filter(|(_, template)| says(&wasm, *template)));
    assert!(said.len() > 50);
    for (name, _) in said {
        let is_storable = msg::storable().any(|(other, _)| other == name);
        assert!(is_storable, "move `{name}` to the catalogue's storable.rs");
    }
}
