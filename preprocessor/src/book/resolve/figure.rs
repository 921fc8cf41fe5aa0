//! Turns a `sliding` fence into a figure, checking its options and what it expects.

use std::ops::Range;

use sliding_core::{Puzzle, Reading};
use sliding_widgets::figures::{self, Kind, census, strip};
use sliding_widgets::formats::{Culprit, Fields, Pages, Query, Setup, SetupError};
use sliding_widgets::runtime::BoardUse;
use sliding_widgets::{Keeper, engine};

use super::image::Image;
use super::{assumptions, question};
use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::{Body, Fence, Line};
use crate::book::{kinds, values};
use crate::settings::BookGoal;

/// Options that every figure takes: words about its example, and words about any board.
pub const WORDS_UNDER: [&str; 2] = ["caption", "legend"];

/// Options that every figure with a board takes.
const BOARD_OPTIONS: [&str; 3] = ["goal", "width", "expect"];

const OPTIONS_HELP: &str = "options are `key: value` lines";

pub struct ResolvedFigure<'a> {
    pub kind: &'static Kind,
    /// What the browser will make the figure from.
    pub fields: Query,
    pub figure: Keeper,
    /// The board that it opens on.
    pub example: Option<Puzzle>,
    /// None until it has been found.
    pub image: Option<Image>,
    pub body: Body<'a>,
    pub heading: &'a Range<usize>,
}

/// `above` is the board that a question is about, if its own fence has none.
pub fn resolve<'a>(
    fence: &'a Fence,
    goal: &BookGoal,
    link_targets: &Pages,
    above: Option<&Puzzle>,
) -> Result<ResolvedFigure<'a>, Vec<Diagnostic>> {
    let Some(kind) = figures::named(&fence.kind) else {
        return Err(vec![unknown_kind(fence)]);
    };
    let (body, mut errors) = fence.split(&known_options(kind));
    let board_span = body.board_span().unwrap_or(fence.heading.clone());
    let mut options = options(kind, &body, goal, link_targets);
    let mut readings = Vec::new();
    for board in read_boards(kind, &body, &options, &board_span) {
        let (reading, span) = match board {
            Ok(board) => board,
            Err(error) => {
                errors.push(error);
                continue;
            }
        };
        errors.extend(assumptions::errors(&reading, &span));
        if let Some(expect) = body.setting("expect") {
            errors.extend(values::check_claims(
                expect.value,
                &reading.puzzle,
                expect.span,
            ));
        }
        readings.push(reading);
    }
    // With no board, the figure's own refusal would only repeat that.
    if readings.is_empty() && kind.board != BoardUse::None && !errors.is_empty() {
        return Err(errors);
    }
    let own = readings.first().map(|reading| reading.puzzle.clone());
    if let Err(more) = question::compute_answers(&body, own.as_ref().or(above), goal, &mut options)
    {
        errors.extend(more);
        return Err(errors);
    }
    let made = engine::fence::setup(options, readings)
        .and_then(|fields| Ok((kind.figure(&Setup::new(fields.clone(), "", 0))?, fields)));
    match made {
        Ok((figure, fields)) if errors.is_empty() => {
            return Ok(ResolvedFigure {
                kind,
                fields,
                example: figure.puzzle().cloned().or(own),
                figure,
                image: None,
                body,
                heading: &fence.heading,
            });
        }
        Ok(_) => {}
        Err(why) => errors.push(refusal(&why, &body, &board_span)),
    }
    Err(errors)
}

/// A board and where it is written, or why it cannot be read.
type ReadBoard = Result<(Reading, Range<usize>), Diagnostic>;

fn read_boards(kind: &Kind, body: &Body, options: &Query, span: &Range<usize>) -> Vec<ReadBoard> {
    match kind.board {
        BoardUse::None if body.board.is_empty() => Vec::new(),
        BoardUse::None => {
            let message = format!("`{}` takes no board", kind.name);
            vec![Err(Diagnostic::error(message, span).with_help(OPTIONS_HELP))]
        }
        BoardUse::List => {
            let boards = body.paragraphs().flat_map(boards_in);
            boards
                .map(|lines| read_one_of_list(lines, options))
                .collect()
        }
        _ => vec![match engine::fence::read(&body.board_text(), options) {
            Ok(reading) => Ok((reading, span.clone())),
            Err(why) => Err(refusal(&why, body, span)),
        }],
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
    let mut known = WORDS_UNDER.to_vec();
    match kind.board {
        BoardUse::None => {}
        BoardUse::List => known.push("goal"),
        _ => known.extend(BOARD_OPTIONS),
    }
    known.extend(kind.can_follow().then_some(Keeper::YOURS));
    known.extend(kind.options);
    known
}

/// All that the figure starts from, apart from its boards.
fn options(kind: &Kind, body: &Body, goal: &BookGoal, link_targets: &Pages) -> Query {
    let mut options = link_targets.to_fields();
    if let Some(goal) = goal.text().filter(|_| kind.board != BoardUse::None) {
        options.set("goal", goal);
    }
    for setting in &body.settings {
        // The others are the build's alone.
        if setting.key != "expect" && !WORDS_UNDER.contains(&setting.key) {
            options.set(setting.key, setting.value);
        }
    }
    match kind.name {
        census::NAME => census::with_result(options, &|shape| values::census(shape).ok()),
        strip::NAME => strip::with_strict_boards(options),
        _ => options,
    }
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

fn read_one_of_list(lines: &[&Line], options: &Query) -> ReadBoard {
    let span = lines[0].span.start..lines[lines.len() - 1].span.end;
    let text: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    match engine::fence::read(&text.join("\n"), options) {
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
