//! Sprig's functions on lists and dicts, and those that pick one of their arguments.

use std::rc::Rc;

use crate::check::logic::{Logic, When};
use crate::check::value::{Cases, Content, MAX_ITEMS, Shape, Value};
use crate::functions::{Folded, Trouble, bad_value, known, wrong_type};
use crate::types::{ANY, DICT, INTS, Kind, LIST};
use crate::{FaultKind, cost};

/// A nil inside a list or dict behaves unlike an absent value, so nothing is claimed of it.
fn item(value: &Value) -> Value {
    if value.cases().iter().any(|case| case.shape.is_absent()) { Value::unknown() } else { value.clone() }
}

pub fn list(_: &mut Logic, values: &[Value]) -> Option<Value> {
    Some(Shape::items(&LIST, Vec::new(), values.iter().map(item).collect()).into())
}

pub fn dict(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    let (mut keys, mut items) = (Vec::<Rc<str>>::new(), Vec::new());
    for pair in values.chunks(2).take(MAX_ITEMS + 1) {
        let [key, value] = pair else { return None };
        let Content::Text(key) = &key.only()?.content else { return None };
        logic.budget.spend(cost::DICT_KEY + key.len() / cost::SORTED_BYTES_PER_STEP);
        // The keys are kept in the order in which `range` visits them.
        let place = keys.binary_search(key).err()?;
        keys.insert(place, key.clone());
        items.insert(place, item(value));
    }
    Some(Shape::items(&DICT, keys, items).into())
}

pub fn until(shapes: &[&Shape]) -> Folded {
    match shapes.first().and_then(|count| count.as_int()) {
        Some(count) if (0..=MAX_ITEMS as i64).contains(&count) => {
            known(Shape::items(&INTS, Vec::new(), (0..count).map(|index| Shape::int(index).into()).collect()))
        }
        Some(1..) => known(Shape::new(&INTS, Content::NonZero)),
        _ => Ok(None),
    }
}

pub fn default(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    let (fallback, given) = values.split_first()?;
    Some(first_set(logic, given.get(..1).unwrap_or_default(), fallback))
}

pub fn coalesce(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    // If the checker cannot tell whether the last argument is empty, it assumes that it is a real fallback.
    let may_all_be_empty = values.last()?.cases().iter().all(|case| case.shape.truth().is_some());
    Some(first_set(logic, values, &if may_all_be_empty { Shape::absent().into() } else { Value::unknown() }))
}

fn first_set(logic: &mut Logic, values: &[Value], fallback: &Value) -> Value {
    let mut result = Cases::default();
    let mut none_yet = When::ALWAYS;
    for value in values {
        let reached = none_yet;
        for case in value.cases() {
            let truth = case.shape.when_true(logic);
            let is_set = logic.and(case.when, truth);
            result.push(logic.and(reached, is_set), case.shape.settled(true));
            none_yet = logic.and(none_yet, !is_set);
        }
    }
    result.add(logic, none_yet, fallback);
    result.finish(logic)
}

pub fn ternary(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    let [yes, no, test] = values else { return None };
    let holds = test.when_true(logic);
    Some(Value::choose(logic, holds, yes, no))
}

pub fn all(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    Some(Value::bool(values.iter().fold(When::ALWAYS, |so_far, value| {
        let holds = value.when_true(logic);
        logic.and(so_far, holds)
    })))
}

pub fn any(logic: &mut Logic, values: &[Value]) -> Option<Value> {
    Some(Value::bool(values.iter().fold(When::NEVER, |so_far, value| {
        let holds = value.when_true(logic);
        logic.or(so_far, holds)
    })))
}

/// Sprig's list functions accept any type in their signatures, and check for a list at run time.
fn expect_list(shape: Option<&&Shape>) -> Result<(), Trouble> {
    match shape {
        Some(shape) if !shape.is_opaque() && !matches!(shape.ty.kind, Kind::Slice(_)) => {
            wrong_type(format!("a list is needed, not {}", shape.type_name()))
        }
        _ => Ok(()),
    }
}

