//! A kind of figure, as a value that can be listed and looked up by name.

use crate::components::keeper::{Create, Keeper};
use crate::formats::{Setup, SetupError};
use crate::runtime::{BoardUse, Figure};

/// The constants of a [`Figure`], and the means to make one.
pub struct Kind {
    pub name: &'static str,
    pub board: BoardUse,
    pub options: &'static [&'static str],
    create: Create,
    #[cfg(not(target_arch = "wasm32"))]
    own_actions: fn() -> Vec<(&'static str, &'static str)>,
}

impl Kind {
    pub const fn of<F: Figure>() -> Self {
        Self {
            name: F::NAME,
            board: F::BOARD,
            options: F::OPTIONS,
            create: |setup| Ok(Box::new(F::new(setup)?)),
            #[cfg(not(target_arch = "wasm32"))]
            own_actions: <F::Action as crate::runtime::Action>::examples,
        }
    }

    pub fn figure(&self, setup: &Setup) -> Result<Keeper, SetupError> {
        Keeper::new(self.create, self.board == BoardUse::Any, setup)
    }

    /// Every `data-action` that the figure takes, with example values, for the monkey test.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn example_actions(&self) -> Vec<(&'static str, &'static str)> {
        use crate::components::keeper;
        use crate::runtime::Action;

        let mut actions = (self.own_actions)();
        actions.extend(keeper::Action::examples());
        actions
    }
}
