//! Checks that every board has just one of a paragraph's cases.

use sliding_lessons::cases::{INCOMPLETE, NOT, Situation, WORDS, holds};

use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::Case;

/// When a case is shown, as [`holds`] takes it.
pub struct Condition<'a> {
    pub own: &'a str,
    pub rivals: String,
}

impl<'a> Condition<'a> {
    /// `sliding:else` gives way to all the other `cases`, in whatever order a translator puts them.
    pub fn of(case: &'a Case, cases: &[Case]) -> Self {
        let others = cases.iter().filter_map(|it| it.condition.as_deref());
        let rivals = others.filter(|_| case.condition.is_none());
        Self {
            own: case.condition.as_deref().unwrap_or(""),
            rivals: Vec::from_iter(rivals).join(";"),
        }
    }

    pub fn holds(&self, situation: Situation) -> bool {
        holds(Some(situation), self.own, &self.rivals)
    }
}

pub fn check(cases: &[Case]) -> Result<(), Diagnostic> {
    cases.iter().try_for_each(|case| check_one(case, cases))?;
    for situation in Situation::all() {
        let words = situation.0.join(" ");
        let is_shown = |case: &&Case| Condition::of(case, cases).holds(situation);
        match Vec::from_iter(cases.iter().filter(is_shown))[..] {
            [_] => {}
            [] => {
                let message = format!("no case here is for a board that is `{words}`");
                let help = "add one, or end with `sliding:else`, which may have no words";
                return Err(Diagnostic::error(message, &cases[0].mark).with_help(help));
            }
            [_, second, ..] => {
                let message = format!("two cases here are for a board that is `{words}`");
                let help = "narrow one with another word, or with `not` and a word";
                return Err(Diagnostic::error(message, &second.mark).with_help(help));
            }
        }
    }
    Ok(())
}

fn check_one(case: &Case, cases: &[Case]) -> Result<(), Diagnostic> {
    let error = |message| Err(Diagnostic::error(message, &case.mark));
    if case.is_nested {
        return error("a case cannot open inside emphasis or a link");
    }
    let condition = Condition::of(case, cases);
    if condition.own == INCOMPLETE {
        return Ok(());
    }
    let known = WORDS.concat();
    if let Some(written) = &case.condition {
        let mut words = written.split(' ');
        while let Some(word) = words.next() {
            let word = if word == NOT {
                words.next()
            } else {
                Some(word)
            };
            match word.unwrap_or("") {
                "" => return error("this condition needs a word such as `solvable`"),
                INCOMPLETE => return error("`incomplete` must be the whole condition"),
                word if known.contains(&word) => {}
                word => return Err(Diagnostic::unknown("case", word, &known, &case.mark)),
            }
        }
    }
    if !Situation::all().into_iter().any(|it| condition.holds(it)) {
        return error("no board has this case");
    }
    Ok(())
}
