//! A few squares whose links can be opened and shut. Every arrangement is searched, to count the
//! separate worlds.

use sliding_lessons::graph::{Link, Worlds};
use sliding_words::join;

use crate::components::beside;
use crate::formats::options::{Number, Word};
use crate::runtime::prelude::*;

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

state! {
    pub struct Graph {
        layout: &'static Layout,
        /// As the option has them.
        toggled: String = TOGGLE,
        worlds: Worlds,
    }
}

impl Figure for Graph {
    const NAME: &str = "graph";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[LAYOUT.name, TOGGLE, WORLDS.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let layout = LAYOUT.read(&setup.options)?.unwrap_or(&GRID);
        let toggled = setup.options.get(TOGGLE).unwrap_or("");
        let names: Vec<String> = layout.links.iter().map(|(link, _)| name(*link)).collect();
        let is_link = |word: &str| names.iter().any(|name| name == word);
        if !toggled.split_whitespace().all(is_link) {
            let why = msg::option_is_no_choice(TOGGLE, join(&names, ", "));
            return Err(SetupError::option(TOGGLE, why));
        }
        let worlds = layout.worlds(toggled);
        match WORLDS.read(&setup.options)? {
            Some(claim) if claim != worlds.count => Err(SetupError::option(
                WORLDS.name,
                msg::search_finds(worlds.count),
            )),
            _ => Ok(Self {
                layout,
                toggled: toggled.into(),
                worlds,
            }),
        }
    }

    fn restore(&mut self) -> bool {
        self.worlds = self.layout.worlds(&self.toggled);
        true
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        if let Input::Action(Action::Toggle(chosen)) = input {
            let mut toggled = Vec::new();
            for (at, &(link, _)) in self.layout.links.iter().enumerate() {
                if is_among(link, &self.toggled) != (at == chosen) {
                    toggled.push(name(link));
                }
            }
            self.toggled = join(&toggled, " ");
            self.worlds = self.layout.worlds(&self.toggled);
        }
        Update::DETAIL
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

impl Layout {
    fn open_links(&self, toggled: &str) -> Vec<Link> {
        let is_open = |&&(link, is_usual): &&(Link, bool)| is_usual != is_among(link, toggled);
        self.links
            .iter()
            .filter(is_open)
            .map(|(link, _)| *link)
            .collect()
    }

    fn worlds(&self, toggled: &str) -> Worlds {
        Worlds::search(self.squares.len(), &self.open_links(toggled))
    }
}

impl Graph {
    fn drawing(&self, mode: RenderMode) -> Markup {
        let Layout {
            height,
            squares,
            links,
        } = self.layout;
        let open = self.layout.open_links(&self.toggled);
        let names: Vec<String> = open.iter().copied().map(name).collect();
        html! {
            div.sliding-graph {
                svg viewBox={ "0 0 100 " (height) } role="img"
                    aria-label=(msg::graph_label(squares.len(), join(&names, ", ")))
                {
                    @for &((a, b), _) in *links {
                        line.sliding-open[open.contains(&(a, b))]
                            x1=(squares[a].0) y1=(squares[a].1)
                            x2=(squares[b].0) y2=(squares[b].1) {}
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
                            .pressed(open.contains(&(a, b))))
                    }
                }
            }
        }
    }
}

fn is_among(link: Link, names: &str) -> bool {
    names.split_whitespace().any(|other| other == name(link))
}

fn name((a, b): Link) -> String {
    format!("{}-{}", a + 1, b + 1)
}
