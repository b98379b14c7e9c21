//! YAML and JSON, read as kubectl reads them, with the place of every value.

mod locate;
mod node;
mod parse;
mod scalar;
mod split;

pub use locate::{Location, locate};
pub use node::{Member, Node, Span, Value, drop_overridden};
pub use parse::{Part, Reader};
pub use split::{Chunk, chunks};

/// Never quotes the text, which may be a Secret's.
#[derive(Debug, PartialEq, Eq)]
pub struct Error {
    pub line: u32,
    pub message: String,
}

impl Error {
    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self { line: span.line, message: message.into() }
    }
}
