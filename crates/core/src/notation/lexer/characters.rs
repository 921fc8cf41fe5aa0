//! The plain character that each of many others stands for.

use std::borrow::Cow;

/// The ASCII character that a Chinese or Japanese keyboard has written at full width.
pub fn half_width(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => character,
    }
}

/// A backtick stands for what shows nothing: a byte order mark, a zero-width character, or DOS's
/// end of file.
pub fn plain(c: char) -> char {
    match c {
        '\n' | '\t' | ' '..='~' => c,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}' => '\n',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => '`',
        '\u{fe0f}' | '\u{20e3}' | '\u{2066}'..='\u{2069}' => '`',
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from(b'0' + c as u8 % 16),
        '،' => ',',
        '‐'..='―' | '−' | '─' | '━' | '═' => '-',
        '\u{2500}'..='\u{257f}' | '¦' | '‖' | '∣' | '⎡'..='⎦' => '|',
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '【' | '⟨' => '[',
        '】' | '⟩' => ']',
        _ if c.is_whitespace() => ' ',
        _ => half_width(c),
    }
}

pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.chars().map(plain).collect()
}

/// Chinese and Japanese put no space between a word and a number.
pub fn is_unspaced(c: char) -> bool {
    ('\u{3005}'..='\u{9fff}').contains(&c) && c.is_alphanumeric()
}
