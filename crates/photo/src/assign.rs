//! The one-to-one choice of pieces that costs least, and how clear each part of it is.

use crate::score::SquareFits;

/// More than any real choice costs.
pub const RULED_OUT: f32 = 1000.0;

/// Where the images cannot say which piece is missing, this makes it the last, as it usually is.
const UNUSUAL_HOME: f32 = 0.25;

/// A row for each square, and a column for each piece. One more column stands for the gap, and one
/// more row for the box that the missing piece is in, so that a single choice finds both.
pub fn costs(fits: &[SquareFits], gap_home: Option<usize>) -> Vec<Vec<f32>> {
    let of_square = |square: &SquareFits| {
        let pieces = square.pieces.iter().map(|fit| fit.cost);
        pieces.chain([square.cost_as_gap]).collect()
    };
    let as_missing = |home| match gap_home {
        Some(given) if home != given => RULED_OUT,
        None if home + 1 < fits.len() => UNUSUAL_HOME,
        _ => 0.0,
    };
    let in_the_box = (0..fits.len()).map(as_missing).chain([RULED_OUT]).collect();
    fits.iter().map(of_square).chain([in_the_box]).collect()
}

/// For each row, its column.
pub fn homes(costs: &[Vec<f32>]) -> Option<Vec<usize>> {
    let all: Vec<f64> = costs.iter().flatten().map(|&cost| cost.into()).collect();
    let (_, homes) = lsap::solve(costs.len(), costs.len(), &all, false).ok()?;
    Some(homes)
}

/// For each square, how much more the best choice would cost that gave it another piece.
///
/// Any other choice passes pieces round in cycles, so this is the cheapest cycle through the
/// square, found by Floyd and Warshall's method.
pub fn margins(costs: &[Vec<f32>], homes: &[usize]) -> Vec<f32> {
    let squares = homes.len();
    let extra_cost = |square: usize, other: usize| {
        if square == other {
            return f32::INFINITY;
        }
        costs[square][homes[other]] - costs[square][homes[square]]
    };
    let mut cheapest: Vec<Vec<f32>> = (0..squares)
        .map(|square| {
            (0..squares)
                .map(|other| extra_cost(square, other))
                .collect()
        })
        .collect();
    for via in 0..squares {
        let onwards = cheapest[via].clone();
        for row in &mut cheapest {
            let so_far = row[via];
            for (cost, onward) in row.iter_mut().zip(&onwards) {
                *cost = cost.min(so_far + onward);
            }
        }
    }
    (0..squares)
        .map(|square| cheapest[square][square])
        .collect()
}
