//! A Cluster's templates as its ClusterClass's patches leave them, in one state of the files.

use std::collections::{BTreeMap, HashMap, HashSet};

use kit::json::{Document, Json};
use kit::split_api_version;
use kit::text::{quoted, shown};
use kit::unfilled::is_unknown;
use serde_json::Value;
use shapes::capi::CLUSTER;
use topology::{Budget, Class, Cluster, IssueKind, Part, Role, Slot, UNKNOWN};

use super::alteration::{Alteration, recipe, surely_differ};
use crate::input::Name;
use crate::input::fields::value_of;
use crate::model::named::named_class;
use crate::model::{Tree, class};
use crate::unknowns::masks::{STEPS, masked_class, masked_cluster};

#[derive(Default)]
pub struct Rendered {
    pub templates: BTreeMap<Place, Template>,
    /// The errors that stop the topology controller, each as a clause.
    pub failures: Vec<String>,
    pub notes: Vec<String>,
}

/// Identifies one of a Cluster's templates.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub role: Role,
    /// The pool's name, or empty if the template is not a pool's.
    pub pool: String,
    pub part: Part,
}

pub struct Template {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    pub spec: Value,
    /// This is `spec` before any patch, or null if the template was not found.
    pub unpatched: Value,
    /// What is printed in place of `spec`, if that has credentials which were masked.
    pub masked_spec: Option<Value>,
    /// The template's inputs, which are kept only if part of `spec` is unknown.
    recipe: Option<Vec<Value>>,
}

/// Returns the Clusters with a topology that are among these objects, or whose ClusterClass or templates are. With
/// `None`, it returns all of them.
pub fn clusters_concerned<'a>(tree: &Tree<'a>, objects: Option<&HashSet<Name<'_>>>) -> Vec<Json<'a>> {
    let live = tree.surroundings.live.into_iter().flat_map(|live| live.all(&CLUSTER));
    let by_name: BTreeMap<_, _> = live.chain(tree.all_of(&CLUSTER)).map(|it| (Name::of(it), it)).collect();
    let has = |name| objects.is_none_or(|objects| objects.contains(&name));
    let mut classes = HashMap::new();
    let is_concerned = |cluster: &Json<'a>| {
        named_class(*cluster).is_some_and(|(_, class)| {
            let has_template =
                || find(tree, class).is_some_and(|it| class::templates(it).any(|(_, name)| has(name)));
            has(Name::of(*cluster)) || *classes.entry(class).or_insert_with(|| has(class) || has_template())
        })
    };
    by_name.into_values().filter(is_concerned).collect()
}

/// Finds the object in the files, or else in the live cluster.
pub fn find<'a>(tree: &Tree<'a>, name: Name<'_>) -> Option<Json<'a>> {
    tree.find(name).or_else(|| tree.surroundings.live?.find(&name.id()))
}

/// The ClusterClass that a Cluster is rendered with.
pub fn class_of<'a>(tree: &Tree<'a>, cluster: Json<'_>) -> Option<Json<'a>> {
    let name = named_class(cluster)?.1;
    tree.find_for(cluster, name).or_else(|| find(tree, name))
}

/// Returns `None` if the ClusterClass is not available.
pub fn render(tree: &Tree<'_>, cluster: Json<'_>) -> Option<Rendered> {
    class_of(tree, cluster).map(|class| render_with_class(tree, cluster, class))
}

