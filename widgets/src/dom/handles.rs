//! Handles that are dragged over their parent element, or nudged with the arrow keys.

use web_sys::{Element, MouseEvent};

use super::element::closest;
use crate::formats::shot::SCALE;

/// A handle in the reader's hand.
#[derive(Clone, Copy)]
pub struct Grip {
    pub handle: usize,
    /// From the pointer to the handle's middle, so that the handle does not jump when it is taken.
    offset: [f64; 2],
}

pub fn number_of(element: &Element) -> Option<usize> {
    closest(element, "[data-handle]")?
        .get_attribute("data-handle")?
        .parse()
        .ok()
}

impl Grip {
    pub fn take(element: &Element, pointer: &MouseEvent) -> Option<Self> {
        let edges = closest(element, "[data-handle]")?.get_bounding_client_rect();
        Some(Self {
            handle: number_of(element)?,
            offset: [
                (edges.left() + edges.right()) / 2.0 - f64::from(pointer.client_x()),
                (edges.top() + edges.bottom()) / 2.0 - f64::from(pointer.client_y()),
            ],
        })
    }

    /// Where the pointer puts the handle, in thousandths of `area`.
    pub fn place(self, area: &Element, pointer: &MouseEvent) -> [u32; 2] {
        let edges = area.get_bounding_client_rect();
        let across =
            (f64::from(pointer.client_x()) + self.offset[0] - edges.left()) / edges.width();
        let down = (f64::from(pointer.client_y()) + self.offset[1] - edges.top()) / edges.height();
        [across, down].map(|share| (share.clamp(0.0, 1.0) * f64::from(SCALE)).round() as u32)
    }
}
