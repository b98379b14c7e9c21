//! Tests this property of every policy: if some value of a field lifts a denial, a variable in that field lifts it too.
//!
//! The fields are those of a denied case's objects and context, and those that they lack and another case has. The
//! values are those that the policy's cases have in the same field, and a few of each type. An allowed case is tried
//! too, in the fields that it has. In the other direction, a variable for the namespace must not hide a denial.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use casebook::{Case, Expectation, Scene};
use kit::json::Json;
use kit::{Cause, Finding, Ground, Operation, Policy, Severity};
use rayon::prelude::*;
use serde_json::{Value, json};
use shapes::capi::CLUSTER_CLASS;

use super::doubts::Unknowns;
use super::objects::{Objects, Subject};
use super::possible_names::PossibleNames;
use super::values::is_unknown_at;
use crate::applied::patch::PatchIndex;
use crate::input::Name;
use crate::input::problem::FileName;

const VARIABLE: &str = "${X}";
/// Stands for any position in a list.
const ITEM: &str = "[]";

/// The keys and positions that lead to a field.
type Path = Vec<String>;
/// This maps a kind and a path without positions to the values that the cases have there.
type SeenValues = BTreeMap<(String, Path), Vec<Value>>;

/// The server and the controllers write these and `managedFields`, so no file has a variable in them.
const WRITTEN_BY_CLUSTER: [&[&str]; 6] = [
    &["status"],
    &["metadata", "creationTimestamp"],
    &["metadata", "uid"],
    &["metadata", "ownerReferences"],
    &["metadata", "finalizers"],
    &["metadata", "deletionTimestamp"],
];
/// A file must spell these out to hold an object of a known kind, and to say which labels and annotations it has.
const SPELT_OUT: [&[&str]; 5] =
    [&["apiVersion"], &["kind"], &["metadata"], &["metadata", "labels"], &["metadata", "annotations"]];

#[test]
fn a_variable_lifts_every_denial_that_some_value_lifts() {
    let mut outcomes = Vec::new();
    for policy in catalog::policies() {
        let cases = Case::all(policy).unwrap();
        let seen = seen_values(&cases);
        let denied = cases.par_iter().filter(|case| case.expect == Expectation::Deny);
        outcomes.par_extend(denied.map(|case| try_case(policy, case, &seen)));
    }
    let fields: usize = outcomes.iter().map(|it| it.fields).sum();
    let doubted: usize = outcomes.iter().map(|it| it.doubted).sum();
    let failures: Vec<_> = outcomes.iter().flat_map(|it| &it.failures).map(String::as_str).collect();
    println!("{} cases, {fields} fields, {doubted} lifted by what a finding rests on", outcomes.len());
    assert!(
        failures.is_empty(),
        "these findings must say that they rest on the field:\n{}",
        failures.join("\n")
    );
    assert!(outcomes.len() > 300 && doubted > 500);
}

/// The case's own value would lift any denial that a variable causes. Objects are related only by names that are spelt
/// alike, so a variable is never put on just one side of a reference.
#[test]
fn a_variable_brings_no_denial_to_an_allowed_case() {
    let mut failures = Vec::new();
    for policy in catalog::policies() {
        let cases = Case::all(policy).unwrap();
        let seen = seen_values(&cases);
        let allowed = cases.par_iter().filter(|case| case.expect != Expectation::Deny);
        failures.par_extend(allowed.flat_map_iter(|case| denials_of_variables(policy, case, &seen)));
    }
    assert!(
        failures.is_empty(),
        "these findings must say that they rest on the field:\n{}",
        failures.join("\n")
    );
}

/// A sync gives a variable one value, so an object and what it refers to stay together in any namespace. Conflicting
/// objects are ignored, since they do not refer to each other and two syncs may separate them.
#[test]
fn a_variable_for_the_namespace_keeps_every_denial_that_no_namespace_lifts() {
    let mut outcomes = Vec::new();
    for policy in catalog::policies() {
        let cases = Case::all(policy).unwrap();
        let writes =
            cases.par_iter().filter(|it| it.expect == Expectation::Deny && it.operation != Operation::Delete);
        outcomes.par_extend(writes.filter_map(|case| {
            let lost = lost_to_namespace(policy, &as_a_file(policy, case))?;
            Some(Vec::from_iter(lost.iter().map(|it| format!("{}/{}: {it}", case.policy, case.name))))
        }));
    }
    let failures = outcomes.concat();
    assert!(failures.is_empty(), "these denials hold in every namespace:\n{}", failures.join("\n"));
    assert!(outcomes.len() > 150, "only {} cases were tried", outcomes.len());
}

