//! How each wrong rule does: its exact share of right verdicts, and a board that fools it.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape};
use sliding_words::{Message, msg};

use crate::wrong_rules::WrongRule;

/// 24! is the most that the exact counts hold.
pub const MOST_SQUARES: usize = 25;

/// A fraction with a larger denominator is shown as a percentage.
const LARGEST_DENOMINATOR: i128 = 999;

/// The share of all boards on which a rule gives the right verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    right: i128,
    all: i128,
}

impl Score {
    /// None above [`MOST_SQUARES`].
    pub fn of(rule: WrongRule, shape: Shape) -> Option<Self> {
        if shape.squares() > MOST_SQUARES {
            return None;
        }
        let tiles = shape.squares() - 1;
        let orders: i128 = (1..=tiles as i128).product();
        let with_lead = |lead| Self {
            right: (orders + lead) / 2,
            all: orders,
        };
        Some(match rule {
            WrongRule::Misplaced => with_lead(lead_of_misplaced(tiles)),
            WrongRule::Neighbours => with_lead(lead_of_descents(tiles)),
            _ => {
                let boards = one_of_each_class(shape);
                let right = boards.iter().filter(|board| is_right(rule, board)).count();
                Self {
                    right: right as i128,
                    all: boards.len() as i128,
                }
            }
        })
    }

    /// Rounded to a whole number.
    pub fn percent(self) -> u32 {
        (100.0 * self.right as f64 / self.all as f64).round_ties_even() as u32
    }

    /// "all", "2/3" or "≈52%".
    pub fn message(self) -> Message {
        let divisor = gcd(self.all, self.right);
        match (self.right / divisor, self.all / divisor) {
            (0, _) => msg::score_none(),
            (1, 1) => msg::score_all(),
            (1, 2) => msg::score_half(),
            (right, all @ ..=LARGEST_DENOMINATOR) => msg::score_fraction(right as u64, all as u64),
            _ => msg::score_about(self.percent()),
        }
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The goal that a rule is scored against. The mistake about goals shows only with another goal.
pub fn goal_for(rule: WrongRule) -> Goal {
    match rule {
        WrongRule::StandardGoal => Goal::GapFirst,
        _ => Goal::Standard,
    }
}

/// A board of this shape on which the rule is wrong, if there is one.
pub fn counterexample(rule: WrongRule, shape: Shape) -> Option<Board> {
    one_of_each_class(shape)
        .into_iter()
        .find(|board| !is_right(rule, board))
}

fn is_right(rule: WrongRule, board: &Board) -> bool {
    let puzzle = Puzzle::new(board.clone(), goal_for(rule));
    puzzle.is_ok_and(|puzzle| puzzle.is_solvable() == rule.says(board))
}

/// Most rules depend only on the parity, the last tile and the gap's cell. Those three split the
/// boards into classes of equal size, so a board from each class stands for them all.
fn one_of_each_class(shape: Shape) -> Vec<Board> {
    let tiles = shape.squares() as u32 - 1;
    let mut boards = Vec::new();
    for is_swapped in [false, true] {
        for last in (1..=tiles).rev() {
            for gap in (0..shape.squares()).rev() {
                let mut cells: Vec<u32> = (1..=tiles).filter(|&tile| tile != last).collect();
                cells.push(last);
                if is_swapped {
                    cells.swap(0, 1);
                }
                cells.insert(gap, GAP);
                boards.extend(Board::new(shape, cells));
            }
        }
    }
    boards
}

/// A count's lead is the number of orders where it has the inversions' parity, less the number
/// where it has not. For misplaced tiles that is the determinant of a matrix of -1s with 1s on its
/// diagonal.
fn lead_of_misplaced(tiles: usize) -> i128 {
    (2 - tiles as i128) << (tiles - 1)
}

/// Trading tiles 2k - 1 and 2k flips the parity, and keeps the descents unless the two are
/// neighbours. So all orders cancel except those made of such pairs and a last lone tile. The
/// Eulerian numbers count the orders of those blocks by their descents.
fn lead_of_descents(tiles: usize) -> i128 {
    let mut eulerian = vec![1i128];
    for blocks in 2..=tiles.div_ceil(2) {
        let earlier = |descents: usize| eulerian.get(descents).copied().unwrap_or(0);
        let orders = |descents: usize| {
            let with_one_fewer = descents.checked_sub(1).map_or(0, earlier);
            (descents + 1) as i128 * earlier(descents)
                + (blocks - descents) as i128 * with_one_fewer
        };
        eulerian = (0..blocks).map(orders).collect();
    }
    let signed = eulerian.iter().zip([1, -1].iter().cycle());
    signed.map(|(orders, sign)| orders * sign).sum::<i128>() << (tiles / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_and_counterexamples_match_a_count_of_every_board() {
        for size in ["2x2", "2x3", "3x2", "2x4", "3x3"] {
            let shape = size.parse().unwrap();
            let mut boards = Vec::new();
            let solved = Puzzle::solved(shape, Goal::Standard).unwrap();
            solved.for_every_board(&mut |puzzle| boards.push(puzzle.board().clone()));
            for rule in WrongRule::ALL {
                let score = Score::of(rule, shape).unwrap();
                let right = boards.iter().filter(|board| is_right(rule, board)).count();
                let case = format!("{rule:?} on {size}");
                assert_eq!(
                    score.right * boards.len() as i128,
                    score.all * right as i128,
                    "{case}"
                );
                assert_eq!(
                    counterexample(rule, shape).is_some(),
                    right < boards.len(),
                    "{case}"
                );
            }
        }
    }
}
