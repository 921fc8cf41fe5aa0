//! What one word of the text can be.

use super::vocabulary::names_gap;

/// Marks that stand between cells or rows, and are never a cell themselves.
pub(super) const DELIMITERS: &str = ",;|\t&:";

/// In a clean text, this starts a comment that runs to the end of its line. No other is left there.
pub(super) const COMMENT: char = '\u{1a}';

pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];

pub(super) fn is_delimiter(c: char) -> bool {
    DELIMITERS.contains(c)
}

/// The pieces between spaces, delimiters and slashes.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_delimiter(c) || matches!(c, ' ' | '\n' | '/'))
        .filter(|word| !word.is_empty())
}

/// A whole number as programs print them: `7`, `07`, `7.`, `7.0`, `7u8`, `0x7`.
/// One too large for any board comes back as `u32::MAX`.
pub(super) fn number(word: &str) -> Option<u32> {
    if let Some(hex) = word.strip_prefix("0x") {
        return u32::from_str_radix(hex, 16).ok();
    }
    if word.len() > 4
        && let Some((mantissa, exponent)) = word.split_once("e+").or_else(|| word.split_once("E+"))
    {
        return scientific(
            mantissa,
            exponent.parse().ok().filter(|&places| places < 7)?,
        );
    }
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let whole = match rest.strip_prefix('.') {
        Some(fraction) if fraction != "f" => fraction
            .trim_end_matches('f')
            .bytes()
            .all(|digit| digit == b'0'),
        _ => rest.is_empty() || is_type_suffix(rest),
    };
    let value = || {
        digits.bytes().fold(0u32, |sum, d| {
            sum.saturating_mul(10).saturating_add(u32::from(d - b'0'))
        })
    };
    (whole && !digits.is_empty()).then(value)
}

/// As in `7u64`, `7_usize` or `7L`. A lone `l` or `u` could be the next tile of a row run together.
fn is_type_suffix(suffix: &str) -> bool {
    let bits = suffix.trim_start_matches('_').strip_prefix(['u', 'i']);
    bits.is_some_and(|bits| ["8", "16", "32", "64", "128", "size"].contains(&bits))
        || ["L", "LL", "UL", "ULL"].contains(&suffix)
}

/// NumPy saves 12 as `1.200e+01`.
fn scientific(mantissa: &str, places: usize) -> Option<u32> {
    let (units, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let whole = format!("{units}{fraction}").parse::<u32>().ok()?;
    whole.checked_mul(10u32.pow(places.checked_sub(fraction.len())? as u32))
}

/// A lone letter's place in the alphabet, from 1.
pub(super) fn letter(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [byte] if byte.is_ascii_alphabetic() => {
            Some(u32::from(byte.to_ascii_lowercase() - b'a') + 1)
        }
        _ => None,
    }
}

/// Whether a word can only mean the gap: a zero, a short run of symbols, or a word such as `null`.
pub(super) fn is_gap(word: &str) -> bool {
    match number(word) {
        Some(value) => value == 0,
        None => {
            // U+FFFD is a character lost to a wrong encoding, which might have been anything.
            let symbol = |c: char| !c.is_alphanumeric() && !c.is_control() && c != '\u{fffd}';
            (word.chars().all(symbol) && word.chars().count() <= 4) || names_gap(word)
        }
    }
}

/// Whether a word belongs to a sentence or a name, and so cannot be a cell or a run of hex digits.
pub(super) fn is_prose(word: &str) -> bool {
    let letters = || word.chars().filter(|c| c.is_alphabetic());
    let bare = word.trim_matches(|c: char| !c.is_alphanumeric());
    number(bare).is_none()
        && (letters().count() > 1 || letters().any(|c| !c.is_ascii()))
        && letters().any(|c| !c.is_ascii_hexdigit())
        && !is_gap(bare)
}
