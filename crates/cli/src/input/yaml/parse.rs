//! Builds nodes from the parser's events, within the limits.

use std::collections::HashMap;

use granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError, StrInput};

use super::error::Error;
use super::node::{Member, Node, Quoting, Span, Value, drop_overridden};
use super::scalar;
use super::split::Chunk;
use crate::input::limits::{ALIAS_BYTES, DEPTH, MIB, OBJECT_VALUES};

pub enum ParsedNode<'p, 'a> {
    /// An entry of the document's `items`, or of a document that is a list, with the members before `items`.
    /// A `List` may hold a whole cluster, so its entries are handed over one by one and left out of it.
    Item(Node<'a>, &'p [Member<'a>]),
    Document(Node<'a>),
}

/// Reads the documents of one text, which share the limit on aliases.
pub struct Reader<'a> {
    text: &'a str,
    alias_bytes: u64,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, alias_bytes: 0 }
    }

    pub fn read(&mut self, chunk: Chunk, sink: &mut dyn FnMut(ParsedNode<'_, 'a>)) -> Result<(), Error> {
        let options = granit_parser::options! { emit_comments: false };
        let text = &self.text[chunk.start..chunk.end];
        let mut builder = Builder {
            events: Parser::new_from_str_with_options(text, options),
            text,
            chunk,
            anchors: HashMap::new(),
            values: 0,
            alias_bytes: &mut self.alias_bytes,
            sink,
        };
        loop {
            match builder.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (event, span) if event.is_node() => {
                    let root = builder.node(event, span, 0)?;
                    (builder.sink)(ParsedNode::Document(root));
                }
                _ => {}
            }
        }
    }
}

struct Builder<'b, 'a> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    chunk: Chunk,
    anchors: HashMap<usize, (Node<'a>, Size)>,
    /// The number of values in the object that is being read.
    values: usize,
    alias_bytes: &'b mut u64,
    sink: &'b mut dyn FnMut(ParsedNode<'_, 'a>),
}

