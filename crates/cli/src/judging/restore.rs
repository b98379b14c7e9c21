//! Replays a backup as Velero would restore it.

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{Answer, Kind, Policy, RESTORE_LABEL, Request, Review, Rule, Watch, full_name, split_api_version};
use shapes::{capi, kubermatic};
use typed_arena::Arena;

use super::{Engine, Judged, State};
use crate::edit::edited;
use crate::input::backup::Backup;
use crate::kinds;

/// Velero's default `--restore-resource-priorities` since v1.10, less the resources that no policy reads.
/// What follows the `-` comes last, after all others in alphabetical order.
pub const DEFAULT_PRIORITIES: &str = "customresourcedefinitions,namespaces,secrets,configmaps,\
    clusterclasses.cluster.x-k8s.io,-,clusters.cluster.x-k8s.io,clusterresourcesets.addons.cluster.x-k8s.io";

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

/// Not an admission policy: by the time of the restore it is too late to pause.
pub static RESTORE: Policy = Policy {
    name: "velero-restore",
    summary: "Warns of Clusters that a Velero backup would bring back unpaused. Only `bulkhead check` has it.",
    watches: || vec![Watch::creates(&[capi::CLUSTER, kubermatic::CLUSTER])],
    rules: &[UNPAUSED],
    check,
    ..Policy::BASE
};

const UNPAUSED: Rule = Rule::warn(
    "restored-unpaused",
    "A Cluster in a backup is not paused, so controllers act on it while the restore is still under way.",
);

fn check(review: &Review<'_>) {
    let cluster = review.object();
    let path = if cluster.is(&capi::CLUSTER) { "spec.paused" } else { "spec.pause" };
    if cluster.json().at(path).as_bool() != Some(true) {
        review.report(UNPAUSED.fault(
            path,
            "this Cluster would come back unpaused and without its status, so controllers would act on it at once, \
             even if the original is still running",
            format!("Set {path} before the backup or with a resource modifier, and unset it after the restore."),
        ));
    }
}

pub struct Replay<'a> {
    pub judged: Vec<Judged<'a>>,
    /// How many objects Velero would leave alone because they exist.
    pub existing: usize,
}

/// Turns the stored objects into those that Velero would send. It does so in place, to hold each only once.
pub fn prepare(backup: &mut Backup) -> Result<()> {
    for manifest in &mut backup.manifests {
        manifest.document = Document::parse(as_restored(manifest.json()))?;
        manifest.document.shrink_to_fit();
    }
    Ok(())
}

/// Each object of a [prepared](prepare) backup meets what `state` holds and what was restored before it.
/// `store` keeps the repaired objects.
pub fn replay<'a: 's, 's>(
    backup: &'a Backup,
    priorities: &str,
    engine: &Engine,
    state: &mut State<'s>,
    store: &'s Arena<Document>,
) -> Result<Replay<'a>> {
    let priorities: Vec<_> = priorities.split(',').map(str::trim).collect();
    let mut order: Vec<_> = kinds::all().collect();
    order.sort_by_cached_key(|kind| (rank(kind, &priorities), kind.resource_name()));
    let turn = |object: Json<'_>| {
        let text = |key| object.get(key).as_str().unwrap_or_default();
        let (group, name) = (split_api_version(text("apiVersion")).0, text("kind"));
        order.iter().position(|kind| kind.is(group, name))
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

/// Resources that are not listed take the place of the `-`, or come last.
fn rank(kind: &Kind, priorities: &[&str]) -> usize {
    let position = |wanted: &str| priorities.iter().position(|listed| *listed == wanted);
    position(&kind.resource_name()).or(position(kind.plural)).or(position("-")).unwrap_or(priorities.len())
}

fn as_restored(object: Json<'_>) -> String {
    let metadata = object.get("metadata");
    let labels = edited(metadata.get("labels"), &[], &LABELS.map(|label| (label, "\"bulkhead\"")));
    edited(object, &["status"], &[("metadata", &edited(metadata, &STRIPPED, &[("labels", &labels)]))])
}
