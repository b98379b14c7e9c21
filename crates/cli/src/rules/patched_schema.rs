//! A ClusterClass's patch makes of a template what its CRD refuses. The API server accepts the class and its Clusters,
//! and then the topology controller can create or update nothing.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use kit::json::Json;
use kit::text::{quoted, shown};
use kit::{Cause, Fault, Rule};
use serde_json::{Value, json};
use shapes::capi::CLUSTER_CLASS;
use shapes::capi::class::{Part, Role};
use topology::UNKNOWN;

use super::faults::Faults;
use super::schema::softened;
use crate::applied::patch::{Keys, keys_of_pointer};
use crate::classes::rendering::{self, Rendered, clusters_concerned};
use crate::input::fields::{all_at, is_kind, value_of};
use crate::input::{Manifest, Name};
use crate::model::{Step, Tree, class};
use crate::schemas::{Definitions, Schema, Sort, Violation};

pub const PATCH_BREAKS_SCHEMA: Rule = Rule::deny(
    "patch-breaks-schema",
    "A ClusterClass's patch gives a template a field or a value that its CRD does not allow.",
);

/// One entry of a patch's `jsonPatches`.
struct Operation<'a> {
    /// Its path in the ClusterClass.
    path: String,
    patch: &'a str,
    selector: Json<'a>,
    body: Json<'a>,
    keys: Keys,
}

/// A violation that an operation is to blame for.
struct Breach<'o, 'a> {
    operation: &'o Operation<'a>,
    violation: Violation,
    remedy: String,
    doubt: Option<&'static str>,
}

pub fn check<'a>(step: &Step<'_, 'a>, definitions: &Definitions<'_, 'a>, faults: &mut Faults) {
    if definitions.are_absent() {
        return;
    }
    let written: HashMap<_, _> = step.writes().map(|(manifest, new, _)| (Name::of(new), manifest)).collect();
    let mut told = HashSet::new();
    for cluster in clusters_concerned(&step.after, Some(&written.keys().copied().collect())) {
        let Some(class) = rendering::class_of(&step.after, cluster) else { continue };
        let (operations, class_name) = (operations_of(class), Name::of(class));
        let mut breaches = breaches_of(&step.after, cluster, &operations, definitions);
        if !breaches.is_empty() {
            let known = old_breaches(&step.before, Name::of(cluster), definitions);
            breaches.retain(|it| !known.contains(&it.violation.identity()));
        }
        for breach in breaches {
            let outcome = format!("for {}", Name::of(cluster));
            let mut templates = class::templates(class).filter_map(|(_, name)| written.get(&name));
            let (manifest, path) =
                match (written.get(&class_name), written.get(&Name::of(cluster)), templates.next()) {
                    (Some(_), ..) if !told.insert((class_name, breach.operation.path.clone())) => continue,
                    (Some(class), ..) => (class, breach.operation.path.as_str()),
                    (_, Some(cluster), _) => (cluster, "spec.topology"),
                    (.., Some(template)) => (template, "spec"),
                    _ => continue,
                };
            faults.report(manifest, breach.fault(class_name, path, &outcome));
        }
    }
    for (manifest, class, old) in step.writes().filter(|(_, new, _)| is_kind(*new, &CLUSTER_CLASS)) {
        if !told.iter().any(|(name, _)| *name == Name::of(class)) {
            check_class_alone(manifest, old, definitions, faults);
        }
    }
}

fn operations_of(class: Json<'_>) -> Vec<Operation<'_>> {
    let mut operations = Vec::new();
    for (patch_path, patch) in all_at(class, "spec.patches") {
        for (definition_path, definition) in all_at(patch, "definitions") {
            operations.extend(all_at(definition, "jsonPatches").into_iter().map(|(path, body)| Operation {
                path: format!("{patch_path}.{definition_path}.{path}"),
                patch: patch.text_at("name"),
                selector: definition.get("selector"),
                body,
                keys: keys_of_pointer(body.text_at("path")),
            }));
        }
    }
    operations
}

fn old_breaches<'a>(
    before: &Tree<'a>,
    cluster: Name<'_>,
    definitions: &Definitions<'_, 'a>,
) -> HashSet<(String, String)> {
    let Some(cluster) = before.find(cluster) else { return HashSet::new() };
    let operations = rendering::class_of(before, cluster).map(operations_of).unwrap_or_default();
    breaches_of(before, cluster, &operations, definitions).iter().map(|it| it.violation.identity()).collect()
}

fn breaches_of<'o, 'a>(
    tree: &Tree<'a>,
    cluster: Json<'a>,
    operations: &'o [Operation<'a>],
    definitions: &Definitions<'_, 'a>,
) -> Vec<Breach<'o, 'a>> {
    let rendered = (!operations.is_empty()).then(|| rendering::render(tree, cluster)).flatten();
    let Rendered { templates, failures, notes } = rendered.unwrap_or_default();
    if !failures.is_empty() {
        return Vec::new();
    }
    let is_in_part = (!notes.is_empty()).then_some("the ClusterClass could be rendered only in part");
    let (mut breaches, mut seen) = (Vec::new(), HashSet::new());
    for (place, template) in &templates {
        let stays_a_template = place.role != Role::MachinePool && place.part != Part::Itself;
        let Some(target) = Target::of(definitions, &template.api_version, &template.kind, stays_a_template)
        else {
            continue;
        };
        // A template is refused for its own faults.
        let own_faults = LazyCell::new(|| {
            HashSet::<_>::from_iter(
                target.violations(template.unpatched.clone()).iter().map(Violation::identity),
            )
        });
        for violation in target.violations(template.spec.clone()) {
            let keys = target.keys_in_template(&violation);
            let writes_it = |it: &&Operation<'_>| {
                it.selector.text_at("kind") == template.kind
                    && it.keys.len() <= keys.len()
                    && it.keys.iter().zip(&keys).all(|(one, other)| one == other)
            };
            // Of several operations on one list, the one whose own value is at fault is to blame.
            let candidates = || operations.iter().filter(writes_it);
            let guilty = candidates()
                .rfind(|it| target.own_violation(it).is_some())
                .or_else(|| candidates().rfind(|it| !it.body.get("value").exists()));
            if let Some(operation) = guilty.or_else(|| candidates().next_back())
                && !own_faults.contains(&violation.identity())
                && seen.insert((&operation.path, violation.identity()))
            {
                breaches.push(target.breach(operation, violation, is_in_part));
            }
        }
    }
    breaches
}