impl<'a> Builder<'_, 'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Error> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, self.span(&span.start, &span.end))),
            Some(Err(error)) => Err(self.syntax_error(&error)),
            None => Err(Error::syntax(
                Span { line: self.chunk.line, ..Span::default() },
                "the document ends too early",
            )),
        }
    }

    fn span(&self, start: &Marker, end: &Marker) -> Span {
        let offset = |marker: &Marker| (self.chunk.start + marker.byte_offset().unwrap_or(0)) as u32;
        Span {
            start: offset(start),
            end: offset(end),
            line: self.chunk.line + start.line() as u32 - 1,
            column: start.col() as u32 + if start.line() == 1 { self.chunk.column } else { 1 },
        }
    }

    fn syntax_error(&self, error: &ScanError) -> Error {
        let span = self.span(error.marker(), error.marker());
        let cause = match error.kind() {
            ErrorKind::RecursionLimitExceeded => return too_deep(span),
            // The parser's own message would quote the character, which may be part of a Secret.
            ErrorKind::UnexpectedCharacter { .. } => "a character that cannot stand here unquoted".to_owned(),
            kind => kind.to_string(),
        };
        Error::syntax(span, format!("not valid YAML at column {}: {cause}", span.column))
    }

    fn node(&mut self, event: Event<'a>, mut span: Span, depth: usize) -> Result<Node<'a>, Error> {
        self.values += 1;
        if self.values > OBJECT_VALUES {
            return Err(Error::at(
                span,
                format!("the object has more than {OBJECT_VALUES} values, the limit"),
            ));
        }
        if depth > DEPTH {
            return Err(too_deep(span));
        }
        let (value, anchor) = match event {
            Event::Alias { anchor_id, .. } => return self.alias(anchor_id, span, depth),
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let quoting = match style {
                    ScalarStyle::SingleQuoted { .. } => Quoting::Single,
                    ScalarStyle::DoubleQuoted { .. } => Quoting::Double,
                    _ => Quoting::None,
                };
                let tag = tag.as_ref().map(|tag| if tag.handle() == CORE_TAGS { tag.suffix() } else { "" });
                let value = scalar::resolve(value, quoting, matches!(style, ScalarStyle::Plain { .. }), tag);
                (value.map_err(|message| Error::at(span, message))?, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => {
                let streamed = (depth == 0).then_some(&[][..]);
                (self.list(&mut span, depth, streamed)?, anchor_id)
            }
            Event::MappingStart { anchor_id, .. } => (self.map(&mut span, depth)?, anchor_id),
            _ => return Err(Error::at(span, "not valid YAML: a value is missing")),
        };
        let node = Node { span, value };
        if anchor != 0 {
            let size = Size::of(&node);
            self.charge(size, span)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, span: Span, depth: usize) -> Result<Node<'a>, Error> {
        let Some(&(_, size)) = self.anchors.get(&anchor) else {
            return Err(Error::at(span, "the alias is inside its own anchor"));
        };
        if depth + size.depth > DEPTH {
            return Err(too_deep(span));
        }
        self.charge(size, span)?;
        Ok(self.anchors[&anchor].0.clone())
    }

    fn charge(&mut self, copy: Size, span: Span) -> Result<(), Error> {
        *self.alias_bytes += copy.bytes;
        if *self.alias_bytes > ALIAS_BYTES {
            let message = format!("aliases expand to more than {} MiB, the limit", ALIAS_BYTES / MIB);
            return Err(Error::at(span, message));
        }
        Ok(())
    }

    /// With `header`, the entries go to the sink instead.
    fn list(
        &mut self,
        span: &mut Span,
        depth: usize,
        header: Option<&[Member<'a>]>,
    ) -> Result<Value<'a>, Error> {
        let mut items = Vec::new();
        let values_before = self.values;
        loop {
            let (event, at) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                span.end = at.end;
                return Ok(Value::List(items));
            }
            let item = self.node(event, at, depth + 1)?;
            match header {
                Some(header) => {
                    self.values = values_before;
                    (self.sink)(ParsedNode::Item(item, header));
                }
                None => items.push(item),
            }
        }
    }

    fn map(&mut self, span: &mut Span, depth: usize) -> Result<Value<'a>, Error> {
        let (mut members, mut has_merge) = (Vec::new(), false);
        loop {
            let (event, key_span) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                span.end = key_span.end;
                drop_overridden(&mut members, has_merge);
                return Ok(Value::Map(members));
            }
            let (key, is_merge) = match self.node(event, key_span, depth + 1)?.value {
                Value::Text(key, quoting) => {
                    let is_merge = quoting == Quoting::None && key == "<<";
                    (key, is_merge)
                }
                other => (other.spelling().ok_or_else(|| self.unusable_key(key_span))?.into(), false),
            };
            let node = match self.next()? {
                (Event::SequenceStart { anchor_id: 0, .. }, mut span) if depth == 0 && key == "items" => {
                    let value = self.list(&mut span, depth + 1, Some(&members))?;
                    Node { span, value }
                }
                (event, span) => self.node(event, span, depth + 1)?,
            };
            if is_merge {
                has_merge = true;
                merge(node, &mut members)
                    .ok_or_else(|| Error::at(key_span, "`<<` needs a map or a list of maps"))?;
            } else {
                members.push(Member { key, key_span, hides_another: false, node });
            }
        }
    }

    fn unusable_key(&self, span: Span) -> Error {
        let before = self.text.get(..span.start as usize - self.chunk.start).unwrap_or_default();
        match before.ends_with('{') {
            true => Error::syntax(span, "`{{` starts a template, not a value; render it or quote it"),
            false => Error::syntax(span, "a key must be text, a number or a boolean"),
        }
    }
}

const CORE_TAGS: &str = "tag:yaml.org,2002:";

/// As in kubectl, and against the YAML specification, a merge overrides the keys written before it.
fn merge<'a>(merged: Node<'a>, members: &mut Vec<Member<'a>>) -> Option<()> {
    let maps = if let Value::List(maps) = merged.value { maps } else { vec![merged] };
    // In a list, the earlier map wins.
    for map in maps.into_iter().rev() {
        let Value::Map(more) = map.value else { return None };
        members.extend(more);
    }
    Some(())
}

fn too_deep(span: Span) -> Error {
    Error::at(span, format!("values are nested more than {DEPTH} deep, the limit"))
}

/// The cost of copying a node.
#[derive(Clone, Copy)]
struct Size {
    bytes: u64,
    depth: usize,
}

impl Size {
    fn of(node: &Node<'_>) -> Self {
        let mut size = Self { bytes: size_of::<Node<'_>>() as u64, depth: 0 };
        let mut add = |key: &str, child| {
            let child = Self::of(child);
            size.bytes += key.len() as u64 + child.bytes;
            size.depth = size.depth.max(child.depth + 1);
        };
        match &node.value {
            Value::List(items) => items.iter().for_each(|item| add("", item)),
            Value::Map(members) => members.iter().for_each(|member| add(&member.key, &member.node)),
            Value::Text(text, _) => size.bytes += text.len() as u64,
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
        size
    }
}
