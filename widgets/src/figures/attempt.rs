//! A small task to try, with no verdict given away: bring some tiles home while others are locked.

use sliding_core::coach::{Kind, advise};
use sliding_core::{Board, Puzzle};
use sliding_phrase::all_of;

use crate::components::coach::{Action, Coach, course};
use crate::components::marks::{LOCKED, tiles_on};
use crate::components::{BoardView, Game, Mark, Tone, banner, beside};
use crate::formats::options::{Flag, List, Word};
use crate::runtime::prelude::*;

/// The tiles to bring home, if not all.
const AIM: List = List { name: "aim" };

/// Aims at the top row's last two tiles, and ticks off the steps of the corner trick.
const CORNER: Flag = Flag { name: "corner" };

/// By default there is a coach wherever the method can do the task.
const COACH: Word<bool> = Word {
    name: "coach",
    choices: &[("yes", true), ("no", false)],
};

const MOST_SQUARES: usize = 16;

/// The boards that slides can reach on a 2×2, which are few enough to see them all.
const RING: usize = 12;

state! {
    pub struct Attempt {
        game: Game = FLAT,
        coach: Coach = FLAT,
        is_coached: bool,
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
    const OPTIONS: &[&str] = &[LOCKED.name, AIM.name, CORNER.name, COACH.name];
    type Action = Action;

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
        let mut attempt = Self {
            locked: tiles(&LOCKED)?,
            aim: if is_corner {
                puzzle.target().cells()[columns - 2..columns].into()
            } else {
                tiles(&AIM)?
            },
            is_corner,
            refused: None,
            game: Game::new(puzzle.clone()),
            coach: Coach::default(),
            is_coached: false,
            opening: puzzle,
        };
        attempt.is_coached = match (COACH.read(&setup.options)?, attempt.suits_method()) {
            (Some(true), false) => return Err(SetupError::option(COACH.name, msg::coach_needs())),
            (Some(is_wanted), _) => is_wanted,
            (None, suits) => suits && attempt.is_done_by_method(),
        };
        attempt.restore();
        Ok(attempt)
    }

    fn facts(&self) -> Facts {
        Facts {
            can_redo: false,
            ..self.coach.facts(&self.game)
        }
    }

    fn restore(&mut self) -> bool {
        self.coach.resume(self.game.now());
        if self.coach.advice().is_some() != self.is_coached {
            _ = self.coach.turn(self.is_coached, self.game.now());
        }
        // The coach's swap leaves a game that starts at the goal.
        let start = self.game.start();
        start.target() == self.opening.target() && (*start == self.opening || start.is_solved())
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        use Action::{Hint, Path, Show, Swap};
        if self.is_done() && !matches!(input, Input::Event(Event::Undo)) {
            return Update::DETAIL;
        }
        let update = match input {
            Input::Action(action @ (Hint | Path | Show | Swap)) if self.is_coached => {
                self.refused = None;
                self.coach.act(&action, &mut self.game, &[])
            }
            Input::Action(_) => Update::DETAIL,
            Input::Event(event) => self.react(event),
        };
        if self.is_done() {
            self.coach.pause();
        }
        update
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let board = self.game.board_view(mode);
        let board = board.mark_tiles(Mark::Locked, &self.locked);
        let board = match self.is_done() {
            true => board.mark_tiles(Mark::Locked, &self.aim),
            false if self.is_coached => self.coach.mark(board, now),
            false => board.mark_tiles(Mark::Hint, &self.aim),
        };
        let others = Vec::from_iter(now.board().tiles().filter(|_| !self.aim.is_empty()));
        let goal = BoardView::new(now.target())
            .name(msg::goal())
            .small()
            .mark_tiles(Mark::Grey, &others)
            .mark_tiles(Mark::Locked, &self.locked)
            .mark_tiles(Mark::Hint, &self.aim);
        let task = html! {
            div.sliding-task {
                div { p.sliding-label { (msg::goal()) } (goal) }
                div {
                    p.sliding-lead { (self.headline()) }
                    @if self.is_corner { (self.checklist()) }
                    @if !self.is_coached { (self.progress()) }
                }
            }
        };
        // The step comes first, so that it stays next to the board on a phone.
        let (status, rest) = if self.is_coached {
            let step = html! { div.sliding-progress.sliding-coached { div { (self.progress()) } } };
            let buttons = self.coach.buttons(mode, now, !self.is_done(), html! {});
            (step, html! { (buttons) (task) })
        } else {
            (task, html! {})
        };
        let status = html! { (status) (self.game.announcement(mode)) };
        html! { div.sliding-medium { (beside(&board, html! {}, status, rest)) } }
    }
}

