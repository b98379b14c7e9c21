//! The schema of one kind in one API version.

use std::collections::HashSet;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::{ValidationError, Validator};
use kit::json::Json;
use kit::text::{quoted, shown};
use serde_json::Value;
use shapes::providers::Edits;

use super::structural;
use super::suggestion::suggestion;
use super::violation::{Sort, Step, Violation, problem_of};
use crate::unknowns::is_open;

pub struct Schema<'a> {
    root: Json<'a>,
    /// The CRD's other API versions have these names and schemas.
    others: Vec<(&'a str, Json<'a>)>,
    validator: Validator,
    defaulting: Defaulting,
    /// This says which fields of the spec the kind's own webhook writes.
    edits: Option<&'static Edits>,
}

/// What a mutating webhook may do before the schema is checked, merely by reading the object into Go's types and
/// writing it out again.
#[derive(Clone, Copy, PartialEq)]
pub enum Defaulting {
    None,
    /// It may add a required field with an empty value.
    Adds,
    /// It may also drop an optional field whose value is empty.
    AddsAndDrops,
}

impl<'a> Schema<'a> {
    /// The answer is `None` for a schema that the API server would refuse too.
    pub(super) fn compile(
        root: Json<'a>,
        others: Vec<(&'a str, Json<'a>)>,
        defaulting: Defaulting,
        edits: Option<&'static Edits>,
    ) -> Option<Self> {
        let validator = jsonschema::draft7::new(&structural::of_object(root)).ok()?;
        Some(Self { root, others, validator, defaulting, edits })
    }

    pub fn violations(&self, mut object: Value) -> Vec<Violation> {
        drop_nulls(&mut object);
        // A value of the wrong type fails its enum too, and only the first error of a field is kept.
        let mut errors = Vec::from_iter(self.validator.iter_errors(&object));
        errors.sort_by_key(|error| !matches!(error.kind(), Kind::Type { .. }));
        let mut violations = Vec::from_iter(errors.iter().flat_map(|error| self.read(error, &object)));
        find_repeats(
            self.root.at("properties.spec"),
            &object["spec"],
            &mut vec![Step::Key("spec".into())],
            &mut violations,
        );
        let mut told = HashSet::new();
        violations.retain(|it| {
            !it.keys().into_iter().any(is_open) && !self.is_filled_in(it) && told.insert(it.path())
        });
        for violation in violations.iter_mut().filter(|it| self.is_overwritten(it)) {
            violation.doubt = Some("a webhook replaces this value first");
        }
        violations
    }

    /// Whether the field is missing or empty, and the webhook then fills in that field or one inside it.
    fn is_filled_in(&self, violation: &Violation) -> bool {
        let keys = violation.keys();
        let is_inside = |path: &str| {
            ["spec"].into_iter().chain(path.split('.')).take(keys.len()).eq(keys.iter().copied())
        };
        (violation.sort == Sort::Missing || violation.is_empty)
            && keys.len() > 1
            && self.edits.is_some_and(|it| it.filled_in.split_whitespace().any(is_inside))
    }

    fn is_overwritten(&self, violation: &Violation) -> bool {
        let is_field = |path: &str| ["spec"].into_iter().chain(path.split('.')).eq(violation.keys());
        self.edits.is_some_and(|it| it.overwritten.split_whitespace().any(is_field))
    }

    /// Says how to put it right, in a whole sentence.
    pub fn remedy(&self, violation: &Violation) -> String {
        match violation.sort {
            Sort::Unknown => suggestion(self.root, &self.others, &violation.keys()),
            Sort::Missing => "Add it.".to_owned(),
            Sort::Invalid if violation.is_empty => "Give it a value, or leave it out.".to_owned(),
            Sort::Invalid => "Correct it. `kubectl explain` describes the field.".to_owned(),
        }
    }