/// Returns the denials that a variable hides although no namespace lifts them, or `None` if the object has no namespace.
fn lost_to_namespace(policy: &'static Policy, case: &Case) -> Option<Vec<String>> {
    let own = case.object["metadata"]["namespace"].as_str()?;
    let moved_to = |namespace: &str| {
        let mut moved = case.clone();
        for index in 0..object_count(case) {
            let object = object_of(&mut moved, index);
            for (path, value) in all_fields(&object.clone()) {
                if value == own && path.last().is_some_and(|key| key.to_lowercase().ends_with("namespace")) {
                    *field_at(object, &path) = namespace.into();
                }
            }
        }
        denials(policy, &moved)
    };
    let is_kept = |denial: &Finding, among: &[(Finding, bool)]| {
        among
            .iter()
            .any(|(it, is_in_doubt)| !is_in_doubt && (&it.rule, &it.path) == (&denial.rule, &denial.path))
    };
    let has_rival = |denial: &Finding| denial.grounds.iter().any(|it| matches!(it, Ground::Name(_)));
    let namespaces =
        || case.context.iter().filter_map(|it| it["metadata"]["namespace"].as_str()).chain(["other"]);
    let with_variable = moved_to(VARIABLE);
    let lost = denials(policy, case).into_iter().map(|(denial, _)| denial).filter(|denial| {
        !has_rival(denial)
            && !is_kept(denial, &with_variable)
            && namespaces().all(|it| is_kept(denial, &moved_to(it)))
    });
    Some(lost.map(|denial| denial.to_string()).collect())
}

fn denials_of_variables(policy: &'static Policy, original: &Case, seen: &SeenValues) -> Vec<String> {
    let (mut case, mut failures) = (as_a_file(policy, original), Vec::new());
    if judge(policy, &case) != Judgement::Allowed {
        return failures;
    }
    let objects = original.context.iter().chain([&original.object, &original.old_object]);
    let names: Vec<_> =
        objects.flat_map(|it| [&it["metadata"]["name"], &it["metadata"]["namespace"]]).collect();
    for index in 0..objects_to_vary(policy, &case) {
        let object = object_of(&mut case, index).clone();
        let kind = object["kind"].as_str().unwrap_or_default();
        for (path, value) in all_fields(&object) {
            let usual = usual_value(seen_at(seen, kind, &path));
            let is_mistyped = usual.is_some_and(|it| it.is_string() && value.is_number());
            if is_exempt(&path) || is_mistyped || names.contains(&value) {
                continue;
            }
            *field_at(object_of(&mut case, index), &path) = VARIABLE.into();
            // A wrong type that the old object had too is still a fault of the new one.
            let is_old = index > case.context.len();
            let is_brought = |(denial, is_in_doubt): &(Finding, bool)| {
                !(*is_in_doubt || is_old && denial.cause == Some(Cause::WrongType))
            };
            if denials(policy, &case).iter().any(is_brought) {
                failures.push(describe(original, &object, &path, value));
            }
            *field_at(object_of(&mut case, index), &path) = value.clone();
        }
    }
    failures
}

fn describe(case: &Case, object: &Value, path: &[String], lifting: &Value) -> String {
    let kind = object["kind"].as_str().unwrap_or_default();
    format!("{}/{}: {kind} {}, as {lifting} shows", case.policy, case.name, path.join("."))
}

#[derive(Default)]
struct Outcome {
    fields: usize,
    /// This counts the fields in which the policy denies a variable, and that denial is in doubt.
    doubted: usize,
    failures: Vec<String>,
}

fn try_case(policy: &'static Policy, original: &Case, seen: &SeenValues) -> Outcome {
    let (mut case, mut outcome) = (as_a_file(policy, original), Outcome::default());
    let judgement = judge(policy, &case);
    // Some denials are only for one sender, such as the garbage collector.
    if judgement == Judgement::Allowed && original.user.is_some() {
        return outcome;
    }
    assert_eq!(judgement, Judgement::Denied, "{} is not denied as a file", case.name);
    for index in 0..objects_to_vary(policy, &case) {
        let object = object_of(&mut case, index).clone();
        let kind = object["kind"].as_str().unwrap_or_default();
        for (path, values) in fields_of(&object, kind, seen) {
            let mut with = |value: &Value| {
                *field_at(object_of(&mut case, index), &path) = value.clone();
                judge(policy, &case)
            };
            outcome.fields += 1;
            match with(&VARIABLE.into()) {
                Judgement::Allowed => {}
                Judgement::InDoubt => outcome.doubted += 1,
                Judgement::Denied => {
                    let mut possible = values.iter().filter(|it| !is_taken(original, index, &path, it));
                    if let Some(value) = possible.find(|value| with(value) == Judgement::Allowed) {
                        outcome.failures.push(describe(original, &object, &path, value));
                    }
                }
            }
            object_of(&mut case, index).clone_from(&object);
        }
    }
    outcome
}

