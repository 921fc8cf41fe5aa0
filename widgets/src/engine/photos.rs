//! Straightens the reader's photos, and matches the toy's with the finished picture.

use sliding_photo::{Photo, Refusal};
use sliding_words::msg;

use crate::formats::Report;
use crate::formats::job::Photos;
use crate::formats::shot::CUT_SIDE;

/// None if there is no photo of the toy, or an image is not of its photo's size.
pub fn read(job: &Photos, images: &[Vec<u8>], show: &mut dyn FnMut(&str, &[u8])) -> Option<Report> {
    let images: Vec<_> = images.iter().map(|bytes| without_alpha(bytes)).collect();
    let mut photos = Vec::new();
    for (shot, pixels) in job.shots.iter().zip(&images) {
        if pixels.len() != shot.width * shot.height {
            return None;
        }
        let photo = Photo {
            width: shot.width,
            pixels,
            corners: shot.pixel_corners(),
        };
        let cut = photo.straightened(CUT_SIDE);
        let bytes = cut.flat_map(|[red, green, blue]| [red, green, blue, 255]);
        show(&shot.cut_name(), &Vec::from_iter(bytes));
        photos.push(photo);
    }
    let [finished, toy] = photos.try_into().ok()?;
    let found = sliding_photo::read(finished, toy, job.shape, job.gap_home);
    Some(match found {
        Ok(found) => Report::Match(found),
        Err(Refusal::TooSmall) => Report::Refused(msg::photo_too_small().into()),
        Err(_) => Report::Refused(msg::photos_do_not_match().into()),
    })
}

fn without_alpha(bytes: &[u8]) -> Vec<[u8; 3]> {
    let pixels = bytes.as_chunks().0.iter();
    pixels
        .map(|&[red, green, blue, _]| [red, green, blue])
        .collect()
}
