//! A photo that the reader chose, with the corners of the puzzle in it. The loader has its pixels.

use std::cell::RefCell;

use sliding_photo::Corners;
use sliding_words::join;

use super::codec::{Value, fields};
use super::history::History;

/// A corner's place is in thousandths of the photo, across and down.
pub const SCALE: i32 = 1000;

/// The pixels along each side of a straightened photo.
pub const CUT_SIDE: usize = 600;

/// The two photos of four toys, with their straightened parts: about half of what a browser stores.
const MOST_KEPT: usize = 16;

thread_local!(static ALBUM: RefCell<Option<String>> = RefCell::default());

/// Takes the names of the photos on this device, with spaces between. Until then none is gone.
pub fn set_album(names: String) {
    ALBUM.set(Some(names));
}

pub(crate) fn is_any_kept() -> bool {
    ALBUM.with_borrow(|names| names.as_ref().is_some_and(|names| !names.is_empty()))
}

pub(crate) fn is_gone(name: &str) -> bool {
    let lacks = |names: &String| names.split(' ').all(|other| other != name);
    ALBUM.with_borrow(|names| names.as_ref().is_some_and(lacks))
}

/// The names of the photos to store, with the most needed first: those of the work on the shelf,
/// which may be in use in another tab, and then those that Undo would need here.
pub fn worth_keeping(shelved: &History, own: &History) -> Vec<String> {
    let earlier = shelved.past.iter().rev().chain(own.past.iter().rev());
    let mut names = Vec::new();
    for snapshot in [&shelved.present]
        .into_iter()
        .chain(earlier)
        .chain(&own.future)
    {
        let shots = ["finished", "toy-photo"].map(|key| snapshot.value::<Shot>(key));
        for name in shots.iter().flatten().flat_map(Shot::names) {
            if names.len() < MOST_KEPT && !names.contains(&name) && !is_gone(&name) {
                names.push(name);
            }
        }
    }
    names
}

fields! {
    /// A photo.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Shot {
        /// What the loader calls it.
        pub id: usize = "id",
        pub(crate) width: usize = "width",
        pub(crate) height: usize = "height",
        /// Clockwise from the puzzle's top left. One that was found may be outside the photo.
        pub(crate) corners: [[i32; 2]; 4] = "corners",
        /// Whether the corners are ours to find, as the reader has not placed them.
        pub(crate) is_rough: bool = "rough",
    }
}

impl Value for [[i32; 2]; 4] {
    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<i32> = Vec::parse(text)?;
        numbers.as_chunks().0.try_into().ok()
    }

    fn print(&self) -> String {
        join(self.as_flattened(), ",")
    }
}

impl Shot {
    /// What the loader calls it, and the part inside its corners once that is straightened.
    pub(crate) fn names(&self) -> [String; 2] {
        let cut = format!("{}-{}", self.id, join(self.corners.as_flattened(), "-"));
        [self.id.to_string(), cut]
    }

    fn pixels_a_step(&self) -> [f32; 2] {
        [self.width, self.height].map(|pixels| pixels as f32 / SCALE as f32)
    }

    /// The corners in the photo's pixels.
    pub(crate) fn pixel_corners(&self) -> Corners {
        let step = self.pixels_a_step();
        Corners(
            self.corners
                .map(|[x, y]| [x as f32 * step[0], y as f32 * step[1]]),
        )
    }

    pub(crate) fn set_pixel_corners(&mut self, corners: Corners) {
        let step = self.pixels_a_step();
        let in_steps = |[x, y]: [f32; 2]| [x / step[0], y / step[1]].map(|it| it.round() as i32);
        self.corners = corners.0.map(in_steps);
    }
}
