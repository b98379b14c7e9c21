//! A cluster's endpoint, its pod and service ranges and its machines' addresses get in each other's way.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use kit::json::{Document, Json};
use kit::{Fault, Object, Rule};
use shapes::addresses::{
    ADDRESSES, CLUSTER_RANGES, ENDPOINT_HOSTS, ENDPOINT_IN_RANGE, GLOBAL_IP_POOL, IP_POOL, MACHINE_RANGES,
    endpoint_in_range, offered_by,
};
use shapes::capi::class::Part;
use shapes::capi::{CLUSTER, POOL_KINDS};
use shapes::span::{Address, Span, Spans};

use super::faults::Faults;
use crate::classes::rendering;
use crate::input::Name;
use crate::input::fields::all_at;
use crate::model::clusters::{cluster_of, control_plane_of, infrastructure_of};
use crate::model::links::links_to_parts;
use crate::model::{Step, Tree};

pub const ENDPOINT_IN_MACHINE_POOL: Rule = Rule::warn(
    "endpoint-in-machine-pool",
    "A cluster's control plane endpoint is among the addresses that its machines are given.",
);
pub const MACHINES_IN_CLUSTER_RANGE: Rule = Rule::warn(
    "machines-in-cluster-range",
    "A Cluster's pod or service range holds addresses that its machines are given.",
);

/// A value, with the object and the field that give it.
struct Given<'a, T> {
    value: T,
    object: Name<'a>,
    path: String,
}

impl<T> Given<'_, T> {
    /// A field of what a ClusterClass makes is in no file, so the Cluster's topology stands for it.
    fn by_topology(self) -> Self {
        Self { path: "spec.topology".to_owned(), ..self }
    }
}

struct Conflict<'a> {
    /// This is equal for one conflict in two revisions.
    identity: String,
    /// Each of the two objects has the fault as it is told there. The first that the change writes gets it.
    faults: [(Name<'a>, Fault); 2],
}

struct Survey<'t, 'a> {
    tree: &'t Tree<'a>,
    pools: OnceCell<HashMap<Name<'a>, Vec<Json<'a>>>>,
    has_ip_pools: bool,
    /// The files claim an address from the IP pools of these names, which may be how the endpoint is reserved.
    claimed: HashSet<&'a str>,
}

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    let (after, before) = (Survey::of(&step.after), Survey::of(&step.before));
    let written = OnceCell::new();
    for cluster in step.after.all_of(&CLUSTER) {
        let conflicts = after.conflicts(cluster);
        if conflicts.is_empty() {
            continue;
        }
        let old = step.before.find(Name::of(cluster));
        let mut known: HashSet<_> =
            old.into_iter().flat_map(|old| before.conflicts(old)).map(|it| it.identity).collect();
        for conflict in conflicts.into_iter().filter(|it| known.insert(it.identity.clone())) {
            let written: &HashMap<_, _> =
                written.get_or_init(|| step.writes().map(|(it, new, _)| (Name::of(new), it)).collect());
            if let Some((manifest, fault)) =
                conflict.faults.into_iter().find_map(|(name, it)| Some((written.get(&name)?, it)))
            {
                faults.report(manifest, fault);
            }
        }
    }
}

impl<'t, 'a> Survey<'t, 'a> {
    fn of(tree: &'t Tree<'a>) -> Self {
        let has_ip_pools = tree.manifests().any(|(name, _)| name.is(&IP_POOL) || name.is(&GLOBAL_IP_POOL));
        let claims = tree.manifests().filter(|(name, _)| has_ip_pools && name.kind.starts_with("IPAddress"));
        let claimed = claims.map(|(_, it)| it.json().text_at("spec.poolRef.name")).collect();
        Self { tree, pools: OnceCell::new(), has_ip_pools, claimed }
    }

