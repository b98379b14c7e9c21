//! The functions that every Go template has. Comparisons are in `compare`.

use super::{Behaviour, Folded, Function, Trouble, bad_value, compare, known, wrong_type};
use crate::check::logic::Logic;
use crate::check::output::GAP;
use crate::check::value::{Content, Shape, Value};
use crate::types::{ANY, BOOL, BYTE, INT, Kind, STRING};

pub static FUNCTIONS: &[Function] = &[
    Function::new("and", &[&ANY], &ANY).variadic(&ANY).with(Behaviour::StopsAt(false)),
    Function::new("call", &[&ANY], &ANY).variadic(&ANY).folds(call),
    Function::new("eq", &[&ANY, &ANY], &BOOL)
        .variadic(&ANY)
        .with(Behaviour::CombinesOrFolds(compare::eq_texts, compare::eq)),
    Function::new("ge", &[&ANY, &ANY], &BOOL).folds(compare::ge),
    Function::new("gt", &[&ANY, &ANY], &BOOL).folds(compare::gt),
    Function::new("html", &[], &STRING).variadic(&ANY),
    Function::new("index", &[&ANY], &ANY).variadic(&ANY).folds(index),
    Function::new("js", &[], &STRING).variadic(&ANY),
    Function::new("le", &[&ANY, &ANY], &BOOL).folds(compare::le),
    Function::new("len", &[&ANY], &INT).folds(len),
    Function::new("lt", &[&ANY, &ANY], &BOOL).folds(compare::lt),
    Function::new("ne", &[&ANY, &ANY], &BOOL)
        .with(Behaviour::CombinesOrFolds(compare::ne_texts, compare::ne)),
    Function::new("not", &[&ANY], &BOOL).combines(not),
    Function::new("or", &[&ANY], &ANY).variadic(&ANY).with(Behaviour::StopsAt(true)),
    Function::new("print", &[], &STRING).variadic(&ANY).folds(print),
    Function::new("printf", &[&STRING], &STRING).variadic(&ANY).folds(printf),
    Function::new("println", &[], &STRING).variadic(&ANY),
    Function::new("slice", &[&ANY], &ANY).variadic(&ANY).folds(slice),
    Function::new("urlquery", &[], &STRING).variadic(&ANY),
];

pub fn not(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    Some(Value::bool(!values.first()?.when_true(logic)))
}

/// The data's types cannot describe a function, so `call` never has one to call.
fn call(shapes: &[&Shape]) -> Folded {
    match shapes.first() {
        Some(callee) if !callee.is_opaque() => {
            wrong_type(format!("`call` needs a function, not {}", callee.type_name()))
        }
        _ => Ok(None),
    }
}

/// Go puts a space between two values that are not strings. A gap stands for that space too.
fn print(shapes: &[&Shape]) -> Folded {
    let mut printed = String::new();
    shapes.iter().for_each(|shape| push_printed(&mut printed, shape));
    known(Shape::printed(&printed))
}

/// Only formats with one `%s` or `%v` for each argument are evaluated.
fn printf(shapes: &[&Shape]) -> Folded {
    let fill = || {
        let mut shapes = shapes.iter();
        let mut parts = shapes.next()?.as_text()?.split('%');
        let mut filled = parts.next()?.to_owned();
        for part in parts {
            push_printed(&mut filled, shapes.next()?);
            filled.push_str(part.strip_prefix(['s', 'v'])?);
        }
        shapes.next().is_none().then(|| Shape::printed(&filled).into())
    };
    Ok(fill())
}

fn push_printed(text: &mut String, shape: &Shape) {
    match shape.as_printed() {
        Some(printed) => text.push_str(printed),
        None => text.push(GAP),
    }
}

fn through_pointer(shape: &Shape) -> Result<Shape, Trouble> {
    if let Content::Nil(place) = shape.content { Err(Trouble::Nil(place)) } else { Ok(shape.target()) }
}

