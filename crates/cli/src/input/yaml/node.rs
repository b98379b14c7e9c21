//! A value with its aliases and merges resolved.

use std::borrow::Cow;
use std::collections::HashMap;

use kit::push_key;
use serde::{Serialize, Serializer};
use serde_json::Number;

/// A byte range of the whole text, with the line and column of its start, both counted from 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
    pub line: u32,
    pub column: u32,
}

/// A node that comes from an alias has the span of its anchor.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub span: Span,
    pub value: Value<'a>,
}

#[derive(Clone, Debug)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Number(Number),
    Text(Cow<'a, str>, Quoting),
    List(Vec<Node<'a>>),
    /// The keys are unique.
    Map(Vec<Member<'a>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    None,
    Single,
    Double,
}

#[derive(Clone, Debug)]
pub struct Member<'a> {
    pub key: Cow<'a, str>,
    pub key_span: Span,
    /// Whether the same map has this key earlier too, with another value.
    pub hides_another: bool,
    pub node: Node<'a>,
}

impl<'a> Node<'a> {
    /// A value that is not in the text.
    pub fn added(value: Value<'a>) -> Self {
        Self { span: Span::default(), value }
    }

    pub fn added_text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::added(Value::Text(text.into(), Quoting::None))
    }

    pub fn members(&self) -> &[Member<'a>] {
        if let Value::Map(members) = &self.value { members } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|member| member.key == key).map(|member| &member.node)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Value::Map(members) = &mut self.value else { return None };
        members.iter_mut().find(|member| member.key == key).map(|member| &mut member.node)
    }

    /// The member's text, unless that is empty.
    pub fn text_of(&self, key: &str) -> Option<&str> {
        match &self.get(key)?.value {
            Value::Text(text, _) if !text.is_empty() => Some(text),
            _ => None,
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let Value::Map(members) = &mut self.value else { return None };
        let position = members.iter().position(|member| member.key == key)?;
        Some(members.remove(position).node)
    }

    pub fn set(&mut self, key: &'a str, node: Self) {
        self.remove(key);
        if let Value::Map(members) = &mut self.value {
            members.push(Member { key: key.into(), key_span: Span::default(), hides_another: false, node });
        }
    }

    /// Returns the path of the first key that hides another value of the same key.
    pub fn repeated_key(&self) -> Option<String> {
        let join = |step: String, rest: String| match rest.is_empty() || rest.starts_with('[') {
            true => step + &rest,
            false => format!("{step}.{rest}"),
        };
        if let Value::List(items) = &self.value {
            let in_item = |(index, item): (usize, &Self)| {
                item.repeated_key().map(|rest| join(format!("[{index}]"), rest))
            };
            return items.iter().enumerate().find_map(in_item);
        }
        self.members().iter().find_map(|Member { key, hides_another, node, .. }| {
            let rest = if *hides_another { String::new() } else { node.repeated_key()? };
            let mut step = String::new();
            push_key(&mut step, key);
            Some(join(step, rest))
        })
    }

    /// Whether both have the same values in the same order.
    fn equals(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::List(own), Value::List(others)) => {
                own.len() == others.len() && own.iter().zip(others).all(|(own, other)| own.equals(other))
            }
            (Value::Map(own), Value::Map(others)) => {
                own.len() == others.len()
                    && own
                        .iter()
                        .zip(others)
                        .all(|(own, other)| own.key == other.key && own.node.equals(&other.node))
            }
            (Value::Null, Value::Null) => true,
            (own, other) => own.spelling().is_some_and(|it| Some(it) == other.spelling()),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

impl Value<'_> {
    /// Converts a scalar to text, in the same way as a map key.
    pub fn spelling(&self) -> Option<String> {
        match self {
            Self::Bool(value) => Some(value.to_string()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text, _) => Some(text.to_string()),
            Self::Null | Self::List(_) | Self::Map(_) => None,
        }
    }
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(value) => serializer.serialize_bool(*value),
            Value::Number(number) => number.serialize(serializer),
            Value::Text(text, _) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Map(members) => {
                serializer.collect_map(members.iter().map(|member| (&member.key, &member.node)))
            }
        }
    }
}

/// Keeps only the last member of each key. With `is_meant`, as after a merge, that member is not marked as hiding another.
pub fn drop_overridden(members: &mut Vec<Member<'_>>, is_meant: bool) {
    /// Most maps are this small, and comparing all their keys costs less than hashing them.
    const SMALL: usize = 16;
    let is_repeated =
        |(index, member): (usize, &Member<'_>)| members[..index].iter().any(|m| m.key == member.key);
    if members.len() > SMALL || members.iter().enumerate().any(is_repeated) {
        let mut positions = HashMap::new();
        for member in std::mem::take(members).into_iter().rev() {
            let position = *positions.entry(member.key.clone()).or_insert(members.len());
            match members.get_mut(position) {
                Some(last) if is_meant || last.hides_another => {}
                Some(last) => last.hides_another = !last.node.equals(&member.node),
                None => members.push(member),
            }
        }
        members.reverse();
    }
}
