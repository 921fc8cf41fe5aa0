//! Brings a `.po` file up to date, as gettext's `msgmerge` does. No translation is thrown away.

use rspolib::{POEntry, POFile};

use super::plural::{self, PluralRule};
use super::po;

/// How alike two passages must be, from 0 to 1, for one to be taken as an edit of the other.
const LEAST_LIKENESS: f64 = 0.6;

/// Gives the file these entries, in this order, each with any translation that it had.
pub fn merge(file: &mut POFile, mut wanted: Vec<POEntry>) {
    let header = file.metadata.entry("Plural-Forms".into());
    let rule = PluralRule::parse(header.or_insert(plural::ENGLISH.into()));
    let form_count = rule.map_or(2, |rule| rule.form_count);

    let mut old = std::mem::take(&mut file.entries);
    let is_begun = |entry: &POEntry| po::forms(entry).iter().any(|form| !form.is_empty());
    old.retain(|entry| is_begun(entry) || entry.tcomment.is_some());
    // Exact matches go first, so that a new passage cannot take an unchanged one's translation.
    let mut unmatched = Vec::new();
    for entry in &mut wanted {
        match old
            .iter()
            .position(|it| is_comparable(it, entry) && it.msgid == entry.msgid)
        {
            Some(at) => inherit(entry, old.remove(at)),
            None => unmatched.push(entry),
        }
    }
    for entry in unmatched {
        if let Some(at) = nearest(&old, entry) {
            let earlier = old.remove(at);
            let source = earlier
                .previous_msgid
                .clone()
                .unwrap_or(earlier.msgid.clone());
            inherit(entry, earlier);
            entry.previous_msgid = Some(source);
            entry.flags = vec!["fuzzy".into()];
        } else if entry.msgid_plural.is_some() {
            entry.msgstr_plural = vec![String::new(); form_count];
        } else {
            entry.msgstr = Some(String::new());
        }
    }
    old.iter_mut().for_each(|entry| entry.obsolete = true);
    file.entries = [wanted, old].concat();
}

fn is_comparable(one: &POEntry, other: &POEntry) -> bool {
    one.msgctxt == other.msgctxt && one.msgid_plural.is_some() == other.msgid_plural.is_some()
}

fn nearest(old: &[POEntry], entry: &POEntry) -> Option<usize> {
    let candidates = old
        .iter()
        .enumerate()
        .filter(|(_, it)| is_comparable(it, entry));
    let (at, likeness) = candidates
        .map(|(at, it)| (at, strsim::sorensen_dice(&it.msgid, &entry.msgid)))
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
    (likeness >= LEAST_LIKENESS).then_some(at)
}

fn inherit(entry: &mut POEntry, earlier: POEntry) {
    let is_fuzzy = earlier.fuzzy();
    entry.previous_msgid = earlier.previous_msgid.filter(|_| is_fuzzy);
    entry.msgstr = earlier.msgstr;
    entry.msgstr_plural = earlier.msgstr_plural;
    entry.tcomment = earlier.tcomment;
    entry.flags = earlier.flags;
}
