//! The variable `builtin`, both as a model for any Cluster and as the value for one. Fields that only some releases of
//! Cluster API provide are unknown in both.

use std::rc::Rc;

use gotemplate::GAP;
use gotemplate::exact::Datum;
use gotemplate::model::Presence::{Certain, Elsewhere, Optional};
use gotemplate::model::{Key, Model};
use kit::json::Json;
use shapes::capi::class::class_name_in;

use crate::cluster::defers_upgrades;
use crate::values::string;
use crate::{Class, Cluster, Role};

const GROUPS: [(Role, &str); 3] = [
    (Role::ControlPlane, "controlPlane"),
    (Role::MachineDeployment, "machineDeployment"),
    (Role::MachinePool, "machinePool"),
];
const NAME: Model = Model::Text { may_be_empty: false };

pub(crate) fn model(class: &Class<'_>, role: Role) -> Model {
    let open = |keys| Model::object(keys, true);
    let names = |names: &[&str]| Vec::from_iter(names.iter().map(|name| Key::new(name, Certain, NAME)));
    let with = |mut keys: Vec<Key>, more: &[Key]| {
        keys.extend_from_slice(more);
        open(keys)
    };
    let any = |name| Key::new(name, Certain, Model::Any);
    let holding = |name, key| Key::new(name, Certain, open(vec![key]));
    let reference = |name| holding(name, Key::new("name", Certain, NAME));
    let blocks = |name| Key::new(name, Optional, Model::List { items: Rc::new(NAME), at_least: 1 });
    let replicas = Key::new("replicas", Optional, Model::Number { may_be_zero: true });

    let network =
        vec![Key::new("serviceDomain", Optional, NAME), blocks("pods"), blocks("services"), any("ipFamily")];
    let topology = with(names(&["version", "class"]), &[any("classNamespace"), any("classRef")]);
    let cluster = with(
        names(&["name", "namespace", "uid"]),
        &[
            any("metadata"),
            Key::new("topology", Certain, topology),
            Key::new("network", Optional, open(network)),
        ],
    );
    let presence = if class.control_plane_has_machines() { Certain } else { Elsewhere };
    let machines = Key { presence, ..holding("machineTemplate", reference("infrastructureRef")) };
    let control_plane = with(names(&["name", "version"]), &[any("metadata"), replicas.clone(), machines]);
    let pool = with(
        names(&["name", "topologyName", "class", "version"]),
        &[
            any("metadata"),
            replicas,
            holding("bootstrap", reference("configRef")),
            reference("infrastructureRef"),
        ],
    );
    let groups = GROUPS.map(|(owner, name)| {
        let model = if owner == Role::ControlPlane { &control_plane } else { &pool };
        Key::new(name, if owner == role { Certain } else { Elsewhere }, model.clone())
    });
    with(vec![Key::new("cluster", Certain, cluster)], &groups)
}

/// The builtin variables that all templates of one Cluster share.
pub(crate) struct Builtins {
    cluster: Datum,
    version: Datum,
    pool_version: Datum,
    has_machines: bool,
}

impl Builtins {
    /// An empty name or namespace is one that is not known.
    pub fn new(class: &Class<'_>, spec: Json<'_>, [namespace, name]: [&str; 2]) -> Self {
        let topology = spec.get("topology");
        // Cluster API's webhook adds the `v`.
        let version = match topology.text_at("version") {
            "" => Datum::Unknown,
            version => string(&["v", version.strip_prefix('v').unwrap_or(version)].concat()),
        };
        let class_name = name_or_gap(class_name_in(topology).unwrap_or_default());
        let cluster = Datum::open_map([
            ("name", name_or_gap(name)),
            ("namespace", name_or_gap(namespace)),
            ("uid", name_or_gap("")),
            ("topology", Datum::open_map([("version", version.clone()), ("class", class_name)])),
            ("network", network(spec.get("clusterNetwork"))),
        ]);
        let pool_version = if defers_upgrades(topology) { Datum::Unknown } else { version.clone() };
        Self { cluster, version, pool_version, has_machines: class.control_plane_has_machines() }
    }

    /// `entry` is the entry of the control plane or the pool in the Cluster's topology.
    pub fn of_target(&self, role: Role, entry: Json<'_>) -> Datum {
        let generated = || name_or_gap("");
        let holding = |key: &str, value| Datum::open_map([(key, value)]);
        let reference = || holding("name", generated());
        let replicas = match entry.get("replicas") {
            replicas if replicas.is_null() && entry.as_str().is_none() => Datum::Absent,
            replicas => replicas.as_i64().map_or(Datum::Unknown, |count| Datum::Float(count as f64)),
        };
        let mut own = vec![("name", generated()), ("replicas", replicas)];
        if role == Role::ControlPlane {
            let machines =
                if self.has_machines { holding("infrastructureRef", reference()) } else { Datum::Absent };
            own.extend([("version", self.version.clone()), ("machineTemplate", machines)]);
        } else {
            own.extend([
                ("version", self.pool_version.clone()),
                ("topologyName", name_or_gap(entry.text_at("name"))),
                ("class", name_or_gap(entry.text_at("class"))),
                ("bootstrap", holding("configRef", reference())),
                ("infrastructureRef", reference()),
            ]);
        }
        let own = Datum::open_map(own);
        let groups =
            GROUPS.map(|(owner, name)| (name, if owner == role { own.clone() } else { Datum::Absent }));
        Datum::open_map(groups.into_iter().chain([("cluster", self.cluster.clone())]))
    }
}

