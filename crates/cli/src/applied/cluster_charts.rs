//! Where the common cluster charts, and the kinds that are themselves a cluster, keep a cluster's name, version and pools.

use std::collections::BTreeMap;

use serde_json::Value;

use super::memo::fingerprint;
use super::values::of_subchart;

/// Each field lists JSON pointers into the values. The first pointer that is set is used.
pub struct Row {
    /// A chart's name is one of these, or ends with a hyphen and one of these.
    charts: &'static [&'static str],
    /// If none of these is set, the cluster has the name of its release.
    name: &'static [&'static str],
    version: &'static [&'static str],
    control_plane_replicas: &'static [&'static str],
    /// A list of pools with names, or a map from names to pools.
    pools: &'static [&'static str],
    /// These pointers are relative to a pool.
    replicas: &'static [&'static str],
    /// The replicas of the only pool, where there is no list.
    workers: &'static [&'static str],
    /// These values are ignored, since they only configure what runs in the cluster.
    add_ons: &'static [&'static str],
}

const NONE: Row = Row {
    charts: &[],
    name: &[],
    version: &[],
    control_plane_replicas: &[],
    pools: &[],
    replicas: &[],
    workers: &[],
    add_ons: &[],
};

static CHARTS: [Row; 5] = [
    // These are azimuth-cloud/capi-helm-charts, and the charts that wrap it.
    Row {
        charts: &["openstack-cluster"],
        version: &["/kubernetesVersion"],
        control_plane_replicas: &["/controlPlane/machineCount"],
        pools: &["/nodeGroups"],
        replicas: &["/machineCount"],
        add_ons: &["/addons"],
        ..NONE
    },
    // Giant Swarm has a chart for each provider.
    Row {
        charts: &[
            "cluster-aws",
            "cluster-azure",
            "cluster-cloud-director",
            "cluster-eks",
            "cluster-gcp",
            "cluster-openstack",
            "cluster-vsphere",
        ],
        name: &["/global/metadata/name", "/metadata/name", "/clusterName"],
        version: &["/global/release/version", "/kubernetesVersion"],
        control_plane_replicas: &["/global/controlPlane/replicas", "/controlPlane/replicas"],
        pools: &["/global/nodePools", "/nodePools", "/machinePools"],
        replicas: &["/replicas"],
        add_ons: &["/global/apps"],
        ..NONE
    },
    // These are Rancher's cluster templates.
    Row {
        charts: &["cluster-template", "cluster-templates"],
        name: &["/cluster/name"],
        version: &["/kubernetesVersion", "/cluster/config/kubernetesVersion"],
        pools: &["/nodepools"],
        replicas: &["/quantity"],
        add_ons: &["/addons", "/monitoring"],
        ..NONE
    },
    // These two are for AKS, from mboersma/cluster-api-charts.
    Row {
        charts: &["azure-managed-cluster"],
        name: &["/cluster/name"],
        version: &["/controlplane/kubernetes_version"],
        pools: &["/agentPools"],
        replicas: &["/nodecount"],
        ..NONE
    },
    Row {
        charts: &["azure-aks-aso"],
        name: &["/clusterName"],
        version: &["/kubernetesVersion"],
        pools: &["/managedMachinePoolSpecs"],
        replicas: &["/count"],
        ..NONE
    },
];

pub static RANCHER_CLUSTER: Row = Row {
    version: &["/kubernetesVersion"],
    pools: &["/rkeConfig/machinePools"],
    replicas: &["/quantity"],
    ..NONE
};

/// k0rdent upgrades a cluster by giving it a different template.
pub static CLUSTER_DEPLOYMENT: Row = Row {
    version: &["/template"],
    control_plane_replicas: &["/config/controlPlaneNumber"],
    workers: &["/config/workersNumber"],
    add_ons: &["/serviceSpec", "/services"],
    ..NONE
};

pub static HOSTED_CLUSTER: Row = Row { version: &["/release/image"], ..NONE };

/// What the values say about a cluster.
#[derive(Clone, Default, PartialEq)]
pub struct Shape {
    pub version: Option<String>,
    pub control_plane_replicas: Option<String>,
    /// This is `None` if the pools are left to the chart's defaults.
    pub pools: Option<BTreeMap<String, Pool>>,
    /// The fingerprint of all other inputs.
    pub rest: u64,
}

