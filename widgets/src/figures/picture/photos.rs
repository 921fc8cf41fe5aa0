//! Taking the reader's photos, and having the engine read them.

use sliding_core::Shape;

use super::action::Screen;
use super::state::Picture;
use super::toy::Toy;
use crate::formats::job::{Photos, Seen};
use crate::formats::shot::{self, Shot};
use crate::formats::{Job, Report, Value};
use crate::runtime::prelude::*;

impl Picture {
    /// Whether the device no longer has this photo, or the part of it that we show.
    pub(super) fn has_lost(&self, shot: Option<&Shot>) -> bool {
        let names = shot.map(Shot::names);
        names.is_some_and(|[whole, cut]| {
            shot::is_gone(&whole) || (shot::is_gone(&cut) && !self.is_unread)
        })
    }

    pub(super) fn has_lost_picture(&self) -> bool {
        self.has_lost(self.finished.as_ref())
    }

    pub(super) fn last_photo(&self) -> Option<&Shot> {
        self.toy_photo.as_ref().or(self.finished.as_ref())
    }

    pub(super) fn take(&mut self, file: &str, take: fn(&mut Self, Shot) -> Update) -> Update {
        if let Some(shot) = Shot::parse(file) {
            return take(self, shot).with([Effect::RevealFigure]);
        }
        self.problem = Some(if sliding_photo::is_heic(file.as_bytes()) {
            msg::heic_photo()
        } else {
            msg::not_a_picture()
        });
        Effect::Reveal("[role=status]").into()
    }

    pub(super) fn take_finished(&mut self, shot: Shot) -> Update {
        let had_work = self.finished.is_some() && !self.toy.game.now().is_solved();
        if had_work && self.has_lost_picture() {
            // The arrangement stands, and so do the corners if this is the same photo.
            if self.finished.as_ref().is_some_and(|old| old.id != shot.id) {
                self.finished = Some(shot);
                self.is_unread = true;
            }
            return self.drop_toy_photo();
        }
        self.finished = Some(shot);
        self.toy_photo = None;
        self.step = Screen::Toy;
        Update::replacing(had_work).with(self.start_again(&Toy::clear).effects)
    }

    pub(super) fn take_toy(&mut self, shot: Shot) -> Update {
        self.toy_photo = Some(shot);
        self.step = Screen::Check;
        self.start_again(&|_| {})
    }

    /// The picture keeps the corners that the two photos agreed on.
    pub(super) fn drop_toy_photo(&mut self) -> Update {
        if let Some(finished) = &mut self.finished {
            finished.is_rough &= self.is_unread;
        }
        self.toy_photo = None;
        self.toy.unsure.clear();
        self.step = Screen::Check;
        self.start_again(&|_| {})
    }

    pub(super) fn turn(&mut self) -> Update {
        let shape = self.toy.shape();
        let turned = Shape::new(shape.columns(), shape.rows());
        let (Some(finished), Ok(turned)) = (&mut self.finished, turned) else {
            return Update::DETAIL;
        };
        finished.corners.rotate_right(1);
        finished.is_rough = false;
        let (row, column) = shape.place(self.toy.gap_home());
        let gap_home = column * turned.columns() + turned.columns() - 1 - row;
        self.start_again(&|toy| toy.start_without(turned, gap_home))
    }

    /// Only for the step that shows the reading, and only if the photos are there and unread.
    pub(super) fn start_reading(&mut self) -> Option<Effect> {
        let shots = [&self.finished, &self.toy_photo];
        let is_any_lost = shots.iter().any(|shot| self.has_lost(shot.as_ref()));
        if self.step != Screen::Check || !self.is_unread || is_any_lost {
            return None;
        }
        self.progress = Some(0);
        Some(Effect::StartJob(Job::Photos(Photos {
            shots: shots.into_iter().flatten().cloned().collect(),
            goal: self.toy.game.now().target().clone(),
            is_size_chosen: self.toy.is_size_chosen || self.toy.is_gap_chosen,
            is_gap_chosen: self.toy.is_gap_chosen,
        })))
    }

    pub(super) fn stop_reading(&mut self) -> Option<Effect> {
        self.progress.take().map(|_| Effect::StopJob)
    }

    /// The reading is part of the change that asked for it, so one Undo takes back both.
    pub(super) fn on_report(&mut self, report: &Report) -> Update {
        self.progress = None;
        match report {
            Report::Progress(percent) => self.progress = Some(*percent),
            Report::Seen(seen) => self.on_seen(seen.clone()),
            _ => self.problem = Some(msg::photos_not_read()),
        }
        Update::DETAIL
    }

    fn on_seen(&mut self, seen: Seen) {
        let mut shots = seen.shots.into_iter();
        (self.finished, self.toy_photo) = (shots.next(), shots.next());
        self.is_unread = seen.problem.is_some();
        self.problem = seen.problem;
        if let Some(puzzle) = seen.puzzle {
            self.cursor.cell = 0;
            self.toy.arrange(puzzle, seen.unsure);
        }
        let is_new = |set: &Vec<u32>| !self.toy.twins.has(set);
        self.likely_twins = seen.twins.into_iter().filter(is_new).collect();
    }
}
