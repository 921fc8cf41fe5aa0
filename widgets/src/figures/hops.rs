//! Why one swap changes the parity: it is made of hops that come in pairs, and one more.

use maud::{Markup, html};
use sliding_words::join;
use sliding_words::{Message, msg};

use crate::components::ask::ask_on_paper;
use crate::components::board::Mark;
use crate::components::cursor::Cursor;
use crate::components::lamp;
use crate::components::layout::{beside, chip};
use crate::components::wiring::{self, LIST};
use crate::formats::options::List;
use crate::formats::{Query, Setup, SetupError};
use crate::runtime::{BoardUse, Effect, Event, Figure, Grid, RenderMode, actions};

const SWAP: List = List { name: "swap" };

const MILLISECONDS_A_HOP: u32 = 700;

actions! {
    pub enum Action {
        Play = "swap",
    }
}

pub struct Hops {
    list: Vec<u32>,
    /// The places of the two tiles, in order.
    pair: (usize, usize),
    /// The hops made. The swap plays from when this is 1.
    made: usize,
    in_hand: Option<usize>,
    cursor: Cursor,
}

impl Figure for Hops {
    const NAME: &str = "hops";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[LIST.name, SWAP.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let list = wiring::read_list(&setup.options, &[1, 2, 3, 4, 5])?;
        let pair = match SWAP.read(&setup.options)? {
            Some(tiles) => places(&list, &tiles),
            None => Some((0, list.len() - 1)),
        };
        Ok(Self {
            pair: pair.ok_or(SetupError::option(SWAP.name, msg::swap_takes_two()))?,
            list,
            made: 0,
            in_hand: None,
            cursor: Cursor::default(),
        })
    }

    fn timer(&self) -> Option<u32> {
        (1..self.hops())
            .contains(&self.made)
            .then_some(MILLISECONDS_A_HOP)
    }

    fn save(&self) -> Query {
        Query::default()
            .with(SWAP.name, &join(&self.tiles(), ","))
            .with("made", &self.made)
            .with_some("in-hand", self.in_hand)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.pair = places(&self.list, &saved.numbers(SWAP.name))?;
        self.made = saved.number("made")?.min(self.hops());
        self.in_hand = saved.number("in-hand").filter(|&at| at < self.list.len());
        Some(())
    }

    fn on_action(&mut self, Action::Play: Action) -> Vec<Effect> {
        self.made = self.made.max(1);
        self.in_hand = None;
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        if let Event::Tick = event {
            self.made += usize::from(self.timer().is_some());
        } else if let Some(place) = self.cursor.on_event(event, wiring::shape(&self.list)) {
            self.made = 0;
            match self.in_hand.take() {
                Some(first) if first != place => {
                    self.pair = (first.min(place), first.max(place));
                    self.made = 1;
                }
                Some(_) => {}
                None => self.in_hand = Some(place),
            }
        }
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let [first, second] = self.tiles();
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
    fn tiles(&self) -> [u32; 2] {
        [self.list[self.pair.0], self.list[self.pair.1]]
    }

    fn between(&self) -> &[u32] {
        &self.list[self.pair.0 + 1..self.pair.1]
    }

    fn hops(&self) -> usize {
        2 * self.between().len() + 1
    }

    fn conclusion(&self) -> Message {
        match self.between().len() {
            0 => msg::one_hop(),
            pairs => msg::pairs_and_one(pairs, self.hops()),
        }
    }

    fn drawing(&self, mode: RenderMode, made: usize) -> Markup {
        let mut swapped = self.list.clone();
        swapped.swap(self.pair.0, self.pair.1);
        let lists = wiring::hops(&self.list, &swapped);
        let picked = match self.in_hand {
            Some(place) => vec![self.list[place]],
            None => self.tiles().into(),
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
        let [first, second] = self.tiles();
        let alone = self.between().len() + 1;
        html! {
            p.sliding-aside-text.sliding-ahead[made == 0] { (msg::hops_by_tile()) }
            div.sliding-stacks.sliding-ahead[made == 0] {
                @for (at, &tile) in self.between().iter().enumerate() {
                    div { (chip(tile)) " " (hop(at + 1)) (hop(self.hops() - at)) }
                }
                div.sliding-lone { span { (msg::past_each_other(first, second)) } " " (hop(alone)) }
            }
            (lamp::lamp("sliding-inversions", msg::hops(), made as u64))
        }
    }
}

/// The places of two different tiles, in order.
fn places(list: &[u32], tiles: &[u32]) -> Option<(usize, usize)> {
    let mut places = (0..list.len()).filter(|&at| tiles.contains(&list[at]));
    Some((places.next()?, places.next()?)).filter(|_| tiles.len() == 2)
}