    fn conflicts(&self, cluster: Json<'a>) -> Vec<Conflict<'a>> {
        let name = Name::of(cluster);
        let parts = [infrastructure_of(cluster), control_plane_of(cluster)].into_iter().flatten();
        let objects = Vec::from_iter(
            [cluster].into_iter().chain(parts.filter_map(|it| self.tree.find_for(cluster, it))),
        );
        let mut endpoint = objects.iter().find_map(|it| endpoint_in(*it, Name::of(*it)));
        let mut machines =
            Vec::from_iter(objects.iter().flat_map(|it| machine_ranges_in(*it, Name::of(*it))));
        let templates = self.made_by_class(cluster);
        for made in &templates {
            endpoint = endpoint.or(endpoint_in(made.root(), name).map(Given::by_topology));
            machines.extend(machine_ranges_in(made.root(), name).into_iter().map(Given::by_topology));
        }
        let own_templates = self.machine_templates(cluster);
        machines.extend(
            self.ip_pools(
                name.namespace,
                own_templates.into_iter().chain(templates.iter().map(Document::root)),
            ),
        );

        let ranges = CLUSTER_RANGES.iter().flat_map(|path| spans_at(cluster, path));
        let ranges = Vec::from_iter(ranges.map(|(path, value)| Given { value, object: name, path }));
        let mut conflicts = Vec::new();
        if let Some(endpoint) = &endpoint {
            let holding = ranges.iter().filter(|it| it.value.holds(endpoint.value));
            conflicts.extend(holding.map(|range| endpoint_in_cluster_range(endpoint, range)));
            let is_offered = |it: &&Given<'_, Spans>| {
                it.value.shared_with(&Spans::new(vec![Span::of(endpoint.value)])).next().is_some()
            };
            conflicts.extend(
                machines.iter().filter(is_offered).map(|pool| endpoint_in_machine_pool(endpoint, pool)),
            );
        }
        // A range that holds the endpoint has its warning.
        for range in ranges
            .iter()
            .filter(|it| endpoint.as_ref().is_none_or(|endpoint| !it.value.holds(endpoint.value)))
        {
            let spans = Spans::new(vec![range.value]);
            let shared =
                machines.iter().find_map(|pool| Some((pool, spans.shared_with(&pool.value).next()?)));
            conflicts.extend(shared.map(|(pool, shared)| machines_in_cluster_range(range, pool, shared)));
        }
        conflicts
    }

    /// Gives each object or template that a ClusterClass makes for the Cluster, with its `spec` at the top.
    fn made_by_class(&self, cluster: Json<'a>) -> Vec<Document> {
        let has_addresses = |class: &Json<'_>| {
            self.has_ip_pools
                || ["controlPlaneEndpoint", "Config/addresses", "ipv4Config"]
                    .iter()
                    .any(|it| class.source().contains(it))
        };
        let class = rendering::class_of(self.tree, cluster).filter(has_addresses);
        let templates = class.map(|class| rendering::render_with_class(self.tree, cluster, class).templates);
        let bodies = templates.into_iter().flatten().filter(|(place, _)| place.part != Part::Bootstrap);
        bodies.filter_map(|(_, it)| Document::parse(it.spec.get("template")?.to_string()).ok()).collect()
    }

    fn machine_templates(&self, cluster: Json<'a>) -> Vec<Json<'a>> {
        if !self.has_ip_pools {
            return Vec::new();
        }
        let pools = self.pools.get_or_init(|| {
            let mut pools: HashMap<_, Vec<_>> = HashMap::new();
            POOL_KINDS
                .iter()
                .flat_map(|kind| self.tree.all_of(kind))
                .for_each(|it| pools.entry(cluster_of(it)).or_default().push(it));
            pools
        });
        let control_plane = control_plane_of(cluster).and_then(|it| self.tree.find_for(cluster, it));
        let users = pools.get(&Name::of(cluster)).into_iter().flatten().copied().chain(control_plane);
        users.flat_map(links_to_parts).filter_map(|link| self.tree.find_for(cluster, link.target)).collect()
    }

    /// Providers name an IP pool in different fields, but always by its kind and its name.
    fn ip_pools<'j>(
        &self,
        namespace: &str,
        templates: impl Iterator<Item = Json<'j>>,
    ) -> Vec<Given<'a, Spans>> {
        let mut unread = if self.has_ip_pools { Vec::from_iter(templates) } else { Vec::new() };
        let (mut pools, mut seen) = (Vec::new(), HashSet::new());
        while let Some(value) = unread.pop() {
            let kind = [&IP_POOL, &GLOBAL_IP_POOL].into_iter().find(|it| it.name == value.text_at("kind"));
            let pool =
                kind.and_then(|kind| self.tree.find(Name::new(kind, namespace, value.text_at("name"))));
            let is_new = |pool: &Json<'a>| {
                !self.claimed.contains(pool.text_at("metadata.name")) && seen.insert(Name::of(*pool))
            };
            pools.extend(pool.filter(is_new).map(|pool| Given {
                value: Object::inspect(pool, offered_by),
                object: Name::of(pool),
                path: ADDRESSES.to_owned(),
            }));
            unread.extend(value.items().chain(value.members().map(|(_, member)| member)));
        }
        pools
    }
}

