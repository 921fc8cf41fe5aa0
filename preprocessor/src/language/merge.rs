//! Brings a `.po` file up to date, as gettext's `msgmerge` does. No translation is thrown away.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use rspolib::{POEntry, POFile};

use super::po;

/// How alike two passages must be, from 0 to 1, for one to be taken as an edit of the other.
const LEAST_LIKENESS: f64 = 0.6;

/// Gives the file these entries, in this order, each with any translation that it had. An entry
/// that had none keeps any that it comes with.
pub fn merge(file: &mut POFile, mut wanted: Vec<POEntry>) -> Result<()> {
    let form_count = po::plural_rule(file)?.form_count;

    let mut old = std::mem::take(&mut file.entries);
    let is_begun = |entry: &POEntry| po::forms(entry).iter().any(|form| !form.is_empty());
    old.retain(|entry| is_begun(entry) || entry.tcomment.is_some());
    let mut old: BTreeMap<usize, POEntry> = old.into_iter().enumerate().collect();
    let mut places = HashMap::new();
    for (at, entry) in &old {
        places
            .entry((kind(entry), entry.msgid.clone()))
            .or_insert(*at);
    }
    // Exact matches go first, so that a new passage cannot take an unchanged one's translation.
    let mut unmatched = Vec::new();
    for entry in &mut wanted {
        let place = places.get(&(kind(entry), entry.msgid.clone()));
        match place.and_then(|at| old.remove(at)) {
            Some(earlier) => inherit(entry, earlier),
            None => unmatched.push(entry),
        }
    }
    for entry in unmatched.into_iter().filter(|it| it.msgstr.is_none()) {
        if let Some(earlier) = take_nearest(&mut old, entry) {
            let source = earlier
                .previous_msgid
                .clone()
                .unwrap_or(earlier.msgid.clone());
            inherit(entry, earlier);
            entry.previous_msgid = Some(source);
            entry.flags = vec!["fuzzy".into()];
        } else if entry.msgid_plural.is_none() {
            entry.msgstr = Some(String::new());
        }
    }
    // The rule may have gained a form since an entry was translated.
    for entry in wanted.iter_mut().filter(|it| it.msgid_plural.is_some()) {
        let forms = &mut entry.msgstr_plural;
        forms.resize(forms.len().max(form_count), String::new());
    }
    old.values_mut().for_each(|entry| entry.obsolete = true);
    file.entries = wanted.into_iter().chain(old.into_values()).collect();
    Ok(())
}

/// An entry's context, and whether it has a plural. Only entries of one kind share translations.
fn kind(entry: &POEntry) -> (Option<String>, bool) {
    (entry.msgctxt.clone(), entry.msgid_plural.is_some())
}

fn take_nearest(old: &mut BTreeMap<usize, POEntry>, entry: &POEntry) -> Option<POEntry> {
    let candidates = old.iter().filter(|(_, it)| kind(it) == kind(entry));
    let (at, _) = candidates
        .map(|(at, it)| (*at, strsim::sorensen_dice(&it.msgid, &entry.msgid)))
        .filter(|(_, likeness)| *likeness >= LEAST_LIKENESS)
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
    old.remove(&at)
}

fn inherit(entry: &mut POEntry, earlier: POEntry) {
    let is_fuzzy = earlier.fuzzy();
    entry.previous_msgid = earlier.previous_msgid.filter(|_| is_fuzzy);
    entry.msgstr = earlier.msgstr;
    entry.msgstr_plural = earlier.msgstr_plural;
    entry.tcomment = earlier.tcomment;
    entry.flags = earlier.flags;
}
