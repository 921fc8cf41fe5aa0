//! Guesses which word a misspelt one was meant to be.

/// No known word is near this length, and comparing long texts is slow.
const TOO_LONG: usize = 40;

/// The closest of the `known` words, allowing one edit for every four letters.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    if word.len() >= TOO_LONG {
        return None;
    }
    let word = word.to_lowercase();
    let edits = |candidate: &str| strsim::damerau_levenshtein(&word, candidate);
    known
        .iter()
        .copied()
        .filter(|candidate| edits(candidate) <= candidate.len().div_ceil(4))
        .min_by_key(|candidate| edits(candidate))
}
