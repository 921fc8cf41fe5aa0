//! The loop that `check`, `solve` and `verify` share: read each board, and print its answer.

use std::io::{self, BufWriter, Write};
use std::iter;
use std::num::NonZeroUsize;

use anyhow::{Error, Result, anyhow};
use sliding_core::{Cause, Reading};

use super::answer::{Answer, Finding, Location};
use super::board_options::{BoardOptions, GivenBoard};
use super::each_board::Boards;
use super::input::Input;
use super::lines::Lines;
use super::question::with_choices;
use super::{in_order, json, text};
use crate::cli::pipe;
use crate::cli::status::Status;
use crate::terminal;

/// A board's text or its answer, or why there is none.
type Located<T> = (Location, Result<T>);

/// An input's texts, each with its line.
type Texts = Box<dyn Iterator<Item = (Option<usize>, Result<String>)> + Send>;

/// A board's place in its batch.
#[derive(Clone, Copy)]
pub struct Turn {
    pub index: usize,
    /// How many more boards are known to follow it.
    pub to_come: usize,
}

/// What a command calls the boards that end with each [`Status`].
pub type Outcomes = [&'static str; 3];

pub const VERDICTS: Outcomes = ["solvable", "unsolvable", "unanswered"];

/// The boards that the arguments name.
pub struct Batch {
    options: BoardOptions,
    pub inputs: Vec<Input>,
}

/// How a batch went.
#[derive(Default)]
pub struct Summary {
    /// The worst of any board's.
    pub status: Status,
    /// How many texts were read, unless the output was closed first.
    pub count: Option<usize>,
    /// How many boards ended with each status.
    totals: [usize; 3],
}

impl Batch {
    pub fn new(options: BoardOptions) -> Result<Self> {
        let inputs = options.given.inputs()?;
        Ok(Self { options, inputs })
    }

    pub fn has_several(&self) -> bool {
        self.is_split() || self.inputs.len() > 1
    }

    fn is_split(&self) -> bool {
        self.options.each_line || self.options.each_board
    }

    /// Answers every board, in order, on up to this many threads. `task` gets a board and its
    /// turn, and each thread has a clone of it.
    pub fn answer(
        self,
        threads: Option<NonZeroUsize>,
        outcomes: Outcomes,
        mut task: impl FnMut(&Reading, Turn) -> Result<Finding> + Clone + Send + 'static,
    ) -> Result<Summary> {
        let (given, as_json) = (self.options.given.clone(), self.options.json);
        let is_split = self.is_split();
        let answer = move |(turn, (location, text)): (Turn, Located<String>)| {
            let answer = text.and_then(|text| {
                let reading = read(&given, &text, is_split)?;
                let finding = task(&reading, turn)?;
                Ok(Answer {
                    analysis: reading.puzzle.analyse(),
                    reading,
                    finding,
                })
            });
            (location, answer)
        };
        let threads = threads.filter(|_| self.has_several());
        let texts = InTurn(self.texts().enumerate());
        let answers: &mut dyn Iterator<Item = _> = match threads {
            Some(threads) => &mut in_order::map(threads, texts, answer)?,
            None => &mut texts.map(answer),
        };
        let mut summary = Summary::default();
        pipe::ignore_closed(print_all(answers, as_json, &mut summary))?;
        if is_split && summary.count.is_some() {
            let parts = iter::zip(summary.totals, outcomes).map(|(n, word)| format!("{n} {word}"));
            let total: usize = summary.totals.iter().sum();
            let parts = Vec::from_iter(parts).join(", ");
            terminal::info(&format!("{total} in all: {parts}."));
        }
        Ok(summary)
    }

    /// Each board's text in turn. An input is opened only when its turn comes.
    fn texts(self) -> impl Iterator<Item = Located<String>> + Send {
        let names_files = self.inputs.len() > 1;
        self.inputs.into_iter().flat_map(move |input| {
            let file = names_files.then(|| input.name());
            let texts = texts_of(&input, &self.options);
            let texts = texts.unwrap_or_else(|error| Box::new(iter::once((None, Err(error)))));
            let is_numbered = self.options.each_board;
            iter::zip(1.., texts).map(move |(number, (line, text))| {
                let (file, board) = (file.clone(), line.and(is_numbered.then_some(number)));
                (Location { file, line, board }, text)
            })
        })
    }
}

/// Gives each item its [`Turn`].
struct InTurn<I>(iter::Enumerate<I>);

impl<I: Iterator> Iterator for InTurn<I> {
    type Item = (Turn, I::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let (index, item) = self.0.next()?;
        let to_come = self.0.size_hint().0;
        Some((Turn { index, to_come }, item))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

fn texts_of(input: &Input, options: &BoardOptions) -> Result<Texts> {
    let is_goal_given = options.given.goal.is_some();
    Ok(if options.each_line {
        Box::new(Lines::open(input, is_goal_given)?)
    } else if options.each_board {
        Box::new(Boards::open(input, is_goal_given)?)
    } else {
        Box::new(iter::once((None, input.whole())))
    })
}

fn read(given: &GivenBoard, text: &str, is_split: bool) -> Result<Reading> {
    const LINES_TRIED: usize = 5;
    given.read(text).map_err(|error| {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        let is_board = |line: &&str| line.len() < text.len() && given.read(line).is_ok();
        let question = with_choices(&error);
        if lines.take(LINES_TRIED).filter(is_board).count() > 1 {
            anyhow!("{question}\nIf each line is a board, use --each-line.")
        } else if *error.cause() == Cause::SeveralBoards && !is_split {
            anyhow!("{question}\nTo answer every board in it, use --each-board.")
        } else {
            question
        }
    })
}

/// Output is buffered only while `size_hint` promises another answer, so that a slow pipe or a slow
/// search holds none back. `summary` is kept up to date, as the output may close at any point.
fn print_all(
    answers: &mut dyn Iterator<Item = Located<Answer>>,
    as_json: bool,
    summary: &mut Summary,
) -> Result<()> {
    let output = &mut BufWriter::new(anstream::stdout().lock());
    let mut count = 0;
    while let Some((location, answer)) = answers.next() {
        let status = answer.as_ref().map_or(Status::Failure, Answer::status);
        summary.status = summary.status.max(status);
        // A fault of the whole input is no board's.
        summary.totals[status as usize] += usize::from(location.line.is_some());
        match answer {
            Ok(answer) if as_json => json::write_answer(output, &location, &answer)?,
            Ok(answer) => text::write_answer(output, &location, &answer)?,
            Err(error) => report(output, as_json, &location, &error)?,
        }
        if answers.size_hint().0 == 0 {
            output.flush()?;
        }
        count += 1;
    }
    summary.count = Some(count);
    Ok(output.flush()?)
}

fn report(output: &mut impl Write, as_json: bool, at: &Location, error: &Error) -> io::Result<()> {
    let error = format!("{error:#}");
    let mut parts = Vec::from_iter(at.file.clone());
    let board = at.board.map_or(String::new(), |it| format!("board {it}, "));
    parts.extend(at.line.map(|line| format!("{board}line {line}")));
    if as_json && !parts.is_empty() {
        json::write_error(output, at, &error)?;
    }
    // Flushed first, so that a terminal shows answers and errors in the order of their lines.
    output.flush()?;
    parts.push(error);
    terminal::try_error(&parts.join(": "))
}
