//! JSON read in one pass into a flat list of spans, and a cursor over it.
//!
//! Most of a request is never looked at. Building a `serde_json::Value` of it costs several times what
//! everything else in a policy does, so here nothing is copied, decoded or allocated until a rule asks.

mod equality;
mod members;
mod scan;
mod strings;

use std::ops::Range;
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
    /// The index of the first node past this node's descendants.
    after: u32,
    /// A value below `ESCAPED` is a [`Type`]. Any other marks a string with escapes, which is cached in
    /// `Document::decoded` at `tag - ESCAPED`.
    tag: u32,
}

const TYPES: [Type; 6] = [Type::Null, Type::Bool, Type::Number, Type::String, Type::List, Type::Map];
const ESCAPED: u32 = TYPES.len() as u32;

#[derive(Debug)]
pub struct Document {
    text: String,
    nodes: Vec<Node>,
    /// The strings that hold escapes, each decoded on first use.
    decoded: Vec<OnceLock<Box<str>>>,
    searches: members::Searches,
}

impl Document {
    pub fn parse(text: impl Into<String>) -> Result<Self, SyntaxError> {
        let text = text.into();
        let scanned = scan::whole(text.as_bytes())?;
        Ok(Self::new(text, scanned))
    }

    /// The value with which these bytes begin, whatever follows it. What follows is not read.
    pub fn parse_leading(bytes: &[u8]) -> Option<Self> {
        let scanned = scan::leading(bytes)?;
        let text = simdutf8::basic::from_utf8(bytes.get(..scanned.nodes.first()?.end as usize)?).ok()?;
        Some(Self::new(text.to_owned(), scanned))
    }

    fn new(text: String, scan::Scanned { nodes, escaped }: scan::Scanned) -> Self {
        let decoded = std::iter::repeat_with(OnceLock::new).take(escaped).collect();
        Self { text, nodes, decoded, searches: members::Searches::new() }
    }

    /// Frees unused capacity. Call it on a long-lived document.
    pub fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
        self.nodes.shrink_to_fit();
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
        static EMPTY: Document = Document {
            text: String::new(),
            nodes: Vec::new(),
            decoded: Vec::new(),
            searches: members::Searches::new(),
        };
        Json { document: &EMPTY, index: 0 }
    };

    fn node(self) -> Option<&'a Node> {
        self.document.nodes.get(self.index as usize)
    }

    pub fn value_type(self) -> Type {
        self.node().map_or(Type::Null, |node| TYPES.get(node.tag as usize).copied().unwrap_or(Type::String))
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
        let node = self.node()?;
        let written = || self.document.text.get(node.start as usize + 1..node.end as usize - 1);
        if node.tag == Type::String as u32 {
            return written();
        }
        let slot = self.document.decoded.get(node.tag.checked_sub(ESCAPED)? as usize)?;
        Some(slot.get_or_init(|| strings::unescape(written().unwrap_or_default()).into()))
    }

    pub fn as_bool(self) -> Option<bool> {
        (self.value_type() == Type::Bool).then(|| self.source() == "true")
    }

    pub fn as_i64(self) -> Option<i64> {
        self.source().parse().ok()
    }

    /// The value at a path such as `spec.template`.
    pub fn at(self, path: &str) -> Self {
        segments(path).fold(self, Self::get)
    }

    /// The text at a path. It is empty if the value is missing or is no text.
    pub fn text_at(self, path: &str) -> &'a str {
        self.at(path).as_str().unwrap_or_default()
    }

    /// The items of a list; none for anything else.
    pub fn items(self) -> impl Iterator<Item = Json<'a>> {
        self.children(Type::List)
    }

    /// The members of a map; none for anything else.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Json<'a>)> {
        self.entries().filter_map(|(key, value)| Some((key.as_str()?, value)))
    }

    /// The members with their keys not yet decoded.
    fn entries(self) -> impl Iterator<Item = (Json<'a>, Json<'a>)> {
        let mut children = self.children(Type::Map);
        std::iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    /// The indices of all that is inside a list or map.
    fn inside(self, parent: Type) -> Range<u32> {
        self.index + 1..self.node().filter(|node| node.tag == parent as u32).map_or(0, |node| node.after)
    }

    fn children(self, parent: Type) -> impl Iterator<Item = Json<'a>> {
        let mut rest = self.inside(parent);
        std::iter::from_fn(move || {
            let child = (!rest.is_empty()).then_some(Json { index: rest.start, ..self })?;
            rest.start = child.node()?.after;
            Some(child)
        })
    }
}

/// The keys of a dotted path. `str::split` sets up a searcher that costs more than these few bytes do.
pub fn segments(path: &str) -> impl Iterator<Item = &str> {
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