/// Checks only that the function's first argument is a list.
pub fn list_first(shapes: &[&Shape]) -> Folded {
    expect_list(shapes.first()).map(|()| None)
}

/// Checks only that the function's last argument is a list.
pub fn list_last(shapes: &[&Shape]) -> Folded {
    expect_list(shapes.last()).map(|()| None)
}

pub fn all_lists(shapes: &[&Shape]) -> Folded {
    shapes.iter().try_for_each(|shape| expect_list(Some(shape))).map(|()| None)
}

pub fn grown(shapes: &[&Shape]) -> Folded {
    expect_list(shapes.first())?;
    known(Shape::new(&LIST, Content::NonZero))
}

pub fn rest(shapes: &[&Shape]) -> Folded {
    expect_list(shapes.first())?;
    let items = shapes.first().and_then(|list| list.as_items());
    Ok(items
        .map(|items| Shape::items(&LIST, Vec::new(), items.values.iter().skip(1).cloned().collect()).into()))
}

pub fn first(shapes: &[&Shape]) -> Folded {
    end(shapes, <[Value]>::first)
}

pub fn last(shapes: &[&Shape]) -> Folded {
    end(shapes, <[Value]>::last)
}

fn end(shapes: &[&Shape], pick: fn(&[Value]) -> Option<&Value>) -> Folded {
    expect_list(shapes.first())?;
    let [list] = shapes else { return Ok(None) };
    match (list.as_items(), list.ty.kind) {
        (Some(items), _) => Ok(pick(&items.values).cloned().or_else(|| Some(Shape::absent().into()))),
        (None, Kind::Slice(ty)) if list.truth() == Some(true) => known(crate::functions::element(list, ty)),
        (None, Kind::Slice(ty)) if !ty.is_any() => known(Shape::new(ty, Content::UnknownOrAbsent)),
        _ => known(Shape::unknown(&ANY)),
    }
}

/// Compares types as well as values, so a named string type is never among plain strings.
pub fn has(shapes: &[&Shape]) -> Folded {
    let [needle, list] = shapes else { return Ok(None) };
    if list.is_absent() {
        return known(Shape::bool(false));
    }
    if !matches!(list.content, Content::UnknownOrAbsent) {
        expect_list(Some(list))?;
    }
    let search = || {
        let (wanted, mut found) = (needle.as_text()?, false);
        for item in &list.as_items()?.values {
            let item = item.only()?;
            found |= item.as_text()? == wanted && item.ty.is(needle.ty);
        }
        Some(Shape::bool(found).into())
    };
    Ok(search())
}

fn look_up<'s>(shapes: &[&'s Shape]) -> Option<Option<&'s Value>> {
    let [dict, key] = shapes else { return None };
    Some(dict.as_items()?.get(key.as_text()?))
}

pub fn get(shapes: &[&Shape]) -> Folded {
    Ok(look_up(shapes).map(|entry| entry.cloned().unwrap_or_else(|| Shape::text("").into())))
}

pub fn has_key(shapes: &[&Shape]) -> Folded {
    Ok(look_up(shapes).map(|entry| Shape::bool(entry.is_some()).into()))
}

/// `dig` takes keys, a default and a dict, and checks their types at run time.
pub fn dig(shapes: &[&Shape]) -> Folded {
    match shapes {
        [_, _, .., dict] if dict.is_opaque() || dict.ty.is(&DICT) => Ok(None),
        [_, _, .., dict] => {
            wrong_type(format!("the last argument must be {}, not {}", DICT.name, dict.type_name()))
        }
        _ => Err(Trouble::Other(FaultKind::Arguments, "`dig` takes at least 3 arguments".to_owned())),
    }
}

pub fn fail(_: &[&Shape]) -> Folded {
    bad_value("rendering is stopped on purpose".to_owned())
}
