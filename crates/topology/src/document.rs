//! A template while it is patched. Parts of it may be unknown.

use gotemplate::exact::Datum;
use json_patch::jsonptr::{Pointer, PointerBuf};
use json_patch::{AddOperation, PatchOperation, RemoveOperation, ReplaceOperation};
use kit::json::Json;
use serde_json::{Map, Value};

use crate::{Budget, cost};

/// Marks unknown content. A string of only this character stands for any value, or for a missing member of a map.
/// Inside a longer string it stands for some text.
pub const UNKNOWN: char = gotemplate::GAP;

/// A longer path is not followed, which bounds how deep patches can nest a document.
const MAX_PATH_DEPTH: usize = 64;

/// Newer Cluster API releases fill in this metadata before patching, with values that only the controller knows.
const METADATA: &str = "/spec/template/metadata";
const METADATA_MAPS: [&str; 2] = ["labels", "annotations"];

/// Stands for a value that an operation expects, in a template that does not show it.
const UNSEEN: &str = "what the template holds";
/// [`Document::make_room`] does not pad a list beyond this many items.
const MAX_UNSEEN_ITEMS: usize = 64;

#[derive(Clone)]
pub(crate) struct Document {
    /// The document, which holds only `spec`.
    root: Value,
    /// Whether the template comes from the API server. A manifest lacks the provider's defaults.
    pub is_stored: bool,
}

pub(crate) fn unknown() -> Value {
    Value::String(UNKNOWN.into())
}

pub(crate) fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.strip_prefix(UNKNOWN) == Some(""))
}

/// Whole numbers are written without a fraction, as Go does.
pub(crate) fn number(value: f64) -> Value {
    let whole = value as i64;
    if whole as f64 == value && whole != i64::MAX { whole.into() } else { value.into() }
}

pub(crate) fn literal(json: Json<'_>, budget: &mut Budget) -> Value {
    let source = Some(json.source())
        .filter(|source| budget.spend(cost::JSON_VALUE + source.len() / cost::JSON_BYTES_PER_STEP));
    source.and_then(|source| serde_json::from_str(source).ok()).unwrap_or_else(unknown)
}

/// Converts a variable's value to JSON.
pub(crate) fn value_of(datum: &Datum, budget: &mut Budget) -> Value {
    match datum {
        _ if !budget.spend(cost::JSON_VALUE) => unknown(),
        Datum::Null => Value::Null,
        Datum::Bool(value) => (*value).into(),
        Datum::Float(value) => number(*value),
        Datum::Text(text) if budget.spend_on_text(text) => (**text).into(),
        Datum::List(list) => Value::Array(list.items.iter().map(|item| value_of(item, budget)).collect()),
        Datum::Map(map) => map.listed().map_or_else(unknown, |entries| {
            let mut members = Map::new();
            for (key, value) in entries.iter() {
                if !budget.spend_on_text(key) {
                    return unknown();
                }
                members.insert(key.to_string(), value_of(value, budget));
            }
            Value::Object(members)
        }),
        _ => unknown(),
    }
}

impl Document {
    pub fn unknown() -> Self {
        Self { root: unknown(), is_stored: false }
    }

    pub fn read(template: Json<'_>, budget: &mut Budget) -> Self {
        let mut root = Value::Object(Map::new());
        let spec = template.get("spec");
        if !spec.is_null()
            && let Some(place) = member(&mut root, "spec")
        {
            *place = literal(spec, budget);
        }
        for key in METADATA_MAPS {
            ["spec", "template", "metadata", key].into_iter().try_fold(&mut root, member);
        }
        Self { root, is_stored: !template.text_at("metadata.uid").is_empty() }
    }

    /// The `spec`, without the maps that [`Document::read`] made and nothing filled.
    pub fn into_spec(mut self) -> Value {
        let drop_empty = |map: Option<&mut Value>, is_made: &dyn Fn(&str) -> bool| {
            if let Some(Value::Object(map)) = map {
                map.retain(|key, value| !is_made(key) || value.as_object().is_none_or(|it| !it.is_empty()));
            }
        };
        drop_empty(self.root.pointer_mut(METADATA), &|key| METADATA_MAPS.contains(&key));
        drop_empty(self.root.pointer_mut("/spec/template"), &|key| key == "metadata");
        self.root.get_mut("spec").map_or_else(unknown, Value::take)
    }

