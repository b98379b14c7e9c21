//! The one pass over a document. It keeps no stack, so nesting cannot overflow one.

use std::fmt;

use super::strings::{Marks, closing_quote};
use super::{ESCAPED, Node, Type};

/// The error holds only a position, because the text around it may come from a Secret.
#[derive(Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub offset: usize,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "invalid JSON at byte {}", self.offset)
    }
}

impl std::error::Error for SyntaxError {}

pub(super) struct Scanned {
    pub nodes: Vec<Node>,
    /// How many strings hold escapes.
    pub escaped: usize,
}

/// Scans one value, which nothing may follow. The contents of strings are not checked.
pub(super) fn whole(bytes: &[u8]) -> Result<Scanned, SyntaxError> {
    // Kubernetes objects come to about one node in twelve bytes. The densest JSON fills this after two doublings.
    let (scanned, end) = scan(bytes, bytes.len() / 8 + 4)?;
    let offset = after_space(bytes, end);
    if offset == bytes.len() { Ok(scanned) } else { Err(SyntaxError { offset }) }
}

pub(super) fn leading(bytes: &[u8]) -> Option<Scanned> {
    scan(bytes, 64).ok().map(|(scanned, _)| scanned)
}

/// The first value, and where it ends.
#[inline(never)]
fn scan(bytes: &[u8], expected_nodes: usize) -> Result<(Scanned, usize), SyntaxError> {
    let mut nodes = Vec::with_capacity(expected_nodes);
    let mut scanner = Scanner { bytes, at: 0, nodes: &mut nodes, escaped: 0 };
    if u32::try_from(bytes.len()).is_err() || scanner.value().is_none() {
        return Err(SyntaxError { offset: scanner.at });
    }
    let (escaped, end) = (scanner.escaped as usize, scanner.at);
    Ok((Scanned { nodes, escaped }, end))
}

/// Rules seldom read `managedFields`, which has half the nodes of a stored object, so its items are not indexed.
const UNREAD: &[u8] = br#","managedFields":"#;

const OUTSIDE: u32 = u32::MAX;

struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    nodes: &'a mut Vec<Node>,
    escaped: u32,
}

// The steps are inlined so that the scanner's state stays in Wasm locals instead of memory.
impl Scanner<'_> {
    #[inline(always)]
    fn value(&mut self) -> Option<()> {
        // The innermost open list or map. Until it closes, its `after` holds the one around it.
        let mut open = OUTSIDE;
        let mut closer = b']';
        loop {
            if closer == b'}' {
                self.is_at(b'"').then_some(())?;
                self.string()?;
                self.is_at(b':').then_some(())?;
                self.at += 1;
            }
            match self.peek()? {
                b'"' => self.string()?,
                b'[' if self.bytes.get(..self.at)?.ends_with(UNREAD) => {
                    self.leaf(Type::List as u32, after_nested(self.bytes, self.at)?);
                }
                opener @ (b'{' | b'[') => {
                    let (tag, index) =
                        (if opener == b'{' { Type::Map } else { Type::List } as u32, self.nodes.len());
                    self.nodes.push(Node { start: self.at as u32, end: 0, after: open, tag });
                    (open, closer) = (index as u32, closer_of(tag));
                    self.at += 1;
                    if self.peek()? != closer {
                        continue;
                    }
                }
                _ => self.scalar()?,
            }
            loop {
                if open == OUTSIDE {
                    return Some(());
                }
                let byte = self.peek()?;
                if byte == b',' {
                    self.at += 1;
                    break;
                }
                (byte == closer).then_some(())?;
                self.at += 1;
                let after = self.nodes.len() as u32;
                let closed = self.nodes.get_mut(open as usize)?;
                closed.end = self.at as u32;
                open = std::mem::replace(&mut closed.after, after);
                closer = self.nodes.get(open as usize).map_or(closer, |node| closer_of(node.tag));
            }
        }
    }

    /// The next byte that is not white space.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        match *self.bytes.get(self.at)? {
            byte if byte > b' ' => Some(byte),
            _ => {
                self.at = after_space(self.bytes, self.at);
                self.bytes.get(self.at).copied()
            }
        }
    }

    #[inline(always)]
    fn is_at(&mut self, byte: u8) -> bool {
        self.bytes.get(self.at) == Some(&byte) || self.peek() == Some(byte)
    }

    #[inline(always)]
    fn leaf(&mut self, tag: u32, end: usize) {
        self.nodes.push(Node {
            start: self.at as u32,
            end: end as u32,
            after: self.nodes.len() as u32 + 1,
            tag,
        });
        self.at = end;
    }

    #[inline(always)]
    fn string(&mut self) -> Option<()> {
        let inside = self.at + 1;
        let (quote, has_escapes) = match Marks::at(self.bytes, inside) {
            Some(Marks { quotes: quotes @ 1.., backslashes: 0 }) => {
                (inside + quotes.trailing_zeros() as usize, false)
            }
            _ => closing_quote(self.bytes, inside)?,
        };
        let mut tag = Type::String as u32;
        if has_escapes {
            tag = ESCAPED + self.escaped;
            self.escaped += 1;
        }
        self.leaf(tag, quote + 1);
        Some(())
    }

    #[inline(always)]
    fn scalar(&mut self) -> Option<()> {
        let (value_type, length) = match self.bytes.get(self.at..)? {
            [b't', b'r', b'u', b'e', ..] => (Type::Bool, 4),
            [b'f', b'a', b'l', b's', b'e', ..] => (Type::Bool, 5),
            [b'n', b'u', b'l', b'l', ..] => (Type::Null, 4),
            rest @ ([b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) => {
                let in_number = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E');
                (Type::Number, rest.iter().take_while(in_number).count())
            }
            _ => return None,
        };
        self.leaf(value_type as u32, self.at + length);
        Some(())
    }
}

fn closer_of(tag: u32) -> u8 {
    if tag == Type::Map as u32 { b'}' } else { b']' }
}

/// The end of the list or map that opens at `at`, going by its brackets alone.
#[inline(never)]
fn after_nested(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        match *bytes.get(at)? {
            b'"' => at = closing_quote(bytes, at + 1)?.0,
            // Setting the ASCII lower-case bit turns square brackets into curly ones.
            byte if byte | 0x20 == b'{' => depth += 1,
            byte if byte | 0x20 == b'}' && depth == 1 => return Some(at + 1),
            byte if byte | 0x20 == b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// This is not inlined, because the policy server sends no white space and so it seldom runs.
#[cold]
#[inline(never)]
fn after_space(bytes: &[u8], at: usize) -> usize {
    at + bytes.iter().skip(at).take_while(|byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t')).count()
}
