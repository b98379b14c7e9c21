//! What the tests over every policy share.

use std::env;

use bulkhead_casebook::Case;
use kit::Policy;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::Value;

pub fn named_case(policy: &str, name: &str) -> (&'static Policy, Case) {
    let policy = catalog::find(policy).unwrap().policy;
    (policy, Case::all(policy).unwrap().into_iter().find(|case| case.name == name).unwrap())
}

/// Tests a property on `rounds` cases of each policy. `BULKHEAD_ROUNDS` multiplies that number, for a long run.
pub fn for_cases<S: Strategy>(
    rounds: u32,
    variation: impl Fn() -> S,
    property: impl Fn(&'static Policy, Case, S::Value) -> Result<(), TestCaseError>,
) {
    let cases = rounds * env::var("BULKHEAD_ROUNDS").map_or(1, |factor| factor.parse().unwrap());
    for (seed, policy) in (0..).zip(catalog::policies()) {
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            max_shrink_iters: 0,
            ..ProptestConfig::default()
        };
        let all = Case::all(policy).unwrap();
        let outcome = TestRunner::new(config).run(
            &(select(Vec::from_iter(0..all.len())), variation()),
            |(index, variation)| {
                let named =
                    |error| TestCaseError::fail(format!("{}/{}: {error}", policy.name, all[index].name));
                property(policy, all[index].clone(), variation).map_err(named)
            },
        );
        outcome.unwrap_or_else(|error| panic!("{error}"));
    }
}

/// The JSON pointer of each field in a value.
pub fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => {
            members.iter().map(|(key, child)| (key.replace('~', "~0").replace('/', "~1"), child)).collect()
        }
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect()
        }
        _ => Vec::new(),
    };
    let below = |(key, child): (String, &Value)| {
        [String::new()]
            .into_iter()
            .chain(pointers(child))
            .map(move |rest| format!("/{key}{rest}"))
            .collect::<Vec<_>>()
    };
    children.into_iter().flat_map(below).collect()
}

/// The JSON pointers of the fields that a test may change. The object's type is left out, since no policy or list would
/// see an object without it.
pub fn fields_besides_type(object: &Value) -> Vec<String> {
    pointers(object).into_iter().filter(|field| !matches!(field.as_str(), "/kind" | "/apiVersion")).collect()
}

#[derive(Clone, Debug)]
enum Change {
    Drop,
    Replace(Value),
    /// A long text, or a long list of copies.
    Enlarge,
}

/// A change to one field of one of a case's objects.
#[derive(Clone, Debug)]
pub struct Damage {
    object: Index,
    field: Index,
    change: Change,
}

pub fn damage() -> impl Strategy<Value = Damage> {
    let replacements = serde_json::json!([null, true, -1, 1e30, "", "{{", "\u{0}\n\u{1b}../é", [], [null], [[]], {}, {"": {}}]);
    let replacement = select(replacements.as_array().unwrap().clone()).prop_map(Change::Replace);
    let change = prop_oneof![2 => Just(Change::Drop), 7 => replacement, 1 => Just(Change::Enlarge)];
    (any::<Index>(), any::<Index>(), change).prop_map(|(object, field, change)| Damage {
        object,
        field,
        change,
    })
}

impl Damage {
    pub fn apply(&self, case: &mut Case) {
        let objects = [&mut case.object, &mut case.old_object].into_iter().chain(&mut case.context);
        let mut objects: Vec<_> = objects.filter(|object| !object.is_null()).collect();
        let object = self.object.get_mut(&mut objects);
        let fields = fields_besides_type(object);
        if fields.is_empty() {
            return;
        }
        let pointer = self.field.get(&fields);
        let field = object.pointer_mut(pointer).unwrap();
        match (&self.change, &*field) {
            (Change::Replace(value), _) => *field = value.clone(),
            (Change::Enlarge, Value::Array(items)) => {
                *field = items.iter().cycle().take(100).cloned().collect()
            }
            (Change::Enlarge, other) => *field = other.as_str().unwrap_or("é\n").repeat(500).into(),
            (Change::Drop, _) => {
                let (parent, key) = pointer.rsplit_once('/').unwrap();
                match object.pointer_mut(parent).unwrap() {
                    Value::Array(items) => drop(items.remove(key.parse().unwrap())),
                    map => {
                        drop(map.as_object_mut().unwrap().remove(&key.replace("~1", "/").replace("~0", "~")))
                    }
                }
            }
        }
    }
}
