//! A board to look at, with its verdict.

use maud::{Markup, html};
use sliding_core::{Puzzle, Reading};

use super::Created;
use crate::parts::layout::beside;
use crate::parts::tray::Tray;
use crate::parts::{sums, verdict};
use crate::{Effect, Event, Figure, Setup, Ui, working};

struct Still(Reading);

pub fn create(setup: &Setup) -> Created {
    Ok(Box::new(Still(setup.drawn()?)))
}

impl Figure for Still {
    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.0.puzzle.clone())
    }

    fn update(&mut self, _: Event) -> Vec<Effect> {
        Vec::new()
    }

    fn view(&self, _: Ui) -> Markup {
        let (puzzle, analysis) = (&self.0.puzzle, self.0.puzzle.analyse());
        let rest = html! {
            (sums::both(puzzle, &analysis))
            p { (working::reason(puzzle, &analysis)) }
            (verdict::goal_picture(puzzle.goal(), puzzle.shape(), &self.0.labels))
        };
        beside(
            &Tray::new(puzzle.board()).faces(&self.0.labels),
            html! {},
            verdict::verdict(puzzle, analysis.solvable),
            rest,
        )
    }
}
