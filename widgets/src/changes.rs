//! Finds the parts of a view that changed, in its text. The browser then parses only those: parsing
//! a whole 12×12 board on every slide takes a slow phone most of a frame.

/// An element to bring up to date.
#[derive(Debug, PartialEq)]
pub struct Change<'a> {
    /// Which child to take at each level, to reach it.
    pub path: Vec<u32>,
    /// All of it, or just its opening tag when what is inside has changes of its own or none.
    pub html: &'a str,
    pub is_whole: bool,
}

/// A view, with its elements found in one pass.
#[derive(Default)]
pub struct Outline {
    pub html: String,
    /// In the order that they open. The first stands for the whole view.
    elements: Vec<Element>,
}

#[derive(Clone, Copy, Default)]
struct Element {
    start: usize,
    /// Where its opening tag ends.
    inside: usize,
    end: usize,
    /// The first element after its own descendants.
    next: usize,
    /// Search and translation add elements to text, so beside text a child's number cannot be trusted.
    has_text: bool,
}

impl Outline {
    /// A view escapes every `<` and `>` that is not a tag's, and closes every element but `input`.
    pub fn new(html: String) -> Self {
        let (mut elements, mut open, mut done) = (vec![Element::default()], vec![0], 0);
        let mut brackets =
            html.bytes().enumerate().filter(|&(_, byte)| byte == b'<' || byte == b'>').map(|(at, _)| at);
        while let (Some(start), Some(last), Some(&parent)) = (brackets.next(), brackets.next(), open.last()) {
            let tag = &html.as_bytes()[start..];
            elements[parent].has_text |= start > done;
            done = last + 1;
            if tag[1] != b'/' {
                open.push(elements.len());
                elements.push(Element { start, inside: done, ..Element::default() });
            }
            if let Some(closed) =
                open.pop_if(|_| tag[1] == b'/' || (tag[1] == b'i' && tag.starts_with(b"<input")))
            {
                (elements[closed].end, elements[closed].next) = (done, elements.len());
            }
        }
        elements[0].next = elements.len();
        Self { html, elements }
    }

    /// What differs from an older view, or none if they are too unlike to say.
    pub fn changes(&self, old: &Self) -> Option<Vec<Change<'_>>> {
        let mut found = Vec::new();
        self.compare(0, old, 0, &mut Vec::new(), &mut found)?;
        Some(found)
    }

    fn children(&self, parent: usize) -> Option<Vec<usize>> {
        let end = self.elements.get(parent).filter(|parent| !parent.has_text)?.next;
        let inside = |child: usize| (child < end).then_some(child);
        Some(std::iter::successors(inside(parent + 1), |&child| inside(self.elements[child].next)).collect())
    }

    fn compare<'a>(
        &'a self,
        ours: usize,
        old: &Self,
        theirs: usize,
        path: &mut Vec<u32>,
        found: &mut Vec<Change<'a>>,
    ) -> Option<()> {
        let (ours, theirs) = (self.children(ours)?, old.children(theirs)?);
        if ours.len() != theirs.len() {
            return None;
        }
        for (at, (ours, theirs)) in ours.into_iter().zip(theirs).enumerate() {
            let (now, was) = (self.elements[ours], old.elements[theirs]);
            let (html, tag) = (&self.html[now.start..now.end], &self.html[now.start..now.inside]);
            path.push(at as u32);
            // A drawing's children only parse rightly inside it.
            let old_tag = &old.html[was.start..was.inside];
            let may_look_in =
                (tag.starts_with("<div") && old_tag.starts_with("<div") && !tag.contains("data-key"))
                    || (tag == old_tag && !tag.starts_with("<svg"));
            if *html != old.html[was.start..was.end] {
                let is_whole = !may_look_in || self.compare(ours, old, theirs, path, found).is_none();
                if is_whole || tag != old_tag {
                    found.push(Change {
                        path: path.clone(),
                        html: if is_whole { html } else { tag },
                        is_whole,
                    });
                }
            }
            path.pop();
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn changed(old: &str, new: &str, wanted: &[(&[u32], &str)]) {
        let wanted: Vec<Change> = wanted
            .iter()
            .map(|&(path, html)| Change { path: path.into(), html, is_whole: !html.starts_with("<div") })
            .collect();
        assert_eq!(Outline::new(new.into()).changes(&Outline::new(old.into())), Some(wanted));
    }

    #[test]
    fn only_the_smallest_changed_elements_are_given() {
        changed(
            "<a><b>1</b><input x=\"1\"><b>2</b></a>",
            "<a><b>1</b><input x=\"2\"><b>é</b></a>",
            &[(&[0, 1], "<input x=\"2\">"), (&[0, 2], "<b>é</b>")],
        );
        changed("<a></a>", "<a></a>", &[]);
        changed("<div><b>1</b></div>", "<div x><b>2</b></div>", &[(&[0, 0], "<b>2</b>"), (&[0], "<div x>")]);
    }

    #[test]
    fn it_does_not_look_past_text_a_new_child_or_a_drawing() {
        for (old, new) in [
            ("<p>a <b>1</b></p>", "<p>a <b>2</b></p>"),
            ("<p></p>", "<p><b></b></p>"),
            ("<svg><g>1</g></svg>", "<svg><g>2</g></svg>"),
        ] {
            changed(old, new, &[(&[0], new)]);
        }
        assert_eq!(Outline::new("<a></a>".into()).changes(&Outline::default()), None);
    }
}
