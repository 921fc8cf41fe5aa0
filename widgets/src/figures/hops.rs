//! Why one swap changes the parity: it is made of hops that come in pairs, and one more.

use crate::components::wiring::{self, LIST};
use crate::components::{Cursor, Mark, ask_on_paper, beside, chip, lamp};
use crate::formats::options::List;
use crate::runtime::prelude::*;

const SWAP: List = List { name: "swap" };

const MILLISECONDS_A_HOP: u32 = 700;

actions! {
    pub enum Action {
        Play = "swap",
        Back = "back",
    }
}

state! {
    pub struct Hops {
        list: Vec<u32>,
        /// The two tiles to swap, in the order that the list has them.
        tiles: (u32, u32) = "swap",
        /// The hops made. The swap plays from when this is 1.
        made: usize = "made",
        in_hand: Option<usize> = "in-hand",
        cursor: Cursor,
    }
}

impl Figure for Hops {
    const NAME: &str = "hops";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[LIST.name, SWAP.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let list = wiring::read_list(&setup.options, &[1, 2, 3, 4, 5])?;
        let wanted = SWAP.read(&setup.options)?;
        let wanted = wanted.unwrap_or(vec![list[0], list[list.len() - 1]]);
        let found = Vec::from_iter(list.iter().filter(|tile| wanted.contains(tile)));
        let (&[&first, &second], 2) = (&found[..], wanted.len()) else {
            return Err(SetupError::option(SWAP.name, msg::swap_takes_two()));
        };
        Ok(Self {
            tiles: (first, second),
            list,
            made: 0,
            in_hand: None,
            cursor: Cursor::default(),
        })
    }

    fn facts(&self) -> Facts {
        Facts {
            timer: self.is_playing().then_some(MILLISECONDS_A_HOP),
            ..Facts::about(self.tiles.print())
        }
    }

    fn restore(&mut self) -> bool {
        self.in_hand.take_if(|at| *at >= self.list.len());
        let (first, second) = self.places();
        first < second && second < self.list.len() && self.made <= self.hops()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Play) => {
                self.made = self.made.max(1);
                self.in_hand = None;
            }
            Input::Action(Action::Back) => self.made = 0,
            Input::Event(Event::Tick) => self.made += usize::from(self.is_playing()),
            Input::Event(event) => {
                if let Some(place) = self.cursor.on_event(event, wiring::shape(&self.list)) {
                    self.choose(place);
                }
            }
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let (first, second) = self.tiles;
        let status = html! {
            @if self.made == self.hops() {
                p { (self.conclusion()) }
                (mode.help(msg::tap_two_on_top()))
            } @else if let Some(place) = self.in_hand {
                p { (msg::choose_second_tile(self.list[place])) }
            } @else {
                p { (msg::how_many_hops(first, second)) }
            }
        };
        let rest = html! {
            div.sliding-controls {
                (mode.button(Action::Play, msg::swap_tiles(first, second))
                    .primary()
                    .enabled(self.made == 0 && self.in_hand.is_none()))
                (self.stacks(self.made))
                (mode.presenters_back(Action::Back))
            }
        };
        let answer = html! {
        (self.drawing(RenderMode::Static, self.hops()))
        (self.stacks(self.hops()))
        p { (self.conclusion()) }
        };
        html! {
            (beside(&self.drawing(mode, self.made), html! {}, status, rest))
            (ask_on_paper(msg::what_happens(), answer))
        }
    }
}

impl Hops {
    fn choose(&mut self, place: usize) {
        self.made = 0;
        match self.in_hand.take() {
            Some(first) if first != place => {
                self.tiles = (self.list[first.min(place)], self.list[first.max(place)]);
                self.made = 1;
            }
            Some(_) => {}
            None => self.in_hand = Some(place),
        }
    }

    fn is_playing(&self) -> bool {
        (1..self.hops()).contains(&self.made)
    }

    fn places(&self) -> (usize, usize) {
        let place = |tile| self.list.iter().take_while(|&&other| other != tile).count();
        (place(self.tiles.0), place(self.tiles.1))
    }

    fn between(&self) -> &[u32] {
        let (first, second) = self.places();
        &self.list[first + 1..second]
    }

    fn hops(&self) -> usize {
        2 * self.between().len() + 1
    }

    fn conclusion(&self) -> Message {
        wiring::hops_of_swap(self.between().len())
    }

    fn drawing(&self, mode: RenderMode, made: usize) -> Markup {
        let mut swapped = self.list.clone();
        let (first, second) = self.places();
        swapped.swap(first, second);
        let lists = wiring::hops(&self.list, &swapped);
        let picked = match self.in_hand {
            Some(place) => vec![self.list[place]],
            None => vec![self.tiles.0, self.tiles.1],
        };
        let mut top = wiring::row(&self.list).input(mode, Grid::Choose, self.cursor.cell);
        if !mode.is_live() {
            top = top.small();
        }
        let bottom = wiring::row(&lists[made]).small();
        wiring::view(
            top.mark_tiles(Mark::Hint, &picked),
            &lists,
            made,
            bottom.mark_tiles(Mark::Hint, &picked),
            &picked,
        )
    }

    /// Each hop by its number, stacked under the tile that it passed.
    fn stacks(&self, made: usize) -> Markup {
        let hop = |number: usize| html! { b.sliding-ahead[number > made] { (number) } " " };
        let (first, second) = self.tiles;
        let alone = self.between().len() + 1;
        html! {
            p.sliding-aside-text.sliding-ahead[made == 0] { (msg::hops_by_tile()) }
            div.sliding-stacks.sliding-ahead[made == 0] {
                @for (at, &tile) in self.between().iter().enumerate() {
                    div { (chip(tile)) " " (hop(at + 1)) (hop(self.hops() - at)) }
                }
                div.sliding-lone { span { (msg::past_each_other(first, second)) } " " (hop(alone)) }
            }
            (lamp("sliding-inversions", msg::hops(), made as u64))
        }
    }
}
