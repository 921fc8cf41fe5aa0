//! The finished picture, and how much of it is cropped from each side.

use maud::{Markup, html};
use sliding_explain::msg;
use sliding_explain::text::join;

use crate::runtime::{Action as _, RenderMode, Value, actions};
use crate::wire::Query;

/// The most that is cropped from two opposite sides together, in hundredths of the picture.
const MOST_CROPPED: usize = 90;

actions! {
    pub enum Action {
        /// A file was chosen. It carries none if the browser could not open that as a picture.
        Choose(photo: Option<Photo>) = "image",
        CropLeft(hundredths: usize) = "left",
        CropRight(hundredths: usize) = "right",
        CropTop(hundredths: usize) = "top",
        CropBottom(hundredths: usize) = "bottom",
    }
}

/// The reader's own picture, as the loader describes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    /// The loader keeps it in the custom property `--sliding-photo-{id}`.
    id: usize,
    width: usize,
    height: usize,
}

impl Value for Photo {
    const EXAMPLES: &[&str] = &["", "id=1&width=4&height=3"];

    fn parse(text: &str) -> Option<Self> {
        let fields = Query::parse(text);
        Some(Self {
            id: fields.number("id")?,
            width: fields.number("width")?,
            height: fields.number("height")?,
        })
    }

    /// A file input has no value that a page can set.
    fn print(&self) -> Option<String> {
        None
    }
}

#[derive(Default)]
pub struct Image {
    /// None is our own drawing.
    photo: Option<Photo>,
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
    pub has_failed: bool,
}

impl Image {
    /// Says whether it is now another picture.
    pub fn on_action(&mut self, action: Action) -> bool {
        match action {
            Action::Choose(None) => self.has_failed = true,
            Action::Choose(photo) => {
                *self = Self {
                    photo,
                    ..Self::default()
                };
                return true;
            }
            Action::CropLeft(crop) => self.left = crop.min(MOST_CROPPED - self.right),
            Action::CropRight(crop) => self.right = crop.min(MOST_CROPPED - self.left),
            Action::CropTop(crop) => self.top = crop.min(MOST_CROPPED - self.bottom),
            Action::CropBottom(crop) => self.bottom = crop.min(MOST_CROPPED - self.top),
        }
        false
    }

    pub fn save(&self) -> Query {
        let write = |photo: &Photo| {
            format!(
                "id={}&width={}&height={}",
                photo.id, photo.width, photo.height
            )
        };
        Query::default()
            .with_some("photo", self.photo.as_ref().map(write))
            .with(
                "crop",
                &join(&[self.left, self.right, self.top, self.bottom], ","),
            )
            .with_flag("no-picture", self.has_failed)
    }

    pub fn load(fields: &Query) -> Option<Self> {
        let mut image = Self {
            photo: fields.get("photo").and_then(Photo::parse),
            has_failed: fields.has("no-picture"),
            ..Self::default()
        };
        let sides = [
            Action::CropLeft,
            Action::CropRight,
            Action::CropTop,
            Action::CropBottom,
        ];
        for (side, crop) in sides.into_iter().zip(fields.numbers("crop")) {
            image.on_action(side(crop as usize));
        }
        Some(image)
    }

    /// The custom properties that the stylesheet cuts pieces with.
    pub fn style(&self) -> String {
        let width = 100 - self.left - self.right;
        let height = 100 - self.top - self.bottom;
        let mut style = format!(
            "--x:{};--y:{};--w:{width};--h:{height}",
            self.left, self.top
        );
        if let Some(Photo { id, width, height }) = &self.photo {
            style += &format!(";--photo:var(--sliding-photo-{id});--ratio:({width}/{height})");
        }
        style
    }

    /// The figure opens on a later step, so these are never in a static view.
    pub fn controls(&self, mode: RenderMode) -> Markup {
        let sliders = [
            (Action::CropLeft(self.left), msg::crop_left()),
            (Action::CropRight(self.right), msg::crop_right()),
            (Action::CropTop(self.top), msg::crop_top()),
            (Action::CropBottom(self.bottom), msg::crop_bottom()),
        ];
        html! {
            label.sliding-button.sliding-file {
                span { (msg::choose_picture()) }
                input type="file" accept="image/*"
                    data-action=(Action::Choose(None).control().name);
            }
            (mode.help(msg::picture_stays()))
            div.sliding-fields {
                @for (action, name) in &sliders {
                    @let control = action.control();
                    label {
                        span { (name) }
                        input type="range" max=(MOST_CROPPED)
                            data-action=(control.name) data-value=[control.value];
                    }
                }
            }
        }
    }
}
