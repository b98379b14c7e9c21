//! What a variable's schema allows, for the template checker. `oneOf`, `anyOf`, `not` and CEL rules are ignored,
//! since they only narrow the values.

use std::rc::Rc;

use gotemplate::model::{Key, Model, Presence};
use kit::json::{Json, Type};
use rustc_hash::FxHashSet;

use crate::class::Variable;
use crate::{Budget, text};

/// Below this, anything is allowed.
pub(crate) const MAX_DEPTH: usize = 32;
const LONGEST_ENUM: usize = 16;

pub(crate) fn key(name: &str, variable: Variable<'_>, budget: &mut Budget) -> Key {
    member(name, variable.schema, variable.is_required, 0, budget)
}

pub(crate) fn keeps_unknown_fields(schema: Json<'_>) -> bool {
    schema.get("x-kubernetes-preserve-unknown-fields").as_bool() == Some(true)
}

pub(crate) fn required(schema: Json<'_>) -> impl Iterator<Item = &str> {
    schema.get("required").items().filter_map(Json::as_str)
}

fn member(name: &str, schema: Json<'_>, is_required: bool, depth: usize, budget: &mut Budget) -> Key {
    let is_certain = is_required || !schema.get("default").is_null();
    let presence = if is_certain { Presence::Certain } else { Presence::Optional };
    Key::new(name, presence, model(schema, false, depth, budget))
}

/// `is_free` is for the items of a list that keeps unknown fields.
fn model(schema: Json<'_>, is_free: bool, depth: usize, budget: &mut Budget) -> Model {
    if depth > MAX_DEPTH || !budget.spend(8) {
        return Model::Any;
    }
    let is_free = is_free || keeps_unknown_fields(schema);
    let least = |key| schema.get(key).as_i64().unwrap_or(0);
    let choices = || schema.get("enum").items();
    match text(schema, "type") {
        "boolean" => Model::Bool,
        "integer" | "number" => Model::Number {
            may_be_zero: least("minimum") <= 0 && choices().next().is_none()
                || choices().any(|it| it.source() == "0"),
        },
        "string" if (1..=LONGEST_ENUM).contains(&choices().take(LONGEST_ENUM + 1).count()) => {
            Model::OneOf(choices().filter_map(Json::as_str).map(Box::from).collect())
        }
        "string" => Model::Text { may_be_empty: least("minLength") <= 0 },
        "array" => Model::List {
            items: Rc::new(model(schema.get("items"), is_free, depth + 1, budget)),
            at_least: least("minItems").try_into().unwrap_or(0),
        },
        "object" if is_free || schema.get("additionalProperties").value_type() == Type::Map => Model::Map,
        "object" if schema.get("properties").members().next().is_none() => Model::Map,
        "object" => {
            let required: FxHashSet<_> = required(schema).take_while(|_| budget.spend(1)).collect();
            let keys = schema.get("properties").members().map_while(|(name, property)| {
                (!budget.is_spent())
                    .then(|| member(name, property, required.contains(name), depth + 1, budget))
            });
            Model::object(keys.collect(), false)
        }
        _ => Model::Any,
    }
}
