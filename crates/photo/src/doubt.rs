//! Settles the close calls of a match, and says which squares are still in doubt.

use crate::assign::{self, RULED_OUT};
use crate::closer::Closer;
use crate::refit::Pair;
use crate::round::Round;

/// Another piece is a rival if it costs less than this much more, plus what most squares do.
const RIVAL: f32 = 0.3;

/// A square is doubtful if it costs more than this, and several times what most do.
const POOR_COST: f32 = 0.5;

/// The least margins of the second look. In a photo, glare or shade can turn one plain piece into
/// another, so those need the larger.
const LEAST_MARGIN: f32 = 1.0;
const LEAST_PLAIN_MARGIN: f32 = 4.0;

/// The least margins of the first look. A photo's light and corners were fitted to that look, so
/// the second would only agree with a close call.
const LEAST_PHOTO_MARGIN: f32 = 0.12;
const LEAST_GAP_MARGIN: f32 = 0.25;

/// A square that costs less than this as the gap may be an empty one.
const HOLE_COST: f32 = 0.4;

/// Gives each square with rivals its best piece, and returns those still in doubt.
pub fn settle(round: &mut Round, closer: &Closer, is_gap_given: bool) -> Option<Vec<usize>> {
    let first_margins = assign::margins(&round.costs, &round.homes);
    let costs = second_costs(round, closer, &first_margins, is_gap_given);
    round.homes = assign::homes(&costs)?;
    let margins = assign::margins(&costs, &round.homes);

    let usual_cost = round.usual_cost();
    let unevenness = closer.tint / (closer.tint + 1.0);
    let is_photo = unevenness > 0.5;
    let as_gap = round.fits.iter().map(|square| square.cost_as_gap);
    let likeliest_gap = as_gap.fold(f32::INFINITY, f32::min);
    // A gap away from the usual home is suspect if another square could be it: the finished
    // picture may have a hole, which that square then matches. In even light only a thumb misleads.
    let last = round.pieces.len() - 1;
    let could_be_gap = |pair: &Pair| {
        (is_photo || pair.home == last) && round.fits[pair.square].cost_as_gap < HOLE_COST
    };
    let is_unusual = !is_gap_given && round.gap_home() != last;
    let has_hole = is_unusual && round.pairs().iter().any(could_be_gap);
    let is_unsure = |&square: &usize| {
        let cost = round.costs[square][round.homes[square]];
        let Some(piece) = round.pieces.get(round.homes[square]) else {
            // What was taken for the gap may be a thumb, if another square looks more like one.
            let least = LEAST_GAP_MARGIN + usual_cost / 2.0 + cost - likeliest_gap;
            return has_hole || first_margins[square] < least || margins[last + 1] < LEAST_MARGIN;
        };
        let risk = (1.0 - piece.texture()).powi(2) * unevenness;
        let least = LEAST_MARGIN + risk * (LEAST_PLAIN_MARGIN - LEAST_MARGIN);
        let is_close = is_photo && first_margins[square] < LEAST_PHOTO_MARGIN;
        is_close || margins[square] < least || cost > POOR_COST.max(3.0 * usual_cost)
    };
    Some((0..round.pieces.len()).filter(is_unsure).collect())
}

/// As [`assign`] has them. The gap stays where it is, though another piece may be the missing one.
fn second_costs(
    round: &Round,
    closer: &Closer,
    margins: &[f32],
    is_gap_given: bool,
) -> Vec<Vec<f32>> {
    let count = round.pieces.len();
    let slack = RIVAL + round.usual_cost();
    let cost = |row: usize, home: usize| {
        let (first, own) = (&round.costs[row], round.homes[row]);
        let is_rival = margins[row] < slack && first[home] < first[own] + slack;
        if row == count && home < count && !is_gap_given {
            first[home]
        } else if row < count && own.max(home) < count && is_rival {
            // A strong pattern has had its say, and a closer look sees mostly its focus.
            let weight = 1.0 - 0.7 * round.pieces[own].texture();
            let closer = closer.cost(row, home, round.fits[row].pieces[home].shift);
            1.5 * (first[home] + 0.05).ln() + weight * closer
        } else if home == own {
            0.0
        } else {
            RULED_OUT
        }
    };
    let row = |row| (0..=count).map(|home| cost(row, home)).collect();
    (0..=count).map(row).collect()
}
