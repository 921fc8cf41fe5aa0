//! From two photos to a board.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape};

use crate::closer::Closer;
use crate::corners::Corners;
use crate::doubt;
use crate::grid::Grid;
use crate::image::{Image, Photo};
use crate::outline::{CLEAR, outlines};
use crate::round::Round;
use crate::score::{self, FINE};
use crate::seams::Seams;
use crate::search::Search;

/// An image with fewer pixels than this along a square cannot be read.
const FEWEST_PIXELS: f32 = 8.0;

/// The second look takes a square at the image's own resolution, up to this many pixels.
const MOST_PIXELS: f32 = 64.0;

/// Two images that agree less than this are no match at all. With corners given there are few
/// placings to choose from, so chance gets less far.
const LEAST_AGREEMENT: f32 = 0.95;
const LEAST_WITH_CORNERS: f32 = 0.75;

/// Pieces within so many levels of each other may be the same under uneven light, or surely are.
const ALIKE: f32 = 10.0;
const IDENTICAL: f32 = 0.7;

/// The board that two images show, and what is in doubt.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Pieces are numbered by their homes, skipping the gap's.
    pub puzzle: Puzzle,
    /// The doubtful squares, from 0 in reading order. Any that holds a twin is one.
    pub unsure: Vec<usize>,
    /// Each set of pieces that look the same, and could not be told apart.
    pub twins: Vec<Vec<u32>>,
    /// Where the puzzle is in each image, from its own top left.
    pub corners: [Corners; 2],
}

/// Why two images give no board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The gap's home is not on the board, whose last square is this.
    NoSuchSquare(usize),
    /// The corners are out of order, or make a dent.
    Corners,
    /// An image has too few pixels along a square.
    TooSmall,
    /// They are of different pictures, or one is spoiled by glare, blur or wrong corners.
    NoMatch,
}

/// Finds the board from the finished picture and the puzzle, with the `shape` and the `gap_home`
/// unless they are given. The picture says which way is up. `progress` gets the share done.
///
/// # Errors
///
/// A [`Refusal`] for input that cannot be read, or that does not match.
pub fn read(
    photos: [Photo; 2],
    shape: Option<Shape>,
    gap_home: Option<usize>,
    progress: &mut dyn FnMut(f32),
) -> Result<Match, Refusal> {
    if let Some(shape) = shape.filter(|shape| gap_home >= Some(shape.squares())) {
        return Err(Refusal::NoSuchSquare(shape.squares() - 1));
    }
    photos.iter().try_for_each(|photo| check(photo, shape))?;
    let search = Search {
        images: &photos.each_ref().map(Image::new),
        corners: photos.map(|photo| photo.corners),
        shape,
        gap_home,
    };
    best_match(&search, progress).ok_or(Refusal::NoMatch)
}

/// Where the picture seems to be, with no other photo to go by.
pub fn outline(finished: &Photo) -> Corners {
    let image = Image::new(finished);
    let clearest = outlines(&image, 1).pop().filter(|it| it.clarity > CLEAR);
    clearest.map_or(image.whole, |it| it.corners)
}

/// The sets of this goal's pieces that may be identical, with no other photo to go by.
pub fn look_alikes(finished: &Photo, goal: &Board) -> Vec<Vec<u32>> {
    let image = Image::new(finished);
    let corners = finished.corners.unwrap_or(image.whole);
    let pieces = score::patches(&Grid::new(&image, corners, goal.shape(), FINE));
    sets(goal, &|a, b| pieces[a].is_within(ALIKE, &pieces[b]))
}

fn check(photo: &Photo, shape: Option<Shape>) -> Result<(), Refusal> {
    let height = photo.pixels.len().checked_div(photo.width).unwrap_or(0);
    let whole = Corners::of_image(photo.width, height);
    let corners = photo.corners.unwrap_or(whole);
    let squares = shape.map_or(2, |shape| shape.rows().min(shape.columns()));
    let mut sides = [corners, whole].into_iter().flat_map(|it| it.extent());
    if photo.corners.is_some() && !corners.is_convex() {
        Err(Refusal::Corners)
    } else if sides.any(|side| side < FEWEST_PIXELS * squares as f32) {
        Err(Refusal::TooSmall)
    } else {
        Ok(())
    }
}

