//! Asks ahead which clusters could not go to a version of Kubernetes, by judging the updates that would take them there.

use std::collections::BTreeMap;

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{Kind, ObjectId, Request, Review, Settings};
use node_bootstrap::{DEFERRED, HELD, last_known_minor};
use serde::Serialize;
use serde_json::Value;
use shapes::capi::class::POOLS;
use shapes::capi::{CLUSTER, MACHINE_DEPLOYMENT, MACHINE_POOL, POOL_VERSION, TOPOLOGY_OWNED_LABEL};
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;
use typed_arena::Arena;

use super::doubts::Doubts;
use super::engine::Engine;
use super::judged::Judged;
use super::state::{AsFiles, State};
use crate::input::fields::value_of;
use crate::input::{Name, Origin};
use crate::model::Step;
use crate::model::clusters::{cluster_of, control_plane_of, minor_and_patch};

pub const POLICY: &str = "node-bootstrap";

/// Each kind has the field in which it gives its version. A Cluster comes before the objects that its topology writes.
const VERSIONED: [(&Kind, &str); 4] = [
    (&CLUSTER, "spec.topology.version"),
    (&KUBEADM_CONTROL_PLANE, "spec.version"),
    (&MACHINE_DEPLOYMENT, POOL_VERSION),
    (&MACHINE_POOL, POOL_VERSION),
];

#[derive(Serialize)]
pub struct Upgrade {
    pub version: String,
    /// The clusters that have an older version, and whose settings are all known or have a finding.
    pub checked: usize,
    /// The clusters with a finding.
    pub clusters: Vec<Hindered>,
    /// The clusters of which some settings are unknown.
    pub unchecked: Vec<Unchecked>,
}

#[derive(Serialize)]
pub struct Hindered {
    #[serde(flatten)]
    pub cluster: ObjectId,
    /// This is false if all its findings are warnings.
    pub blocked: bool,
    /// Each of these sentences says what to change.
    pub changes: Vec<String>,
}

#[derive(Serialize)]
pub struct Unchecked {
    #[serde(flatten)]
    pub cluster: ObjectId,
    pub reasons: Vec<String>,
}

/// What is known about one cluster so far.
#[derive(Default)]
struct Tally {
    changes: Vec<String>,
    is_blocked: bool,
    gaps: Vec<String>,
    /// The Cluster's ClusterClass does not show its settings, so the objects that the topology wrote are judged instead.
    needs_own_objects: bool,
}

impl Upgrade {
    pub fn to(version: &str) -> Self {
        Self { version: version.to_owned(), checked: 0, clusters: Vec::new(), unchecked: Vec::new() }
    }

    /// Returns the last minor version that the policy knows, if the target is a later one.
    pub fn last_known(&self) -> Option<u32> {
        let minor = minor_and_patch(&self.version)?.0;
        (minor > last_known_minor()).then(last_known_minor)
    }

