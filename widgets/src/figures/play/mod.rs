//! The game: its `state`, its `view`, and how its ladder will `deal` a level. A `route` is a game
//! too.

mod deal;
mod route;
mod state;
mod view;

pub use self::route::ROUTE;
pub(super) use self::route::Route;
pub(super) use self::state::Play;
use crate::formats::options::{Flag, Word};
use crate::formats::{IMAGE, Ladder, Shelf};
use crate::runtime::prelude::*;

/// The option that makes a game its book's own.
pub const LADDER_OPTION: &str = "ladder";

const LADDER: Flag = Flag {
    name: LADDER_OPTION,
};
const SUM: Flag = Flag { name: "sum" };

/// Whether an impossible game keeps that to itself until the sum is asked for.
const VERDICT: Word<bool> = Word {
    name: "verdict",
    choices: &[("shown", false), ("hidden", true)],
};

impl Figure for Play {
    const NAME: &str = "play";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[LADDER.name, SUM.name, VERDICT.name, IMAGE];
    type Action = state::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let mut play = Self::open(setup.drawable_board()?, setup);
        play.has_ladder = LADDER.read(&setup.options)?;
        play.shows_sum = SUM.read(&setup.options)?;
        play.hides_verdict = VERDICT.read(&setup.options)?.unwrap_or(false);
        play.has_image = setup.options.has(IMAGE);
        Ok(play)
    }

    fn facts(&self) -> Facts {
        let is_in_play = self.refusal.is_none();
        let game = is_in_play.then(|| self.coach.facts(&self.game));
        Facts {
            shelf: self.has_ladder.then_some(Shelf::Games),
            has_work: is_in_play,
            claims: self.has_ladder.then_some(is_for_game),
            ..game.unwrap_or_default()
        }
    }

    fn restore(&mut self) -> bool {
        self.choose_labels();
        self.coach.resume(self.game.now());
        self.level <= Ladder::TOP
    }

    fn update(&mut self, input: Input<state::Action>) -> Update {
        self.take_turn(input)
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        Some(view::toolbar(self, mode))
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }
}

/// A game with a ladder is what its page is for, so it takes that page's arrows and pastes.
fn is_for_game(event: &Event) -> bool {
    matches!(event, Event::Key(_, Key::Arrow(_)) | Event::Paste(_))
}