/// Whether this value would give an object of the context the name of another, which no cluster allows.
fn is_taken(case: &Case, index: usize, path: &[String], value: &Value) -> bool {
    let place = |object: &Value| (object["kind"].clone(), object["metadata"]["namespace"].clone());
    path == ["metadata", "name"]
        && index.checked_sub(1).and_then(|it| case.context.get(it)).is_some_and(|object| {
            case.context
                .iter()
                .chain([&case.old_object])
                .any(|other| place(other) == place(object) && other["metadata"]["name"] == *value)
        })
}

/// A file has no sender, so exemptions for senders do not apply. A value that only makes a fault look old does not fix
/// it, so an update is tried as a create if that is denied too.
fn as_a_file(policy: &'static Policy, case: &Case) -> Case {
    let case = Case { user: Some(String::new()), pod: None, ..case.clone() };
    let create = as_a_create(&case);
    if case.operation == Operation::Update && Scene::new(policy, &create).linked().is_denied() {
        create
    } else {
        case
    }
}

#[derive(Debug, PartialEq)]
enum Judgement {
    Allowed,
    /// Every denial rests on an unknown.
    InDoubt,
    Denied,
}

fn judge(policy: &'static Policy, case: &Case) -> Judgement {
    let denials = denials(policy, case);
    if denials.is_empty() {
        Judgement::Allowed
    } else if denials.iter().all(|(_, is_in_doubt)| *is_in_doubt) {
        Judgement::InDoubt
    } else {
        Judgement::Denied
    }
}

/// Returns each denial, and whether it is in doubt.
fn denials(policy: &'static Policy, case: &Case) -> Vec<(Finding, bool)> {
    let scene = Scene::new(policy, case);
    let (verdict, request) = (scene.linked(), scene.request());
    let is_deleted = request.operation == Operation::Delete;
    let subject = Subject {
        object: request.subject(),
        previous: request.old_object,
        file: &FileName::of("case.yaml".as_ref()),
        is_deleted,
    };
    let context = Context(scene.context().collect());
    let unknowns = Unknowns { objects: &context, patches: &PatchIndex::default() };
    let denials = verdict.findings.iter().filter(|it| it.severity == Severity::Deny);
    denials.map(|denial| (denial.clone(), unknowns.doubt(denial, subject).is_some())).collect()
}

struct Context<'a>(Vec<Json<'a>>);

impl Objects for Context<'_> {
    fn in_files(&self, _: Json<'_>, name: Name<'_>) -> Option<Json<'_>> {
        self.0.iter().copied().rfind(|object| Name::of(*object) == name)
    }

    fn in_cluster(&self, _: Name<'_>, _: Option<&str>) -> Option<Json<'_>> {
        None
    }

    fn file_of(&self, _: Json<'_>) -> Option<&FileName> {
        None
    }

    fn may_be_named(&self, name: Name<'_>) -> bool {
        PossibleNames::among(self.0.iter().copied().map(Name::of)).include(name)
    }

    fn any_leaves_unknown(&self, like: Name<'_>, path: &str) -> bool {
        self.0.iter().any(|it| Name { name: "", ..Name::of(*it) } == like && is_unknown_at(*it, path))
    }
}

/// An update's old object is varied only if the rule is about the change. It is not varied where a value could only
/// make a fault look old: in an update that is denied as a create, or in a ClusterClass that had broken its Clusters.
fn objects_to_vary(policy: &'static Policy, case: &Case) -> usize {
    let may_only_inherit = case.operation == Operation::Update
        && (case.object["kind"] == CLUSTER_CLASS.name
            || judge(policy, &as_a_create(case)) != Judgement::Allowed);
    object_count(case) - usize::from(may_only_inherit)
}

fn as_a_create(case: &Case) -> Case {
    Case { operation: Operation::Create, old_object: Value::Null, ..case.clone() }
}

fn object_count(case: &Case) -> usize {
    1 + case.context.len() + usize::from(case.operation == Operation::Update)
}

/// The object that is written or deleted comes first, then those of the context, and last an update's old object.
fn object_of(case: &mut Case, index: usize) -> &mut Value {
    match index.checked_sub(1) {
        Some(index) => case.context.get_mut(index).unwrap_or(&mut case.old_object),
        None if case.operation == Operation::Delete => &mut case.old_object,
        None => &mut case.object,
    }
}

