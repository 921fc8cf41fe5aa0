//! A short list strung to the sorted one, so that each inversion is a crossing.

use crate::components::wiring::{self, LIST};
use crate::components::{Cursor, Mark, beside};
use crate::runtime::prelude::*;

state! {
    pub struct Strings {
        list: Vec<u32> = "list",
        /// The place chosen first, of two to exchange.
        in_hand: Option<usize> = "in-hand",
        cursor: Cursor,
    }
}

impl Figure for Strings {
    const NAME: &str = "strings";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[LIST.name];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self {
            list: wiring::read_list(&setup.options, &[3, 1, 4, 2])?,
            in_hand: None,
            cursor: Cursor::default(),
        })
    }

    fn facts(&self) -> Facts {
        Facts::about(self.list.print())
    }

    fn restore(&mut self) -> bool {
        self.in_hand.take_if(|at| *at >= self.list.len());
        wiring::is_list(&self.list)
    }

    fn update(&mut self, Input::Event(event): Input<NoAction>) -> Update {
        if let Some(place) = self.cursor.on_event(event, wiring::shape(&self.list)) {
            let Some(first) = self.in_hand.take() else {
                self.in_hand = Some(place);
                return Update::DETAIL;
            };
            self.list.swap(first, place);
            return Update::step_if(first != place);
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let sorted: Vec<u32> = (1..=self.list.len() as u32).collect();
        let lists = wiring::hops(&self.list, &sorted);
        let crossings = lists.len() - 1;
        let top = wiring::row(&self.list)
            .input(mode, Grid::Choose, self.cursor.cell)
            .mark(Mark::Hint, self.in_hand);
        let bottom = wiring::row(&sorted).small().mark_tiles(Mark::Home, &sorted);
        let picked = Vec::from_iter(self.in_hand.map(|at| self.list[at]));
        let status = html! {
            p.sliding-lead { (msg::crossings(crossings)) }
            ol.sliding-crossings {
                @for pair in lists.windows(2) {
                    @let at = wiring::hop_place(&pair[0], &pair[1]);
                    @let (larger, smaller) = (pair[0][at], pair[0][at + 1]);
                    li { (msg::tile_before(larger, Message::of(smaller))) " " }
                }
            }
        };
        let drawing = wiring::view(top, &lists, crossings, bottom, &picked);
        beside(&drawing, html! {}, status, mode.help(msg::tap_two_on_top()))
    }
}
