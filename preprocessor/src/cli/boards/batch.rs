//! The loop that `check`, `solve` and `verify` share: read each board, and print its answer.

use std::io::{self, BufWriter, Write};
use std::iter;
use std::num::NonZeroUsize;

use anyhow::{Error, Result, anyhow};
use sliding_core::Reading;

use super::answer::{Answer, Finding};
use super::board_options::{BoardOptions, GivenBoard, with_option_hint};
use super::in_order::InOrder;
use super::texts::{Origin, Texts};
use super::{json, text};
use crate::cli::pipe;
use crate::cli::status::Status;
use crate::terminal;

/// What a command finds out about a board, besides the verdict. Each thread has a clone.
pub trait Task: FnMut(&Reading, &Origin) -> Result<Finding> + Clone + Send + 'static {}

impl<F: FnMut(&Reading, &Origin) -> Result<Finding> + Clone + Send + 'static> Task for F {}

type Answered = (Origin, Result<Answer>);

/// How a run over the boards went.
pub struct Run {
    /// The worst of any board's.
    pub status: Status,
    /// How many texts were read, unless the output was closed first.
    pub count: Option<usize>,
}

/// Answers every board, in order, on up to this many threads.
pub fn answer_all(
    options: &BoardOptions,
    mut texts: Texts,
    threads: Option<NonZeroUsize>,
    mut task: impl Task,
) -> Result<Run> {
    let given = options.given.clone();
    let mut answer = move |(origin, text): (Origin, Result<String>)| {
        let answer = text.and_then(|text| {
            let reading = read(&given, &text)?;
            let finding = task(&reading, &origin)?;
            Ok(Answer::new(reading, finding))
        });
        (origin, answer)
    };
    let mut printer = Printer {
        output: BufWriter::new(anstream::stdout().lock()),
        json: options.json,
        run: Run {
            status: Status::Success,
            count: None,
        },
    };
    let printed = match threads.filter(|_| texts.has_several()) {
        Some(threads) => {
            let texts = iter::from_fn(move || texts.next(&mut || {}));
            let answers = InOrder::start(threads, texts, answer)?;
            printer.print_all(&mut |before_waiting| answers.next(before_waiting))
        }
        None => {
            printer.print_all(&mut |before_waiting| texts.next(before_waiting).map(&mut answer))
        }
    };
    pipe::ignore_closed(printed)?;
    Ok(printer.run)
}

fn read(given: &GivenBoard, text: &str) -> Result<Reading> {
    const LINES_TRIED: usize = 5;
    given.read(text).map_err(|error| {
        let lines = text.split(['\n', '\r']).filter(|line| !line.is_empty());
        let is_board = |line: &&str| line.len() < text.len() && given.read(line).is_ok();
        if lines.take(LINES_TRIED).filter(is_board).count() > 1 {
            anyhow!("{error} If each line is a board, use --each-line.")
        } else {
            with_option_hint(error)
        }
    })
}

/// Gives the next answer, and calls its argument first if it must wait.
type Next<'a> = &'a mut dyn FnMut(&mut dyn FnMut()) -> Option<Answered>;

struct Printer<W> {
    output: W,
    json: bool,
    /// It is kept here so that it survives a closed pipe.
    run: Run,
}

impl<W: Write> Printer<W> {
    fn print_all(&mut self, next: Next) -> Result<()> {
        let mut count = 0;
        loop {
            let mut flushed = Ok(());
            let answered = next(&mut || flushed = self.output.flush());
            flushed?;
            match answered {
                Some((origin, Ok(answer))) => self.print(&origin, &answer)?,
                Some((origin, Err(error))) => self.report(&origin, &error)?,
                None => break,
            }
            count += 1;
        }
        self.run.count = Some(count);
        Ok(self.output.flush()?)
    }

    fn print(&mut self, origin: &Origin, answer: &Answer) -> io::Result<()> {
        self.run.status = self.run.status.max(answer.status());
        if self.json {
            json::write_answer(&mut self.output, origin, answer)
        } else {
            text::write_answer(&mut self.output, origin, answer)
        }
    }

    fn report(&mut self, origin: &Origin, error: &Error) -> io::Result<()> {
        self.run.status = Status::Failure;
        let error = format!("{error:#}");
        let line = origin.line.map(|line| format!("line {line}"));
        let mut parts: Vec<&str> = origin
            .file
            .iter()
            .chain(&line)
            .map(String::as_str)
            .collect();
        if self.json && !parts.is_empty() {
            json::write_error(&mut self.output, origin, &error)?;
        }
        // Flushed first, so that a terminal shows answers and errors in the order of their lines.
        self.output.flush()?;
        parts.push(&error);
        terminal::try_error(&parts.join(": "))
    }
}
