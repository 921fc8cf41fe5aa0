//! A few squares whose links can be opened and shut. Every arrangement is searched, to count the
//! separate worlds.

use sliding_lessons::graph::{Link, world_sizes};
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

/// A bar with more parts than this would be a blur, so it shows the others as one.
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
        Slide(square: usize) = "slide",
    }
}

state! {
    pub struct Graph {
        layout: &'static Layout,
        /// As the option has them.
        toggled: String = TOGGLE,
        /// The squares that the gap has gone to, in order.
        path: Vec<usize> = "path",
        /// The size of each.
        worlds: Vec<usize>,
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
        let worlds = layout.worlds(toggled, &[]);
        let count = worlds.len();
        if WORLDS
            .read(&setup.options)?
            .is_some_and(|claim| claim != count)
        {
            return Err(SetupError::option(WORLDS.name, msg::search_finds(count)));
        }
        Ok(Self {
            layout,
            toggled: toggled.into(),
            path: Vec::new(),
            worlds,
        })
    }

    fn facts(&self) -> Facts {
        Facts::about(
            self.layout
                .open_links(&self.toggled)
                .into_iter()
                .map(name)
                .collect(),
        )
    }

    fn restore(&mut self) -> bool {
        self.path
            .retain(|&square| square < self.layout.squares.len());
        self.worlds = self.layout.worlds(&self.toggled, &self.path);
        true
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Toggle(chosen)) => {
                let mut toggled = Vec::new();
                for (at, &(link, _)) in self.layout.links.iter().enumerate() {
                    if is_among(link, &self.toggled) != (at == chosen) {
                        toggled.push(name(link));
                    }
                }
                self.toggled = join(&toggled, " ");
                self.worlds = self.layout.worlds(&self.toggled, &self.path);
            }
            Input::Action(Action::Slide(square)) if self.can_slide(square) => {
                self.path.push(square)
            }
            _ => return Update::DETAIL,
        }
        Update::STEP
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let sizes = &self.worlds;
        let (reachable, arrangements) = (sizes[0], sizes.iter().sum());
        let parts = match sizes.len() {
            ..=MOST_WORLDS_DRAWN => &sizes[..],
            _ => &[reachable, arrangements - reachable],
        };
        let status = html! {
            p.sliding-lead { (msg::world_count(sizes.len())) }
            div.sliding-world-bar aria-hidden="true" {
                @for size in parts { i style={ "flex:" (size) } {} }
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

    /// The piece on each square, from 0, after the gap has taken this path.
    fn pieces(&self, path: &[usize]) -> Vec<usize> {
        let mut pieces = Vec::from_iter(0..self.squares.len());
        let mut gap = pieces.len() - 1;
        for &square in path {
            pieces.swap(std::mem::replace(&mut gap, square), square);
        }
        pieces
    }

    fn worlds(&self, toggled: &str, path: &[usize]) -> Vec<usize> {
        world_sizes(&self.pieces(path), &self.open_links(toggled))
    }
}

impl Graph {
    fn can_slide(&self, square: usize) -> bool {
        let gap = self.path.last().copied();
        let gap = gap.unwrap_or(self.layout.squares.len() - 1);
        let link = (gap.min(square), gap.max(square));
        self.layout.open_links(&self.toggled).contains(&link)
    }

    fn drawing(&self, mode: RenderMode) -> Markup {
        let Layout {
            height,
            squares,
            links,
        } = self.layout;
        let open = self.layout.open_links(&self.toggled);
        let pieces = self.layout.pieces(&self.path);
        let place = |(x, y): (usize, usize)| format!("left:{x}%;top:{}%", 100 * y / height);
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
                    @for (x, y) in *squares {
                        rect.sliding-gap x=(x - 8) y=(y - 8) width="16" height="16" rx="2.5" {}
                    }
                    // In the tiles' own order, so that each keeps its element, and glides.
                    @for tile in 0..squares.len() - 1 {
                        @let (x, y) = squares[pieces.iter().take_while(|&&it| it != tile).count()];
                        g style={ "transform:translate(" (x) "px," (y) "px)" } {
                            rect x="-8" y="-8" width="16" height="16" rx="2.5" {}
                            text y="3" { (tile + 1) } " "
                        }
                    }
                }
                @for (at, &square) in squares.iter().enumerate() {
                    div.sliding-controls style=(place(square)) {
                        (mode.button(Action::Slide(at), Message::of(""))
                            .name(msg::slide_from(pieces[at] + 1, at + 1))
                            .enabled(self.can_slide(at)))
                    }
                }
                @for (at, &((a, b), _)) in links.iter().enumerate() {
                    @let (from, to) = (squares[a], squares[b]);
                    @let middle = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
                    @let label = msg::link_between(a + 1, b + 1);
                    div.sliding-controls style=(place(middle)) {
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
