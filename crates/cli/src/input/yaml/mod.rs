//! YAML and JSON, read as kubectl reads them, with the place of every value.

mod error;
mod locate;
mod mend;
mod node;
mod parse;
mod scalar;
mod split;

use kit::json::Document;

pub use self::error::Error;
pub use self::locate::{Location, locate};
pub use self::mend::{mended, normalised};
pub use self::node::{Member, Node, Span, Value, drop_overridden};
pub use self::parse::{ParsedNode, Reader};
pub use self::split::{Chunk, chunks};

/// Returns the documents that can be parsed, with each list replaced by its entries.
pub fn documents(text: &str) -> Vec<Document> {
    let (mut reader, mut documents) = (Reader::new(text), Vec::new());
    for chunk in chunks(text) {
        _ = reader.read(chunk, &mut |(ParsedNode::Item(node, _) | ParsedNode::Document(node))| {
            if matches!(node.value, Value::Map(_)) {
                documents.extend(Document::parse(node.to_json()));
            }
        });
    }
    documents
}

/// Reads the first document that is not empty. Returns `None` if the text is not YAML.
pub fn value(text: &str) -> Option<serde_json::Value> {
    let mut reader = Reader::new(text);
    for chunk in chunks(text) {
        let (mut items, mut whole) = (Vec::new(), serde_json::Value::Null);
        let json = |node: &Node<'_>| serde_json::from_str(&node.to_json()).unwrap_or_default();
        reader
            .read(chunk, &mut |part| match part {
                ParsedNode::Item(node, _) => items.push(json(&node)),
                ParsedNode::Document(node) => whole = json(&node),
            })
            .ok()?;
        // The reader hands over the entries of a list one by one.
        match whole.as_object_mut() {
            _ if items.is_empty() => {}
            Some(members) => _ = members.insert("items".to_owned(), items.into()),
            None => whole = items.into(),
        }
        if !whole.is_null() {
            return Some(whole);
        }
    }
    Some(serde_json::Value::Null)
}