    /// Builds an object that has just this value at the end of a JSON pointer.
    pub fn object_with(&self, pointer: &str, value: Value) -> Value {
        fn build<'p>(node: Json<'_>, mut steps: impl Iterator<Item = &'p str>, value: Value) -> Value {
            match steps.next() {
                None => value,
                Some(_) if node.text_at("type") == "array" => {
                    Value::Array(vec![build(node.get("items"), steps, value)])
                }
                Some(step) => {
                    let key = step.replace("~1", "/").replace("~0", "~");
                    let inner = build(member(node, &key), steps, value);
                    Value::from_iter([(key, inner)])
                }
            }
        }
        build(self.root, pointer.split('/').skip(1), value)
    }

    fn read(&self, error: &ValidationError<'_>, object: &Value) -> Vec<Violation> {
        let (steps, value) = (steps_of(error.instance_path().as_str(), object), error.instance().as_ref());
        let with_key = |key: &str| [&steps[..], &[Step::Key(key.to_owned())]].concat();
        match error.kind() {
            Kind::AdditionalProperties { unexpected } => {
                let unknown = |key: &String| {
                    Violation::new(
                        Sort::Unknown,
                        with_key(key),
                        format!("there is no field {} here", quoted(key)),
                    )
                };
                unexpected.iter().map(unknown).collect()
            }
            Kind::Required { property } => {
                // A key with a variable may turn out to be the missing one.
                let is_hidden = value.as_object().is_some_and(|it| it.keys().any(|key| is_open(key)));
                let key = if is_hidden { None } else { property.as_str() };
                Vec::from_iter(key.and_then(|key| self.missing(with_key(key), key)))
            }
            _ if value.as_str().is_some_and(is_open) => Vec::new(),
            kind => Vec::from_iter(problem_of(kind, value).map(|problem| {
                let is_empty = ["\"\"", "0", "[]", "{}"].contains(&&*shallow_text(value))
                    && !matches!(kind, Kind::Type { .. });
                let doubt = match self.defaulting {
                    Defaulting::AddsAndDrops if is_empty => Some("a webhook may drop the empty value first"),
                    Defaulting::Adds if is_empty && value.is_object() => {
                        Some("a webhook may fill it in first")
                    }
                    _ => None,
                };
                Violation { doubt, is_empty, ..Violation::new(Sort::Invalid, steps.clone(), problem) }
            })),
        }
    }

    fn missing(&self, steps: Vec<Step>, key: &str) -> Option<Violation> {
        let node = steps.iter().fold(self.root, |node, step| match step {
            Step::Key(key) => member(node, key),
            Step::Index(_) => node.get("items"),
        });
        let violation =
            Violation::new(Sort::Missing, steps, format!("the required field {} is missing", quoted(key)));
        match self.defaulting != Defaulting::None && accepts_zero_value(node) {
            false => Some(violation),
            // Manifests rely on this, as for the selector of a MachineDeployment.
            true if node.text_at("type") == "object" => None,
            true => {
                Some(Violation { doubt: Some("a webhook may add it with an empty value first"), ..violation })
            }
        }
    }
}

/// Writes a value as JSON, unless it has members.
fn shallow_text(value: &Value) -> String {
    let has_members = value.as_object().is_some_and(|it| !it.is_empty()) || value.get(0).is_some();
    if has_members { String::new() } else { value.to_string() }
}

fn member<'a>(node: Json<'a>, key: &str) -> Json<'a> {
    Some(node.get("properties").get(key)).filter(|it| it.exists()).unwrap_or(node.get("additionalProperties"))
}

/// Go writes a list or a map that was absent as null, which the server drops again.
fn accepts_zero_value(node: Json<'_>) -> bool {
    let is_positive = |key| node.get(key).as_i64().is_some_and(|it| it > 0);
    let mut required = node.get("required").items().filter_map(Json::as_str);
    match node.text_at("type") {
        "array" => false,
        "object" if !node.get("properties").exists() && node.get("additionalProperties").exists() => false,
        "object" => {
            !is_positive("minProperties") && required.all(|key| accepts_zero_value(member(node, key)))
        }
        _ => !is_positive("minLength") && !is_positive("minimum") && !node.get("enum").exists(),
    }
}

/// The server drops a field whose value is null before it checks anything, unless the field may be null.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}

fn steps_of(pointer: &str, object: &Value) -> Vec<Step> {
    let mut value = object;
    let step = |segment: &str| match segment.parse() {
        Ok(index) if value.is_array() => {
            value = &value[index];
            Step::Index(index)
        }
        _ => {
            let key = segment.replace("~1", "/").replace("~0", "~");
            value = &value[&key];
            Step::Key(key)
        }
    };
    pointer.split('/').skip(1).map(step).collect()
}

/// Finds the repeated entries of lists that Kubernetes treats as sets or maps, which JSON Schema cannot express.
fn find_repeats(node: Json<'_>, value: &Value, steps: &mut Vec<Step>, violations: &mut Vec<Violation>) {
    if !node.exists() {
        return;
    }
    for (key, inner) in value.as_object().into_iter().flatten() {
        steps.push(Step::Key(key.clone()));
        find_repeats(member(node, key), inner, steps, violations);
        steps.pop();
    }
    let keys = Vec::from_iter(node.get("x-kubernetes-list-map-keys").items().filter_map(Json::as_str));
    let mut seen = HashSet::new();
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        steps.push(Step::Index(index));
        let (identity, problem) = match node.text_at("x-kubernetes-list-type") {
            "map" => (
                keys.iter().map(|key| &item[key]).collect(),
                format!("has the same {}", shown(&keys.join(" and "))),
            ),
            "set" => (vec![item], "is the same".to_owned()),
            _ => Default::default(),
        };
        let is_known = identity.iter().any(|it| !it.is_null())
            && !identity.iter().any(|it| it.as_str().is_some_and(is_open));
        if is_known && !seen.insert(identity) {
            violations.push(Violation::new(
                Sort::Invalid,
                steps.clone(),
                format!("an earlier entry of this list {problem}"),
            ));
        }
        find_repeats(node.get("items"), item, steps, violations);
        steps.pop();
    }
}
