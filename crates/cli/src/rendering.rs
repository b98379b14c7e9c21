//! A Cluster's templates as its class's patches leave them, in one state of the files.

use std::collections::{BTreeMap, HashMap, HashSet};

use kit::json::{Document, Json};
use kit::split_api_version;
use kit::text::{quoted, shown};
use serde_json::Value;
use shapes::capi::CLUSTER;
use topology::{Budget, Class, Cluster, IssueKind, MAX_STEPS, Part, Role, Slot, UNKNOWN};

use crate::fields::{is_unknown, text};
use crate::tree::{Name, Tree, class};

/// The fields under which something that is yet to be filled in could change what a patch does.
const DECISIVE_IN_CLUSTER: &[&str] = &["value", "version", "clusterNetwork"];
const DECISIVE_IN_CLASS: &[&str] = &["default", "enabledIf"];

/// A command line has no timeout to keep, so it allows this many times a module's work.
const PATIENCE: usize = 20;

#[derive(Default)]
pub struct Rendered {
    pub templates: BTreeMap<Place, Template>,
    /// What stops the topology controller, each as a clause.
    pub failures: Vec<String>,
    pub notes: Vec<String>,
}

/// Which of a Cluster's templates it is.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub role: Role,
    /// Empty unless the role is a pool's.
    pub pool: String,
    pub part: Part,
}

pub struct Template {
    pub api_version: String,
    pub kind: String,
    pub name: String,
    pub spec: Value,
    /// All of the class that goes into it, kept only if part of `spec` is unknown.
    recipe: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alteration {
    Certain,
    /// What is known is the same, and the rest is made in another way.
    Possible,
}

/// The Clusters with a topology that are among these objects, or whose class or one of its templates is. With
/// `None`, all of them.
pub fn clusters_concerned<'a>(tree: &Tree<'a>, objects: Option<&HashSet<Name<'_>>>) -> Vec<Json<'a>> {
    let live = tree.surroundings.live.into_iter().flat_map(|live| live.all(&CLUSTER));
    let by_name: BTreeMap<_, _> = live.chain(tree.all_of(&CLUSTER)).map(|it| (Name::of(it), it)).collect();
    let has = |name| objects.is_none_or(|objects| objects.contains(&name));
    let mut classes = HashMap::new();
    let is_concerned = |cluster: &Json<'a>| {
        class::named_by(*cluster).is_some_and(|(_, class)| {
            let has_template =
                || find(tree, class).is_some_and(|it| class::templates(it).any(|(_, name)| has(name)));
            has(Name::of(*cluster)) || *classes.entry(class).or_insert_with(|| has(class) || has_template())
        })
    };
    by_name.into_values().filter(is_concerned).collect()
}

/// The files' copy, or else the cluster's.
pub fn find<'a>(tree: &Tree<'a>, name: Name<'_>) -> Option<Json<'a>> {
    tree.find(name).or_else(|| tree.surroundings.live?.find(&name.id()))
}

/// Whether a class of the files has a variable or an encrypted value where it bears on its patches.
pub fn has_unfilled_defaults(class: Json<'_>) -> bool {
    masked(class, DECISIVE_IN_CLASS).is_some()
}

