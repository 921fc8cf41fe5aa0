//! Tokens that are known by their spelling: HTML, BBCode, TeX, YAML, escapes, dates and arrows.

use super::token::Kind;

/// In a spelling `~` is a space, `¶` a line's end, `@` a digit, `%` any number, and `…` any text up
/// to the next sign. Case does not matter, and the longest match wins.
#[rustfmt::skip]
const SPELLINGS: [(Kind, &str); 11] = [
    (Kind::Quote, r#"\" \'"#),
    (Kind::Delimiter, r"<td> <td~…> <th> <th~…> \t"),
    (Kind::Break, r"<tr> <tr~…> </tr> <table…> </table> <br…> </p> </caption> \n \r \\ \cr \hline
        \begin{…} \begin{…}{…} \end{…} \cline{…} \toprule \midrule \bottomrule"),
    (Kind::Markup, r#"</…> <…=…> <tbody> <thead> <tfoot> <caption> <colgroup> <col> <p> <pre> <code>
        <b> <i> <u> <s> <em> <strong> <span> <font> <center> <kbd> <mark> &gt; &lt; &quot; $$ """
        ''' <!-- (index) [,%] [code] [/code] \phantom{…} \color{…} \textcolor{…} \cellcolor{…}"#),
    (Kind::Markup, "\u{1b}[…m ```python ```text ```json ```js ```java ```cpp ```c ```rust ```yaml"),
    (Kind::Space, r"&nbsp; &#160; &ensp; &emsp; \[ \] \( \) \mathbf \textbf \mathrm \text \boxed
        \fbox \underline \bf \left \right \quad \qquad"),
    (Kind::Mark, r"\square \box \blacksquare \emptyset \varnothing \cdot \bullet \ast \star \circ
        \sqcup \times \top \intercal \_"),
    (Kind::Cell, "#N/A #REF! #NAME? #DIV/0! #VALUE! #NUM! #NULL!"),
    (Kind::Word, "e.g. i.e. [%,]~ 20@@-@@-@@ 20@@/@@/@@ 20@@.@@.@@ @@-@@-20@@ %/%/20@@ %.%.20@@"),
    (Kind::Arrow, r"-> --> ---> => ==> ─► ──► -&gt; \to \rightarrow \longrightarrow \implies"),
    (Kind::Punctuation, "<- <-- <--- <= <=="),
];

pub struct Markup {
    spellings: Vec<(Kind, &'static str)>,
    /// In a row of a table or of YAML, the source's own line breaks are only spaces.
    is_in_row: bool,
}

impl Markup {
    /// Some spellings count only in a text that shows signs of them.
    pub fn new(text: &str) -> Self {
        // No time has a lone digit after a colon, as `2:8:3` has.
        let mut after_colons = text.split(':').skip(1);
        let has_times = !after_colons.any(|after| digits(after) == 1);
        // On one line of letters with no other A, N ends a row and A starts the next.
        let has_na = text.trim().contains(['\n', '1']) || text.matches(['A', 'a']).count() > 1;
        let has_date = text.matches('/').count() == 2 && text.trim().contains('\n');
        let is_yaml = text.lines().filter(starts_yaml_row).count() > 1;
        let seen = [
            (has_times, Kind::Word, "%:@@ %:@@:@@"),
            (has_date, Kind::Word, "@@/@@/@@ @/@@/@@"),
            (has_na, Kind::Cell, "N/A"),
            (text.contains("[/b]"), Kind::Markup, "[b] [/b]"),
            (!text.replace("||", "").contains('|'), Kind::Delimiter, "||"),
            (text.contains("[Just "), Kind::Markup, "Just~"),
            (is_yaml, Kind::Slash, "-~-~ -¶"),
            (is_yaml, Kind::Markup, "-~"),
        ];
        let always = SPELLINGS.map(|(kind, row)| (true, kind, row));
        let mut spellings = Vec::new();
        for (_, kind, row) in seen.into_iter().chain(always).filter(|row| row.0) {
            spellings.extend(row.split_whitespace().map(|spelling| (kind, spelling)));
        }
        Self {
            spellings,
            is_in_row: false,
        }
    }

    /// The kind and length of the token that starts a text, if it is one of these.
    pub fn token(&mut self, text: &str) -> Option<(Kind, usize)> {
        if self.is_in_row && text.starts_with(['\n', '\r', '\t']) {
            return Some((Kind::Space, 1));
        } else if text[digits(text)..].starts_with([' ', ',', '\n', '\t']) {
            return None;
        }
        let spellings = self.spellings.iter().rev();
        let found = spellings.filter_map(|&(kind, it)| Some((kind, length(it, text)?)));
        let (kind, length) = found.max_by_key(|&(_, length)| length)?;
        match (kind, text[..length].to_ascii_lowercase().as_bytes()) {
            (Kind::Slash, _) | (Kind::Break, [b'<', b't', b'r', ..]) => self.is_in_row = true,
            (Kind::Break, [b'<', b'/', b't', ..]) => self.is_in_row = false,
            (Kind::Break, _) if self.is_in_row => return Some((Kind::Space, length)),
            _ => {}
        }
        Some((kind, length))
    }
}

/// YAML gives each cell a line, after a dash. A second dash, or one alone, starts a row.
fn starts_yaml_row(line: &&str) -> bool {
    let cell = line.trim().strip_prefix("- - ");
    line.trim() == "-" || cell.is_some_and(|cell| !cell.contains(' '))
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// How much of the start of a text has this spelling.
fn length(spelling: &str, text: &str) -> Option<usize> {
    const LONGEST_FILLER: usize = 400;
    let (mut spelling, mut rest) = (spelling.chars(), text);
    while let Some(wanted) = spelling.next() {
        let is_end = |c: char| spelling.as_str().starts_with(c) || "<>\n".contains(c);
        let mut filler = rest.char_indices().take(LONGEST_FILLER);
        rest = match wanted {
            '¶' => rest.strip_prefix(['\n', '\r'])?,
            '~' => rest.strip_prefix(' ')?,
            '@' => rest.strip_prefix(|c: char| c.is_ascii_digit())?,
            '%' => rest.get(digits(rest)..).filter(|_| digits(rest) > 0)?,
            '…' => &rest[filler.find(|&(_, c)| is_end(c))?.0..],
            _ => rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&wanted))?,
        };
    }
    Some(text.len() - rest.len())
}
