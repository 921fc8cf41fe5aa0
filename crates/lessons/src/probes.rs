//! A few boards whose verdicts show which mistake, if any, a program makes.

use sliding_core::{Board, Goal, Puzzle, Shape, Shuffler};

use crate::mutants::{Mutant, Mutants};

/// Two suspects that differ do so on a fair share of boards, so this many of each shape find it.
const TRIED_PER_SHAPE: usize = 96;

/// Boards beyond those that put the gap in each row and column.
const SPARE_PER_SHAPE: usize = 2;

const SEED: u64 = 15;

/// How a program deals with a goal other than the standard one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GoalUse {
    /// It reverses its verdict where the goal is in the other half.
    Heeds,
    /// It gives the verdict for the standard goal.
    Ignores,
    /// It runs its check on the goal too, and compares. Some slips cancel out that way.
    Compares,
}

/// Every mutant, with every way to use the goal. The first suspect is the correct program.
pub struct Suspects(Mutants);

impl Default for Suspects {
    fn default() -> Self {
        Self(Mutants::new())
    }
}

impl Suspects {
    /// Each suspect, in the order of the bits of [`Suspects::say`].
    pub fn all(&self) -> impl Iterator<Item = (&Mutant, GoalUse)> {
        let Mutants(mutants) = &self.0;
        [GoalUse::Heeds, GoalUse::Ignores, GoalUse::Compares]
            .into_iter()
            .flat_map(|goal_use| mutants.iter().map(move |mutant| (mutant, goal_use)))
    }

    /// A bit for each suspect, set if it calls the board solvable. There are fewer than 128.
    pub fn say(&self, board: &Board, goal: &Goal) -> u128 {
        let target = goal.board(board.shape()).unwrap_or(board.clone());
        self.combine(&self.0.verdicts(board), &self.0.verdicts(&target))
    }

    fn combine(&self, on_board: &[bool], on_goal: &[bool]) -> u128 {
        let mut bits = 0;
        for (at, (_, goal_use)) in self.all().enumerate() {
            let mutant = at % on_board.len();
            let says_yes = match goal_use {
                GoalUse::Heeds => on_board[mutant] == on_goal[0],
                GoalUse::Ignores => on_board[mutant],
                GoalUse::Compares => on_board[mutant] == on_goal[mutant],
            };
            bits |= u128::from(says_yes) << at;
        }
        bits
    }

    /// Seeded boards that tell apart every two suspects that differ on these shapes. They do so for
    /// every common goal, so that answers need not be fetched again when the goal is changed.
    pub fn probes(&self, shapes: &[Shape]) -> Vec<Board> {
        let mut groups = vec![vec![u128::MAX]; Goal::COMMON.len()];
        let mut probes = Vec::new();
        for (board, is_required) in candidates(shapes) {
            let on_board = self.0.verdicts(&board);
            let mut tells_more = false;
            for (goal, groups) in Goal::COMMON.iter().zip(&mut groups) {
                if let Ok(target) = goal.board(board.shape()) {
                    let saying_yes = self.combine(&on_board, &self.0.verdicts(&target));
                    tells_more |= split(groups, saying_yes);
                }
            }
            if tells_more || is_required {
                probes.push(board);
            }
        }
        probes
    }
}

/// Parts each group of suspects by what they say. Says whether any group was divided.
fn split(groups: &mut Vec<u128>, saying_yes: u128) -> bool {
    let before = groups.len();
    let parts = groups
        .iter()
        .flat_map(|group| [group & saying_yes, group & !saying_yes]);
    *groups = parts.filter(|&part| part != 0).collect();
    groups.len() > before
}

/// First come boards with the gap in each row and column of each shape. They are required, for the
/// sake of mistakes that are not on the list.
fn candidates(shapes: &[Shape]) -> Vec<(Board, bool)> {
    let mut shuffler = Shuffler::new(SEED);
    let mut candidates = Vec::new();
    for round in 0..TRIED_PER_SHAPE {
        for solved in shapes
            .iter()
            .flat_map(|&shape| Puzzle::solved(shape, Goal::Standard))
        {
            let (rows, columns) = (solved.shape().rows(), solved.shape().columns());
            let is_required = round < rows.max(columns) + SPARE_PER_SHAPE;
            let wanted = (round % rows, round % columns);
            let fits = |board: &Board| !is_required || solved.shape().place(board.gap()) == wanted;
            let mut boards = std::iter::repeat_with(|| shuffler.any(&solved).board().clone());
            candidates.extend(boards.find(fits).map(|board| (board, is_required)));
        }
    }
    candidates
}