fn best_match(search: &Search, progress: &mut dyn FnMut(f32)) -> Option<Match> {
    let (placing, mut round) = search.run(progress)?;
    let (shape, corners) = (placing.shape, placing.corners());
    let least = match search.corners {
        [Some(_), Some(_)] => LEAST_WITH_CORNERS,
        _ => LEAST_AGREEMENT,
    };
    if round.agreement() < least {
        return None;
    }
    let [picture, toy] = corners.map(|it| it.extent()[0] / shape.columns() as f32);
    let side = picture.min(toy).clamp(FINE as f32, MOST_PIXELS) as usize / 2 * 2;
    let [_, lit] = search.grids(&placing, side);
    let closer = Closer::new(lit.each_ref(), &round.pairs());
    let mut unsure = doubt::settle(&mut round, &closer, search.gap_home.is_some())?;
    let puzzle = puzzle(&round, shape)?;

    let is_unsure = |home: usize| unsure.contains(&round.square_of(home));
    let twins = sets(puzzle.target(), &|a, b| {
        let levels = if is_unsure(a) && is_unsure(b) {
            ALIKE
        } else {
            IDENTICAL
        };
        round.pieces[a].is_within(levels, &round.pieces[b])
    });
    let places = puzzle.board().places();
    unsure.extend(twins.iter().flatten().map(|&twin| places[twin as usize]));

    if search.shape.is_none() && is_size_unsure(&round, shape, &search.images[1], corners[1]) {
        unsure.push(round.gap());
    }
    Some(Match {
        unsure: (0..shape.squares())
            .filter(|it| unsure.contains(it))
            .collect(),
        puzzle,
        twins,
        corners,
    })
}

/// A toy that is nearly solved matches in any size, so then this must be a usual one that its seams
/// show.
fn is_size_unsure(round: &Round, shape: Shape, image: &Image, corners: Corners) -> bool {
    let at_home = round
        .pairs()
        .iter()
        .filter(|it| it.square == it.home)
        .count();
    let is_shown = || Seams::new(image, corners).shape(corners.extent()) == Some(shape);
    2 * at_home >= shape.squares() && !(shape.rows() == shape.columns() && is_shown())
}

fn puzzle(round: &Round, shape: Shape) -> Option<Puzzle> {
    let gap_home = round.gap_home();
    let tile = |home: usize| match home {
        _ if home == gap_home || home == shape.squares() => GAP,
        _ => (home + usize::from(home < gap_home)) as u32,
    };
    let board = round.homes[..shape.squares()].iter().copied().map(tile);
    let goal = if gap_home + 1 == shape.squares() {
        Goal::Standard
    } else {
        Goal::Custom(Board::new(shape, (0..shape.squares()).map(tile).collect()).ok()?)
    };
    Puzzle::new(Board::new(shape, board.collect()).ok()?, goal).ok()
}

/// The pieces of each set in which every two homes are alike.
fn sets(goal: &Board, are_alike: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<u32>> {
    let mut sets: Vec<Vec<usize>> = Vec::new();
    for home in (0..goal.cells().len()).filter(|&home| home != goal.gap()) {
        let takes = |set: &&mut Vec<usize>| set.iter().all(|&other| are_alike(other, home));
        match sets.iter_mut().find(takes) {
            Some(set) => set.push(home),
            None => sets.push(vec![home]),
        }
    }
    let pieces = |set: &Vec<usize>| set.iter().map(|&home| goal.cells()[home]).collect();
    sets.iter()
        .filter(|set| set.len() > 1)
        .map(pieces)
        .collect()
}
