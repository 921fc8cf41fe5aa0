//! Query strings: the one text format of setups, links, stored data and Workers' messages.

use std::fmt::Display;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        let fields = form_urlencoded::parse(text.trim_start_matches('?').as_bytes());
        Self(fields.into_owned().collect())
    }

    pub fn encode(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.fields()
            .find(|(other, _)| *other == key)
            .map(|(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The values of a key that may be repeated.
    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields()
            .filter(move |(other, _)| *other == key)
            .map(|(_, value)| value)
    }

    /// Adds a field, even if there is one with this key already.
    pub fn with(mut self, key: &str, value: &dyn Display) -> Self {
        self.0.push((key.into(), value.to_string()));
        self
    }

    pub fn with_some(self, key: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(key, &value),
            None => self,
        }
    }

    /// Adds a field that counts by being there.
    pub fn with_flag(self, key: &str, is_set: bool) -> Self {
        self.with_some(key, is_set.then_some("yes"))
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.remove(key);
        self.0.push((key.into(), value.into()));
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(other, _)| other != key);
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn number(&self, key: &str) -> Option<usize> {
        self.get(key)?.parse().ok()
    }

    /// The numbers in a list such as `5,8,12`.
    pub fn numbers(&self, key: &str) -> Vec<u32> {
        let items = self.get(key).unwrap_or("").split(',');
        items.map_while(|number| number.parse().ok()).collect()
    }
}
