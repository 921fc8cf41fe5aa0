//! A small task to try, with no verdict given away: bring some tiles home while others are locked.

use sliding_core::Puzzle;
use sliding_words::all_of;

use crate::components::marks::{LOCKED, tiles_on};
use crate::components::{BoardView, Game, Mark, beside};
use crate::formats::options::{Flag, List};
use crate::runtime::prelude::*;

/// The tiles to bring home, if not all.
const AIM: List = List { name: "aim" };

/// Aims at the top row's last two tiles, and ticks off the steps of the corner trick.
const CORNER: Flag = Flag { name: "corner" };

const MOST_SQUARES: usize = 16;

/// The boards that slides can reach on a 2×2, which are few enough to see them all.
const RING: usize = 12;

state! {
    pub struct Attempt {
        game: Game = FLAT,
        /// The other options are about this board alone.
        opening: Puzzle,
        locked: Vec<u32>,
        /// Empty for the whole goal.
        aim: Vec<u32>,
        is_corner: bool,
        /// The locked tile that was just pushed.
        refused: Option<u32> = "refused",
    }
}

impl Figure for Attempt {
    const NAME: &str = "attempt";
    const BOARD: BoardUse = BoardUse::First;
    const OPTIONS: &[&str] = &[LOCKED.name, AIM.name, CORNER.name];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle_up_to(MOST_SQUARES)?;
        let tiles = |option: &List| {
            tiles_on(
                puzzle.board(),
                option,
                setup.options.get(option.name).unwrap_or(""),
            )
        };
        let is_corner = CORNER.read(&setup.options)?;
        if is_corner && puzzle.shape().is_line() {
            return Err(SetupError::board(msg::method_needs()));
        }
        let columns = puzzle.shape().columns();
        Ok(Self {
            locked: tiles(&LOCKED)?,
            aim: if is_corner {
                puzzle.target().cells()[columns - 2..columns].into()
            } else {
                tiles(&AIM)?
            },
            is_corner,
            refused: None,
            game: Game::new(puzzle.clone()),
            opening: puzzle,
        })
    }

    fn facts(&self) -> Facts {
        Facts {
            can_redo: false,
            ..self.game.facts()
        }
    }

    fn restore(&mut self) -> bool {
        *self.game.start() == self.opening
    }

    fn update(&mut self, input: Input<NoAction>) -> Update {
        let Input::Event(event) = input;
        if let Event::Undo = event {
            self.refused = None;
            self.game.undo();
        } else if let Some(cell) = self.game.aimed_at(event).filter(|_| !self.is_done()) {
            let mut tried = self.game.clone();
            let touched = self.game.now().board().cells().get(cell).copied();
            let mut pushed = tried.push(cell).into_iter().chain(touched);
            self.refused = pushed.find(|tile| self.locked.contains(tile));
            if self.refused.is_none() {
                self.game = tried;
            }
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let board = self
            .game
            .board_view(mode)
            .mark_tiles(Mark::Locked, &self.locked)
            .mark_tiles(
                if self.is_done() {
                    Mark::Home
                } else {
                    Mark::Hint
                },
                &self.aim,
            );
        let others: Vec<u32> = now
            .board()
            .tiles()
            .filter(|_| !self.aim.is_empty())
            .collect();
        let goal = BoardView::new(now.target())
            .name(msg::goal())
            .small()
            .mark_tiles(Mark::Grey, &others)
            .mark_tiles(Mark::Locked, &self.locked)
            .mark_tiles(Mark::Hint, &self.aim);
        let status = html! {
            div.sliding-task {
                div { p.sliding-label { (msg::goal()) } (goal) }
                div {
                    p.sliding-lead { (self.headline()) }
                    @if self.is_corner { (self.steps()) }
                    p { (self.remark()) }
                }
            }
            (self.game.announcement(mode))
        };
        html! { div.sliding-medium { (beside(&board, html! {}, status, html! {})) } }
    }
}

impl Attempt {
    fn is_done(&self) -> bool {
        let now = self.game.now();
        let (places, homes) = (now.board().places(), now.target().places());
        let is_home = |&tile: &u32| places[tile as usize] == homes[tile as usize];
        if self.aim.is_empty() {
            now.is_solved()
        } else {
            self.aim.iter().all(is_home)
        }
    }

    fn headline(&self) -> Message {
        if self.is_done() {
            msg::done()
        } else if self.aim.is_empty() {
            msg::reach_the_goal()
        } else {
            msg::bring_home(all_of(&self.aim))
        }
    }

    fn remark(&self) -> Message {
        match self.refused {
            Some(tile) => msg::tile_is_locked(tile),
            None if self.is_trapped() => msg::is_trapped(self.aim[1], self.aim[0]),
            None if !self.is_tiny() || self.is_done() => {
                msg::sentence(msg::move_count(self.game.moves()))
            }
            None => match self.boards_seen() {
                RING => msg::seen_them_all(RING),
                seen => msg::boards_seen(seen),
            },
        }
    }

    fn boards_seen(&self) -> usize {
        let mut board = self.game.start().board().clone();
        let mut seen = vec![board.clone()];
        for tile in self.game.tiles_slid() {
            if board.slide(tile) && !seen.contains(&board) {
                seen.push(board.clone());
            }
        }
        seen.len()
    }

    fn is_tiny(&self) -> bool {
        self.game.now().shape().squares() <= 4
    }

    /// Whether this cell, counted from the top right corner, holds this tile.
    fn holds(&self, left: usize, down: usize, tile: u32) -> bool {
        let columns = self.game.now().shape().columns();
        self.game.now().board().cells()[columns * down + columns - 1 - left] == tile
    }

    fn is_parked(&self) -> bool {
        self.holds(0, 0, self.aim[0])
    }

    /// With the first tile parked, the second is in its home, or shuts the gap in there.
    fn is_trapped(&self) -> bool {
        let is_in_dead_end = |tile| self.holds(1, 0, tile);
        self.is_corner
            && self.is_parked()
            && (is_in_dead_end(self.aim[1]) || (is_in_dead_end(0) && self.holds(1, 1, self.aim[1])))
    }

    fn steps(&self) -> Markup {
        let (leader, follower) = (self.aim[0], self.aim[1]);
        // Half way through the turn, the first is home and the second still waits below the gap.
        let is_turning = self.holds(1, 0, leader) && self.holds(0, 0, 0);
        let is_lined_up =
            self.is_done() || ((self.is_parked() || is_turning) && self.holds(0, 1, follower));
        let steps = [
            (msg::corner_park(leader), self.is_parked() || is_lined_up),
            (msg::corner_line_up(follower), is_lined_up),
            (msg::corner_turn_in(), self.is_done()),
        ];
        html! {
            ol.sliding-checklist {
                @for (step, is_ticked) in steps {
                    @let label = is_ticked.then(|| msg::step_is_done(step.clone()));
                    li.sliding-ticked[is_ticked] aria-label=[label] { (step) " " }
                }
            }
        }
    }
}
