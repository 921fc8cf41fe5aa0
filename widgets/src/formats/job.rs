//! Long work for a Worker, and the reports that it sends back.

use sliding_core::{MAX_SHORTEST_SQUARES, Puzzle, Route, Shape, Solver};
use sliding_lessons::census::Census;
use sliding_photo::{Match, Refusal};
use sliding_words::join;

use super::photo_job::{self, PhotoJob};
use super::query::Query;
use super::{link, size};

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// On a board too large for a proof, it finds shorter routes until it is stopped.
    Shortest(Puzzle),
    Census(Shape),
    Photos(PhotoJob),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// No route has fewer moves than this.
    LowerBound(usize),
    /// The tiles of the best route so far.
    Route(Vec<u32>),
    /// The census so far.
    Census(Census),
    /// How the toy's photo was read.
    Match(Result<Match, Refusal>),
    /// The Worker has finished, or failed. Nothing follows.
    Ended,
}

impl Job {
    pub fn parse(text: &str) -> Option<Self> {
        let fields = Query::parse(text);
        if let Some(job) = PhotoJob::parse(&fields) {
            return Some(Self::Photos(job));
        }
        Some(match fields.get("census") {
            Some(size) => Self::Census(size::parse(size)?),
            None => Self::Shortest(link::read_fields(&fields).ok()?.puzzle),
        })
    }

    pub fn encode(&self) -> String {
        match self {
            Self::Shortest(puzzle) => link::write_fields(puzzle),
            Self::Census(shape) => format!("census={}", size::id(*shape)),
            Self::Photos(job) => job.encode(),
        }
    }

    /// Does the job. The loader adds [`Report::Ended`], because it must also follow a failure.
    /// `images` and `show` are for [`PhotoJob::run`].
    pub fn run(
        &self,
        images: &[Vec<u8>],
        show: &mut dyn FnMut(&str, &[u8]),
        report: &mut dyn FnMut(Report),
    ) {
        let result = match self {
            Self::Shortest(puzzle) => return shortest(puzzle, report),
            Self::Census(shape) => {
                let mut progress = |so_far: &Census| report(Report::Census(so_far.clone()));
                Census::take(*shape, &mut progress).map(Report::Census)
            }
            // This keeps the matcher out of the core pack.
            Self::Photos(_) if !cfg!(feature = "lessons") => None,
            Self::Photos(job) => job.run(images, show).map(Report::Match),
        };
        if let Some(result) = result {
            report(result);
        }
    }
}

fn shortest(puzzle: &Puzzle, report: &mut dyn FnMut(Report)) {
    let (mut length, mut bound) = (usize::MAX, 0);
    let mut tell = |route: &Route| {
        if route.tiles.len() < length {
            length = route.tiles.len();
            report(Report::Route(route.tiles.clone()));
        }
        if route.lower_bound > bound {
            bound = route.lower_bound;
            report(Report::LowerBound(bound));
        }
        true
    };
    let route = if puzzle.shape().squares() <= MAX_SHORTEST_SQUARES {
        Solver::new().shortest(puzzle, &mut tell)
    } else {
        Solver::new().better(puzzle, &mut tell)
    };
    if let Ok(route) = route {
        tell(&route);
    }
}

impl Report {
    pub fn parse(text: &str) -> Self {
        let fields = Query::parse(text);
        if let Some(bound) = fields.number("bound") {
            Self::LowerBound(bound)
        } else if fields.get("route").is_some() {
            Self::Route(fields.numbers("route"))
        } else if fields.get("counts").is_some() {
            Self::Census(read_census(text))
        } else if let Some(result) = photo_job::read_match(&fields) {
            Self::Match(result)
        } else {
            Self::Ended
        }
    }

    pub fn encode(&self) -> String {
        match self {
            Self::LowerBound(bound) => format!("bound={bound}"),
            Self::Route(tiles) => format!("route={}", join(tiles, ",")),
            Self::Census(census) => write_census(census),
            Self::Match(result) => photo_job::write_match(result),
            Self::Ended => String::new(),
        }
    }
}

/// A census as a report carries it, and as the build hands its own to the figure.
pub fn write_census(census: &Census) -> String {
    let counts = join(&census.by_distance, ",");
    let hardest = join(&census.hardest, ";");
    format!(
        "counts={counts}&totals={},{}&hardest={hardest}",
        census.checked, census.agreed
    )
}

pub fn read_census(text: &str) -> Census {
    let fields = Query::parse(text);
    let totals = fields.numbers("totals");
    let hardest = fields.get("hardest").unwrap_or("").split(';');
    Census {
        by_distance: fields.numbers("counts"),
        checked: totals.first().copied().unwrap_or(0),
        agreed: totals.get(1).copied().unwrap_or(0),
        hardest: hardest.filter_map(|board| board.parse().ok()).collect(),
    }
}
