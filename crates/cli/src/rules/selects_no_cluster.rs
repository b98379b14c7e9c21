//! A ClusterResourceSet or a HelmChartProxy selects none of the Clusters in its namespace, so they get no CNI, for
//! example.

use std::collections::{HashMap, HashSet};

use kit::json::Json;
use kit::{Rule, selector};
use shapes::capi::{ADDONS, CLUSTER, CLUSTER_NAME_LABEL, TOPOLOGY_OWNED_LABEL};

use super::faults::Faults;
use crate::input::Name;
use crate::model::{Step, Tree};
use crate::unknowns::holds_unknown;

pub const SELECTS_NO_CLUSTER: Rule = Rule::warn(
    "selects-no-cluster",
    "A ClusterResourceSet or a HelmChartProxy selects none of the Clusters in its namespace.",
);

const SELECTOR: &str = "spec.clusterSelector";
/// Deployment tools and platforms add labels under these domains, which no file shows.
const ADDED_LATER: [&str; 5] = ["app.kubernetes.io", "argoproj.io", "cattle.io", "fluxcd.io", "helm.sh"];
const OFF: [&str; 5] = ["disabled", "false", "no", "none", "off"];
/// A cluster does not come up without the add-ons that have these words.
const VITAL: [&str; 8] =
    ["antrea", "calico", "ccm", "cilium", "cloud-controller", "cloud-provider", "cni", "flannel"];
/// These fields say what an add-on is. Its values may mention other add-ons.
const NAMING: [&str; 4] = ["metadata.name", SELECTOR, "spec.chartName", "spec.resources"];

/// The Clusters and the add-ons of one namespace.
#[derive(Default)]
struct Neighbours<'a> {
    clusters: Vec<Json<'a>>,
    by_label: HashMap<(&'a str, &'a str), Vec<Json<'a>>>,
    add_ons: Vec<Json<'a>>,
    /// The keys of which some add-on asks for a value that a Cluster has.
    switches: HashSet<&'a str>,
    /// Some Cluster has a label with each of these keys.
    keys: HashSet<&'a str>,
    has_unknown_labels: bool,
}

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    let is_concerned = |name: &Name<'_>| is_add_on(*name) || name.is(&CLUSTER);
    let written = step.writes().map(|(manifest, new, _)| (Name::of(new), manifest));
    let written: HashMap<_, _> = written.filter(|(name, _)| is_concerned(name)).collect();
    if written.is_empty() || step.after.surroundings.has_unseen_clusters {
        return;
    }
    let (after, before) = (neighbours_in(&step.after), neighbours_in(&step.before));
    for (namespace, now) in &after {
        let earlier = before.get(namespace);
        let written_cluster =
            |cluster: &Json<'_>| Some((*written.get(&Name::of(*cluster))?, "metadata.labels"));
        for add_on in now.add_ons.iter().filter(|it| now.is_idle(**it)) {
            let name = Name::of(*add_on);
            let old = earlier.zip(step.before.find(name));
            let place = match (written.get(&name), old) {
                (_, Some((earlier, old)))
                    if earlier.is_idle(old) && old.at(SELECTOR).equals(add_on.at(SELECTOR)) =>
                {
                    None
                }
                (Some(manifest), _) => Some((*manifest, SELECTOR)),
                (None, Some((earlier, _))) if earlier.clusters.is_empty() => {
                    now.clusters.iter().find_map(written_cluster)
                }
                (None, old) => {
                    old.and_then(|(earlier, old)| earlier.selected_by(old).find_map(written_cluster))
                }
            };
            let Some((manifest, path)) = place else { continue };
            let example = Name::of(now.clusters[0]);
            let problem = format!(
                "{name} selects no Cluster in its namespace, such as {example}, so it installs nothing"
            );
            let fault = SELECTS_NO_CLUSTER.fault(
                path,
                problem,
                "Give the Cluster the labels that the selector asks for, or correct the selector.",
            );
            faults.report(
                manifest,
                fault.rests_on(example.id(), "metadata.labels").rests_on(name.id(), SELECTOR),
            );
        }
    }
}

fn is_add_on(name: Name<'_>) -> bool {
    name.group == ADDONS.name && ["ClusterResourceSet", "HelmChartProxy"].contains(&name.kind)
}

