//! Sets of pieces that look the same, and so may take each other's homes.

use sliding_core::{GAP, Puzzle};

use crate::formats::fields;

fields! {
    #[derive(Clone, Default)]
    pub struct Twins {
        pub sets: Vec<Vec<u32>> = "twins",
    }
}

impl Twins {
    /// Puts two pieces in one set, with all that either was alike already. Given one piece twice,
    /// takes it out of its set.
    pub fn link(&mut self, first: u32, second: u32) {
        if first == second {
            self.sets
                .iter_mut()
                .for_each(|set| set.retain(|&twin| twin != first));
            self.sets.retain(|set| set.len() > 1);
        } else if first != GAP && second != GAP {
            let mut joined = vec![first, second];
            let is_joined = |set: &mut Vec<u32>| set.contains(&first) || set.contains(&second);
            for set in self.sets.extract_if(.., is_joined) {
                joined.extend(
                    set.into_iter()
                        .filter(|twin| ![first, second].contains(twin)),
                );
            }
            self.sets.push(joined);
        }
    }

    /// Whether all of these are in one set.
    pub fn has(&self, pieces: &[u32]) -> bool {
        let has_all = |set: &Vec<u32>| pieces.iter().all(|piece| set.contains(piece));
        self.sets.iter().any(has_all)
    }

    /// Swaps of numbers that make a piece on any of its set's homes be the one that belongs there.
    pub fn settling(&self, puzzle: &Puzzle) -> Vec<(u32, u32)> {
        let mut cells = puzzle.board().cells().to_vec();
        let mut swaps = Vec::new();
        for (cell, &wanted) in puzzle.target().cells().iter().enumerate() {
            let here = cells[cell];
            if here != wanted
                && self.has(&[here, wanted])
                && let Some(other) = cells.iter().position(|&piece| piece == wanted)
            {
                cells.swap(cell, other);
                swaps.push((here, wanted));
            }
        }
        swaps
    }

    /// The two twins whose trade of homes leaves least to play.
    pub fn best_trade(&self, puzzle: &Puzzle) -> Option<(u32, u32)> {
        let mut pairs = self.sets.iter().flat_map(|set| {
            set.iter()
                .flat_map(move |&first| set.iter().map(move |&second| (first, second)))
        });
        puzzle.best_swap(&mut pairs)
    }
}