/// Which of the Cluster's fields a set of patches can read through [`Builtins`].
pub(crate) struct BuiltinReads {
    pub has_any: bool,
    name: bool,
    namespace: bool,
    version: bool,
    pool_version: bool,
    network: bool,
    network_members: [bool; 3],
    replicas: bool,
    pool_name: bool,
}

/// Says whether the patches read anything at, above or below a path.
type Touches<'t> = &'t dyn Fn(&[&str]) -> bool;

const NETWORK_MEMBERS: [&str; 3] = ["serviceDomain", "pods", "services"];

impl BuiltinReads {
    pub fn new(roles: &[Role], touches: Touches<'_>) -> Self {
        let own = |key| {
            GROUPS.iter().any(|(role, group)| roles.contains(role) && touches(&["builtin", group, key]))
        };
        Self {
            has_any: touches(&["builtin"]),
            name: touches(&["builtin", "cluster", "name"]),
            namespace: touches(&["builtin", "cluster", "namespace"]),
            version: own("version") || touches(&["builtin", "cluster", "topology", "version"]),
            pool_version: own("version") && roles != [Role::ControlPlane],
            network: touches(&["builtin", "cluster", "network"]),
            network_members: NETWORK_MEMBERS.map(|key| touches(&["builtin", "cluster", "network", key])),
            replicas: own("replicas"),
            pool_name: own("topologyName"),
        }
    }

    /// Whether the Cluster's name or namespace is read.
    pub fn has_names(touches: Touches<'_>) -> bool {
        touches(&["builtin", "cluster", "name"]) || touches(&["builtin", "cluster", "namespace"])
    }

    /// Two Clusters of a ClusterClass that agree in these, and in [`Self::inputs_of_entry`], give the same builtins.
    pub fn inputs_of_cluster<'a>(&self, cluster: Cluster<'a>) -> Vec<&'a str> {
        let names = [(self.name, cluster.name), (self.namespace, cluster.namespace)];
        let mut inputs: Vec<_> =
            names.into_iter().filter(|(is_read, _)| *is_read).map(|(_, it)| it).collect();
        if self.version {
            let topology = cluster.spec.get("topology");
            let is_deferred = self.pool_version && defers_upgrades(topology);
            inputs.extend([topology.text_at("version"), if is_deferred { "deferred" } else { "" }]);
        }
        if self.network {
            let given = cluster.spec.get("clusterNetwork");
            inputs.push(match network(given) {
                Datum::Absent => "absent",
                Datum::Unknown => "unknown",
                _ => "set",
            });
            let read = NETWORK_MEMBERS.into_iter().zip(self.network_members).filter(|(_, is_read)| *is_read);
            inputs.extend(read.map(|(key, _)| given.get(key).source()));
        }
        inputs
    }

    /// `entry` is the entry of the control plane or the pool in the Cluster's topology.
    pub fn inputs_of_entry<'a>(&self, entry: Json<'a>) -> [&'a str; 2] {
        [(self.replicas, "replicas"), (self.pool_name, "name")]
            .map(|(is_read, key)| if is_read { entry.get(key).source() } else { "" })
    }
}

/// No real name contains `$`, so a name that does is a variable that is yet to be filled in.
fn name_or_gap(name: &str) -> Datum {
    if name.is_empty() || name.contains('$') { Datum::text(&GAP.to_string()) } else { Datum::text(name) }
}

fn network(network: Json<'_>) -> Datum {
    let blocks = |key| match network.get(key).get("cidrBlocks") {
        blocks if blocks.as_str().is_some() || network.get(key).as_str().is_some() => Datum::Unknown,
        blocks if blocks.items().next().is_none() => Datum::Absent,
        blocks => Datum::list(blocks.items().filter_map(Json::as_str).map(string).collect()),
    };
    let domain =
        Some(network.text_at("serviceDomain")).filter(|it| !it.is_empty()).map_or(Datum::Absent, string);
    let members = [("serviceDomain", domain), ("pods", blocks("pods")), ("services", blocks("services"))];
    match members.iter().all(|(_, member)| matches!(member, Datum::Absent)) {
        true if network.is_null() => Datum::Absent,
        // Up to Cluster API v1.10, an empty network is still present and holds `ipFamily`.
        true => Datum::Unknown,
        false => Datum::open_map(members),
    }
}
