//! Replays a backup as Velero would restore it.

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{Answer, Kind, ObjectId, Policy, RESTORE_LABEL, Request, Review, Rule, Watch};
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
    watches: &[Watch::creates(&[capi::CLUSTER, kubermatic::CLUSTER])],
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

/// Each object meets what `state` holds and what was restored before it. `store` keeps the restored objects.
pub fn replay<'a: 's, 's>(
    backup: &'a Backup,
    priorities: &str,
    engine: &Engine,
    state: &mut State<'s>,
    store: &'s Arena<Document>,
) -> Result<Replay<'a>> {
    let priorities: Vec<_> = priorities.split(',').map(str::trim).collect();
    let mut queue: Vec<_> = (backup.manifests.iter())
        .filter_map(|manifest| {
            let id = ObjectId::of(manifest.json());
            Some((kinds::find(&id.group, &id.kind)?, id, manifest))
        })
        .collect();
    queue.sort_by_cached_key(|(kind, id, _)| {
        (rank(kind, &priorities), kinds::resource_name(kind), id.clone())
    });

    let mut replay = Replay { judged: Vec::new(), existing: 0 };
    for (kind, id, manifest) in queue {
        if matches!(state.find(kind, &id.namespace, &id.name), Answer::Found(_)) {
            replay.existing += 1;
            continue;
        }
        let mut object = store.alloc(Document::parse(as_restored(manifest.json()))?).root();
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
    position(&kinds::resource_name(kind))
        .or(position(kind.plural))
        .or(position("-"))
        .unwrap_or(priorities.len())
}

fn as_restored(object: Json<'_>) -> String {
    let metadata = object.get("metadata");
    let labels = edited(metadata.get("labels"), &[], &LABELS.map(|label| (label, "\"bulkhead\"")));
    edited(object, &["status"], &[("metadata", &edited(metadata, &STRIPPED, &[("labels", &labels)]))])
}
