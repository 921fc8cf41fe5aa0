//! Turns a `sliding` fence into a figure, checking its options and what it expects.

use std::ops::Range;

use sliding_core::{Board, Reading};
use sliding_widgets::Keeper;
use sliding_widgets::figures::{self, Kind, census};
use sliding_widgets::formats::{BOARDS, Culprit, Pages, Query, Setup, SetupError, link};
use sliding_widgets::runtime::BoardUse;
use sliding_words::join;

use super::assumptions;
use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::{Body, Fence, Line};
use crate::book::{kinds, values};
use crate::settings::BookGoal;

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
    pub body: Body<'a>,
    pub heading: &'a Range<usize>,
}

pub fn resolve<'a>(
    fence: &'a Fence,
    goal: &BookGoal,
    link_targets: &Pages,
) -> Result<ResolvedFigure<'a>, Vec<Diagnostic>> {
    let Some(kind) = figures::named(&fence.kind) else {
        return Err(vec![unknown_kind(fence)]);
    };
    let (body, mut errors) = fence.split(&known_options(kind));
    let board_span = body.board_span().unwrap_or(fence.heading.clone());
    let mut fields = fields(kind, &body, goal, link_targets);
    let mut readings = Vec::new();
    if kind.board == BoardUse::List {
        for lines in body.paragraphs().flat_map(boards_in) {
            match read_one_of_list(lines, &fields) {
                Ok(reading) => readings.push(reading),
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let boards: Vec<&Board> = readings.iter().map(|(it, _)| it.puzzle.board()).collect();
        fields = fields.with_some(BOARDS, (!boards.is_empty()).then(|| join(&boards, "|")));
    }
    let setup = Setup::new(fields.clone(), "", 0);

    let figure = kind.figure(&setup);
    if let Err(why) = &figure {
        errors.push(refusal(why, &body, &board_span));
    }

    if kind.board == BoardUse::None && !body.board.is_empty() {
        let message = format!("`{}` takes no board", kind.name);
        errors.push(Diagnostic::error(message, &board_span).with_help(OPTIONS_HELP));
    } else if let Ok(reading) = setup.reading() {
        readings.push((reading.clone(), board_span));
    }
    for (reading, span) in &readings {
        errors.extend(assumptions::errors(reading, span));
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
            body,
            heading: &fence.heading,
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
    match kind.board {
        BoardUse::None => {}
        BoardUse::List => known.push("goal"),
        _ => known.extend(BOARD_OPTIONS),
    }
    known.extend(kind.options);
    known
}

/// What the figure starts from, in the build and again in the browser.
fn fields(kind: &Kind, body: &Body, goal: &BookGoal, link_targets: &Pages) -> Query {
    let goal = goal.text().filter(|_| kind.board != BoardUse::None);
    let mut fields = link_targets.to_query().with_some("goal", goal);
    for setting in &body.settings {
        if !BUILD_OPTIONS.contains(&setting.key) {
            fields.set(setting.key, setting.value);
        }
    }
    let board = match kind.board {
        BoardUse::List => String::new(),
        _ => body.board_text(),
    };
    fields.set("board", &board);
    if kind.name == census::NAME {
        census::add_result(&mut fields, &|shape| values::census(shape).ok());
    }
    fields
}

/// A paragraph of a list is one board, unless its lines have rows of their own.
fn boards_in<'a, 'b>(lines: &'a [&'b Line]) -> impl Iterator<Item = &'a [&'b Line]> {
    let has_rows = |line: &&Line| line.text.trim_end_matches(['/', ' ']).contains('/');
    lines.chunks(if lines.iter().any(has_rows) {
        1
    } else {
        lines.len()
    })
}

fn read_one_of_list(
    lines: &[&Line],
    fields: &Query,
) -> Result<(Reading, Range<usize>), Diagnostic> {
    let span = lines[0].span.start..lines[lines.len() - 1].span.end;
    let text: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let mut fields = fields.clone();
    fields.set("board", &text.join("\n"));
    match link::read_fields(&fields) {
        Ok(reading) if reading.has_twins() => Err(Diagnostic::error(
            "a list's boards cannot have identical tiles",
            &span,
        )),
        Ok(reading) => Ok((reading, span)),
        Err(error) => Err(
            Diagnostic::error(error.message.in_english(), &span).with_help(
                "write a board a line with `/` between rows, or leave a blank line between boards",
            ),
        ),
    }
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