/// Checks each new operation's path and its literal value, which takes no Cluster.
fn check_class_alone(
    manifest: &Manifest,
    old: Json<'_>,

    definitions: &Definitions<'_, '_>,
    faults: &mut Faults,
) {
    let old = operations_of(old);
    let known: HashSet<_> = old.iter().map(|it| (it.selector.source(), it.body.source())).collect();
    let is_new = |it: &&Operation<'_>| !known.contains(&(it.selector.source(), it.body.source()));
    for operation in
        operations_of(manifest.json()).iter().filter(is_new).filter(|it| it.body.text_at("op") != "remove")
    {
        let selector = operation.selector;
        let kind = selector.text_at("kind");
        let stays_a_template = kind.ends_with("MachineTemplate") || kind.ends_with("ConfigTemplate");
        let Some(target) = Target::of(definitions, selector.text_at("apiVersion"), kind, stays_a_template)
        else {
            continue;
        };
        if let Some(violation) = target.own_violation(operation) {
            let breach = target.breach(
                operation,
                violation,
                Some("none of the given Clusters is known to get this patch"),
            );
            faults.report(
                manifest,
                breach.fault(Name::of(manifest.json()), &operation.path, "where it applies"),
            );
        }
    }
}

/// The schema that a patched template has to fit. Cluster API copies some templates, and makes objects of the others.
struct Target<'a> {
    schema: Rc<Schema<'a>>,
    doubt: Option<&'static str>,
    stays_a_template: bool,
}

impl<'a> Target<'a> {
    fn of(
        definitions: &Definitions<'_, 'a>,
        api_version: &str,
        kind: &str,
        stays_a_template: bool,
    ) -> Option<Self> {
        let served = definitions
            .find(api_version, if stays_a_template { kind } else { kind.strip_suffix("Template")? })?;
        Some(Self { schema: served.schema.ok()?, doubt: served.doubt, stays_a_template })
    }

    /// The controller fills in an object's own fields, and drops empty values.
    fn violations(&self, mut spec: Value) -> Vec<Violation> {
        let spec = if self.stays_a_template {
            spec
        } else {
            spec.pointer_mut("/template/spec").map(Value::take).unwrap_or_default()
        };
        let is_filled_in = |it: &Violation| {
            !self.stays_a_template
                && it.sort == Sort::Missing
                && matches!(it.keys()[..], [_] | [_, _] | [_, "machineTemplate", ..])
        };
        let mut violations = self.schema.violations(json!({"spec": spec}));
        violations.retain(|it| !it.is_empty && !is_filled_in(it));
        violations
    }

    /// Checks an operation's path and its literal value by themselves. A later patch may add what is missing.
    fn own_violation(&self, Operation { body, keys, .. }: &Operation<'_>) -> Option<Violation> {
        let below = body.text_at("path").strip_prefix("/spec/template/spec/")?;
        let value =
            if body.get("value").exists() { value_of(body.get("value")) } else { UNKNOWN.to_string().into() };
        let start = if self.stays_a_template { "/spec/template/spec" } else { "/spec" };
        let is_its_own = |it: &Violation| {
            it.sort == Sort::Unknown
                || it.sort == Sort::Invalid && !it.is_empty && self.keys_in_template(it).len() >= keys.len()
        };
        self.schema
            .violations(self.schema.object_with(&format!("{start}/{below}"), value))
            .into_iter()
            .find(is_its_own)
    }

    fn keys_in_template<'v>(&self, violation: &'v Violation) -> Vec<&'v str> {
        let start: &[&str] = if self.stays_a_template { &[] } else { &["spec", "template"] };
        [start, &violation.keys()].concat()
    }

    fn breach<'o, 'c>(
        &self,
        operation: &'o Operation<'c>,
        violation: Violation,
        doubt: Option<&'static str>,
    ) -> Breach<'o, 'c> {
        let (remedy, doubt) = (self.schema.remedy(&violation), self.doubt.or(violation.doubt).or(doubt));
        Breach { operation, violation, remedy, doubt }
    }
}

impl Breach<'_, '_> {
    /// `outcome` says for whom the patch fails.
    fn fault(&self, class: Name<'_>, path: &str, outcome: &str) -> Fault {
        let Operation { patch, selector, .. } = self.operation;
        let problem = format!(
            "{outcome}, patch {} of {class} leaves an invalid {}, and at {} {}",
            quoted(patch),
            shown(selector.text_at("kind").trim_end_matches("Template")),
            self.violation.path(),
            self.violation.problem
        );
        let fault = PATCH_BREAKS_SCHEMA.fault(path, problem, &self.remedy).caused_by(Cause::Structure);
        softened(fault.rests_on(class.id(), format!("{}.path", self.operation.path)), self.doubt)
    }
}
