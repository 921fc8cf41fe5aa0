//! The types of a fence's options. A figure declares each of its own as a constant.

use sliding_core::{GAP, Shape};
use sliding_words::{join, msg};

use super::error::SetupError;
use super::query::Query;
use super::size;

/// The option that names an author's picture. The build makes it a path from the book's root, and
/// the figure's frame gives it to the styles.
pub const IMAGE: &str = "image";

/// `yes` or `no`, which is the default.
pub struct Flag {
    pub name: &'static str,
}

impl Flag {
    pub fn read(&self, options: &Query) -> Result<bool, SetupError> {
        match options.get(self.name) {
            None | Some("no") => Ok(false),
            Some("yes") => Ok(true),
            Some(_) => Err(SetupError::option(
                self.name,
                msg::option_is_no_flag(self.name),
            )),
        }
    }
}

/// A whole number in a range, which may be left out.
pub struct Number {
    pub name: &'static str,
    pub least: usize,
    pub most: usize,
}

impl Number {
    pub fn read(&self, options: &Query) -> Result<Option<usize>, SetupError> {
        if options.get(self.name).is_none() {
            return Ok(None);
        }
        match options.value(self.name) {
            Some(number) if (self.least..=self.most).contains(&number) => Ok(Some(number)),
            _ => {
                let message = msg::option_is_no_number(self.name, self.least, self.most);
                Err(SetupError::option(self.name, message))
            }
        }
    }
}

/// One of a few words, which may be left out.
pub struct Word<T: 'static> {
    pub name: &'static str,
    pub choices: &'static [(&'static str, T)],
}

impl<T: Copy> Word<T> {
    pub fn read(&self, options: &Query) -> Result<Option<T>, SetupError> {
        self.parse(options.get(self.name).unwrap_or(""))
    }

    pub fn parse(&self, text: &str) -> Result<Option<T>, SetupError> {
        let chosen = self.choices.iter().find(|(word, _)| *word == text);
        if chosen.is_none() && !text.is_empty() {
            let words: Vec<&str> = self.choices.iter().map(|(word, _)| *word).collect();
            let message = msg::option_is_no_choice(self.name, join(&words, ", "));
            return Err(SetupError::option(self.name, message));
        }
        Ok(chosen.map(|(_, value)| *value))
    }
}

/// Tiles, parted by spaces or commas. `_` is the gap.
pub struct List {
    pub name: &'static str,
}

impl List {
    pub fn read(&self, options: &Query) -> Result<Option<Vec<u32>>, SetupError> {
        options
            .get(self.name)
            .map(|text| self.parse(text))
            .transpose()
    }

    pub fn parse(&self, text: &str) -> Result<Vec<u32>, SetupError> {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let tiles: Result<_, _> = words
            .map(|word| if word == "_" { Ok(GAP) } else { word.parse() })
            .collect();
        tiles.map_err(|_| SetupError::option(self.name, msg::option_is_no_tiles(self.name)))
    }
}

/// `size`, which a figure that deals its own boards must be given.
pub struct Size {
    pub most_squares: usize,
}

impl Size {
    pub const NAME: &str = "size";

    pub fn read(&self, options: &Query) -> Result<Shape, SetupError> {
        match options.get(Self::NAME).and_then(size::parse) {
            Some(shape) if shape.squares() <= self.most_squares => Ok(shape),
            _ => Err(SetupError::option(
                Self::NAME,
                msg::option_is_no_size(self.most_squares),
            )),
        }
    }
}
