//! What is wrong with a document.

use super::node::Span;

/// An error never quotes the text, which may be a Secret's.
#[derive(Debug, PartialEq, Eq)]
pub struct Error {
    pub line: u32,
    pub message: String,
    /// Whether the text is not YAML at all, as opposed to a faulty object.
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
