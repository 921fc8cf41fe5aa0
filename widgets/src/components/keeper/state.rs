//! What the keeper does with each event.

use sliding_core::Puzzle;
use sliding_words::verdict;

use crate::formats::{History, Origin, Query, Record, Shelf, Shelving};
use crate::runtime::AnyFigure;
use crate::runtime::prelude::*;

pub(crate) type Create = fn(&Setup) -> Result<Box<dyn AnyFigure>, SetupError>;

/// What the keeper needs to know of a kind of figure.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub create: Create,
    pub board: BoardUse,
    /// The names of its fence's own options.
    pub options: &'static [&'static str],
}

/// The fields of a snapshot that hold a board loaded in place of the fence's.
const EXAMPLE: &str = "example";
pub(super) const MINE: &str = "mine";

/// Marks the snapshot of a checker that stands in for the figure.
pub(super) const ENTERING: &str = "entering";

/// In a figure that follows, the reader's board when the snapshot was made.
const HEARD: &str = "heard";

actions! {
    pub(crate) enum Action {
        Undo = "undo",
        Redo = "redo",
        UseMine = "use-mine",
        Reset = "reset",
        CopyEmbedCode = "copy-embed",
        /// These start and end entering a board, in a figure that follows the reader's.
        Enter = "enter",
        Leave = "leave",
    }
}

/// A figure of any kind, with its history.
pub struct Keeper {
    pub(super) traits: Traits,
    /// Makes a checker, for a figure that follows the reader's board.
    pub(super) checker: Option<Create>,
    /// The fence's own.
    pub(super) setup: Setup,
    /// The figure, or why it cannot show the board that was loaded.
    pub(super) figure: Result<Box<dyn AnyFigure>, Message>,
    pub(super) facts: Facts,
    /// Those of the figure as its fence has it.
    pub(super) example: Facts,
    /// The snapshot's fields that are the keeper's.
    pub(super) loaded: Query,
    pub(super) history: History,
    /// The snapshot of the figure as **Reset** leaves it.
    pub(super) opening: Query,
    /// Whether the last change replaced the reader's work.
    pub(super) has_replaced: bool,
    pub(super) mine: Option<Puzzle>,
    /// Every figure made afresh needs to hear of it.
    ladder: Option<Event>,
    /// The last input, while it waits for the engine. Any later change calls it off.
    pub(super) waiting: Option<Event>,
    /// The text just copied, and whether it reached the clipboard.
    pub(super) copied: Option<(String, bool)>,
}

impl Keeper {
    pub(crate) fn new(
        traits: Traits,
        checker: Option<Create>,
        setup: Setup,
    ) -> Result<Self, SetupError> {
        let figure = (traits.create)(&setup)?;
        let opening = figure.save();
        Ok(Self {
            traits,
            checker,
            setup,
            facts: figure.facts(),
            example: figure.facts(),
            loaded: Query::default(),
            history: History::new(opening.clone()),
            opening,
            figure: Ok(figure),
            has_replaced: false,
            mine: None,
            ladder: None,
            waiting: None,
            copied: None,
        })
    }

    pub(super) fn takes_boards(&self) -> bool {
        self.traits.board == BoardUse::Any
    }

