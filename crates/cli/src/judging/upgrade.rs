//! Asks ahead which clusters could not go to a version of Kubernetes, by judging the updates that would take them there.

use std::collections::BTreeMap;

use anyhow::Result;
use kit::json::{Document, Json};
use kit::{Kind, ObjectId, Request};
use serde::Serialize;
use shapes::capi::{CLUSTER, MACHINE_DEPLOYMENT, MACHINE_POOL, POOL_VERSION, TOPOLOGY_OWNED_LABEL};
use shapes::providers::kubeadm::KUBEADM_CONTROL_PLANE;

use super::doubts::Doubts;
use super::engine::Engine;
use super::judged::Judged;
use super::state::State;
use crate::input::fields::value_of;
use crate::input::{Manifest, Name, Origin};
use crate::model::Step;
use crate::model::clusters::{cluster_of, control_plane_of, minor_and_patch};

pub const POLICY: &str = "node-bootstrap";

/// Each kind has the field in which it gives its version.
const VERSIONED: [(&Kind, &str); 4] = [
    (&CLUSTER, "spec.topology.version"),
    (&KUBEADM_CONTROL_PLANE, "spec.version"),
    (&MACHINE_DEPLOYMENT, POOL_VERSION),
    (&MACHINE_POOL, POOL_VERSION),
];

#[derive(Serialize)]
pub struct Upgrade {
    pub version: String,
    /// This counts the clusters that have an older version.
    pub checked: usize,
    /// These are the ones with a finding.
    pub clusters: Vec<Hindered>,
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

impl Upgrade {
    pub fn to(version: &str) -> Self {
        Self { version: version.to_owned(), checked: 0, clusters: Vec::new() }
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
        let stored =
            |kind| live.filter(|_| step.change.writes.is_empty()).map(|it| it.all(kind)).unwrap_or_default();
        let clusters = tree.all_of(&CLUSTER).into_iter().chain(stored(&CLUSTER));
        let owners: BTreeMap<_, _> =
            clusters.filter_map(|it| Some((control_plane_of(it)?, Name::of(it)))).collect();
        let (mut judged, mut by_cluster) = (Vec::new(), BTreeMap::<_, Vec<usize>>::new());
        for (kind, path) in VERSIONED {
            let written = step
                .change
                .writes
                .iter()
                .map(|(it, _)| (it.json(), Some(*it)))
                .filter(|(it, _)| Name::of(*it).is(kind));
            for (object, manifest) in written.chain(stored(kind).into_iter().map(|it| (it, None))) {
                let Some(upgraded) = self.upgraded(object, path) else { continue };
                let name = Name::of(object);
                let cluster = match *kind == CLUSTER || *kind == KUBEADM_CONTROL_PLANE {
                    true => {
                        owners.get(&name).copied().unwrap_or(Name::new(&CLUSTER, name.namespace, name.name))
                    }
                    false => cluster_of(object),
                };
                let request = Request { is_whole_change: true, ..Request::update(upgraded.root(), object) };
                let origin = manifest.map_or(&Origin::Cluster, |it: &Manifest| &it.origin);
                let positions = by_cluster.entry(cluster).or_default();
                if let Some(mut verdict) = engine.judge_by(|it| it == POLICY, &request, origin, &state)? {
                    manifest.inspect(|it| doubts.apply(&mut verdict, it.json(), object));
                    manifest.inspect(|it| verdict.compare_with_file(it));
                    positions.push(judged.len());
                    judged.push(verdict);
                }
            }
        }
        self.checked += by_cluster.len();
        for (cluster, positions) in by_cluster {
            let remarks = || {
                positions
                    .iter()
                    .flat_map(|it| judged[*it].remarks.iter().map(|remark| (&judged[*it].id, remark)))
            };
            let changes =
                Vec::from_iter(remarks().map(|(object, it)| format!("{object}: {}", it.finding.remedy)));
            if !changes.is_empty() {
                self.clusters.push(Hindered {
                    cluster: cluster.id(),
                    blocked: remarks().any(|(_, it)| it.is_denial()),
                    changes,
                });
            }
        }
        Ok(judged)
    }

    /// A topology's own objects follow their Cluster, so they are left out, as are those that have the version.
    fn upgraded(&self, object: Json<'_>, path: &str) -> Option<Document> {
        let is_owned =
            !Name::of(object).is(&CLUSTER) && object.at("metadata.labels").get(TOPOLOGY_OWNED_LABEL).exists();
        let is_there = minor_and_patch(object.text_at(path))
            .is_some_and(|it| Some(it) >= minor_and_patch(&self.version));
        let mut value =
            (!is_owned && !is_there && object.at(path).as_str().is_some()).then(|| value_of(object))?;
        *value.pointer_mut(&format!("/{}", path.replace('.', "/")))? = self.version.as_str().into();
        Document::parse(value.to_string()).ok()
    }
}