/// Only namespaces with an add-on are listed.
fn neighbours_in<'a>(tree: &Tree<'a>) -> HashMap<&'a str, Neighbours<'a>> {
    let mut namespaces: HashMap<_, Neighbours<'a>> = HashMap::new();
    let mut add_ons = Vec::from_iter(tree.manifests().filter(|(name, _)| is_add_on(*name)));
    add_ons.sort_unstable_by_key(|(name, _)| *name);
    add_ons
        .iter()
        .for_each(|(name, it)| namespaces.entry(name.namespace).or_default().add_ons.push(it.json()));
    if namespaces.is_empty() {
        return namespaces;
    }
    let live = tree.surroundings.live.into_iter().flat_map(|live| live.all(&CLUSTER));
    for cluster in tree.all_of(&CLUSTER).into_iter().chain(live) {
        let name = Name::of(cluster);
        let Some(neighbours) = namespaces.get_mut(name.namespace) else { continue };
        neighbours.has_unknown_labels |=
            holds_unknown(cluster.at("metadata.labels")) || tree.has_differing_copies(name);
        neighbours.clusters.push(cluster);
        labels_of(cluster).for_each(|label| neighbours.by_label.entry(label).or_default().push(cluster));
    }
    for Neighbours { add_ons, by_label, switches, keys, .. } in namespaces.values_mut() {
        keys.extend(by_label.keys().map(|(key, _)| key));
        let wanted = add_ons.iter().flat_map(|it| wanted_labels(*it));
        switches.extend(wanted.filter(|label| by_label.contains_key(label)).map(|(key, _)| key));
    }
    namespaces
}

/// The topology controller adds two.
fn labels_of(cluster: Json<'_>) -> impl Iterator<Item = (&str, &str)> {
    let own = cluster.at("metadata.labels").members().filter_map(|(key, value)| Some((key, value.as_str()?)));
    let added = [(CLUSTER_NAME_LABEL, cluster.text_at("metadata.name")), (TOPOLOGY_OWNED_LABEL, "")];
    own.chain(added.into_iter().filter(move |_| cluster.at("spec.topology").exists()))
}

fn wanted_labels(add_on: Json<'_>) -> impl Iterator<Item = (&str, &str)> {
    add_on.at(SELECTOR).get("matchLabels").members().filter_map(|(key, value)| Some((key, value.as_str()?)))
}

impl<'a> Neighbours<'a> {
    /// One of several alternatives, such as `cni: calico` beside `cni: cilium`, is idle on purpose.
    fn is_idle(&self, add_on: Json<'a>) -> bool {
        let is_turned_off = |key| OFF.iter().any(|value| self.by_label.contains_key(&(key, value)));
        let is_alternative = |label @ (key, _)| {
            (self.switches.contains(key) || is_turned_off(key)) && !self.by_label.contains_key(&label)
        };
        // Beside add-ons that do select a Cluster, one for which no Cluster has the key is there to opt into.
        let is_vital = || {
            let names = NAMING.map(|path| add_on.at(path).source());
            VITAL.iter().any(|word| names.iter().any(|it| it.contains(word)))
        };
        let is_on_offer = || {
            !self.switches.is_empty()
                && !wanted_labels(add_on).any(|(key, _)| self.keys.contains(key))
                && !is_vital()
        };
        !self.clusters.is_empty()
            && !self.has_unknown_labels
            && !holds_unknown(add_on.at(SELECTOR))
            && !ADDED_LATER.iter().any(|domain| add_on.at(SELECTOR).source().contains(domain))
            && !wanted_labels(add_on).any(|label| label.0 != CLUSTER_NAME_LABEL && is_alternative(label))
            && !is_on_offer()
            && self.selected_by(add_on).next().is_none()
    }

    fn selected_by(&self, add_on: Json<'a>) -> impl Iterator<Item = &Json<'a>> {
        let with_label = |label| self.by_label.get(&label).map_or(&[][..], Vec::as_slice);
        let expressions =
            add_on.at(SELECTOR).get("matchExpressions").items().filter(|it| it.text_at("operator") == "In");
        let of_expressions = expressions.map(|it| {
            Vec::from_iter(
                it.get("values")
                    .items()
                    .map(|value| with_label((it.text_at("key"), value.as_str().unwrap_or_default()))),
            )
        });
        let choices = wanted_labels(add_on).map(|label| vec![with_label(label)]).chain(of_expressions);
        let candidates = choices.min_by_key(|lists| lists.iter().map(|it| it.len()).sum::<usize>());
        candidates.unwrap_or_else(|| vec![&self.clusters]).into_iter().flatten().filter(move |cluster| {
            let labels: HashMap<_, _> = labels_of(**cluster).collect();
            let meets = |it: Json<'_>| {
                let values = Vec::from_iter(it.get("values").items().filter_map(Json::as_str));
                selector::meets(labels.get(it.text_at("key")).copied(), it.text_at("operator"), &values)
                    != Some(false)
            };
            wanted_labels(add_on).all(|(key, value)| labels.get(key) == Some(&value))
                && add_on.at(SELECTOR).get("matchExpressions").items().all(meets)
        })
    }
}