fn is_collection(shape: &Shape) -> bool {
    shape.is_opaque() || matches!(shape.ty.target().kind, Kind::String | Kind::Slice(_) | Kind::Map(_))
}

fn known_length(shape: &Shape) -> Option<usize> {
    match &shape.content {
        Content::Zero => Some(0),
        Content::Text(text) => Some(text.len()),
        Content::Items(items) => Some(items.values.len()),
        _ => None,
    }
}

fn len(shapes: &[&Shape]) -> Folded {
    let [subject] = shapes else { return Ok(None) };
    if !is_collection(subject) {
        return wrong_type(format!("{} has no length", subject.type_name()));
    }
    let subject = through_pointer(subject)?;
    match known_length(&subject) {
        Some(length) => known(Shape::int(length as i64)),
        None if !subject.is_opaque() && subject.truth() == Some(true) => {
            known(Shape::new(&INT, Content::Positive))
        }
        None => Ok(None),
    }
}

fn index(shapes: &[&Shape]) -> Folded {
    let Some((&first, keys)) = shapes.split_first() else { return Ok(None) };
    if first.is_absent() {
        return wrong_type("a missing value cannot be indexed".to_owned());
    }
    let mut value = Value::from(first.clone());
    for key in keys {
        let Some(subject) = value.only().filter(|subject| !subject.is_opaque()) else { return Ok(None) };
        if !is_collection(subject) {
            return wrong_type(format!("{} has no elements", subject.type_name()));
        }
        value = index_once(subject, key)?;
    }
    Ok(Some(value))
}

fn index_once(subject: &Shape, key: &Shape) -> Result<Value, Trouble> {
    if let Kind::Map(element) = subject.ty.target().kind {
        if key.is_absent() || !key.ty.is_assignable_to(&STRING) {
            return wrong_type(format!("the key must be string, not {}", key.type_name()));
        }
        let entry = match (&through_pointer(subject)?.content, key.as_text()) {
            (Content::Zero, _) => None,
            (Content::Items(items), Some(key)) => items.get(key).cloned(),
            _ => Some(Shape::unknown(element).into()),
        };
        return Ok(entry.unwrap_or_else(|| Shape::zero(element).into()));
    }
    let position = position(key)?;
    let subject = through_pointer(subject)?;
    let element = if let Kind::Slice(element) = subject.ty.kind { element } else { &BYTE };
    match (position, known_length(&subject)) {
        (Some(position), Some(length)) if position >= length => {
            bad_value(format!("there is no element {position} among {length}"))
        }
        _ => {
            let item = subject.as_items().and_then(|items| items.values.get(position?).cloned());
            Ok(item.unwrap_or_else(|| super::element(&subject, element).into()))
        }
    }
}

fn position(key: &Shape) -> Result<Option<usize>, Trouble> {
    if !key.is_opaque() && !matches!(key.ty.kind, Kind::Int | Kind::Uint) {
        return wrong_type(format!("a position must be an integer, not {}", key.type_name()));
    }
    match key.as_int() {
        Some(..0) => bad_value("a position cannot be negative".to_owned()),
        position => Ok(position.and_then(|position| usize::try_from(position).ok())),
    }
}

fn slice(shapes: &[&Shape]) -> Folded {
    let Some((subject, bounds)) = shapes.split_first() else { return Ok(None) };
    let most_bounds = match subject.ty.kind {
        Kind::String => 2,
        Kind::Slice(_) => 3,
        // Later releases of Go follow a pointer here.
        Kind::Pointer(_) => return Ok(None),
        _ if subject.is_opaque() => 3,
        _ => return wrong_type(format!("{} cannot be sliced", subject.type_name())),
    };
    if bounds.len() > most_bounds {
        return wrong_type(format!("{} takes at most {most_bounds} bounds", subject.type_name()));
    }
    for bound in bounds {
        position(bound)?;
    }
    known(Shape::unknown(subject.ty))
}
