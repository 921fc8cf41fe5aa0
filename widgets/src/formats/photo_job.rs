//! The work that a Worker does on the reader's photos.

use sliding_core::Shape;
use sliding_photo::{Match, Photo, Refusal};
use sliding_words::join;

use super::query::Query;
use super::shot::Shot;
use super::{link, size};

/// The pixels along each side of a straightened photo.
pub const CUT_SIDE: usize = 600;

/// Straightens the finished picture. With a photo of the toy, straightens that too, and reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct PhotoJob {
    pub finished: Shot,
    pub toy: Option<Shot>,
    pub shape: Shape,
    /// None to find it from the photos.
    pub gap_home: Option<usize>,
}

impl PhotoJob {
    /// The loader looks for the `photo` fields, to send their pixels with the job.
    pub fn encode(&self) -> String {
        let mut fields = Query::default()
            .with("size", &size::id(self.shape))
            .with_some("gap", self.gap_home);
        for shot in self.shots() {
            fields = fields.with("photo", &shot.id).with("shot", &shot.encode());
        }
        fields.encode()
    }

    pub fn parse(fields: &Query) -> Option<Self> {
        let mut shots = fields.all("shot").filter_map(Shot::parse);
        Some(Self {
            finished: shots.next()?,
            toy: shots.next(),
            shape: size::parse(fields.get("size")?)?,
            gap_home: fields.number("gap"),
        })
    }

    fn shots(&self) -> impl Iterator<Item = &Shot> {
        [&self.finished].into_iter().chain(&self.toy)
    }

    /// `images` has each photo's red, green, blue and alpha bytes. `show` gets the name and the
    /// same bytes of each straightened one.
    pub fn run(
        &self,
        images: &[Vec<u8>],
        show: &mut dyn FnMut(&str, &[u8]),
    ) -> Option<Result<Match, Refusal>> {
        let without_alpha = |bytes: &Vec<u8>| -> Vec<[u8; 3]> {
            bytes
                .chunks_exact(4)
                .map(|pixel| [pixel[0], pixel[1], pixel[2]])
                .collect()
        };
        let images: Vec<_> = images.iter().map(without_alpha).collect();
        let mut photos = Vec::new();
        for (shot, pixels) in self.shots().zip(&images) {
            if pixels.len() != shot.width * shot.height {
                return None;
            }
            let photo = Photo {
                width: shot.width,
                pixels,
                corners: shot.pixel_corners(),
            };
            let cut = photo.straightened(CUT_SIDE);
            let bytes: Vec<u8> = cut
                .flat_map(|[red, green, blue]| [red, green, blue, 255])
                .collect();
            show(&shot.cut_name(), &bytes);
            photos.push(photo);
        }
        let [finished, toy] = photos[..] else {
            return None;
        };
        Some(sliding_photo::read(
            finished,
            toy,
            self.shape,
            self.gap_home,
        ))
    }
}

const REFUSALS: [Refusal; 4] = [
    Refusal::NoMatch,
    Refusal::TooSmall,
    Refusal::Corners,
    Refusal::NoSuchSquare,
];

pub fn write_match(result: &Result<Match, Refusal>) -> String {
    let found = match result {
        Ok(found) => found,
        Err(refusal) => {
            let number = REFUSALS.iter().position(|other| other == refusal);
            return format!("unmatched={}", number.unwrap_or(0));
        }
    };
    let fields = link::save(&found.puzzle).with("unsure", &join(&found.unsure, ","));
    fields.and(write_twins("twins", &found.twins)).encode()
}

pub fn read_match(fields: &Query) -> Option<Result<Match, Refusal>> {
    if let Some(number) = fields.number("unmatched") {
        return Some(Err(*REFUSALS.get(number)?));
    }
    fields.get("unsure")?;
    Some(Ok(Match {
        puzzle: link::load(fields)?,
        unsure: fields
            .numbers("unsure")
            .iter()
            .map(|&cell| cell as usize)
            .collect(),
        twins: read_twins("twins", fields),
    }))
}

/// A field for each set of identical pieces.
pub fn write_twins(key: &str, sets: &[Vec<u32>]) -> Query {
    let add = |fields: Query, set: &Vec<u32>| fields.with(key, &join(set, ","));
    sets.iter().fold(Query::default(), add)
}

pub fn read_twins(key: &str, fields: &Query) -> Vec<Vec<u32>> {
    let set = |text: &str| Vec::from_iter(text.split(',').flat_map(str::parse));
    fields
        .all(key)
        .map(set)
        .filter(|set| set.len() > 1)
        .collect()
}