/// `None` if the class is not at hand.
pub fn render(tree: &Tree<'_>, cluster: Json<'_>) -> Option<Rendered> {
    let class_name = class::named_by(cluster)?.1;
    let objects = [(find(tree, class_name)?, DECISIVE_IN_CLASS), (cluster, DECISIVE_IN_CLUSTER)];
    let masks = objects.map(|(object, keys)| tree.find(Name::of(object)).and_then(|_| masked(object, keys)));
    let [class_json, cluster] =
        [0, 1].map(|index| masks[index].as_ref().map_or(objects[index].0, Document::root));
    let (class, budget) = (Class::read(class_json), &mut Budget::of(PATIENCE * MAX_STEPS));
    let Name { namespace, name, .. } = Name::of(cluster);
    let targets = match class.targets(Cluster { spec: cluster.get("spec"), namespace, name }, budget) {
        Ok(targets) => targets,
        Err(refusal) => {
            return Some(Rendered { failures: vec![format!("it {refusal}")], ..Rendered::default() });
        }
    };
    let templates = |slot: &Slot<'_>| template(tree, class_name.namespace, slot);
    let mut rendered = Rendered::default();
    for target in &targets {
        let slot = &target.slot;
        let mut rendering = topology::render(&class, target, &templates, budget);
        for issue in rendering.issues.drain(..) {
            let (list, outcome) = match issue.kind {
                IssueKind::Fails | IssueKind::PathMissing => (&mut rendered.failures, " fails"),
                IssueKind::MayFail => (&mut rendered.notes, " needs the provider's defaults, or may fail"),
                _ => (&mut rendered.notes, ""),
            };
            push_once(list, format!("patch {}{outcome}: {issue}", quoted(issue.site.patch)));
        }
        let original = templates(slot).filter(|it| text(*it, "apiVersion") == slot.api_version);
        if original.is_none() {
            let [kind, version] = [slot.kind, slot.api_version].map(shown);
            push_once(
                &mut rendered.notes,
                format!("{kind} {} is not at hand in {version}", quoted(slot.name)),
            );
        }
        let spec = rendering.into_spec(slot, &templates);
        let recipe = spec.to_string().contains(UNKNOWN).then(|| {
            let template = original.map_or(Value::from(slot.name), |it| value_of(it.get("spec")));
            let variables = value_of(class_json.at("spec.variables"));
            class.patches_for(slot, budget).into_iter().map(value_of).chain([template, variables]).collect()
        });
        let [api_version, kind, name] = [slot.api_version, slot.kind, slot.name].map(str::to_owned);
        let place = Place { role: slot.role, pool: target.pool.to_owned(), part: slot.part };
        rendered.templates.insert(place, Template { api_version, kind, name, spec, recipe });
    }
    rendered
        .notes
        .extend(budget.is_spent().then(|| "the class is too large to be rendered whole".to_owned()));
    Some(rendered)
}

impl Template {
    /// The name does not count, since a Cluster gets a copy under a name of its own.
    pub fn alteration_from(&self, old: &Self) -> Option<Alteration> {
        if (&self.api_version, &self.kind, &self.spec) != (&old.api_version, &old.kind, &old.spec) {
            let is_known = [self, old].iter().all(|it| it.spec.is_object());
            Some(if is_known { Alteration::Certain } else { Alteration::Possible })
        } else {
            (self.recipe != old.recipe).then_some(Alteration::Possible)
        }
    }
}

fn template<'a>(tree: &Tree<'a>, namespace: &str, slot: &Slot<'_>) -> Option<Json<'a>> {
    let name =
        Name { group: split_api_version(slot.api_version).0, kind: slot.kind, namespace, name: slot.name };
    let live = tree.surroundings.live.filter(|_| !slot.name.is_empty());
    tree.find(name).or_else(|| live?.get_unlisted(&name.id(), Some(slot.api_version)).found())
}

fn push_once(list: &mut Vec<String>, text: String) {
    if !list.contains(&text) {
        list.push(text);
    }
}

fn value_of(json: Json<'_>) -> Value {
    serde_json::from_str(json.source()).unwrap_or_default()
}

/// The object with what is yet to be filled in under these keys made unknown. `None` if there is no such thing.
fn masked(object: Json<'_>, keys: &[&str]) -> Option<Document> {
    fn mask(value: &mut Value, keys: &[&str], is_under_key: bool) -> usize {
        match value {
            Value::String(text) if is_under_key && is_unknown(text) => {
                *text = UNKNOWN.to_string();
                1
            }
            Value::Array(list) => list.iter_mut().map(|item| mask(item, keys, is_under_key)).sum(),
            Value::Object(map) => map
                .iter_mut()
                .map(|(key, it)| mask(it, keys, is_under_key || keys.contains(&key.as_str())))
                .sum(),
            _ => 0,
        }
    }
    let mut value =
        ["$", "ENC["].iter().any(|mark| object.source().contains(mark)).then(|| value_of(object))?;
    (mask(&mut value, keys, false) > 0).then(|| Document::parse(value.to_string()).ok())?
}
