//! The ways to read a field, so that the policies and the command line can share one description of a shape.

use kit::Field;
use kit::json::{Json, segments};
use kit::text::quoted;

/// A position in an object. A [`Field`] notes wrong types for a policy, a bare [`Json`] is the cheapest, and a
/// [`Located`] knows its path outside a request.
pub trait Cursor<'a>: Clone {
    fn json(&self) -> Json<'a>;

    fn member(&self, key: &'a str) -> Self;

    /// Finds a member as Go's JSON decoder does.
    fn member_ignoring_case(&self, key: &'a str) -> Self {
        self.member(self.json().get_ignoring_case(key).map_or(key, |(spelt, _)| spelt))
    }

    fn into_items(self) -> impl Iterator<Item = Self>;

    fn into_members(self) -> impl Iterator<Item = (&'a str, Self)>;

    fn as_text(&self) -> &'a str {
        self.json().as_str().unwrap_or_default()
    }

    fn descend(&self, path: &'a str) -> Self {
        segments(path).fold(self.clone(), |parent, key| parent.member(key))
    }

    fn text_of(&self, key: &'a str) -> &'a str {
        self.json().get(key).as_str().unwrap_or_default()
    }

    fn text_below(&self, path: &'a str) -> &'a str {
        self.json().text_at(path)
    }
}

impl<'a> Cursor<'a> for Field<'a> {
    fn json(&self) -> Json<'a> {
        Field::json(*self)
    }

    fn member(&self, key: &'a str) -> Self {
        self.key(key)
    }

    fn member_ignoring_case(&self, key: &'a str) -> Self {
        self.at_ignoring_case(key)
    }

    fn into_items(self) -> impl Iterator<Item = Self> {
        self.items()
    }

    fn into_members(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.members()
    }

    fn as_text(&self) -> &'a str {
        self.text()
    }

    fn descend(&self, path: &'a str) -> Self {
        self.at(path)
    }

    fn text_of(&self, key: &'a str) -> &'a str {
        self.key(key).text()
    }

    fn text_below(&self, path: &'a str) -> &'a str {
        self.at(path).text()
    }
}

impl<'a> Cursor<'a> for Json<'a> {
    fn json(&self) -> Json<'a> {
        *self
    }

    fn member(&self, key: &'a str) -> Self {
        self.get(key)
    }

    fn into_items(self) -> impl Iterator<Item = Self> {
        self.items()
    }

    fn into_members(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.members()
    }
}

/// A value with its path, spelt as in a finding. The path of a missing value is left empty.
#[derive(Clone)]
pub struct Located<'a> {
    json: Json<'a>,
    pub path: String,
}

impl<'a> Located<'a> {
    pub fn root(json: Json<'a>) -> Self {
        Self { json, path: String::new() }
    }

    fn child(&self, key: &str, json: Json<'a>) -> Self {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        let path = if !json.exists() {
            String::new()
        } else if key.is_empty() || !key.bytes().all(is_plain) {
            [self.path.as_str(), "[", &quoted(key), "]"].concat()
        } else {
            [self.path.as_str(), if self.path.is_empty() { "" } else { "." }, key].concat()
        };
        Self { json, path }
    }
}

impl<'a> Cursor<'a> for Located<'a> {
    fn json(&self) -> Json<'a> {
        self.json
    }

    fn member(&self, key: &'a str) -> Self {
        self.child(key, self.json.get(key))
    }

    fn into_items(self) -> impl Iterator<Item = Self> {
        self.json
            .items()
            .enumerate()
            .map(move |(index, json)| Self { json, path: format!("{}[{index}]", self.path) })
    }

    fn into_members(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.json.members().map(move |(key, json)| (key, self.child(key, json)))
    }
}
