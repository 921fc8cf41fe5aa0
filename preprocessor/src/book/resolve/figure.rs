//! Turns a `sliding` fence into a figure, checking its options and what it expects.

use std::ops::Range;

use sliding_core::{Note, Reading};
use sliding_widgets::Keeper;
use sliding_widgets::figures::{self, Kind, census};
use sliding_widgets::runtime::BoardUse;
use sliding_widgets::wire::{Culprit, Pages, Query, Setup, SetupError};

use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::{Body, Fence};
use crate::book::{kinds, values};

/// Options that only the build uses, so the figure is not given them.
const BUILD_OPTIONS: [&str; 2] = ["caption", "expect"];

/// Options that every figure with a board takes.
const BOARD_OPTIONS: [&str; 3] = ["goal", "width", "expect"];

const OPTIONS_HELP: &str = "options are `key: value` lines";

pub struct ResolvedFigure<'a> {
    pub kind: &'static Kind,
    /// What the browser will make the figure from.
    pub fields: Query,
    pub figure: Box<Keeper>,
    /// How its board was read, if it has one.
    pub reading: Option<Reading>,
    pub body: Body<'a>,
    pub heading: &'a Range<usize>,
    /// The board's lines, or the heading if there are none.
    pub board_span: Range<usize>,
}

pub fn resolve<'a>(
    fence: &'a Fence,
    link_targets: &Pages,
) -> Result<ResolvedFigure<'a>, Vec<Diagnostic>> {
    let Some(kind) = figures::named(&fence.kind) else {
        return Err(vec![unknown_kind(fence)]);
    };
    let (body, mut errors) = fence.split(&known_options(kind));
    let board_span = body.board_span().unwrap_or(fence.heading.clone());
    let fields = fields(kind, &body, link_targets);
    let setup = Setup::new(fields.clone(), "", 0);

    let figure = kind.figure(&setup);
    if let Err(why) = &figure {
        errors.push(refusal(why, &body, &board_span));
    }

    let reading = setup.reading().ok().cloned();
    if kind.board == BoardUse::None && !body.board.is_empty() {
        let message = format!("`{}` takes no board", kind.name);
        errors.push(Diagnostic::error(message, &board_span).with_help(OPTIONS_HELP));
    } else if let Some(reading) = &reading {
        errors.extend(skipped_lines(reading, &board_span));
        if let Some(expect) = body.setting("expect") {
            errors.extend(values::check_claims(
                expect.value,
                &reading.puzzle,
                expect.span,
            ));
        }
    }

    match figure {
        Ok(figure) if errors.is_empty() => Ok(ResolvedFigure {
            kind,
            fields,
            figure: Box::new(figure),
            reading,
            body,
            heading: &fence.heading,
            board_span,
        }),
        _ => Err(errors),
    }
}

fn unknown_kind(fence: &Fence) -> Diagnostic {
    if fence.kind.is_empty() {
        Diagnostic::error("this fence names no figure", &fence.heading)
            .with_help("write its kind, as in `sliding checker`")
    } else {
        Diagnostic::unknown("figure", &fence.kind, &kinds::names(), &fence.heading)
    }
}

fn known_options(kind: &Kind) -> Vec<&'static str> {
    let mut known = vec!["caption"];
    if kind.board != BoardUse::None {
        known.extend(BOARD_OPTIONS);
    }
    known.extend(kind.options);
    known
}

/// What the figure starts from, in the build and again in the browser.
fn fields(kind: &Kind, body: &Body, link_targets: &Pages) -> Query {
    let mut fields = link_targets.to_query();
    for setting in &body.settings {
        if !BUILD_OPTIONS.contains(&setting.key) {
            fields.set(setting.key, setting.value);
        }
    }
    fields.set("board", &body.board_text());
    if kind.name == census::NAME {
        census::add_result(&mut fields, &|shape| values::census(shape).ok());
    }
    fields
}

/// The error for a figure that refused its setup, placed on the line that caused it.
fn refusal(error: &SetupError, body: &Body, board_span: &Range<usize>) -> Diagnostic {
    if let Some(goal) = body.setting("goal")
        && goal.value.is_empty()
    {
        return Diagnostic::error("this goal is empty", goal.span)
            .with_help("write it on the same line, with `/` between its rows");
    }
    let setting = match error.culprit {
        Culprit::Option(name) => body.setting(name),
        Culprit::Board => None,
    };
    let span = setting.map_or(board_span, |setting| setting.span);
    Diagnostic::error(error.message.in_english(), span)
}

/// The reader skips lines that look like titles. In a fence, one is more likely a mistyped option.
fn skipped_lines(reading: &Reading, board_span: &Range<usize>) -> Vec<Diagnostic> {
    reading
        .assumptions
        .iter()
        .filter(|note| matches!(note.innermost(), Note::TitleLeftOut(_)))
        .map(|note| Diagnostic::error(note.to_string(), board_span).with_help(OPTIONS_HELP))
        .collect()
}
