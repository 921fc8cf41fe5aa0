//! What a figure starts from. The preprocessor writes it into `data-setup`, as a query string.

use sliding_core::Reading;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup(Vec<(String, String)>);

impl Setup {
    pub fn from_query(query: &str) -> Self {
        Self(form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).into_owned().collect())
    }

    pub fn to_query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.0.retain(|(other, _)| other != key);
        self.0.push((key.into(), value.into()));
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    /// The whole number under this key, which must lie in the range.
    pub fn number(&self, key: &str, least: usize, most: usize) -> Result<Option<usize>, String> {
        let parse = |value: &str| value.parse().ok().filter(|number| (least..=most).contains(number));
        let refusal = || format!("`{key}` must be a whole number from {least} to {most}.");
        self.get(key).map(|value| parse(value).ok_or_else(refusal)).transpose()
    }

    /// Reads `board` with its `goal` and `width`.
    pub fn reading(&self) -> Result<Reading, String> {
        let width = self.number("width", 1, sliding_core::Shape::MAX_SIDE)?;
        let (board, goal) = (self.get("board").unwrap_or(""), self.get("goal").unwrap_or("standard"));
        sliding_core::read(board, goal, width).map_err(|error| error.to_string())
    }
}
