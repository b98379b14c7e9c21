//! A Cluster's variables with their defaults, as the topology controller hands them to patches.

use std::collections::BTreeMap;
use std::fmt;

use gotemplate::GAP;
use gotemplate::exact::Datum;
use gotemplate::limits::BYTES_PER_STEP;
use kit::json::{Json, Type};
use kit::text::quoted;
use kit::unfilled::is_unknown;
use rustc_hash::FxHashMap;

use crate::class::Variable;
use crate::schema::{MAX_DEPTH, keeps_unknown_fields, required};
use crate::{Budget, Class, cost};

/// Why Cluster API would refuse a Cluster's variables, with the variable's name. Bounds, patterns and CEL rules
/// are not checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<'a> {
    Missing(&'a str),
    Undeclared(&'a str),
    Invalid(&'a str),
}

impl<'a> Refusal<'a> {
    pub fn variable(self) -> &'a str {
        let (Self::Missing(name) | Self::Undeclared(name) | Self::Invalid(name)) = self;
        name
    }
}

impl fmt::Display for Refusal<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, name, after) = match self {
            Self::Missing(name) => ("lacks the required variable", name, ""),
            Self::Undeclared(name) => {
                ("sets the variable", name, ", which the ClusterClass does not declare")
            }
            Self::Invalid(name) => ("gives the variable", name, " a value that its schema refuses"),
        };
        write!(formatter, "{before} {}{after}", quoted(name))
    }
}

pub(crate) type Values<'a> = BTreeMap<&'a str, Datum>;

/// Reads the values of `spec.topology.variables`, with their defaults.
pub(crate) fn of_cluster<'a>(
    class: &Class<'a>,
    list: Json<'a>,
    budget: &mut Budget,
) -> Result<Values<'a>, Refusal<'a>> {
    let mut values = given(class, list, budget)?;
    for (name, variable) in &class.variables {
        if budget.spend(key_steps(name)) && !values.contains_key(name) {
            values.extend(of_variable(name, variable, None, budget)?.map(|default| (*name, default)));
        }
    }
    Ok(values)
}

/// Reads only the variables that the list sets, as is needed for a pool's overrides.
pub(crate) fn given<'a>(
    class: &Class<'a>,
    list: Json<'a>,
    budget: &mut Budget,
) -> Result<Values<'a>, Refusal<'a>> {
    let Some(entries) = entries(list) else {
        return Ok(class.variables.keys().map(|name| (*name, Datum::Unknown)).collect());
    };
    let mut values = Values::new();
    for (name, value) in entries {
        match class.variables.get(name) {
            _ if !budget.spend(cost::GIVEN_VARIABLE + key_steps(name)) => break,
            Some(variable) => {
                values.extend(of_variable(name, variable, Some(value), budget)?.map(|value| (name, value)));
            }
            None if class.has_external_patch => {}
            None => return Err(Refusal::Undeclared(name)),
        }
    }
    Ok(values)
}

/// The name and value of each variable that a list sets for inline patches. `None` if the list is yet to be filled in.
pub(crate) fn entries(list: Json<'_>) -> Option<impl Iterator<Item = (&str, Json<'_>)>> {
    // Only a file can have text here, as a placeholder that is yet to be filled in.
    if list.as_str().is_some() || list.items().any(|it| it.as_str().is_some_and(is_unknown)) {
        return None;
    }
    // Up to Cluster API v1.8, a value could be meant for one runtime extension alone.
    let inline = list
        .items()
        .filter(|entry| matches!(entry.get("definitionFrom").as_str(), None | Some("" | "inline")));
    Some(inline.map(|entry| (entry.text_at("name"), entry.get("value"))))
}