fn endpoint_in<'a>(body: Json<'_>, object: Name<'a>) -> Option<Given<'a, Address>> {
    let path = ENDPOINT_HOSTS.into_iter().find(|path| !body.text_at(path).is_empty())?;
    Some(Given { value: Address::parse(body.text_at(path))?, object, path: path.to_owned() })
}

fn machine_ranges_in<'a>(body: Json<'_>, object: Name<'a>) -> Vec<Given<'a, Spans>> {
    let spans = MACHINE_RANGES.iter().flat_map(|path| spans_at(body, path));
    spans.map(|(path, span)| Given { value: Spans::new(vec![span]), object, path }).collect()
}

fn spans_at(object: Json<'_>, path: &str) -> Vec<(String, Span)> {
    all_at(object, path)
        .into_iter()
        .filter_map(|(path, it)| Some((path, Span::parse(it.as_str()?)?)))
        .collect()
}

fn endpoint_in_cluster_range<'a>(endpoint: &Given<'a, Address>, range: &Given<'a, Span>) -> Conflict<'a> {
    let problem = format!(
        "{} has the range {}, which holds this endpoint, so nodes may not reach it",
        range.object, range.value
    );
    let at_endpoint =
        ENDPOINT_IN_RANGE.fault(&endpoint.path, problem, "Choose a range outside the nodes' network.");
    Conflict {
        identity: format!("{} in {}", endpoint.value, range.value),
        faults: [
            (range.object, endpoint_in_range(&range.path, endpoint.value)),
            (endpoint.object, at_endpoint),
        ],
    }
}

fn endpoint_in_machine_pool<'a>(endpoint: &Given<'a, Address>, pool: &Given<'a, Spans>) -> Conflict<'a> {
    let problem = format!(
        "{} may give a machine the address {}, which is the control plane endpoint",
        pool.object, endpoint.value
    );
    let fault = |path| {
        ENDPOINT_IN_MACHINE_POOL.fault(
            path,
            &problem,
            "Choose an endpoint outside those addresses, or exclude it there.",
        )
    };
    Conflict {
        faults: [(endpoint.object, fault(&endpoint.path)), (pool.object, fault(&pool.path))],
        identity: problem,
    }
}

fn machines_in_cluster_range<'a>(
    range: &Given<'a, Span>,
    pool: &Given<'a, Spans>,
    shared: Span,
) -> Conflict<'a> {
    let problem = format!(
        "{} gives machines {shared}, which {} also gives to pods or services, so nodes may not reach each other",
        pool.object, range.object
    );
    let fault =
        |path| MACHINES_IN_CLUSTER_RANGE.fault(path, &problem, "Choose a range outside the nodes' network.");
    Conflict {
        identity: format!("{} in {}", pool.object, range.value),
        faults: [(range.object, fault(&range.path)), (pool.object, fault(&pool.path))],
    }
}
