//! Replaces parts of a chapter by offset, so that every other byte stays as it was.

use std::ops::Range;

/// New text for a span of the chapter.
pub struct Splice {
    span: Range<usize>,
    text: String,
}

impl Splice {
    /// The text exactly as it is given.
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self {
            span,
            text: text.into(),
        }
    }

    /// A block, then a blank line, kept inside whatever list or quote the span is in.
    pub fn block(content: &str, span: &Range<usize>, block: &str) -> Self {
        Self::lines(content, span, &format!("{block}\n"))
    }

    /// Text whose later lines are kept inside whatever list or quote the span is in.
    pub fn lines(content: &str, span: &Range<usize>, text: &str) -> Self {
        // Quote marks are repeated on every line, while list markers become indentation.
        let line_start = content[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let prefix = content[line_start..span.start].replace(|c| c != '>' && c != '\t', " ");
        Self::new(span.clone(), text.replace('\n', &format!("\n{prefix}")))
    }

    /// Text within a line. A number that opens the line and has `.` or `)` after it would start a
    /// list, so its first digit is then written as an entity.
    pub fn inline(content: &str, span: &Range<usize>, text: &str) -> Self {
        let before = content[..span.start].chars().rev();
        let opens_line = !before.take_while(|c| *c != '\n').any(char::is_alphabetic);
        let has_list_mark = content[span.end..].starts_with(['.', ')']);
        let text = match text.chars().next() {
            Some(first) if first.is_ascii_digit() && opens_line && has_list_mark => {
                format!("&#{};{}", u32::from(first), &text[1..])
            }
            _ => text.into(),
        };
        Self::new(span.clone(), text)
    }
}

/// The content with the splices made. One that is inside another is lost with the rest of that.
pub fn apply(content: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
    let mut result = String::new();
    let mut copied_to = 0;
    for splice in splices {
        if splice.span.start < copied_to {
            continue;
        }
        result += &content[copied_to..splice.span.start];
        result += &splice.text;
        copied_to = splice.span.end;
    }
    result + &content[copied_to..]
}