#[derive(Clone, Default, PartialEq)]
pub struct Pool {
    pub replicas: Option<String>,
    /// The fingerprint of the pool's other fields.
    pub rest: u64,
}

pub fn row_of(chart: &str, values: &Value) -> Option<&'static Row> {
    let is_meant = |row: &Row, name: &str| match chart.strip_suffix(name) {
        Some("") => true,
        // Charts for databases have such names too, so the values must fit as well.
        Some(start) if name.starts_with("cluster-template") => start.ends_with('-') && row.fits(values),
        start => start.is_some_and(|it| it.ends_with('-')),
    };
    CHARTS.iter().find(|row| row.charts.iter().any(|name| is_meant(row, name)))
}

/// Finds the innermost cluster chart among a chart and the subcharts that its values name, with that chart's values.
pub fn find(chart: &str, values: &Value) -> Option<(&'static Row, Value)> {
    // An add-on may have a mere switch of that name.
    let is_of_chart = |it: &Value| it.as_object().is_some_and(|it| !it.keys().eq(["enabled"]));
    let members = values.as_object().into_iter().flatten();
    let mut subcharts = members.filter(|(key, it)| is_of_chart(it) && row_of(key, it).is_some());
    let Some((key, _)) = subcharts.next() else { return Some((row_of(chart, values)?, values.clone())) };
    let (row, mut inner) = find(key, &of_subchart(values, std::slice::from_ref(key)))?;
    // Further clusters get no outline of their own, but a change to them must show.
    subcharts.for_each(|(key, values)| inner[key] = values.clone());
    Some((row, inner))
}

impl Row {
    fn fits(&self, values: &Value) -> bool {
        [self.name, self.version, self.pools].concat().iter().any(|pointer| values.pointer(pointer).is_some())
    }

    /// Returns the cluster's name, if the values set it, and its shape.
    pub fn read(&self, values: &Value) -> (Option<String>, Shape) {
        let mut values = values.clone();
        let name = take_text(&mut values, self.name);
        let version = take_text(&mut values, self.version);
        let control_plane_replicas = take_text(&mut values, self.control_plane_replicas);
        let pool = |mut values: Value| {
            let replicas = take_text(&mut values, self.replicas);
            Pool { replicas, rest: fingerprint(without_empty_maps(values)) }
        };
        let pools = match take(&mut values, self.pools) {
            Some(Value::Object(pools)) => {
                // A null removes a pool that the chart has by default.
                let kept = pools.into_iter().filter(|(_, it)| !it.is_null());
                Some(kept.map(|(name, it)| (name, pool(it))).collect())
            }
            Some(Value::Array(pools)) => {
                let mut by_name = BTreeMap::new();
                for mut values in pools {
                    let name = take_text(&mut values, &["/name"]).unwrap_or_default();
                    let Pool { replicas, rest } = pool(values);
                    // Two pools may have one name by mistake, and a change to either must show.
                    let earlier = by_name.remove(&name).map(|it: Pool| (it.replicas, it.rest));
                    by_name.insert(name, Pool { replicas, rest: fingerprint((rest, earlier)) });
                }
                Some(by_name)
            }
            _ => take_text(&mut values, self.workers).map(|replicas| {
                BTreeMap::from([("workers".to_owned(), Pool { replicas: Some(replicas), rest: 0 })])
            }),
        };
        self.add_ons.iter().for_each(|pointer| _ = take(&mut values, &[pointer]));
        (
            name,
            Shape { version, control_plane_replicas, pools, rest: fingerprint(without_empty_maps(values)) },
        )
    }
}

fn take(values: &mut Value, pointers: &[&str]) -> Option<Value> {
    pointers.iter().find_map(|pointer| {
        let (parent, key) = pointer.rsplit_once('/')?;
        values.pointer_mut(parent)?.as_object_mut()?.remove(key).filter(|it| !it.is_null() && it != "")
    })
}

fn take_text(values: &mut Value, pointers: &[&str]) -> Option<String> {
    take(values, pointers).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

/// Drops empty maps, so that a map whose fields were all taken out equals a missing one.
fn without_empty_maps(value: Value) -> Option<Value> {
    let Value::Object(members) = value else { return Some(value).filter(|it| !it.is_null()) };
    let kept = members.into_iter().filter_map(|(key, member)| Some((key, without_empty_maps(member)?)));
    Some(serde_json::Map::from_iter(kept)).filter(|it| !it.is_empty()).map(Value::Object)
}
