//! Wraps a figure that can show any board, so that it offers the reader's own, takes the examples
//! in the prose, and can be reset. The figure itself need know none of that: it is made afresh.

use maud::{Markup, html};
use sliding_core::Puzzle;

use crate::{Effect, Event, Figure, Kind, Setup, Ui, storage};

pub struct Host {
    kind: &'static Kind,
    setup: Setup,
    figure: Box<dyn Figure>,
    /// The reader's board and goal, if this figure can take them.
    mine: Option<Setup>,
    /// The latest record of the ladder, which a figure made afresh must not lose.
    ladder: String,
    /// How often the figure has been made afresh; as its key, this gives it fresh elements too.
    made: usize,
    is_changed: bool,
    refusal: Option<String>,
}

impl Host {
    pub fn new(kind: &'static Kind, setup: &Setup) -> Result<Self, String> {
        let figure = (kind.create)(setup)?;
        Ok(Self {
            kind,
            setup: setup.clone(),
            figure,
            mine: None,
            made: 0,
            ladder: String::new(),
            is_changed: false,
            refusal: None,
        })
    }

    /// The chapter's setup, with the board and goal of this one.
    fn with_board(&self, other: &Setup) -> Setup {
        let mut setup = self.setup.clone();
        setup.remove("width");
        setup.remove("slides");
        setup.set("board", other.get("board").unwrap_or(""));
        setup.set("goal", other.get("goal").unwrap_or("standard"));
        setup
    }

    fn show(&mut self, setup: &Setup) -> Vec<Effect> {
        self.refusal = (self.kind.create)(setup).map(|figure| self.figure = figure).err();
        self.figure.update(Event::Stored(storage::LADDER, &self.ladder));
        self.is_changed = *setup != self.setup;
        self.made += 1;
        let shows_mine = self.shows_mine(setup.get("is-mine").is_some());
        [Effect::Work(None), Effect::ForgetLink].into_iter().chain(shows_mine).collect()
    }

    /// Only a checker is given the board again: a game would lose its moves to it.
    fn shows_mine(&self, is_mine: bool) -> Option<Effect> {
        (self.kind.name == "checker").then_some(Effect::ShowsMine(is_mine))
    }
}

impl Figure for Host {
    fn puzzle(&self) -> Option<Puzzle> {
        self.figure.puzzle().filter(|_| self.refusal.is_none())
    }

    fn timer(&self) -> Option<u32> {
        self.figure.timer()
    }

    fn update(&mut self, event: Event) -> Vec<Effect> {
        match (event, &self.mine) {
            (Event::Stored(storage::BOARD, record), _) => {
                let mine = storage::open(record).map(|fields| self.with_board(&fields));
                self.mine = mine.filter(|setup| (self.kind.create)(setup).is_ok());
            }
            (Event::Example(query), _) => return self.show(&self.with_board(&Setup::from_query(query))),
            (Event::Action("use-mine", _), Some(mine)) => {
                let mut mine = mine.clone();
                mine.set("is-mine", "yes");
                return self.show(&mine);
            }
            (Event::Action("reset", _), _) => return self.show(&self.setup.clone()),
            _ => {
                self.is_changed |= !matches!(event, Event::Stored(..));
                if let Event::Stored(storage::LADDER, record) = event {
                    self.ladder = record.into();
                }
                let mut effects = self.figure.update(event);
                if effects.iter().any(|effect| matches!(effect, Effect::Store(storage::BOARD, _))) {
                    effects.extend(self.shows_mine(true));
                }
                return effects;
            }
        }
        Vec::new()
    }

    fn view(&self, ui: Ui) -> Markup {
        html! {
            div data-key=(self.made) {
                @if let Some(why) = &self.refusal { p.sliding-note role="status" { (why) } } @else { (self.figure.view(ui)) }
            }
            div.sliding-group.sliding-controls.sliding-quiet.sliding-footer {
                span { @if self.mine.is_some() { (ui.button("use-mine", "Use my board")) } }
                (ui.button("reset", "Reset").enabled(self.is_changed))
            }
        }
    }
}