/// One variable with its defaults. `None` if it is optional, has no default and is not given.
pub(crate) fn of_variable<'a>(
    name: &'a str,
    variable: &Variable<'_>,
    given: Option<Json<'_>>,
    budget: &mut Budget,
) -> Result<Option<Datum>, Refusal<'a>> {
    if given.is_none() && variable.schema.get("default").is_null() {
        return if variable.is_required { Err(Refusal::Missing(name)) } else { Ok(None) };
    }
    let value = defaulted(given.unwrap_or(Json::MISSING), variable.schema, false, 0, budget);
    value.map(Some).ok_or(Refusal::Invalid(name))
}

/// The cost of finding or copying a key.
pub(crate) fn key_steps(name: &str) -> usize {
    2 + name.len() / BYTES_PER_STEP
}

/// A string in which a gap stands for something that is yet to be filled in may become any value.
pub(crate) fn string(text: &str) -> Datum {
    if text.contains(GAP) { Datum::Unknown } else { Datum::text(text) }
}

/// `None` if the schema refuses the value. `is_free` is for the items of a list that keeps unknown fields.
fn defaulted(
    value: Json<'_>,
    schema: Json<'_>,
    is_free: bool,
    depth: usize,
    budget: &mut Budget,
) -> Option<Datum> {
    let value = if value.is_null() { schema.get("default") } else { value };
    let content = value.as_str().unwrap_or_default();
    if depth > MAX_DEPTH
        || !budget.spend(cost::VALIDATED_VALUE + content.len() / cost::VALIDATED_BYTES_PER_STEP)
        || content.contains(GAP)
    {
        return Some(Datum::Unknown);
    }
    let is_free = is_free || keeps_unknown_fields(schema) || !schema.exists();
    match (value.value_type(), schema.text_at("type")) {
        (Type::Null, "") => Some(Datum::Null),
        (Type::Bool, "" | "boolean") => value.as_bool().map(Datum::Bool),
        (Type::Number, kind @ ("" | "integer" | "number")) => {
            let number = value.source().parse().ok();
            number.filter(|it: &f64| kind != "integer" || it.fract() == 0.0).map(Datum::Float)
        }
        (Type::String, "" | "string") => {
            let choices = schema.get("enum");
            budget.spend_on_text(choices.source());
            let is_allowed = !choices.exists()
                || choices.items().filter_map(Json::as_str).any(|it| it == content || it.contains(GAP));
            is_allowed.then(|| Datum::text(content))
        }
        (Type::List, "" | "array") => {
            let of_items = schema.get("items");
            let items = value.items().map(|item| defaulted(item, of_items, is_free, depth + 1, budget));
            items.collect::<Option<_>>().map(Datum::list)
        }
        (Type::Map, "" | "object") => object(value, schema, is_free, depth + 1, budget),
        _ => None,
    }
}

fn object(
    value: Json<'_>,
    schema: Json<'_>,
    is_free: bool,
    depth: usize,
    budget: &mut Budget,
) -> Option<Datum> {
    let mut unmatched: FxHashMap<_, _> =
        value.members().take_while(|(name, _)| budget.spend(key_steps(name))).collect();
    if budget.is_spent() {
        return Some(Datum::Unknown);
    }
    let (properties, of_others) = (schema.get("properties"), schema.get("additionalProperties"));
    let mut members = Values::new();
    for (name, property) in properties.members() {
        match unmatched.remove(name) {
            _ if !budget.spend(key_steps(name)) => break,
            None if property.get("default").is_null() => {}
            given => {
                _ = members
                    .insert(name, defaulted(given.unwrap_or(Json::MISSING), property, false, depth, budget)?)
            }
        }
    }
    let allows_others = is_free || of_others.exists() || !properties.exists();
    for (name, other) in &unmatched {
        members.insert(name, defaulted(*other, of_others, false, depth, budget)?);
    }
    let is_valid = (allows_others || unmatched.is_empty())
        && required(schema).all(|name| budget.spend(key_steps(name)) && members.contains_key(name));
    if budget.is_spent() { Some(Datum::Unknown) } else { is_valid.then(|| Datum::map(members)) }
}
