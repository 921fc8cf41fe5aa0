//! Reads a PNG, JPEG or WebP file, upright and of a size to match.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba};
use sliding_words::msg;

/// Above a phone's "64 megapixels". docs/command-line.md has the memory that so many take.
const MOST_PIXELS: u64 = 70_000_000;

/// A larger image is reduced to this. It leaves more than the matcher uses, even of a 12×12.
const LONGEST_SIDE: u32 = 2048;

pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
    /// Its pixels to one of the file's.
    pub scale: f32,
}

pub fn read(path: &Path) -> Result<Image> {
    decode(path).with_context(|| format!("cannot read {} as a PNG, JPEG or WebP", path.display()))
}

fn decode(path: &Path) -> Result<Image> {
    let mut file = BufReader::new(File::open(path)?);
    ensure!(
        !sliding_photo::is_heic(file.fill_buf()?),
        "{}",
        msg::heic_photo()
    );
    let reader = ImageReader::new(file).with_guessed_format()?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))),
        "it is {width} by {height} pixels, and the limit is {} megapixels",
        MOST_PIXELS / 1_000_000
    );
    // The decoder would make up the pixels that are lost.
    ensure!(
        !is_jpeg || has_its_end(&fs::read(path)?),
        "it has been cut short"
    );
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    let longest = width.max(height);
    if longest > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    Ok(Image {
        width: image.width() as usize,
        scale: (LONGEST_SIDE as f32 / longest as f32).min(1.0),
        pixels: image.into_rgba8().pixels().map(on_white).collect(),
    })
}

/// Whether a JPEG's end marker follows its pixels. The segments before them are stepped over, as a
/// thumbnail there has an end of its own; and phones put more data after the end.
fn has_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && ![START_OF_SCAN, 0xff].contains(&marker)
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &END_OF_IMAGE).is_some()
}

/// A transparent pixel may hide any colour.
fn on_white(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> [u8; 3] {
    [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
}
