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

/// The names of the messages in a pack. The linker keeps just those that the code can reach.
fn said_by(pack: &str) -> Vec<&'static str> {
    let wasm = wasm_in(pack);
    let count = |text: &[u8], part: Template| memmem::find_iter(text, part.0.as_bytes()).count();
    let entries = msg::SECTIONS.into_iter().flat_map(|(_, it)| it.named());
    // A word of four letters or fewer can be among the bytes by chance.
    let entries = entries.filter(|(_, template)| template.0.len() > 5);
    let found = Vec::from_iter(entries.filter(|&(_, template)| count(&wasm, template) > 0));
    let mut names = Vec::new();
    for &(name, template) in &found {
        // A short message may be there only as the start of longer ones.
        let longer = found.iter().filter(|(other, _)| *other != name);
        let in_longer = longer.map(|(_, other)| count(other.0.as_bytes(), template));
        names.extend((count(&wasm, template) > in_longer.sum()).then_some(name));
    }
    assert!(names.len() > 50);
    names
}

#[test]
fn a_pack_says_only_what_its_pages_have_translations_for() {
    for (pack, script) in Pack::ALL
        .into_iter()
        .zip([CORE_PACK, LESSONS_PACK, WHOLE_PACK])
    {
        let mut unsent = said_by(script);
        for (needed_by, section) in msg::SECTIONS {
            if needed_by.is_some_and(|needed_by| needed_by <= pack) {
                unsent.retain(|name| section.named().all(|(other, _)| other != *name));
            }
        }
        assert!(
            unsent.is_empty(),
            "move {unsent:?} to the catalogue's {}.rs",
            pack.name()
        );
    }
}

#[test]
fn the_engine_says_only_what_can_be_sent() {
    let mut unsent = said_by(ENGINE_PACK);
    unsent.retain(|name| msg::storable().all(|(other, _)| other != *name));
    assert!(
        unsent.is_empty(),
        "move {unsent:?} to the catalogue's storable.rs"
    );
}
