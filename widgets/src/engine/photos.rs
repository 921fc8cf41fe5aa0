//! Finds the puzzle in the reader's photos, straightens it, and reads the toy's pieces.

use sliding_photo::{Photo, Refusal};
use sliding_words::msg;

use crate::formats::Report;
use crate::formats::job::{Photos, Seen};
use crate::formats::shot::CUT_SIDE;

/// None if an image is not of its photo's size.
pub fn read(
    job: Photos,
    images: &[Vec<u8>],
    show: &mut dyn FnMut(&str, &[u8]),
    report: &mut dyn FnMut(Report),
) -> Option<Report> {
    let images: Vec<_> = images.iter().map(|bytes| without_alpha(bytes)).collect();
    let mut photos = Vec::new();
    for (shot, pixels) in job.shots.iter().zip(&images) {
        if pixels.is_empty() || pixels.len() != shot.width * shot.height {
            return None;
        }
        photos.push(Photo {
            width: shot.width,
            pixels,
            corners: (!shot.is_rough).then(|| shot.pixel_corners()),
        });
    }
    let mut seen = Seen {
        shots: job.shots,
        ..Seen::default()
    };
    if let [finished, toy] = photos[..] {
        let shape = job.is_size_chosen.then(|| job.goal.shape());
        let gap_home = job.is_gap_chosen.then(|| job.goal.gap());
        let mut reported = 0;
        let mut progress = |share: f32| {
            let percent = (share * 20.0) as u32 * 5;
            if std::mem::replace(&mut reported, percent) != percent {
                report(Report::Progress(percent));
            }
        };
        match sliding_photo::read([finished, toy], shape, gap_home, &mut progress) {
            Ok(found) => {
                for (photo, corners) in photos.iter_mut().zip(found.corners) {
                    photo.corners = Some(corners);
                }
                seen.puzzle = Some(found.puzzle);
                (seen.unsure, seen.twins) = (found.unsure, found.twins);
            }
            Err(Refusal::TooSmall) => seen.problem = Some(msg::photo_too_small()),
            Err(_) => seen.problem = Some(msg::photos_do_not_match()),
        }
    }
    for (shot, photo) in seen.shots.iter_mut().zip(&mut photos) {
        let corners = photo
            .corners
            .unwrap_or_else(|| sliding_photo::outline(photo));
        photo.corners = Some(corners);
        shot.set_pixel_corners(corners);
        let cut = photo.straightened(CUT_SIDE).into_iter();
        let bytes = cut.flat_map(|[red, green, blue]| [red, green, blue, 255]);
        show(&shot.names()[1], &Vec::from_iter(bytes));
    }
    if let [finished] = &photos[..] {
        seen.twins = sliding_photo::look_alikes(finished, &job.goal);
    }
    Some(Report::Seen(seen))
}

fn without_alpha(bytes: &[u8]) -> Vec<[u8; 3]> {
    let pixels = bytes.as_chunks().0.iter();
    pixels
        .map(|&[red, green, blue, _]| [red, green, blue])
        .collect()
}
