//! Evens out a text's characters, takes off what is never part of a board, and marks comments.

mod comments;
mod markup;
mod printouts;
mod quotes;

use super::error::ReadError;

pub(super) fn clean(text: &str) -> Result<String, ReadError> {
    let text = plain_characters(&markup::without_bbcode(markup::without_html(text)));
    let text = markup::without_escapes(&markup::without_emphasis(&text));
    printouts::check_formulas(&text)?;
    let mut text = comments::marked(&printouts::without_indices(text));
    printouts::check_ending(&text)?;
    if text.matches('|').count() == 2 * text.matches("||").count() {
        text = text.replace("||", "|");
    }
    let text = printouts::without_wrappers(&quotes::with_transpose_spelled(text));
    Ok(quotes::without_quotes(&quotes::with_quoted_gap(text)))
}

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

fn plain_characters(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{b}' | '\u{c}' => Some('\n'),
        '‘' | '’' | '`' => Some('\''),
        '\n' | '\t' | ' '..='~' => Some(c),
        // Byte order marks, zero-width characters, and DOS's end of file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{20e3}' | '\u{1a}' => {
            None
        }
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from_digit(c as u32 % 16, 10),
        '،' => Some(','),
        '‐'..='―' | '−' | '─' | '━' | '═' => Some('-'),
        '\u{2500}'..='\u{257f}' | '¦' | '‖' | '∣' | '⎡'..='⎦' => Some('|'),
        '“' | '”' | '„' => Some('"'),
        '【' | '⟨' => Some('['),
        '】' | '⟩' => Some(']'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(half_width(c)),
    };
    let text = printouts::with_na_whole(printouts::without_colours(text).replace("\r\n", "\n"));
    // A board packed into one hexadecimal number.
    let packed = text
        .trim()
        .strip_prefix("0x")
        .filter(|digits| digits.len() == 16 && !digits.contains(' '));
    packed.unwrap_or(&text).chars().filter_map(plain).collect()
}