pub fn render_with_class(tree: &Tree<'_>, cluster: Json<'_>, class_json: Json<'_>) -> Rendered {
    let class_name = Name::of(class_json);
    // Only objects from files are masked, since those of a live cluster have no variables left to fill in.
    let [class_file, cluster_file] =
        [class_json, cluster].map(|it| tree.find(Name::of(it)).map_or(Json::MISSING, |_| it));
    let (class_mask, cluster_mask) = (masked_class(class_file), masked_cluster(cluster_file));
    let class = Class::read(class_mask.as_ref().map_or(class_json, Document::root));
    let (spec, Name { namespace, name, .. }) =
        (cluster_mask.as_ref().map_or(cluster, Document::root).get("spec"), Name::of(cluster));
    let (inputs, budget) = (Cluster { spec, namespace, name }, &mut Budget::of(STEPS));
    let mut rendered = Rendered { failures: refusals(&class, class_file, inputs), ..Rendered::default() };
    let targets = match class.targets(inputs, budget) {
        Ok(targets) => targets,
        Err(refusal) => {
            rendered.failures.push(format!("it {refusal}"));
            return rendered;
        }
    };
    let templates = |slot: &Slot<'_>| template(tree, cluster, class_name.namespace, slot);
    for target in &targets {
        let slot = &target.slot;
        let mut rendering = topology::render(&class, target, &templates, budget);
        for issue in rendering.issues.drain(..) {
            let is_excused = issue.has_unfilled_output && (class_file.exists() || cluster_file.exists());
            let (list, outcome) = match issue.kind {
                _ if is_excused => (&mut rendered.notes, " fails unless a variable is filled in first"),
                IssueKind::Fails | IssueKind::PathMissing => (&mut rendered.failures, " fails"),
                IssueKind::MayFail => (&mut rendered.notes, " needs the provider's defaults, or may fail"),
                _ => (&mut rendered.notes, ""),
            };
            push_once(list, format!("patch {}{outcome}: {issue}", quoted(issue.site.patch)));
        }
        let original = templates(slot).filter(|it| it.text_at("apiVersion") == slot.api_version);
        if original.is_none() {
            let [kind, version] = [slot.kind, slot.api_version].map(shown);
            push_once(
                &mut rendered.notes,
                format!("{kind} {} was not found in API version {version}", quoted(slot.name)),
            );
        }
        let patched = rendering.into_spec(slot, &templates);
        let spec = original.and_then(|it| taken_over(&patched, it)).unwrap_or_else(|| patched.clone());
        if spec != patched {
            let note = format!(
                "what is patched outside spec.template.spec of the {} has no effect",
                shown(slot.kind)
            );
            push_once(&mut rendered.notes, note);
        }
        let recipe = spec.to_string().contains(UNKNOWN).then(|| {
            let template = original.map_or(Value::from(slot.name), |it| value_of(it.get("spec")));
            let applied: HashSet<_> =
                class.patches_for(slot, budget).into_iter().map(|it| it.text_at("name")).collect();
            // The unmasked patches are used, since masking can make two different texts equal.
            let patches =
                class_json.at("spec.patches").items().filter(|it| applied.contains(it.text_at("name")));
            let mut recipe = recipe(
                &Vec::from_iter(patches),
                class_json,
                cluster,
                topology::entry(cluster.get("spec"), target),
            );
            recipe.push(template);
            recipe
        });
        let [api_version, kind, name] = [slot.api_version, slot.kind, slot.name].map(str::to_owned);
        let place = Place { role: slot.role, pool: target.pool.to_owned(), part: slot.part };
        let unpatched = original.map(|it| value_of(it.get("spec"))).unwrap_or_default();
        rendered
            .templates
            .insert(place, Template { api_version, kind, name, spec, unpatched, masked_spec: None, recipe });
    }
    if budget.is_spent() {
        rendered.notes.push("the class is too large to be rendered whole".to_owned());
    }
    rendered
}

impl Template {
    /// The name does not count, since a Cluster gets a copy under a name of its own.
    pub fn alteration_from(&self, old: &Self) -> Option<Alteration> {
        let is_retyped = (&self.api_version, &self.kind) != (&old.api_version, &old.kind);
        if is_retyped || surely_differ(Some(&self.spec), Some(&old.spec)) {
            Some(Alteration::Certain)
        } else {
            ((&self.spec, &self.recipe) != (&old.spec, &old.recipe)).then_some(Alteration::Possible)
        }
    }
}

impl Rendered {
    /// Adding or removing a pool does not count as altering a template.
    pub fn alteration_from(&self, old: &Self, place: &Place) -> Option<Alteration> {
        match (self.templates.get(place), old.templates.get(place)) {
            (Some(new), Some(old)) => new.alteration_from(old),
            // If the Cluster's variables are invalid, there are no templates to compare.
            _ if self.templates.is_empty() => None,
            _ if old.templates.is_empty() => Some(Alteration::Possible),
            (None, None) => None,
            _ => place.pool.is_empty().then_some(Alteration::Certain),
        }
    }
}

fn template<'a>(tree: &Tree<'a>, cluster: Json<'_>, namespace: &str, slot: &Slot<'_>) -> Option<Json<'a>> {
    let name =
        Name { group: split_api_version(slot.api_version).0, kind: slot.kind, namespace, name: slot.name };
    let live = if slot.name.is_empty() { None } else { tree.surroundings.live };
    let at_hand = tree.find_for(cluster, name).or_else(|| tree.find(name));
    at_hand.or_else(|| live?.get_unlisted(&name.id(), Some(slot.api_version)).found())
}

fn push_once(list: &mut Vec<String>, text: String) {
    if !list.contains(&text) {
        list.push(text);
    }
}

/// Cluster API takes only a template's `spec.template.spec` and metadata from the patched copy.
fn taken_over(patched: &Value, original: Json<'_>) -> Option<Value> {
    let mut spec = value_of(original.get("spec"));
    let (from, to) = (patched.get("template")?.as_object()?, spec.get_mut("template")?.as_object_mut()?);
    for key in ["metadata", "spec"] {
        match from.get(key) {
            Some(value) => to.insert(key.to_owned(), value.clone()),
            None => to.remove(key),
        };
    }
    Some(spec)
}

/// Returns the faults that the policy ignores, because Cluster API's webhooks refuse them anyway.
fn refusals(class: &Class<'_>, class_file: Json<'_>, cluster: Cluster<'_>) -> Vec<String> {
    let unparsed =
        class.syntax_faults().map(|it| format!("patch {} does not parse: {it}", quoted(it.site.patch)));
    let workers = class_file.at("spec.workers");
    let mut lists = workers.members().map(|(_, list)| list).chain([workers]);
    let has_unfilled_name = lists.any(|it| it.items().chain([it]).filter_map(Json::as_str).any(is_unknown))
        || class.slots().iter().any(|slot| is_unknown(slot.worker_class));
    let classless =
        class.pools_without_class(cluster).filter(|(_, name)| !has_unfilled_name && !is_unknown(name));
    let classless = classless.map(|(pool, name)| {
        format!("pool {} names the worker class {}, which the class lacks", quoted(pool), quoted(name))
    });
    unparsed.chain(classless).collect()
}
