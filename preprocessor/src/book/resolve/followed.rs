//! Finds the figure that a place in the prose follows, and the case that it is in.

use std::cell::OnceCell;
use std::ops::Range;

use sliding_core::Puzzle;
use sliding_lessons::cases::{Situation, Whose};
use sliding_lessons::values::{self, Working};
use sliding_widgets::figures;
use sliding_widgets::formats::Pages;
use sliding_widgets::runtime::BoardUse;
use sliding_words::hash::fnv;

use super::cases::Condition;
use super::figure;
use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::{Case, Fence, Form, Node, Plain};
use crate::settings::BookGoal;

/// What live prose needs to know of its chapter. Each list is in the order of the text.
pub struct Surroundings<'a> {
    /// Tells this text's figures from those of any other on `print.html`.
    source: String,
    goal: &'a BookGoal,
    headings: Vec<usize>,
    /// The fences that have a board, each with its puzzle once that has been asked for.
    figures: Vec<(&'a Fence, OnceCell<Option<Puzzle>>)>,
    /// Each case, with all those of its paragraph.
    cases: Vec<(&'a Case, &'a [Case])>,
}

/// A figure, as the prose that follows it sees it.
pub struct Followed<'a> {
    /// Its `data-name`.
    pub name: u32,
    pub example: &'a Puzzle,
}

impl Followed<'_> {
    pub fn situation(&self) -> Situation {
        Situation::of(self.example, Whose::Example)
    }

    /// The example's value, which is empty in a `case` that the example does not have. Fails if
    /// some board would reach this place without that value.
    pub fn value(
        &self,
        name: &str,
        case: Option<Condition>,
        span: &Range<usize>,
    ) -> Result<String, Diagnostic> {
        let is_shown = |situation| case.as_ref().is_none_or(|case| case.holds(situation));
        let needed = values::condition(name);
        if Situation::all()
            .into_iter()
            .any(|it| is_shown(it) && !it.meets(needed))
        {
            let error = Diagnostic::error(format!("not every board has a `{name}`"), span);
            return Err(error.with_help(format!("put it in a case such as `sliding:if {needed}`")));
        }
        if !is_shown(self.situation()) {
            return Ok(String::new());
        }
        let value = Working::abridged(self.example).value(name);
        Ok(value.map(|value| value.to_string()).unwrap_or_default())
    }
}

impl<'a> Surroundings<'a> {
    pub fn new(nodes: &'a [Node], source: String, goal: &'a BookGoal) -> Self {
        let mut all = Self {
            source,
            goal,
            headings: Vec::new(),
            figures: Vec::new(),
            cases: Vec::new(),
        };
        for Node { span, form } in nodes {
            match form {
                Form::Plain(Plain::Heading) => all.headings.push(span.start),
                Form::Fence(fence) if has_board(fence) => {
                    all.figures.push((fence, OnceCell::new()))
                }
                Form::Cases(cases) => all.cases.extend(cases.iter().map(|it| (it, &cases[..]))),
                _ => {}
            }
        }
        all
    }

    /// The same on every build, and no other figure's in the book.
    pub fn name_of(&self, fence: &Fence) -> u32 {
        fnv(&format!("{} {}", self.source, fence.heading.start))
    }

    /// The nearest figure above, unless there is a heading between and its section has one below.
    /// A figure that has errors reports them itself, so here there are then none.
    pub fn followed(&self, span: &Range<usize>) -> Result<Followed<'_>, Vec<Diagnostic>> {
        let section = |offset| self.headings.partition_point(|&start| start <= offset);
        let is_here =
            |(fence, _): &&(&Fence, _)| section(fence.heading.start) == section(span.start);
        let is_above = |(fence, _): &(&Fence, _)| fence.heading.start < span.start;
        let (above, below) = self
            .figures
            .split_at(self.figures.partition_point(is_above));
        let nearest = [above.last(), below.first()]
            .into_iter()
            .flatten()
            .find(is_here);
        let Some((fence, example)) = nearest.or(above.last()) else {
            let error = Diagnostic::error("this has no figure to follow", span);
            let help = "put a figure with a board above it; or give a value a board of its own";
            return Err(error.with_help(help).into());
        };
        let example = example.get_or_init(|| {
            let resolved = figure::resolve(fence, self.goal, &Pages::default(), None).ok()?;
            resolved.example
        });
        Ok(Followed {
            name: self.name_of(fence),
            example: example.as_ref().ok_or(Vec::new())?,
        })
    }

    /// When the text at this span is shown. None if it is in no case.
    pub fn condition_at(&self, span: &Range<usize>) -> Option<Condition<'a>> {
        let ended = self
            .cases
            .partition_point(|(case, _)| case.body.end < span.end);
        let (case, cases) = self.cases.get(ended)?;
        (case.body.start <= span.start).then(|| Condition::of(case, cases))
    }
}

fn has_board(fence: &Fence) -> bool {
    let kind = figures::named(&fence.kind);
    kind.is_some_and(|kind| !matches!(kind.board, BoardUse::None | BoardUse::List))
}