fn seen_values(cases: &[Case]) -> SeenValues {
    let mut seen = SeenValues::new();
    for object in cases.iter().flat_map(|it| it.context.iter().chain([&it.object, &it.old_object])) {
        for (path, value) in all_fields(object) {
            let kind = object["kind"].as_str().unwrap_or_default().to_owned();
            let values = seen.entry((kind, without_positions(&path))).or_default();
            // Maps and lists are tried through their members, and null only means that the field is removed.
            if !value.is_object() && !value.is_array() && !value.is_null() && !values.contains(value) {
                values.push(value.clone());
            }
        }
    }
    seen
}

fn seen_at<'s>(seen: &'s SeenValues, kind: &str, path: &[String]) -> &'s [Value] {
    seen.get(&(kind.to_owned(), without_positions(path))).map_or(&[], Vec::as_slice)
}

/// Picks a value of the commonest type, since a few cases have the wrong type on purpose.
fn usual_value(seen: &[Value]) -> Option<&Value> {
    let frequency = |value: &Value| seen.iter().filter(|it| discriminant(*it) == discriminant(value)).count();
    seen.iter().max_by_key(|value| (frequency(value), value.is_string()))
}

/// Each field to try, with the values to try in it.
fn fields_of(object: &Value, kind: &str, seen: &SeenValues) -> BTreeMap<Path, Vec<Value>> {
    let present = all_fields(object);
    let mut paths: BTreeSet<Path> = present.iter().map(|(path, _)| path.clone()).collect();
    let maps = present.iter().filter(|(_, value)| value.is_object());
    for (parent, map) in maps {
        let prefix = without_positions(parent);
        let below = seen.range((kind.to_owned(), prefix.clone())..);
        for ((_, path), values) in below.take_while(|((it, path), _)| it == kind && path.starts_with(&prefix))
        {
            let rest = &path[prefix.len()..];
            let is_absent = rest.first().is_some_and(|key| map.get(key).is_none());
            if is_absent && !values.is_empty() && !rest.iter().any(|key| key == ITEM) {
                paths.insert([parent, rest].concat());
            }
        }
    }
    let with_values = |path: Path| {
        let seen = seen_at(seen, kind, &path);
        let own = present.iter().find(|(it, value)| *it == path && !value.is_null()).map(|(_, value)| *value);
        let values = own
            .or_else(|| usual_value(seen))
            .map(|like| values_to_try(&path, like, seen))
            .unwrap_or_default();
        (path, values)
    };
    paths.into_iter().filter(|path| !is_exempt(path)).map(with_values).collect()
}

fn is_exempt(path: &[String]) -> bool {
    SPELT_OUT.iter().any(|it| path == *it)
        || path.iter().any(|key| key == "managedFields")
        || WRITTEN_BY_CLUSTER.iter().any(|it| path.get(..it.len()).is_some_and(|start| start == *it))
}

/// Leaves out what the API server would refuse: a value of the wrong type, an empty name and an empty item.
fn values_to_try(path: &[String], like: &Value, seen: &[Value]) -> Vec<Value> {
    let is_item = path.last().is_some_and(|step| position(step).is_some());
    let is_name = path == ["metadata", "name"] || path == ["metadata", "namespace"];
    let generic = [json!(true), json!(false), json!(0), json!(1), json!("other")];
    let empty = if is_item || is_name { Vec::new() } else { vec![json!(""), json!({}), json!([])] };
    let mut values = seen.to_vec();
    values.extend(generic.into_iter().chain(empty).filter(|it| !seen.contains(it)));
    values.retain(|value| discriminant(value) == discriminant(like));
    values
}

fn all_fields(object: &Value) -> Vec<(Path, &Value)> {
    let (mut fields, mut unread) = (Vec::new(), vec![(Path::new(), object)]);
    while let Some((path, value)) = unread.pop() {
        let members = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
        let items =
            value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (format!("[{at}]"), it));
        for (step, child) in members.chain(items) {
            let path = [path.as_slice(), &[step]].concat();
            fields.push((path.clone(), child));
            unread.push((path, child));
        }
    }
    fields
}

fn position(step: &str) -> Option<usize> {
    step.strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

fn without_positions(path: &[String]) -> Path {
    path.iter().map(|step| position(step).map_or(step.as_str(), |_| ITEM).to_owned()).collect()
}

/// Makes the maps that are missing on the way.
fn field_at<'v>(object: &'v mut Value, path: &[String]) -> &'v mut Value {
    path.iter().fold(object, |parent, step| match position(step) {
        Some(index) => &mut parent[index],
        None => &mut parent[step],
    })
}
