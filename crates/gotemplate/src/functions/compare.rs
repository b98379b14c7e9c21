//! `eq`, `ne`, `lt`, `le`, `gt` and `ge`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::mem::discriminant;

use super::{Folded, Trouble, known, wrong_type};
use crate::check::logic::{Logic, When};
use crate::check::value::{Content, Shape, Value};
use crate::limits::BYTES_PER_STEP;
use crate::types::Kind;

pub fn eq_texts(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    when_text_matches(logic, values).map(Value::bool)
}

pub fn ne_texts(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    when_text_matches(logic, values).map(|matches| Value::bool(!matches))
}

/// The commonest test in real templates: one of a few known strings against a literal.
fn when_text_matches(logic: &mut Logic, values: &[Value]) -> Option<When> {
    let [subject, literal] = values else { return None };
    let literal = literal.only()?.as_text()?;
    logic.budget.spend_on_search(subject.cases().len() * (1 + literal.len() / BYTES_PER_STEP));
    subject.cases().iter().try_fold(When::NEVER, |so_far, case| {
        Some(if case.shape.as_text()? == literal { logic.or(so_far, case.when) } else { so_far })
    })
}

pub fn eq(shapes: &[&Shape]) -> Folded {
    let Some((first, others)) = shapes.split_first() else { return Ok(None) };
    for other in others {
        // Go stops at the first match, so after a possible match the later arguments may never be compared.
        match equal(first, other)? {
            Some(false) => {}
            answer => return Ok(answer.map(|answer| Shape::bool(answer).into())),
        }
    }
    known(Shape::bool(false))
}

pub fn ne(shapes: &[&Shape]) -> Folded {
    let [a, b] = shapes else { return Ok(None) };
    Ok(equal(a, b)?.map(|equal| Shape::bool(!equal).into()))
}

pub fn lt(shapes: &[&Shape]) -> Folded {
    ordered(shapes, Ordering::is_lt)
}

pub fn le(shapes: &[&Shape]) -> Folded {
    ordered(shapes, Ordering::is_le)
}

pub fn gt(shapes: &[&Shape]) -> Folded {
    ordered(shapes, Ordering::is_gt)
}

pub fn ge(shapes: &[&Shape]) -> Folded {
    ordered(shapes, Ordering::is_ge)
}

fn same_family(a: &Shape, b: &Shape) -> bool {
    let is_integer = |shape: &Shape| matches!(shape.ty.kind, Kind::Int | Kind::Uint);
    discriminant(&a.ty.kind) == discriminant(&b.ty.kind) || (is_integer(a) && is_integer(b))
}

fn mismatch<T>(a: &Shape, b: &Shape) -> Result<T, Trouble> {
    wrong_type(format!("{} cannot be compared with {}", a.type_name(), b.type_name()))
}

fn equal(a: &Shape, b: &Shape) -> Result<Option<bool>, Trouble> {
    if [a, b].iter().any(|shape| shape.is_opaque() || matches!(shape.content, Content::UnknownOrAbsent)) {
        return Ok(None);
    }
    if a.is_absent() || b.is_absent() {
        return Ok(is_nil(if a.is_absent() { b } else { a }));
    }
    if !same_family(a, b) {
        return mismatch(a, b);
    }
    match (a.ty.kind, is_nil(a), is_nil(b)) {
        (Kind::Slice(_) | Kind::Map(_), Some(false), Some(false)) => mismatch(a, b),
        (_, Some(true), other) | (_, other, Some(true)) => Ok(other),
        (Kind::Slice(_) | Kind::Map(_) | Kind::Pointer(_) | Kind::Struct(_), ..) => Ok(None),
        _ => Ok(agreed(orderings(a, b), Ordering::is_eq)),
    }
}

fn is_nil(shape: &Shape) -> Option<bool> {
    match shape.content {
        Content::Absent | Content::Nil(_) => Some(true),
        _ if !shape.ty.can_be_nil() || shape.truth() == Some(true) => Some(false),
        _ => None,
    }
}

fn ordered(shapes: &[&Shape], test: fn(Ordering) -> bool) -> Folded {
    let [a, b] = shapes else { return Ok(None) };
    let has_order = |shape: &Shape| {
        shape.is_opaque() || matches!(shape.ty.kind, Kind::Int | Kind::Uint | Kind::Float | Kind::String)
    };
    if let Some(shape) = [a, b].into_iter().find(|shape| !has_order(shape)) {
        return wrong_type(format!("only numbers and strings have an order, not {}", shape.type_name()));
    }
    if a.is_opaque() || b.is_opaque() {
        return Ok(None);
    }
    if !same_family(a, b) {
        return mismatch(a, b);
    }
    Ok(agreed(orderings(a, b), test).map(|answer| Shape::bool(answer).into()))
}

/// The answer to `test`, if all the possible orderings give the same.
fn agreed(possible: &[Ordering], test: fn(Ordering) -> bool) -> Option<bool> {
    let first = test(*possible.first()?);
    possible.iter().all(|&ordering| test(ordering) == first).then_some(first)
}

/// The orderings that are possible between two comparable values.
fn orderings(a: &Shape, b: &Shape) -> &'static [Ordering] {
    let exactly = |ordering| match ordering {
        Less => &[Less],
        Equal => &[Equal],
        Greater => &[Greater],
    };
    match (&a.content, &b.content) {
        (Content::Bool(a), Content::Bool(b)) => exactly(a.cmp(b)),
        (Content::Int(a), Content::Int(b)) => exactly(a.cmp(b)),
        (Content::Text(a), Content::Text(b)) => exactly(a.cmp(b)),
        (Content::Positive, Content::Int(..=0)) => &[Greater],
        (Content::Positive, Content::Int(1)) => &[Equal, Greater],
        (Content::Int(..=0), Content::Positive) => &[Less],
        (Content::Int(1), Content::Positive) => &[Less, Equal],
        _ => match (a.truth(), b.truth()) {
            (Some(false), Some(false)) => &[Equal],
            (Some(a), Some(b)) if a != b => &[Less, Greater],
            _ => &[Less, Equal, Greater],
        },
    }
}
