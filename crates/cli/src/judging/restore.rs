//! Replays a backup as Velero would restore it.

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{Answer, Kind, RESTORE_LABEL, Request, full_name};
use serde_json::{Map, Value};
use typed_arena::Arena;

use super::engine::Engine;
use super::judged::Judged;
use super::state::State;
use crate::input::Name;
use crate::input::backup::Backup;
use crate::input::kinds::known_kinds;

/// The two halves of Velero's default `--restore-resource-priorities` since v1.10, without the resources that no policy
/// reads. All other resources come between them, in alphabetical order.
const FIRST: &[&str] =
    &["customresourcedefinitions", "namespaces", "secrets", "configmaps", "clusterclasses.cluster.x-k8s.io"];
const LAST: &[&str] = &["clusters.cluster.x-k8s.io", "clusterresourcesets.addons.cluster.x-k8s.io"];

/// What Velero takes out of `metadata`.
const STRIPPED: [&str; 9] = [
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generateName",
    "generation",
    "ownerReferences",
    "resourceVersion",
    "selfLink",
    "uid",
];
const LABELS: [&str; 2] = ["velero.io/backup-name", RESTORE_LABEL];

pub struct Replay {
    pub judged: Vec<Judged>,
    /// How many objects Velero would leave alone because they exist.
    pub existing: usize,
}

/// Turns the stored objects into those that Velero would send. It does so in place, to hold each only once.
pub fn prepare(backup: &mut Backup) -> Result<()> {
    for manifest in &mut backup.manifests {
        manifest.document = Document::parse(as_restored(manifest.json())?)?;
        manifest.document.shrink_to_fit();
    }
    Ok(())
}

/// Judges each object of a [prepared](prepare) backup against `state` and the objects restored before it. `store` keeps
/// the repaired objects.
pub fn replay<'a: 's, 's>(
    backup: &'a Backup,
    priorities: Option<&str>,
    engine: &Engine,
    state: &mut State<'s>,
    store: &'s Arena<Document>,
) -> Result<Replay> {
    let priorities = with_defaults(priorities.unwrap_or_default());
    let mut order: Vec<_> = known_kinds().collect();
    order.sort_by_cached_key(|kind| (rank(kind, &priorities), kind.resource_name()));
    let turn = |object: Json<'_>| {
        let name = Name::of(object);
        order.iter().position(|kind| name.is(kind))
    };
    let mut queue: Vec<_> = (backup.manifests.iter())
        .filter_map(|manifest| Some((turn(manifest.json())?, full_name(manifest.json()), manifest)))
        .collect();
    queue.sort_by_key(|(turn, name, _)| (*turn, *name));

    let mut replay = Replay { judged: Vec::new(), existing: 0 };
    for (turn, (namespace, name), manifest) in queue {
        if matches!(state.find(order[turn], namespace, name), Answer::Found(_)) {
            replay.existing += 1;
            continue;
        }
        let mut object = manifest.json();
        let judged = engine.judge(&Request::create(object), &manifest.origin, state)?;
        if let Some(repaired) = judged.as_ref().and_then(|judged| judged.repaired.as_deref()) {
            object = store.alloc(Document::parse(repaired)?).root();
        }
        // Velero does not try again.
        if !judged.as_ref().is_some_and(Judged::is_denied) {
            state.at_hand.insert(object);
        }
        replay.judged.extend(judged);
    }
    Ok(replay)
}

/// Velero keeps its default for a half that is not given.
fn with_defaults(priorities: &str) -> Vec<&str> {
    let given: Vec<_> = priorities.split(',').map(str::trim).filter(|it| !it.is_empty()).collect();
    let mut halves = given.split(|resource| *resource == "-");
    let [first, last] =
        [FIRST, LAST].map(|default| halves.next().filter(|half| !half.is_empty()).unwrap_or(default));
    [first, &["-"], last].concat()
}

/// Resources that are not listed take the place of the `-`.
fn rank(kind: &Kind, priorities: &[&str]) -> Option<usize> {
    let position = |wanted: &str| priorities.iter().position(|listed| *listed == wanted);
    position(&kind.resource_name()).or(position(kind.plural)).or(position("-"))
}

fn as_restored(object: Json<'_>) -> Result<String> {
    let mut object: Map<String, Value> = serde_json::from_str(object.source())?;
    object.remove("status");
    if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
        metadata.retain(|key, _| !STRIPPED.contains(&key.as_str()));
        let mut labels = metadata.get("labels").and_then(Value::as_object).cloned().unwrap_or_default();
        labels.extend(LABELS.map(|label| (label.to_owned(), "bulkhead".into())));
        metadata.insert("labels".to_owned(), labels.into());
    }
    Ok(serde_json::to_string(&object)?)
}
