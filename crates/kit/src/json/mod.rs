//! JSON read in one pass into a flat list of spans, and a cursor over it.
//!
//! Most of a request is never looked at. Building a `serde_json::Value` of it costs several times what
//! everything else in a policy does, so here nothing is copied, decoded or allocated until a rule asks.

mod scan;
mod unescape;

use std::sync::OnceLock;

pub use scan::SyntaxError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Null,
    Bool,
    Number,
    String,
    List,
    Map,
}

/// One value or key. A map's children alternate between keys and values.
#[derive(Clone, Copy, Debug)]
struct Node {
    start: u32,
    end: u32,
    /// In a list or map, the node after its last descendant. In a string, its slot in `Document::decoded`.
    link: u32,
    value_type: Type,
}

const NO_LINK: u32 = u32::MAX;

#[derive(Debug)]
pub struct Document {
    text: String,
    nodes: Vec<Node>,
    /// The strings that hold escapes, each decoded on first use.
    decoded: Vec<OnceLock<Box<str>>>,
}

impl Document {
    pub fn parse(text: impl Into<String>) -> Result<Self, SyntaxError> {
        let text = text.into();
        let (nodes, escaped) = scan::scan(text.as_bytes())?;
        Ok(Self { text, nodes, decoded: std::iter::repeat_with(OnceLock::new).take(escaped).collect() })
    }

    pub fn root(&self) -> Json<'_> {
        Json { document: self, index: 0 }
    }
}

/// A value in a [`Document`], or the place where one is missing. A missing value reads as `null`.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    document: &'a Document,
    index: u32,
}

impl<'a> Json<'a> {
    pub const MISSING: Json<'static> = {
        static EMPTY: Document = Document { text: String::new(), nodes: Vec::new(), decoded: Vec::new() };
        Json { document: &EMPTY, index: 0 }
    };

    fn node(self) -> Option<&'a Node> {
        self.document.nodes.get(self.index as usize)
    }

    pub fn value_type(self) -> Type {
        self.node().map_or(Type::Null, |node| node.value_type)
    }

    /// Whether the value is there at all, if only as `null`.
    pub fn exists(self) -> bool {
        self.node().is_some()
    }

    pub fn is_null(self) -> bool {
        self.value_type() == Type::Null
    }

    /// The value as it is written.
    pub fn source(self) -> &'a str {
        let span =
            self.node().and_then(|node| self.document.text.get(node.start as usize..node.end as usize));
        span.unwrap_or("null")
    }

    pub fn as_str(self) -> Option<&'a str> {
        let node = self.node().filter(|node| node.value_type == Type::String)?;
        let written = self.document.text.get(node.start as usize + 1..node.end as usize - 1)?;
        Some(match self.document.decoded.get(node.link as usize) {
            Some(slot) => slot.get_or_init(|| unescape::unescape(written).into()),
            None => written,
        })
    }

    pub fn as_bool(self) -> Option<bool> {
        (self.value_type() == Type::Bool).then(|| self.source() == "true")
    }

    pub fn as_i64(self) -> Option<i64> {
        self.source().parse().ok()
    }

    /// The member of a map with this key.
    pub fn get(self, key: &str) -> Self {
        let mut children = self.children(Type::Map);
        while let (Some(name), Some(value)) = (children.next(), children.next()) {
            if name.spells(key) {
                return value;
            }
        }
        Json::MISSING
    }

    /// The value at a path such as `spec.template`.
    pub fn at(self, path: &str) -> Self {
        segments(path).fold(self, Self::get)
    }

    /// The items of a list; none for anything else.
    pub fn items(self) -> impl Iterator<Item = Json<'a>> {
        self.children(Type::List)
    }

    /// The members of a map; none for anything else.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Json<'a>)> {
        let mut children = self.children(Type::Map);
        std::iter::from_fn(move || Some((children.next()?.as_str()?, children.next()?)))
    }

    /// Compares lengths first, which settles most keys without touching the text.
    fn spells(self, key: &str) -> bool {
        self.node()
            .is_some_and(|node| node.link != NO_LINK || (node.end - node.start) as usize == key.len() + 2)
            && self.as_str() == Some(key)
    }

    fn children(self, parent: Type) -> impl Iterator<Item = Json<'a>> {
        let end = self.node().filter(|node| node.value_type == parent).map_or(0, |node| node.link);
        let mut next = self.index + 1;
        std::iter::from_fn(move || {
            let child = (next < end).then_some(Json { document: self.document, index: next })?;
            let node = child.node()?;
            next = if matches!(node.value_type, Type::List | Type::Map) { node.link } else { next + 1 };
            Some(child)
        })
    }
}

/// `str::split` sets up a searcher that costs more than these few bytes do.
pub(crate) fn segments(path: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(path);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = text.bytes().position(|byte| byte == b'.').unwrap_or(text.len());
        rest = text.get(end + 1..);
        text.get(..end)
    })
}

/// Text as a JSON string.
pub fn string(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}
