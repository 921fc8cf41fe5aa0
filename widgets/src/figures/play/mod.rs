//! The game: its `state`, its `view`, and how its ladder will `deal` a level.

mod deal;
mod state;
mod view;

use maud::Markup;
use sliding_core::Puzzle;

pub use self::state::Play;
use crate::formats::options::Flag;
use crate::formats::{GameRecord, Query, Record, Setup, SetupError, Shelf, message};
use crate::runtime::{BoardUse, Effect, Event, Figure, Key, RenderMode, Toolbar};

pub const LADDER: Flag = Flag { name: "ladder" };
const SUM: Flag = Flag { name: "sum" };

impl Figure for Play {
    const NAME: &str = "play";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[LADDER.name, SUM.name];
    type Action = state::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let mut play = Self::open(setup.drawable_reading()?, setup);
        play.has_ladder = LADDER.read(&setup.options)?;
        play.shows_sum = SUM.read(&setup.options)?;
        Ok(play)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.refusal.is_none().then(|| self.game.now().clone())
    }

    fn timer(&self) -> Option<u32> {
        self.hints.timer()
    }

    fn record(&self) -> Option<Record> {
        self.has_ladder.then(|| Record::Game(self.game_record()))
    }

    fn shelf(&self) -> Option<Shelf> {
        (self.has_ladder && self.refusal.is_none()).then_some(Shelf::Games)
    }

    /// A game with a ladder is what its page is for, so it takes that page's arrows.
    fn claims(&self, event: Event) -> bool {
        match event {
            Event::Undo => self.refusal.is_none() && self.game.can_undo(),
            Event::Redo => self.refusal.is_none() && self.game.can_redo(),
            Event::Key(_, Key::Arrow(_)) | Event::Paste(_) => self.has_ladder,
            _ => false,
        }
    }

    fn save(&self) -> Query {
        Query::parse(&self.game_record().write())
            .and(self.hints.save())
            .with_flag("sum", self.shows_sum)
            .with_some("refusal", self.refusal.as_ref().map(message::save))
            .with_some("assumed", self.assumed.as_ref().map(message::save))
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.resume(&GameRecord::read(saved)?)?;
        self.shows_sum = saved.has("sum");
        self.refusal = saved.get("refusal").map(message::load);
        self.assumed = saved.get("assumed").map(message::load);
        self.hints.load(saved, self.game.now())
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        Some(view::toolbar(self, mode))
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }

    fn on_action(&mut self, action: state::Action) -> Vec<Effect> {
        self.copied.dismiss();
        self.take_turn(&|play| play.act(&action))
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        if let Event::Stored(record) = event {
            self.hear_of(record);
            return Vec::new();
        }
        match self.copied.on_event(event) {
            Some(effect) => vec![effect],
            None => self.take_turn(&|play| play.react(event)),
        }
    }
}
