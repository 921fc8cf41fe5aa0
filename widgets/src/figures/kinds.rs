//! The kinds of figure, as values that can be listed and looked up by name.

use sliding_words::Pack;

use super::checker::Checker;
use super::*;
use crate::components::keeper::{Create, Keeper, Traits};
use crate::formats::options::Flag;
use crate::runtime::prelude::*;

const YOURS: Flag = Flag {
    name: Keeper::YOURS,
};

/// Each kind, with the smallest pack that has it.
pub const KINDS: &[Kind] = &[
    Kind::of::<attempt::Attempt>(Pack::Lessons),
    Kind::of::<board::StillBoard>(Pack::Lessons),
    Kind::of::<census::CensusChart>(Pack::Whole),
    Kind::of::<Checker>(Pack::Core),
    Kind::of::<compare::Compare>(Pack::Lessons),
    Kind::of::<cycles::Cycles>(Pack::Lessons),
    Kind::of::<diagnose::Diagnose>(Pack::Whole),
    Kind::of::<graph::Graph>(Pack::Whole),
    Kind::of::<halves::Halves>(Pack::Lessons),
    Kind::of::<hops::Hops>(Pack::Lessons),
    Kind::of::<inversions::Inversions>(Pack::Lessons),
    Kind::of::<slides::Slides>(Pack::Lessons).called(slides::LEAP),
    Kind::of::<picture::Picture>(Pack::Whole),
    Kind::of::<play::Play>(Pack::Lessons),
    Kind::of::<question::LoneQuestion>(Pack::Lessons),
    Kind::of::<quiz::Quiz>(Pack::Whole),
    Kind::of::<play::Route>(Pack::Lessons),
    Kind::of::<rule::WidthRule>(Pack::Lessons),
    Kind::of::<slides::Slides>(Pack::Lessons),
    Kind::of::<strings::Strings>(Pack::Lessons),
    Kind::of::<strip::Strip>(Pack::Lessons),
    Kind::of::<swap::Swap>(Pack::Lessons),
    Kind::of::<unroll::Unroll>(Pack::Lessons),
    Kind::of::<verify::Verify>(Pack::Whole),
    Kind::of::<worksheet::Worksheet>(Pack::Whole),
    Kind::of::<worlds::Worlds>(Pack::Lessons),
];

/// The pack that is being compiled. Outside the browser, that is always the whole.
const COMPILED: Pack = match (cfg!(feature = "whole"), cfg!(feature = "lessons")) {
    (true, _) => Pack::Whole,
    (false, true) => Pack::Lessons,
    (false, false) => Pack::Core,
};

/// The kind that a fence or a `data-kind` names.
pub fn named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// The constants of a figure, and the means to make one.
pub struct Kind {
    /// The word after `sliding` in its fence.
    pub name: &'static str,
    /// What it does with boards.
    pub board: BoardUse,
    /// The names of its fence's own options.
    pub options: &'static [&'static str],
    /// The smallest pack that has it.
    pub pack: Pack,
    /// Whether it goes live only once the engine has loaded.
    pub needs_engine: bool,
    create: Create,
    #[cfg(not(target_arch = "wasm32"))]
    own_actions: fn() -> Vec<&'static str>,
}

impl Kind {
    const fn of<F: Figure>(pack: Pack) -> Self {
        // This is what leaves a figure out of a smaller pack.
        let is_compiled = pack as u8 <= COMPILED as u8;
        Self {
            name: F::NAME,
            board: F::BOARD,
            options: if is_compiled { F::OPTIONS } else { &[] },
            pack,
            needs_engine: F::NEEDS_ENGINE,
            create: if is_compiled {
                |setup| Ok(Box::new(F::new(setup)?))
            } else {
                |_| Err(SetupError::board(sliding_words::msg::not_read()))
            },
            #[cfg(not(target_arch = "wasm32"))]
            own_actions: F::Action::names,
        }
    }

    /// A second kind with the same code, which tells them apart by [`Setup::kind`].
    const fn called(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Whether it can be made to follow the reader's board. A checker is where that is entered.
    pub fn can_follow(&self) -> bool {
        self.board == BoardUse::Any && self.name != Checker::NAME
    }

    /// Makes a figure of this kind.
    pub fn figure(&self, setup: &Setup) -> Result<Keeper, SetupError> {
        let follows = cfg!(feature = "lessons") && YOURS.read(&setup.options)?;
        let checker = named(Checker::NAME).filter(|_| follows).map(|it| it.create);
        let setup = Setup {
            kind: self.name,
            ..setup.clone()
        };
        let traits = Traits {
            create: self.create,
            board: self.board,
            options: self.options,
        };
        Keeper::new(traits, checker, setup)
    }

    /// Every `data-action` that the figure takes, for the monkey test.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn actions(&self) -> Vec<&'static str> {
        [
            (self.own_actions)(),
            crate::components::keeper::Action::names(),
        ]
        .concat()
    }
}
