//! What the keeper does with each action and event.

use sliding_core::Puzzle;
use sliding_words::{Message, verdict};

use crate::formats::{History, Origin, Query, Record, Setup, SetupError, Shelf, Shelving, link};
use crate::runtime::{Action as _, AnyFigure, Effect, Event, actions};

pub type Create = fn(&Setup) -> Result<Box<dyn AnyFigure>, SetupError>;

/// The fields of a snapshot that hold a board loaded in place of the fence's.
const LOADED: [(&str, Origin); 2] = [("example", Origin::Example), ("mine", Origin::Reader)];

actions! {
    pub enum Action {
        Undo = "undo",
        Redo = "redo",
        UseMine = "use-mine",
        Reset = "reset",
    }
}

pub struct Keeper {
    create: Create,
    pub(super) takes_boards: bool,
    /// The fence's own.
    setup: Setup,
    pub(super) figure: Box<dyn AnyFigure>,
    /// The snapshot's field for the board that was loaded, if one was.
    loaded: Query,
    /// Why that board is not on show.
    pub(super) refusal: Option<Message>,
    pub(super) history: History,
    /// The snapshot of the figure as its fence has it.
    opening: String,
    /// Whether the last change replaced the reader's work.
    pub(super) has_replaced: bool,
    pub(super) mine: Option<Puzzle>,
    /// Every figure made afresh needs to hear of it.
    ladder: Option<Record>,
}

