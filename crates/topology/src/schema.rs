//! What a variable's schema allows, for the template checker. `oneOf`, `anyOf`, `allOf`, `not` and CEL rules are
//! not worked out. They only narrow the values, so whatever they name is marked as narrowed.

use std::rc::Rc;

use gotemplate::model::{Key, Model, Presence};
use kit::json::{Json, Type};
use rustc_hash::FxHashSet;

use crate::class::Variable;
use crate::{Budget, cost};

/// A schema that is nested deeper than this is treated as allowing anything.
pub(crate) const MAX_DEPTH: usize = 32;
const LONGEST_ENUM: usize = 16;

/// The words in the validation rules of one schema and of its parents, whose rules can refer to its fields.
#[derive(Default)]
struct Rules<'r> {
    words: FxHashSet<&'r str>,
    outer: Option<&'r Rules<'r>>,
    depth: usize,
}

impl<'r> Rules<'r> {
    fn of(schema: Json<'r>, outer: &'r Self, budget: &mut Budget) -> Self {
        let cel = schema.get("x-kubernetes-validations").items().map(|it| it.text_at("rule"));
        let others = ["oneOf", "anyOf", "allOf", "not"].map(|key| schema.get(key));
        let texts = cel.chain(others.into_iter().filter(|it| !it.is_null()).map(Json::source));
        let words = texts
            .take_while(|it| budget.spend(cost::SCHEMA_RULE + it.len() / cost::RULE_BYTES_PER_STEP))
            .flat_map(words)
            .collect();
        Self { words, outer: Some(outer), depth: outer.depth + 1 }
    }

    /// The key is compared word by word, since CEL writes `a-b` as `a__dash__b`.
    fn mention(&self, key: &str) -> bool {
        !self.words.is_empty() && words(key).all(|word| self.words.contains(word))
            || self.outer.is_some_and(|outer| outer.mention(key))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

pub(crate) fn key(name: &str, variable: Variable<'_>, budget: &mut Budget) -> Key {
    member(name, variable.schema, variable.is_required, &Rules::default(), budget)
}

pub(crate) fn keeps_unknown_fields(schema: Json<'_>) -> bool {
    schema.get("x-kubernetes-preserve-unknown-fields").as_bool() == Some(true)
}

pub(crate) fn required(schema: Json<'_>) -> impl Iterator<Item = &str> {
    schema.get("required").items().filter_map(Json::as_str)
}

fn member(name: &str, schema: Json<'_>, is_required: bool, rules: &Rules<'_>, budget: &mut Budget) -> Key {
    let is_named = rules.mention(name);
    let presence = match is_required || !schema.get("default").is_null() {
        true => Presence::Certain,
        false if is_named => Presence::Narrowed,
        false => Presence::Optional,
    };
    Key::new(name, presence, model(schema, false, is_named, rules, budget))
}

/// `is_free` is true for the items of a list that keeps unknown fields. `is_named` is true if a rule of a parent schema
/// mentions this field.
fn model(schema: Json<'_>, is_free: bool, is_named: bool, outer: &Rules<'_>, budget: &mut Budget) -> Model {
    if outer.depth > MAX_DEPTH || !budget.spend(cost::SCHEMA_NODE) {
        return Model::Any;
    }
    let rules = &Rules::of(schema, outer, budget);
    let is_narrowed = is_named || !rules.words.is_empty();
    let is_free = is_free || keeps_unknown_fields(schema);
    let least = |key| schema.get(key).as_i64().unwrap_or(0);
    let choices = || schema.get("enum").items();
    let model = match schema.text_at("type") {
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
            items: Rc::new(model(schema.get("items"), is_free, is_narrowed, rules, budget)),
            at_least: least("minItems").try_into().unwrap_or(0),
        },
        "object" if is_free || schema.get("additionalProperties").value_type() == Type::Map => Model::Map,
        "object" if schema.get("properties").members().next().is_none() => Model::Map,
        "object" => {
            let required: FxHashSet<_> =
                required(schema).take_while(|_| budget.spend(cost::REQUIRED_KEY)).collect();
            let keys = schema.get("properties").members().map_while(|(name, property)| {
                (!budget.is_spent()).then(|| member(name, property, required.contains(name), rules, budget))
            });
            let mut keys: Vec<_> = keys.collect();
            if least("minProperties") > required.len() as i64 || rules.mention("minProperties") {
                let optional = keys.iter_mut().filter(|key| key.presence == Presence::Optional);
                optional.for_each(|key| key.presence = Presence::Narrowed);
            }
            Model::object(keys, false)
        }
        _ => Model::Any,
    };
    if is_narrowed { Model::Narrowed(Rc::new(model)) } else { model }
}
