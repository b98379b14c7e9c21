//! The one pass over a document. It keeps no stack, so nesting cannot overflow one.

use std::fmt;

use super::{NO_LINK, Node, Type};

/// Holds only a position: the text around it may be a Secret's.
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

/// Returns the nodes, and how many strings hold escapes. What is inside a string is not checked.
pub(super) fn scan(bytes: &[u8]) -> Result<(Vec<Node>, usize), SyntaxError> {
    // Kubernetes objects come to about one node in ten bytes.
    let mut scanner = Scanner { bytes, at: 0, nodes: Vec::with_capacity(bytes.len() / 8 + 4), escaped: 0 };
    match u32::try_from(bytes.len()).ok().and_then(|_| scanner.document()) {
        Some(()) => Ok((scanner.nodes, scanner.escaped as usize)),
        None => Err(SyntaxError { offset: scanner.at }),
    }
}

struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    nodes: Vec<Node>,
    escaped: u32,
}

// The steps are inlined so that the scanner's state stays in Wasm locals instead of memory.
impl Scanner<'_> {
    #[inline(always)]
    fn document(&mut self) -> Option<()> {
        // The innermost open list or map. Until it closes, its `link` holds the one around it.
        let mut open = NO_LINK;
        let mut in_map = false;
        loop {
            if in_map {
                (self.peek()? == b'"').then_some(())?;
                self.string()?;
                (self.peek()? == b':').then_some(())?;
                self.at += 1;
            }
            match self.peek()? {
                b'"' => self.string()?,
                opener @ (b'{' | b'[') => {
                    in_map = opener == b'{';
                    self.push(if in_map { Type::Map } else { Type::List }, self.at + 1, open);
                    open = self.nodes.len() as u32 - 1;
                    if self.peek()? != closer(in_map) {
                        continue;
                    }
                }
                _ => self.scalar()?,
            }
            loop {
                if open == NO_LINK {
                    return self.peek().is_none().then_some(());
                }
                let byte = self.peek()?;
                if byte == b',' {
                    self.at += 1;
                    break;
                }
                (byte == closer(in_map)).then_some(())?;
                self.at += 1;
                let after = self.nodes.len() as u32;
                let closed = self.nodes.get_mut(open as usize)?;
                closed.end = self.at as u32;
                open = std::mem::replace(&mut closed.link, after);
                in_map = self.nodes.get(open as usize).is_some_and(|node| node.value_type == Type::Map);
            }
        }
    }

    /// The next byte that is not white space.
    #[inline(always)]
    fn peek(&mut self) -> Option<u8> {
        loop {
            let byte = *self.bytes.get(self.at)?;
            if byte > b' ' || !matches!(byte, b' ' | b'\n' | b'\r' | b'\t') {
                return Some(byte);
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn push(&mut self, value_type: Type, end: usize, link: u32) {
        self.nodes.push(Node { start: self.at as u32, end: end as u32, link, value_type });
        self.at = end;
    }

    #[inline(always)]
    fn string(&mut self) -> Option<()> {
        let mut end = quote_or_backslash(self.bytes, self.at + 1)?;
        let mut link = NO_LINK;
        if self.bytes.get(end) == Some(&b'\\') {
            link = self.escaped;
            self.escaped += 1;
            while self.bytes.get(end) == Some(&b'\\') {
                end = quote_or_backslash(self.bytes, end + 2)?;
            }
        }
        self.push(Type::String, end + 1, link);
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
        self.push(value_type, self.at + length, NO_LINK);
        Some(())
    }
}

fn closer(in_map: bool) -> u8 {
    if in_map { b'}' } else { b']' }
}

/// Searches eight bytes at a time. Strings are too short for `memchr`'s set-up to pay.
#[inline(always)]
pub(super) fn quote_or_backslash(bytes: &[u8], mut at: usize) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    // Sets the top bit of the first byte that equals `wanted`, and of none before it.
    let matching = |word: u64, wanted: u8| (word ^ (ONES * u64::from(wanted))).wrapping_sub(ONES);
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let word = u64::from_le_bytes(*chunk);
        let found = (matching(word, b'"') | matching(word, b'\\')) & !word & (ONES << 7);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
    Some(at + bytes.get(at..)?.iter().position(|byte| matches!(byte, b'"' | b'\\'))?)
}
