//! A few squares whose links can be opened and shut. Every arrangement is searched, to count the
//! separate worlds.

use maud::{Markup, html};
use sliding_lessons::graph::{Link, Worlds};
use sliding_words::join;
use sliding_words::{Message, msg};

use crate::components::layout::beside;
use crate::formats::options::{Number, Word};
use crate::formats::{Query, Setup, SetupError};
use crate::runtime::{BoardUse, Effect, Figure, RenderMode, actions};

const LAYOUT: Word<&Layout> = Word {
    name: "layout",
    choices: &[("2x3", &GRID), ("hexagon", &HEXAGON)],
};

/// Links such as `2-5` that differ from the layout's own, with squares counted from 1.
const TOGGLE: &str = "toggle";

/// A claim for the build to check.
const WORLDS: Number = Number {
    name: "worlds",
    least: 1,
    most: 5040,
};

/// A bar with more parts than this would be a blur.
const MOST_WORLDS_DRAWN: usize = 120;

/// Places are in hundredths of the drawing's width. The last square has the gap.
struct Layout {
    height: usize,
    squares: &'static [(usize, usize)],
    /// Each link, and whether it is open at first.
    links: &'static [(Link, bool)],
}

const GRID: Layout = Layout {
    height: 60,
    squares: &[(12, 11), (50, 11), (88, 11), (12, 49), (50, 49), (88, 49)],
    links: &[
        ((0, 1), true),
        ((1, 2), true),
        ((0, 3), true),
        ((1, 4), true),
        ((2, 5), true),
        ((3, 4), true),
        ((4, 5), true),
        ((0, 4), false),
        ((1, 5), false),
    ],
};

const HEXAGON: Layout = Layout {
    height: 88,
    squares: &[
        (30, 10),
        (70, 10),
        (90, 44),
        (70, 78),
        (30, 78),
        (10, 44),
        (50, 44),
    ],
    links: &[
        ((0, 1), true),
        ((1, 2), true),
        ((2, 3), true),
        ((3, 4), true),
        ((4, 5), true),
        ((0, 5), true),
        ((0, 6), false),
        ((1, 6), false),
        ((2, 6), true),
        ((3, 6), false),
        ((4, 6), false),
        ((5, 6), true),
    ],
};

actions! {
    pub enum Action {
        Toggle(link: usize) = "link",
    }
}

pub struct Graph {
    layout: &'static Layout,
    is_open: Vec<bool>,
    worlds: Worlds,
}

impl Figure for Graph {
    const NAME: &str = "graph";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[LAYOUT.name, TOGGLE, WORLDS.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let layout = LAYOUT.read(&setup.options)?.unwrap_or(&GRID);
        let graph = Self::toggled(layout, setup.options.get(TOGGLE).unwrap_or(""))?;
        match WORLDS.read(&setup.options)? {
            Some(claim) if claim != graph.worlds.count => Err(SetupError::option(
                WORLDS.name,
                msg::search_finds(graph.worlds.count),
            )),
            _ => Ok(graph),
        }
    }

    fn save(&self) -> Query {
        let links = self.layout.links.iter().zip(&self.is_open);
        let changed = links.filter(|((_, usual), is_open)| usual != *is_open);
        let names: Vec<String> = changed.map(|((link, _), _)| name(*link)).collect();
        Query::default().with(TOGGLE, &join(&names, " "))
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        *self = Self::toggled(self.layout, saved.get(TOGGLE)?).ok()?;
        Some(())
    }

    fn on_action(&mut self, Action::Toggle(link): Action) -> Vec<Effect> {
        let mut is_open = self.is_open.clone();
        if let Some(is_open) = is_open.get_mut(link) {
            *is_open = !*is_open;
        }
        *self = Self::searched(self.layout, is_open);
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let Worlds {
            count,
            reachable,
            arrangements,
        } = self.worlds;
        let status = html! {
            p.sliding-lead { (msg::world_count(count)) }
            div.sliding-world-bar aria-hidden="true" {
                @for _ in 0..count.min(MOST_WORLDS_DRAWN) { i {} }
            }
            p { (msg::slides_reach(reachable, arrangements)) }
        };
        beside(
            &self.drawing(mode),
            html! {},
            status,
            mode.help(msg::tap_a_link()),
        )
    }
}

impl Graph {
    fn toggled(layout: &'static Layout, names: &str) -> Result<Self, SetupError> {
        let all: Vec<String> = layout.links.iter().map(|(link, _)| name(*link)).collect();
        let mut is_open: Vec<bool> = layout.links.iter().map(|(_, is_open)| *is_open).collect();
        for wanted in names.split_whitespace() {
            let Some(at) = all.iter().position(|name| name == wanted) else {
                let why = msg::option_is_no_choice(TOGGLE, join(&all, ", "));
                return Err(SetupError::option(TOGGLE, why));
            };
            is_open[at] = !layout.links[at].1;
        }
        Ok(Self::searched(layout, is_open))
    }

    fn searched(layout: &'static Layout, is_open: Vec<bool>) -> Self {
        let links = layout.links.iter().zip(&is_open);
        let open: Vec<Link> = links
            .filter(|(_, is_open)| **is_open)
            .map(|((link, _), _)| *link)
            .collect();
        Self {
            worlds: Worlds::search(layout.squares.len(), &open),
            layout,
            is_open,
        }
    }

    fn drawing(&self, mode: RenderMode) -> Markup {
        let Layout {
            height,
            squares,
            links,
        } = self.layout;
        let open = links
            .iter()
            .zip(&self.is_open)
            .filter(|(_, is_open)| **is_open);
        let open: Vec<String> = open.map(|((link, _), _)| name(*link)).collect();
        html! {
            div.sliding-graph {
                svg viewBox={ "0 0 100 " (height) } role="img"
                    aria-label=(msg::graph_label(squares.len(), join(&open, ", ")))
                {
                    @for (((a, b), _), is_open) in links.iter().zip(&self.is_open) {
                        line.sliding-open[*is_open] x1=(squares[*a].0) y1=(squares[*a].1)
                            x2=(squares[*b].0) y2=(squares[*b].1) {}
                    }
                    @for (at, (x, y)) in squares.iter().enumerate() {
                        @let is_gap = at + 1 == squares.len();
                        rect.sliding-gap[is_gap] x=(x - 8) y=(y - 8)
                            width="16" height="16" rx="2.5" {}
                        @if !is_gap { text x=(x) y=(y + 3) { (at + 1) } " " }
                    }
                }
                @for (at, &((a, b), _)) in links.iter().enumerate() {
                    @let across = (squares[a].0 + squares[b].0) / 2;
                    @let down = (squares[a].1 + squares[b].1) * 50 / height;
                    @let label = msg::link_between(a + 1, b + 1);
                    div.sliding-controls style={ "left:" (across) "%;top:" (down) "%" } {
                        (mode.button(Action::Toggle(at), Message::of(""))
                            .name(label)
                            .pressed(self.is_open[at]))
                    }
                }
            }
        }
    }
}

fn name((a, b): Link) -> String {
    format!("{}-{}", a + 1, b + 1)
}