    /// Adds what an operation needs and the document lacks, for a template that is not known in full.
    pub fn make_room(&mut self, verb: &str, path: &str) {
        let Some(pointer) = followed_pointer(verb, path) else { return };
        let mut place = &mut self.root;
        for (depth, token) in pointer.tokens().enumerate() {
            let key = token.decoded();
            let index = key.parse::<usize>().ok();
            if *place == UNSEEN {
                let is_list = key == "-" || index.is_some();
                *place = if is_list { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
            }
            let is_added = verb == "add" && depth + 1 == pointer.count();
            place = match place {
                Value::Object(map) if !is_added => map.entry(key).or_insert_with(|| UNSEEN.into()),
                Value::Array(list) => {
                    let Some(index) = index.filter(|it| *it < MAX_UNSEEN_ITEMS) else { return };
                    list.resize(list.len().max(index + usize::from(!is_added)), UNSEEN.into());
                    let Some(item) = list.get_mut(index) else { return };
                    item
                }
                _ => return,
            };
        }
    }

    /// Runs one operation, or if it is not sure to run, makes unknown what it could change. The error is the
    /// start of the path that the document lacks.
    pub fn apply<'p>(
        &mut self,
        verb: &str,
        path: &'p str,
        value: Value,
        is_sure: bool,
    ) -> Result<(), &'p str> {
        let Some(pointer) = followed_pointer(verb, path) else {
            self.root = unknown();
            return Ok(());
        };
        let (depth, holder) = deepest_holder(&self.root, pointer);
        let start = |depth| pointer.get(..depth).unwrap_or(pointer);
        let token = pointer.get(depth).map(|token| token.decoded().into_owned()).unwrap_or_default();
        if is_unknown(holder) {
            return Ok(());
        }
        // Go also reads `-1` and `00` as indices.
        let is_odd_index = token.parse::<i64>().is_ok_and(|index| index < 0 || index.to_string() != token);
        if holder.is_array() && is_odd_index {
            self.blur(start(depth));
            return Ok(());
        }
        let is_there = child(holder, &token).is_some();
        let fits = holder.is_object()
            || holder.as_array().is_some_and(|list| token == "-" || token.parse() == Ok(list.len()));
        if depth + 1 < pointer.count() || !(is_there || verb == "add" && fits) {
            let is_metadata =
                path.strip_prefix(METADATA).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
            if is_metadata || !self.is_stored {
                self.blur(start(depth + 1));
            }
            return if is_metadata { Ok(()) } else { Err(start(depth + 1).as_str()) };
        }
        let path = pointer.to_buf();
        if !is_sure || json_patch::patch_unsafe(&mut self.root, &[operation(verb, path, value)]).is_err() {
            self.blur(pointer);
        }
        Ok(())
    }

    /// Marks the value at the pointer as unknown. A list item may shift the others, so its whole list becomes unknown.
    fn blur(&mut self, pointer: &Pointer) {
        let Some((parent, last)) = pointer.split_back() else { return };
        match self.root.pointer_mut(parent.as_str()) {
            Some(Value::Object(map)) => _ = map.insert(last.decoded().into_owned(), unknown()),
            Some(other) => *other = unknown(),
            None => {}
        }
    }
}

/// Whether the effect of such an operation is known. If it is not, the whole document becomes unknown.
pub(crate) fn is_followed(verb: &str, path: &str) -> bool {
    followed_pointer(verb, path).is_some()
}

fn followed_pointer<'p>(verb: &str, path: &'p str) -> Option<&'p Pointer> {
    // Go's library takes an empty key for the map itself, in some places.
    let is_plain = path.starts_with("/spec") && !path.ends_with('/') && !path.contains("//");
    let is_known = is_plain && matches!(verb, "add" | "replace" | "remove");
    Pointer::parse(path).ok().filter(|it| is_known && it.count() <= MAX_PATH_DEPTH)
}

fn operation(verb: &str, path: PointerBuf, value: Value) -> PatchOperation {
    match verb {
        "add" => PatchOperation::Add(AddOperation { path, value }),
        "replace" => PatchOperation::Replace(ReplaceOperation { path, value }),
        _ => PatchOperation::Remove(RemoveOperation { path }),
    }
}

/// The last value that the pointer passes through before its end, and how many tokens lead to it.
fn deepest_holder<'v>(root: &'v Value, pointer: &Pointer) -> (usize, &'v Value) {
    let parents = pointer.tokens().take(pointer.count().saturating_sub(1));
    let mut deepest = (0, root);
    for token in parents {
        let Some(next) = child(deepest.1, &token.decoded()) else { break };
        deepest = (deepest.0 + 1, next);
    }
    deepest
}

fn child<'v>(holder: &'v Value, token: &str) -> Option<&'v Value> {
    match holder {
        Value::Array(list) => {
            list.get(token.parse().ok().filter(|index: &usize| index.to_string() == token)?)
        }
        _ => holder.get(token),
    }
}

/// Makes the member if the map lacks it.
fn member<'v>(map: &'v mut Value, key: &str) -> Option<&'v mut Value> {
    Some(map.as_object_mut()?.entry(key).or_insert_with(|| Value::Object(Map::new())))
}
