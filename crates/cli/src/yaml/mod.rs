//! YAML and JSON, read as kubectl reads them, with the place of every value.

mod locate;
mod mend;
mod node;
mod parse;
mod scalar;
mod split;

use kit::json::Document;
pub use locate::{Location, locate};
pub use mend::{mended, normalised};
pub use node::{Member, Node, Span, Value, drop_overridden};
pub use parse::{Part, Reader};
pub use split::{Chunk, chunks};

/// Never quotes the text, which may be a Secret's.
#[derive(Debug, PartialEq, Eq)]
pub struct Error {
    pub line: u32,
    pub message: String,
    /// Whether the text is no YAML at all, rather than a faulty object.
    pub is_syntax: bool,
}

impl Error {
    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self { line: span.line, message: message.into(), is_syntax: false }
    }

    pub fn syntax(span: Span, message: impl Into<String>) -> Self {
        Self { is_syntax: true, ..Self::at(span, message) }
    }
}

/// Those that can be read, with the entries of a list in place of that list.
pub fn documents(text: &str) -> Vec<Document> {
    let (mut reader, mut documents) = (Reader::new(text), Vec::new());
    for chunk in chunks(text) {
        _ = reader.read(chunk, &mut |(Part::Item(node, _) | Part::Document(node))| {
            if matches!(node.value, Value::Map(_)) {
                documents.extend(Document::parse(node.to_json()));
            }
        });
    }
    documents
}
