//! The board as one set of tables sees it.
//!
//! It is flipped so that the gap's home is towards the last corner, which lets goals share tables.
//! A second view is also transposed, for a second lower bound.

use super::pattern::Distances;
use super::tables::{GROUPS, Purpose, Size, Tables};
use crate::board::Board;
use crate::packing::{CELL_BITS, CELL_MASK, MAX_SQUARES};
use crate::shape::Shape;

/// How a view turns the board.
#[derive(Clone, Copy)]
pub struct Angle {
    /// The tables that it needs.
    pub purpose: Purpose,
    /// Where each of the board's cells is in the view.
    cells: [u8; MAX_SQUARES],
}

impl Angle {
    pub fn new(target: &Board, size: Size, transposed: bool) -> Self {
        let shape = target.shape();
        let (home_row, home_column) = shape.place(target.gap());
        let flip = |at: usize, home: usize, side: usize| {
            let is_in_first_half = 2 * home + 1 < side;
            if is_in_first_half { side - 1 - at } else { at }
        };
        let mut cells = [0; MAX_SQUARES];
        for (cell, seen_as) in cells.iter_mut().enumerate().take(shape.squares()) {
            let (row, column) = shape.place(cell);
            let row = flip(row, home_row, shape.rows());
            let column = flip(column, home_column, shape.columns());
            *seen_as = if transposed {
                (column * shape.rows() + row) as u8
            } else {
                (row * shape.columns() + column) as u8
            };
        }
        let turned = Shape::new(shape.columns(), shape.rows()).unwrap_or(shape);
        let purpose = Purpose {
            shape: if transposed { turned } else { shape },
            gap_home: cells[target.gap()].into(),
            size,
        };
        Self { purpose, cells }
    }
}

/// A view's lower bound for one board.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// The groups' placings, side by side.
    key: u64,
    /// A byte for each group's distance, and their sum in the top byte.
    moves: u32,
}

impl Estimate {
    const TOTAL_SHIFT: u32 = u8::BITS * GROUPS as u32;

    #[inline(always)]
    pub fn total(self) -> u32 {
        self.moves >> Self::TOTAL_SHIFT
    }
}

/// Where a tile and its group are in an [`Estimate`].
#[derive(Clone, Copy, Default)]
struct Slot<'a> {
    distances: Distances<'a>,
    placing_mask: u32,
    /// Adds one to the group's distance and to the sum.
    one_move: u32,
    cell_shift: u8,
    placing_shift: u8,
    moves_shift: u8,
}

pub struct View<'a> {
    cells: [u8; MAX_SQUARES],
    /// By tile.
    slots: [Slot<'a>; MAX_SQUARES],
    /// The estimate for the solved board. All others follow from it, a slide at a time.
    pub goal: Estimate,
}

impl<'a> View<'a> {
    /// The view, or none if the memory for its tables was refused.
    pub fn new(target: &Board, angle: Angle, tables: &'a Tables) -> Option<Self> {
        let mut tiles = [0; MAX_SQUARES];
        for (&seen_as, &tile) in angle.cells.iter().zip(target.cells()) {
            tiles[usize::from(seen_as)] = tile as usize;
        }
        let mut slots = [Slot::default(); MAX_SQUARES];
        let mut goal = Estimate::default();
        let mut cell_shift = 0;
        for (group, homes) in tables.groups.iter().enumerate() {
            let moves_shift = u8::BITS * group as u32;
            let slot = Slot {
                distances: tables.pattern(group)?.distances(),
                placing_mask: (1 << (CELL_BITS * homes.len() as u32)) - 1,
                one_move: 1 << moves_shift | 1 << Estimate::TOTAL_SHIFT,
                cell_shift,
                placing_shift: cell_shift,
                moves_shift: moves_shift as u8,
            };
            for &home in homes {
                slots[tiles[home]] = Slot { cell_shift, ..slot };
                goal.key |= (home as u64) << cell_shift;
                cell_shift += CELL_BITS as u8;
            }
        }
        Some(Self {
            cells: angle.cells,
            slots,
            goal,
        })
    }

    /// The estimate after a slide. Only the moved tile's group changes: for the others, the gap
    /// has moved at no cost.
    #[inline(always)]
    pub fn after(&self, before: Estimate, tile: usize, from: usize, to: usize) -> Estimate {
        let slot = &self.slots[tile & CELL_MASK];
        let gap = self.cells[from & CELL_MASK];
        let key = before.key ^ u64::from(gap ^ self.cells[to & CELL_MASK]) << slot.cell_shift;
        let placing = (key >> slot.placing_shift) as u32 & slot.placing_mask;
        let distance = before.moves >> slot.moves_shift;
        let step = slot.distances.step(distance, placing as usize, gap.into());
        Estimate {
            key,
            moves: before.moves.wrapping_add(step.wrapping_mul(slot.one_move)),
        }
    }
}