impl Keeper {
    pub fn new(create: Create, takes_boards: bool, setup: &Setup) -> Result<Self, SetupError> {
        let figure = create(setup)?;
        let opening = figure.save().encode();
        Ok(Self {
            create,
            takes_boards,
            setup: setup.clone(),
            figure,
            loaded: Query::default(),
            refusal: None,
            history: History::new(opening.clone()),
            opening,
            has_replaced: false,
            mine: None,
            ladder: None,
        })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.shown()?.puzzle()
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

    pub fn timer(&self) -> Option<u32> {
        self.shown()?.timer()
    }

    pub fn claims(&self, event: Event) -> bool {
        self.shown().is_some_and(|figure| figure.claims(event))
    }

    /// Whether it could show the board of a link in the prose.
    pub fn accepts(&self, fields: &str) -> bool {
        self.make(&Query::default().with("example", &fields))
            .is_ok()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Takes up where a reload or Back left off.
    pub fn resume(&mut self, history: History) {
        self.history = history;
        self.restore_present();
        self.history.present = self.snapshot();
    }

    /// Takes up the work that another tab left. `stored` gives the text under a key. Of a book's
    /// checkers only the first does, as the others' examples are there for their chapters' sake.
    pub fn reopen(&mut self, is_first_checker: bool, stored: &dyn Fn(&str) -> Option<String>) {
        let shelf = is_first_checker.then_some(Shelf::Drafts);
        let shelf = shelf.or(self.figure.shelf());
        match shelf.and_then(|shelf| Shelf::parse(&stored(shelf.key())?)) {
            Some(history) => self.resume(history),
            None if is_first_checker => drop(self.start_from_mine()),
            None => {}
        }
    }

    /// Takes a control's `data-action` and value. One that is not this figure's does nothing.
    pub fn on_control(&mut self, name: &str, value: &str) -> Vec<Effect> {
        match Action::parse(name, value) {
            Some(Action::Undo) => self.travel(Event::Undo, History::undo),
            Some(Action::Redo) => self.travel(Event::Redo, History::redo),
            Some(Action::UseMine) => match self.snapshot_of_mine() {
                Some(snapshot) => self.replace(&snapshot),
                None => Vec::new(),
            },
            Some(Action::Reset) => self.replace(&Query::default()),
            None => self.change(&|keeper| keeper.figure.on_control(name, value)),
        }
    }

    pub fn on_event(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Stored(record) => {
                self.hear_of(record);
                Vec::new()
            }
            Event::Example(fields) => self.replace(&Query::default().with("example", &fields)),
            Event::Link(_) => self.open_link(event),
            _ => self.change(&|keeper| keeper.figure.on_event(event)),
        }
    }

    pub(super) fn is_changed(&self) -> bool {
        self.history.present != self.opening
    }

    pub(super) fn shown(&self) -> Option<&dyn AnyFigure> {
        self.refusal.is_none().then_some(self.figure.as_ref())
    }

    fn hear_of(&mut self, record: &Record) {
        match record {
            Record::Board(puzzle) => self.mine = self.takes_boards.then(|| puzzle.clone()),
            Record::Ladder(_) => self.ladder = Some(record.clone()),
            Record::Game(_) | Record::Picture(_) => {}
        }
        self.figure.on_event(Event::Stored(record));
        self.history.present = self.snapshot();
    }

    /// The address keeps its board, and that does not take the place of the reader's own.
    fn open_link(&mut self, event: Event) -> Vec<Effect> {
        if self.refusal.is_some() {
            self.replace(&Query::default());
        }
        if !self.is_changed() {
            self.start_from_mine();
        }
        let mut effects = self.change(&|keeper| keeper.figure.on_event(event));
        effects.retain(|effect| match effect {
            Effect::Store(Record::Board(_)) => self.mine.is_none(),
            Effect::Shelve(change) => change.shelf != Shelf::Drafts,
            effect => *effect != Effect::ForgetLink,
        });
        effects
    }

    /// In the figure that the reader's board came from, Undo should lead back to that board.
    fn start_from_mine(&mut self) -> Option<()> {
        let snapshot = self.snapshot_of_mine()?;
        let figure = self.make(&snapshot).ok()?;
        if let Record::Board(_) = figure.record()? {
            self.restore(&snapshot);
            self.history.present = self.snapshot();
        }
        Some(())
    }

    fn snapshot_of_mine(&self) -> Option<Query> {
        Some(Query::default().with("mine", &link::write_fields(self.mine.as_ref()?)))
    }

    fn replace(&mut self, snapshot: &Query) -> Vec<Effect> {
        self.change(&|keeper| {
            keeper.restore(snapshot);
            vec![Effect::StopJob, Effect::Replaced]
        })
    }

    /// Makes a change of the reader's, and enters it in the history.
    fn change(&mut self, change: &dyn Fn(&mut Self) -> Vec<Effect>) -> Vec<Effect> {
        let before = Outward::of(self);
        let effects = change(self);
        if effects.contains(&Effect::Forget) {
            self.restore(&Query::default());
            self.history = History::new(self.snapshot());
            return self.publish(before, effects);
        }
        let snapshot = self.snapshot();
        if snapshot == self.history.present {
            return effects;
        }
        let replaces = effects.contains(&Effect::Replaced);
        self.has_replaced = replaces && self.is_changed();
        if replaces || effects.contains(&Effect::Checkpoint) {
            self.history.checkpoint();
        } else if self.puzzle() != before.puzzle {
            self.history.forget_future();
        }
        self.history.present = snapshot;
        self.publish(before, effects)
    }

    /// Undo or Redo. A game's own moves come before the history's snapshots.
    fn travel(&mut self, event: Event, step: fn(&mut History) -> Option<()>) -> Vec<Effect> {
        let before = Outward::of(self);
        let effects = if self.claims(event) {
            self.figure.on_event(event)
        } else if step(&mut self.history).is_some() {
            self.restore_present();
            vec![Effect::StopJob]
        } else {
            return Vec::new();
        };
        self.has_replaced = false;
        self.history.present = self.snapshot();
        self.publish(before, effects)
    }

    /// Adds the effects that tell the page of a change.
    fn publish(&self, before: Outward, mut effects: Vec<Effect>) -> Vec<Effect> {
        let after = Outward::of(self);
        if after.record != before.record {
            effects.extend(after.record.map(Effect::Store));
        }
        if after.puzzle != before.puzzle {
            effects.push(Effect::ForgetLink);
        }
        let replaces = effects.contains(&Effect::Replaced);
        // Work that was rubbed out leaves the shelf, and work that was replaced stays on it.
        let shelf = after.shelf.or(before.shelf.filter(|_| !replaces));
        if let Some(shelf) = shelf.filter(|_| !effects.contains(&Effect::Forget)) {
            effects.push(Effect::Shelve(Shelving {
                shelf,
                before: before.snapshot,
                after: after.snapshot,
                replaces: replaces && before.shelf.is_some(),
            }));
        }
        effects.push(Effect::Remember);
        effects
    }

    fn snapshot(&self) -> String {
        let fields = self.shown().map(AnyFigure::save).unwrap_or_default();
        self.loaded.clone().and(fields).encode()
    }

    fn restore_present(&mut self) {
        self.restore(&Query::parse(&self.history.present));
    }

    fn restore(&mut self, snapshot: &Query) {
        // Otherwise the new figure would deal the same "random" boards again.
        self.setup.entropy = self.setup.entropy.wrapping_add(7919);
        self.loaded = match loaded_board(snapshot) {
            Some((key, _, fields)) => Query::default().with(key, &fields),
            None => Query::default(),
        };
        self.refusal = None;
        match self.make(snapshot) {
            Ok(figure) => self.figure = figure,
            Err(error) => self.refusal = Some(error.message),
        }
    }

    fn make(&self, snapshot: &Query) -> Result<Box<dyn AnyFigure>, SetupError> {
        let mut setup = self.setup.clone();
        if let Some((_, origin, fields)) = loaded_board(snapshot) {
            setup = setup.with_board(link::read_fields(&Query::parse(fields))?, origin);
        }
        let mut figure = (self.create)(&setup)?;
        // Half of a damaged snapshot could pass for the reader's work.
        if figure.load(snapshot).is_none() {
            figure = (self.create)(&setup)?;
        }
        if let Some(ladder) = &self.ladder {
            figure.on_event(Event::Stored(ladder));
        }
        Ok(figure)
    }
}

/// The field's key, where its board came from, and that board as a link has it.
fn loaded_board(snapshot: &Query) -> Option<(&'static str, Origin, &str)> {
    LOADED
        .into_iter()
        .find_map(|(key, origin)| Some((key, origin, snapshot.get(key)?)))
}

/// What the page and other pages know of a figure.
struct Outward {
    puzzle: Option<Puzzle>,
    record: Option<Record>,
    shelf: Option<Shelf>,
    snapshot: String,
}

impl Outward {
    fn of(keeper: &Keeper) -> Self {
        Self {
            puzzle: keeper.puzzle(),
            record: keeper.shown().and_then(AnyFigure::record),
            shelf: keeper.shown().and_then(AnyFigure::shelf),
            snapshot: keeper.history.present.clone(),
        }
    }
}
