//! HTML, BBCode, Markdown and TeX, as far as they dress a table.

/// What a tag stands for. Any other text in angle brackets may be code, and stays.
fn tag(name: &str) -> Option<&'static str> {
    Some(match name {
        "br" | "br/" | "/tr" | "/p" | "/caption" | "table" | "/table" => "\n",
        "tr" => "\n|",
        "/td" | "/th" => "|",
        _ => {
            let silent = "td th tbody thead tfoot caption colgroup col p pre code b i u s em \
                          strong span font center kbd mark";
            let name = name.trim_start_matches('/');
            silent.split(' ').find(|&known| known == name).map(|_| "")?
        }
    })
}

pub(super) fn without_html(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    let (mut in_row, mut in_cell) = (false, false);
    for piece in pieces {
        let (inside, rest) = piece.split_once('>').unwrap_or(("", piece));
        let name = inside
            .split([' ', '\n'])
            .next()
            .unwrap_or("")
            .to_ascii_lowercase();
        let Some(mut meaning) = tag(&name) else {
            plain.extend(["<", piece]);
            continue;
        };
        // A cell's end tag may be left out.
        let starts_cell = name == "td" || name == "th";
        if in_cell && (starts_cell || name.ends_with("tr") || name == "/table") {
            plain.push('|');
        } else if in_cell && meaning == "\n" {
            meaning = "";
        }
        in_cell = starts_cell || (in_cell && meaning.is_empty());
        in_row = name == "tr" || (in_row && meaning != "\n");
        plain += meaning;
        // The source's own line breaks are not the table's.
        plain.extend(
            rest.split(|c| in_row && "\n\r\t".contains(c))
                .flat_map(|part| [part, " "]),
        );
        plain.pop();
    }
    let entities = ["&nbsp;", "&#160;", "&ensp;", "&emsp;"];
    let plain = entities
        .iter()
        .fold(plain, |text, entity| text.replace(entity, " "));
    plain
        .replace("&gt;", ">")
        .replace("&lt;", "<")
        .replace("&quot;", "\"")
}

pub(super) fn without_bbcode(mut text: String) -> String {
    for name in ["b", "i", "u", "code"] {
        let end = ["[/", name, "]"].concat();
        if text.contains(&end) {
            text = text.replace(&end, "").replace(&end.replace("/", ""), "");
        }
    }
    text
}

/// Takes off the marks round bold cells and formulas. Alone, any of them may be the gap.
pub(super) fn without_emphasis(text: &str) -> String {
    let is_display = text.matches("$$").count().is_multiple_of(2);
    let text = if is_display {
        &text.replace("$$", " ")
    } else {
        text
    };
    let mut plain = String::new();
    for line in text.split_inclusive('\n') {
        if !line.contains(['*', '_', '$']) {
            plain += line;
            continue;
        }
        let line = without_pairs(without_pairs(line.into(), "**", ""), "$", " ");
        for word in line.split_inclusive([' ', '|', '\n']) {
            let cell = word.trim_end_matches([' ', '|', '\n']);
            let inside = cell.trim_matches(['*', '_']);
            let is_stressed = cell.starts_with(['*', '_']) && cell.ends_with(['*', '_']);
            let is_number = is_stressed && inside.parse::<u32>().is_ok() && line.trim() != cell;
            plain.extend([if is_number { inside } else { cell }, &word[cell.len()..]]);
        }
    }
    plain
}

/// Replaces a mark that comes in pairs, each tight round some text. One formula may be loose.
fn without_pairs(line: String, mark: &str, replacement: &str) -> String {
    let marks = line.matches(mark).count();
    let is_tight = |inside: &str| !inside.is_empty() && inside.trim() == inside;
    let are_tight = || line.split(mark).skip(1).step_by(2).all(is_tight);
    if marks.is_multiple_of(2) && ((mark, marks) == ("$", 2) || are_tight()) {
        return line.replace(mark, replacement);
    }
    line
}

/// What a TeX command stands for, and how many of its arguments go with it.
fn command(name: &str) -> Option<(&'static str, usize)> {
    Some(match name {
        "begin" | "end" | "cline" => ("\n", 2),
        "hline" | "toprule" | "midrule" | "bottomrule" | "cr" => ("\n", 0),
        "square" | "Box" | "blacksquare" | "emptyset" | "varnothing" | "cdot" | "bullet"
        | "ast" | "star" | "circ" | "sqcup" => ("□", 0),
        "phantom" => ("", 1),
        "color" | "textcolor" | "cellcolor" => ("", 1),
        "mathbf" | "textbf" | "mathrm" | "text" | "boxed" | "fbox" | "underline" | "bf"
        | "left" | "right" | "quad" | "qquad" => (" ", 0),
        "times" => ("×", 0),
        "to" | "rightarrow" | "Rightarrow" | "longrightarrow" | "implies" => ("\n→\n", 0),
        "top" | "intercal" => ("T", 0),
        _ => return None,
    })
}

/// A string's `\n` and `\t` and TeX's commands become what they stand for. Any other backslash ends
/// a row.
pub(super) fn without_escapes(text: &str) -> String {
    let mut pieces = text.split('\\');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    let mut is_escaped = false;
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let name = &piece[..piece.len() - rest.len()];
        if let Some((meaning, arguments)) = command(name) {
            let rest = (0..arguments).fold(rest, |rest, _| argument(rest).map_or(rest, |a| a.1));
            let (inside, rest) = argument(rest).unwrap_or(("", rest));
            plain.extend([meaning, inside, rest]);
        } else {
            plain.extend(match piece.as_bytes().first() {
                Some(b'n' | b'r') => ["\n", &piece[1..]],
                Some(b't') => ["\t", &piece[1..]],
                Some(b'"' | b'\'' | b'_') => ["", piece],
                Some(b'[' | b']' | b'(' | b')') if !is_escaped => [" ", &piece[1..]],
                _ => ["\n", piece],
            });
        }
        is_escaped = piece.is_empty() && !is_escaped;
    }
    plain
}

/// The inside of the braces that start a text, and what follows them.
fn argument(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix('{')?.split_once('}')
}
