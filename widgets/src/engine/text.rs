//! Reads the reader's texts: a board, a goal by itself, or a link.

use std::ops::Range;

use sliding_core::{Cause, Goal, Note, ReadError, Reading, catalogue, read_pasted};
use sliding_words::{Message, msg};

use crate::formats::job::Text;
use crate::formats::{Offer, Parsed, Refusal, Report};

/// How many characters an excerpt keeps at each end of a long stretch.
const KEPT: usize = 100;

const MOST_EXCERPT_PARTS: usize = 51;

pub fn board(Text { text, goal, .. }: &Text) -> Report {
    report(text, read_pasted(text, goal.as_deref(), None))
}

/// A flat goal takes the board's width; one with rows of its own is read as it stands.
pub fn goal(Text { text, shape, .. }: &Text) -> Option<Report> {
    let shape = (*shape)?;
    let reading = lone_goal(text, Some(shape.columns())).or_else(|error| match error.choices() {
        [] => lone_goal(text, None),
        _ => Err(error),
    });
    Some(match reading {
        Err(error) if !error.shapes().is_empty() => {
            Report::Refused(msg::goal_does_not_fit(shape).into())
        }
        reading => report(text, reading),
    })
}

pub fn link(query: &str) -> Report {
    match sliding_core::read_link(query) {
        Ok(reading) => Report::Parsed(reading.into()),
        Err(error) => Report::Refused(msg::link_is_damaged(Message::of(&error)).into()),
    }
}

/// Here a text's only board may well be called the goal.
fn lone_goal(text: &str, width: Option<usize>) -> Result<Reading, ReadError> {
    let mut reading = match read_pasted(text, None, width) {
        Err(error) if matches!(error.cause(), Cause::GoalNeeded | Cause::OnlyGoal) => {
            sliding_core::read(text, Goal::Standard.name(), width)
        }
        reading => reading,
    }?;
    let notes = &mut reading.assumptions;
    notes.retain(|note| *note != Note::GoalNotRead);
    Ok(reading)
}

/// A reading that ignored some words is a question too, with one answer.
fn report(text: &str, reading: Result<Reading, ReadError>) -> Report {
    match reading {
        Ok(reading) if reading.ignored.is_empty() => Report::Parsed(reading.into()),
        unsure => Report::Refused(refusal(text, &unsure)),
    }
}

fn refusal(text: &str, reading: &Result<Reading, ReadError>) -> Refusal {
    let (mut refusal, choices) = match reading {
        Ok(reading) => (
            Refusal::from(Message::from(catalogue::words_ignored())),
            vec![(catalogue::answer_yes(), reading)],
        ),
        Err(error) => {
            let choices = error.choices().iter();
            let choices = choices.map(|it| (it.label.clone(), &it.reading));
            (Message::of(error).into(), choices.collect())
        }
    };
    let cause = reading.as_ref().err().map(ReadError::cause);
    refusal.asks_goal = cause == Some(&Cause::GoalNeeded);
    let rows = choices.iter().flat_map(|(_, reading)| &reading.rows);
    refusal.excerpt = excerpt(text, rows.cloned().collect());
    for (label, reading) in choices {
        let (label, mut parsed) = (Message::from(label), Parsed::from(reading.clone()));
        // Without this, the note would only say that the words on the order were left out.
        if cause == Some(&Cause::Order) {
            parsed.assumed.insert(0, label.clone());
        }
        refusal.offers.push(Offer { label, parsed });
    }
    refusal
}

/// The text in parts, of which every second is rows. Empty if there are no rows.
fn excerpt(text: &str, mut rows: Vec<Range<usize>>) -> Vec<String> {
    rows.sort_by_key(|row| row.start);
    let mut cuts = vec![0];
    for row in rows {
        let last = cuts.len() - 1;
        let between = text.get(cuts[last]..row.start).unwrap_or_default();
        if last > 0 && !between.contains(char::is_alphanumeric) {
            cuts[last] = cuts[last].max(row.end);
        } else {
            cuts.extend([row.start, row.end]);
        }
    }
    cuts.truncate(MOST_EXCERPT_PARTS);
    cuts.extend((cuts.len() > 1).then_some(text.len()));
    let parts = cuts.windows(2).map(|cut| shortened(&text[cut[0]..cut[1]]));
    parts.collect()
}

fn shortened(text: &str) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(KEPT), starts.nth_back(KEPT)) {
        (Some(head), Some(tail)) => format!("{} … {}", &text[..head], &text[tail..]),
        _ => text.into(),
    }
}