impl Attempt {
    /// Whether the method leaves every locked tile alone.
    fn suits_method(&self) -> bool {
        let places = self.opening.board().places();
        advise(&self.opening, None).is_some_and(|advice| {
            let is_finished = |&tile: &u32| advice.finished.contains(&places[tile as usize]);
            self.locked.iter().all(is_finished)
        })
    }

    fn is_done_by_method(&self) -> bool {
        let steps = course(&self.opening);
        steps.iter().any(|(_, board)| self.is_done_on(board))
    }

    fn is_done(&self) -> bool {
        self.is_done_on(self.game.now().board())
    }

    fn is_done_on(&self, board: &Board) -> bool {
        let (places, homes) = (board.places(), self.opening.target().places());
        let is_home = |&tile: &u32| places[tile as usize] == homes[tile as usize];
        if self.aim.is_empty() {
            places == homes
        } else {
            self.aim.iter().all(is_home)
        }
    }

    /// A push that would move a locked tile is refused whole.
    fn react(&mut self, event: &Event) -> Update {
        self.refused = self.game.aimed_at(event).and_then(|cell| {
            let touched = self.game.now().board().cells().get(cell).copied();
            let mut pushed = self.game.clone().push(cell).into_iter().chain(touched);
            pushed.find(|tile| self.locked.contains(tile))
        });
        if self.refused.is_some() {
            return Update::DETAIL;
        }
        self.coach.react(event, &mut self.game)
    }

    fn headline(&self) -> Message {
        if self.aim.is_empty() {
            msg::reach_the_goal()
        } else {
            let mut tiles = self.aim.iter().map(|&tile| msg::tile_to_bring(tile).into());
            msg::bring_home(all_of(&mut tiles).into())
        }
    }

    fn progress(&self) -> Markup {
        let now = self.game.now();
        if self.is_done() {
            let moves = Some(self.game.moves()).filter(|&moves| moves > 0);
            let under = moves.map_or(Message::of(""), msg::in_moves);
            return banner(Tone::Yes, msg::done(), under);
        }
        // With an aim, the method stops before an impossible board could matter.
        let forecast = self.coach.forecast(now).filter(|_| self.aim.is_empty());
        let news = self.coach.banner(&self.game, &[]).or(forecast);
        html! {
            (self.coach.step(now, &[], html! {}))
            @match news.filter(|_| self.refused.is_none()) {
                Some(news) => (news),
                None => p.sliding-remark { (self.remark()) },
            }
        }
    }

    fn remark(&self) -> Message {
        match self.refused {
            Some(tile) => msg::tile_is_locked(tile),
            None if self.opening.shape().squares() > 4 => {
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

    fn checklist(&self) -> Markup {
        let task = advise(self.game.now(), None).and_then(|advice| advice.task);
        let task = task.filter(|task| self.aim.contains(&task.tile));
        let ticks = match task.map(|task| task.kind) {
            _ if self.is_done() => 3,
            Some(Kind::TurnIn | Kind::Finish) => 2,
            Some(Kind::LineUp) => 1,
            _ => 0,
        };
        let steps = [
            msg::corner_park(self.aim[0]),
            msg::corner_line_up(self.aim[1]),
            msg::corner_turn_in(),
        ];
        html! {
            ol.sliding-checklist {
                @for (at, step) in steps.into_iter().enumerate() {
                    @let is_ticked = at < ticks;
                    @let label = is_ticked.then(|| msg::step_is_done(step.clone()));
                    li.sliding-ticked[is_ticked] aria-label=[label] { (step) " " }
                }
            }
        }
    }
}