    /// Judges the objects that the step writes. Without any, it judges those of the live cluster.
    pub fn add<'a>(
        &mut self,
        engine: &Engine,
        step: &Step<'_, 'a>,
        doubts: &Doubts<'_, 'a>,
    ) -> Result<Vec<Judged>> {
        let (tree, live) = (&step.after, step.after.surroundings.live);
        let state = State::new(tree.manifests().map(|(_, it)| it.json()), live);
        let stored = |kind| match live {
            Some(live) if step.change.writes.is_empty() => live.all(kind),
            _ => Vec::new(),
        };
        let clusters = tree.all_of(&CLUSTER).into_iter().chain(stored(&CLUSTER));
        let owners: BTreeMap<_, _> =
            clusters.filter_map(|it| Some((control_plane_of(it)?, Name::of(it)))).collect();
        let (mut judged, mut tallies) = (Vec::new(), BTreeMap::<_, Tally>::new());
        for (kind, path) in VERSIONED {
            let written = step.change.writes.iter().map(|(it, _)| (it.json(), Some(*it)));
            let written = written.filter(|(it, _)| Name::of(*it).is(kind));
            for (object, manifest) in written.chain(stored(kind).into_iter().map(|it| (it, None))) {
                let name = Name::of(object);
                let cluster = if *kind == CLUSTER || *kind == KUBEADM_CONTROL_PLANE {
                    owners.get(&name).copied().unwrap_or(Name::new(&CLUSTER, name.namespace, name.name))
                } else {
                    cluster_of(object)
                };
                let is_owned =
                    *kind != CLUSTER && object.at("metadata.labels").get(TOPOLOGY_OWNED_LABEL).exists();
                if is_owned && !tallies.get(&cluster).is_some_and(|it| it.needs_own_objects) {
                    continue;
                }
                if let Some(gap) = self.unseen_control_plane(step, object) {
                    tallies.entry(cluster).or_default().gaps.push(format!("{name}: {gap}."));
                }
                let Some(upgraded) = self.upgraded(object, path) else { continue };
                let tally = tallies.entry(cluster).or_default();
                if is_owned && *kind == KUBEADM_CONTROL_PLANE {
                    tally.gaps.clear();
                }
                let files = AsFiles { state: &state, step, written: Some(object), filled: Arena::new() };
                let mut gap =
                    Review::inspect(&files, Settings::DEFAULT, |it| node_bootstrap::gap(it, object));
                tally.needs_own_objects |= *kind == CLUSTER && gap.is_some();
                let request = Request { is_whole_change: true, ..Request::update(upgraded.root(), object) };
                let origin = manifest.map_or(&Origin::Cluster, |it| &it.origin);
                if let Some(mut verdict) = engine.judge_by(|it| it == POLICY, &request, origin, &files)? {
                    if let Some(manifest) = manifest {
                        doubts.apply(&mut verdict, manifest.json(), object);
                        verdict.compare_with_file(manifest);
                    }
                    if !verdict.silenced.is_empty() {
                        gap = Some("the annotation bulkhead/skip turns the check off");
                    }
                    tally
                        .changes
                        .extend(verdict.remarks.iter().map(|it| format!("{name}: {}", it.finding.remedy)));
                    tally.is_blocked |= verdict.remarks.iter().any(|it| it.is_denial());
                    judged.push(verdict);
                }
                tally.gaps.extend(gap.map(|gap| format!("{name}: {gap}.")));
            }
        }
        for (cluster, Tally { changes, is_blocked, gaps, .. }) in tallies {
            self.checked += usize::from(gaps.is_empty() || !changes.is_empty());
            if !changes.is_empty() {
                self.clusters.push(Hindered { cluster: cluster.id(), blocked: is_blocked, changes });
            }
            if !gaps.is_empty() {
                self.unchecked.push(Unchecked { cluster: cluster.id(), reasons: gaps });
            }
        }
        Ok(judged)
    }

    /// Says why the control plane of a Cluster without a topology cannot be checked, if it may have an older version.
    fn unseen_control_plane(&self, step: &Step<'_, '_>, cluster: Json<'_>) -> Option<&'static str> {
        if !Name::of(cluster).is(&CLUSTER) || cluster.at("spec.topology").exists() {
            return None;
        }
        let (name, tree) = (control_plane_of(cluster)?, &step.after);
        let found = tree.find_for(cluster, name).or_else(|| tree.surroundings.live?.find(&name.id()));
        if name.is(&KUBEADM_CONTROL_PLANE) {
            return found.is_none().then_some("its control plane was not found");
        }
        let has_arrived = found.is_some_and(|it| self.is_reached_by(it.text_at("spec.version")));
        (!has_arrived).then_some("kubeadm does not bootstrap its control plane")
    }

    fn is_reached_by(&self, version: &str) -> bool {
        minor_and_patch(version).is_some_and(|it| Some(it) >= minor_and_patch(&self.version))
    }

    /// Returns the object as the upgrade would leave it, or `None` if it has no older version.
    fn upgraded(&self, object: Json<'_>, path: &str) -> Option<Document> {
        let own = minor_and_patch(object.at(path).as_str().filter(|it| !self.is_reached_by(it))?);
        // On its way to an unknown version, a cluster has to pass through the last known one.
        let on_the_way = self.last_known().filter(|last| own.is_none_or(|(minor, _)| minor < *last));
        let version = on_the_way.map_or_else(|| self.version.clone(), |last| format!("v1.{last}"));
        let mut value = value_of(object);
        *value.pointer_mut(&format!("/{}", path.replace('.', "/")))? = version.into();
        // The policy only warns of a topology's own objects, and passes over pools whose upgrade is put off.
        remove(&mut value, "/metadata/labels", &[TOPOLOGY_OWNED_LABEL]);
        for (_, list) in POOLS {
            let pools =
                value.pointer_mut(&format!("/spec/topology/workers/{list}")).and_then(Value::as_array_mut);
            pools
                .into_iter()
                .flatten()
                .for_each(|pool| remove(pool, "/metadata/annotations", &[DEFERRED, HELD]));
        }
        Document::parse(value.to_string()).ok()
    }
}

fn remove(object: &mut Value, pointer: &str, keys: &[&str]) {
    if let Some(map) = object.pointer_mut(pointer).and_then(Value::as_object_mut) {
        map.retain(|key, _| !keys.contains(&key.as_str()));
    }
}