    /// The board on show and its goal.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.facts.puzzle.as_ref()
    }

    /// The figure's `data-board` and `data-verdict`.
    pub fn summary(&self) -> (String, &'static str) {
        match self.puzzle() {
            Some(puzzle) => (
                puzzle.board().to_string(),
                verdict::id(puzzle.is_solvable()),
            ),
            None => (String::new(), "none"),
        }
    }

    /// The milliseconds until it wants an [`Event::Tick`].
    pub fn timer(&self) -> Option<u32> {
        self.facts.timer
    }

    /// Whether the screen must not sleep. No figure of the core pack asks for that.
    pub fn keeps_screen_on(&self) -> bool {
        cfg!(feature = "lessons") && self.facts.keeps_screen_on
    }

    /// Whether it wants a key or a paste that no element has taken.
    pub fn claims(&self, event: &Event) -> bool {
        self.facts.claims.is_some_and(|claims| claims(event))
    }

    /// Whether it could show the board of a link in the prose.
    pub fn accepts(&self, link: &str) -> bool {
        self.make(&with_example(link)).is_ok()
    }

    /// What a reload or Back needs.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes up where a reload or Back left off.
    pub fn resume(&mut self, history: History) {
        let heard = history.present.value(HEARD);
        self.restore(&history.present);
        self.history = history;
        self.take_stock();
        self.catch_up(heard);
    }

    /// Takes up the work that another tab left. `stored` gives the text under a key. Of a book's
    /// checkers only the first does, as the others' examples are there for their chapters' sake.
    pub fn reopen(&mut self, is_first_checker: bool, stored: &dyn Fn(&str) -> Option<String>) {
        let shelf = self.facts.shelf;
        let shelf = shelf.filter(|&shelf| shelf != Shelf::Drafts || is_first_checker);
        match shelf.and_then(|shelf| shelf.decode(&stored(shelf.key())?)) {
            Some(history) => self.resume(history),
            None if is_first_checker => self.start_from_mine(),
            None => {}
        }
    }

    /// For a book's first checker, on coming back to its page: the reader may have entered another
    /// board since, in a lesson. False if they have not.
    pub fn take_newer_board(&mut self) -> bool {
        let is_behind = self.facts.is_mine && self.mine.is_some() && self.mine != self.facts.puzzle;
        if is_behind {
            let update = self.replace(&self.snapshot_of_mine());
            self.enter(update);
        }
        is_behind
    }

    /// Takes an event, and gives what the page must do once it has drawn the new view.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        if !matches!(event, Event::EngineSettled | Event::Tick | Event::Report(_)) {
            self.copied = None;
        }
        let update = match &event {
            Event::Control(name, value) => match Action::parse(name, value) {
                Some(Action::Undo) => return self.travel(self.facts.can_undo, Event::Undo),
                Some(Action::Redo) => return self.travel(self.facts.can_redo, Event::Redo),
                Some(Action::UseMine) if self.mine.is_none() => Update::DETAIL,
                Some(Action::UseMine) => self.replace(&self.snapshot_of_mine()),
                Some(Action::Reset) if self.follows() => {
                    return self.open_on_mine(Change::Replacement);
                }
                Some(Action::Reset) => self.replace(&Query::default()),
                Some(Action::CopyEmbedCode) if self.traits.board != BoardUse::List => {
                    Update::DETAIL.with(self.embed_address().map(Effect::CopyEmbedCode))
                }
                Some(Action::Enter) if self.follows() => return self.start_entering(),
                Some(Action::Leave) if self.is_entering() => return self.end_entering(),
                _ => self.tell_figure(&event),
            },
            Event::Example(link) => self.replace(&with_example(link)),
            Event::Copied(text, succeeded) => {
                self.copied = Some((text.clone(), *succeeded));
                Effect::Reveal(".sliding-copied").into()
            }
            Event::EngineSettled => return self.retry(),
            Event::Link(_) => return self.open_link(&event),
            Event::Stored(record) => return self.hear_of(record),
            _ => self.tell_figure(&event),
        };
        let awaits_engine = update.awaits_engine;
        let mut effects = self.enter(update);
        self.keep_heading_in_sight(&mut effects);
        if awaits_engine {
            self.waiting = Some(event);
            effects.push(Effect::LoadEngine);
        }
        effects
    }

    /// Finishes the change that was waiting, so that one Undo takes back the whole of it.
    fn retry(&mut self) -> Vec<Effect> {
        let Some(event) = self.waiting.take() else {
            return Vec::new();
        };
        let effects = self.tell_figure(&event).effects;
        let before = self.take_stock();
        self.publish(before, Update::DETAIL.with(effects))
    }

    pub(super) fn is_changed(&self) -> bool {
        self.history.present != self.opening
    }

    fn tell_figure(&mut self, event: &Event) -> Update {
        let figure = self.figure.as_mut();
        figure.map_or(Update::DETAIL, |figure| figure.update(event))
    }

    fn hear_of(&mut self, record: &Record) -> Vec<Effect> {
        let heard = self.mine.clone();
        match record {
            Record::Board(puzzle) => self.mine = self.takes_boards().then(|| puzzle.clone()),
            Record::Ladder(_) => {
                let event = Event::Stored(record.clone());
                _ = self.tell_figure(&event);
                self.ladder = Some(event);
            }
        }
        self.catch_up(heard)
    }

    /// The address keeps its board, and that does not take the place of the reader's own.
    fn open_link(&mut self, event: &Event) -> Vec<Effect> {
        if self.figure.is_err() {
            let reset = self.replace(&Query::default());
            self.enter(reset);
        }
        if !self.is_changed() {
            self.start_from_mine();
        }
        let update = self.tell_figure(event);
        let mut effects = self.enter(update);
        effects.retain(|effect| match effect {
            Effect::Store(Record::Board(_)) => self.mine.is_none(),
            Effect::Shelve(change) => change.shelf != Shelf::Drafts,
            effect => *effect != Effect::ForgetLink,
        });
        effects
    }

    /// In the figure that the reader's board came from, Undo should lead back to that board.
    fn start_from_mine(&mut self) {
        let snapshot = self.snapshot_of_mine();
        if self.make(&snapshot).is_ok_and(|it| it.facts().is_mine) {
            self.restore(&snapshot);
            self.take_stock();
        }
    }

    pub(super) fn snapshot_of_mine(&self) -> Query {
        Query::default().with(MINE, &self.mine)
    }

    fn replace(&mut self, snapshot: &Query) -> Update {
        self.restore(snapshot);
        Update::of(Change::Replacement).with([Effect::StopJob])
    }

    /// Enters a change of the reader's in the history.
    pub(super) fn enter(&mut self, update: Update) -> Vec<Effect> {
        if update.change == Change::Erasure {
            self.restore(&Query::default());
            self.history = History::default();
            self.take_stock();
            return vec![Effect::StopJob, Effect::ForgetPhotos, Effect::Remember];
        }
        let was_changed = self.is_changed();
        let before = self.take_stock();
        if before.snapshot == self.history.present {
            return update.effects;
        }
        self.has_replaced = update.change == Change::Replacement && was_changed;
        if update.change >= Change::Step {
            self.history.checkpoint(before.snapshot.clone());
        } else if self.facts.puzzle != before.facts.puzzle {
            self.history.future.clear();
        }
        self.publish(before, update)
    }

    /// Undo or Redo. A figure that `has_own_step` takes that before any of the history's.
    fn travel(&mut self, has_own_step: bool, event: Event) -> Vec<Effect> {
        let left = self.history.present.clone();
        let update = if has_own_step {
            self.tell_figure(&event)
        } else if self.history.step(matches!(event, Event::Undo)) {
            self.restore(&self.history.present.clone());
            Effect::StopJob.into()
        } else {
            return Vec::new();
        };
        self.has_replaced = false;
        let mut before = self.take_stock();
        before.snapshot = left;
        self.publish(before, update)
    }

    /// Brings the facts and the present snapshot up to date, and gives the old ones.
    fn take_stock(&mut self) -> Before {
        let figure = self.figure.as_ref().ok();
        // A board that the figure cannot show still has its sentences.
        let facts = figure
            .map(|figure| figure.facts())
            .unwrap_or_else(|| Facts {
                puzzle: self.loaded.value(EXAMPLE).or(self.loaded.value(MINE)),
                ..Facts::default()
            });
        let state = figure.map(|figure| figure.save());
        let snapshot = self.loaded.clone().with(FLAT, &state);
        Before {
            facts: std::mem::replace(&mut self.facts, facts),
            snapshot: std::mem::replace(&mut self.history.present, snapshot),
        }
    }

    /// Adds the effects that tell the page of a change.
    fn publish(&mut self, before: Before, update: Update) -> Vec<Effect> {
        let mut effects = update.effects;
        self.waiting = None;
        let is_new_puzzle = self.facts.puzzle != before.facts.puzzle;
        if self.facts.is_mine && (is_new_puzzle || !before.facts.is_mine) {
            let mine = self.facts.puzzle.clone().map(Record::Board);
            effects.extend(mine.map(Effect::Store));
        }
        effects.extend(is_new_puzzle.then_some(Effect::ForgetLink));
        // Work that was rubbed out leaves the shelf, and work that was replaced stays on it.
        let replaces = update.change == Change::Replacement && before.facts.has_work;
        let changes_shelf = self.facts.has_work || (before.facts.has_work && !replaces);
        if let Some(shelf) = self.facts.shelf.filter(|_| changes_shelf) {
            effects.push(Effect::Shelve(Shelving {
                shelf,
                before: before.snapshot,
                after: self.history.present.clone(),
                replaces,
            }));
        }
        effects.push(Effect::Remember);
        effects
    }

    /// Makes the figure afresh from a snapshot.
    pub(super) fn restore(&mut self, snapshot: &Query) {
        // Otherwise the new figure would deal the same "random" boards again.
        self.setup.entropy = self.setup.entropy.wrapping_add(7919);
        self.loaded = Query::default();
        if self.follows() {
            snapshot.has(ENTERING).write(ENTERING, &mut self.loaded);
            self.mine.write(HEARD, &mut self.loaded);
        }
        for key in [EXAMPLE, MINE] {
            snapshot
                .value::<Option<Query>>(key)
                .write(key, &mut self.loaded);
        }
        self.figure = self.make(snapshot).map_err(|error| error.message);
    }

    fn make(&self, snapshot: &Query) -> Result<Box<dyn AnyFigure>, SetupError> {
        let mut setup = self.setup.clone();
        for (key, origin) in [(EXAMPLE, Origin::Example), (MINE, Origin::Reader)] {
            if self.takes_boards() && snapshot.has(key) {
                setup.boards = Vec::from_iter(snapshot.value(key));
                setup.origin = origin;
            }
        }
        let checker = self.checker.filter(|_| snapshot.has(ENTERING));
        let create = checker.unwrap_or(self.traits.create);
        let mut figure = create(&setup)?;
        // Half of a damaged snapshot could pass for the reader's work.
        if figure.load(snapshot).is_none() || !figure.restore() {
            figure = create(&setup)?;
        }
        if let Some(ladder) = &self.ladder {
            _ = figure.update(ladder);
        }
        Ok(figure)
    }
}

/// A figure as it was before a change.
struct Before {
    facts: Facts,
    snapshot: Query,
}

fn with_example(link: &str) -> Query {
    Query::default().with(EXAMPLE, &Query::decode(link))
}
