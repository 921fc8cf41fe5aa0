//! The one-to-one choice of pieces that costs least, and how clear each part of it is.

use crate::score::Fit;

/// For each square, the home of the piece on it.
pub fn homes(fits: &[Vec<Fit>]) -> Option<Vec<usize>> {
    let costs: Vec<f64> = fits.iter().flatten().map(|fit| fit.cost.into()).collect();
    let (_, homes) = lsap::solve(fits.len(), fits.len(), &costs, false).ok()?;
    Some(homes)
}

/// For each square, how much more the best choice would cost that gave it another piece.
///
/// Any other choice passes pieces round in cycles, so this is the cheapest cycle through the
/// square, found by Floyd and Warshall's method.
pub fn margins(fits: &[Vec<Fit>], homes: &[usize]) -> Vec<f32> {
    let squares = homes.len();
    let extra_cost = |square: usize, other: usize| {
        if square == other {
            return f32::INFINITY;
        }
        fits[square][homes[other]].cost - fits[square][homes[square]].cost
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
