//! Reads a PNG or JPEG file, upright.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageReader, Rgba};

/// More than a phone's camera gives by default. Decoding so many takes about 400 MB.
const MOST_PIXELS: u64 = 50_000_000;

pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

pub fn read(path: &Path) -> Result<Image> {
    decode(path).with_context(|| format!("cannot read {} as a PNG or JPEG", path.display()))
}

fn decode(path: &Path) -> Result<Image> {
    let mut decoder = ImageReader::open(path)?
        .with_guessed_format()?
        .into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))),
        "it is {width} by {height} pixels, and the limit is {} megapixels",
        MOST_PIXELS / 1_000_000
    );
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(Image {
        width: image.width() as usize,
        pixels: image.into_rgba8().pixels().map(on_white).collect(),
    })
}

/// A transparent pixel may hide any colour.
fn on_white(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> [u8; 3] {
    [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}
