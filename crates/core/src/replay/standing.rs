//! Whether a route that arrives is a shortest one.

/// A route's length, beside what a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The moves of the route in question.
    pub length: usize,
    /// The length of the best route known.
    pub best: usize,
    /// No route has fewer moves than this.
    pub lower_bound: usize,
}

impl Standing {
    /// None while it is neither proved nor refuted.
    pub fn is_shortest(self) -> Option<bool> {
        if self.best < self.length {
            Some(false)
        } else {
            (self.length <= self.lower_bound).then_some(true)
        }
    }

    /// The length of a shortest route, if that is proved.
    pub fn fewest(self) -> Option<usize> {
        let best = self.best.min(self.length);
        (best == self.lower_bound).then_some(best)
    }
}
