//! The machines that an object would lead to. This shares no code with the policy, so that it can check it.

use anyhow::Result;
use kube_binaries::build::{API_SERVER, Build, CONTROLLER_MANAGER, KUBELET, SCHEDULER, minor_of};
use serde_json::Value;

use crate::render;

/// Each static pod, with its section of `clusterConfiguration`.
pub const PODS: [(&str, &str); 3] =
    [(API_SERVER, "apiServer"), (CONTROLLER_MANAGER, "controllerManager"), (SCHEDULER, "scheduler")];

pub type Flags = Vec<(String, String)>;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The first machine of a control plane.
    Founder,
    ControlPlane,
    Worker,
}

pub struct Machine {
    pub role: Role,
    /// A template of no pool has none, and may serve any.
    pub version: Option<String>,
    /// The `spec` of its KubeadmConfig, or null if that is not known.
    pub spec: Value,
}

impl Machine {
    fn new(role: Role, version: &Value, spec: &Value) -> Self {
        Self { role, version: Some(text(version).into()), spec: spec.clone() }
    }

    pub fn control_plane(is_new: bool, version: &Value, spec: &Value) -> Vec<Self> {
        let roles = is_new.then_some(Role::Founder).into_iter().chain([Role::ControlPlane]);
        roles.map(|role| Self::new(role, version, spec)).collect()
    }

    pub fn worker(version: &Value, config: &Value) -> Self {
        let spec = config.pointer("/spec/template/spec").unwrap_or(&config["spec"]);
        Self::new(Role::Worker, version, spec)
    }

    /// The builds that it may run, newest first. A prerelease has none, because it may be older than a removal.
    pub fn builds(&self) -> Vec<&'static Build> {
        let fits = |build: &Build| {
            self.version.as_deref().is_none_or(|version| {
                let release = version.split('+').next().unwrap_or_default();
                !release.contains('-') && minor_of(release) == Some(build.minor)
            })
        };
        Build::all().iter().rev().filter(|build| build.is_probed() && fits(build)).collect()
    }

    /// Its `initConfiguration` or its `joinConfiguration`.
    pub fn node(&self) -> &Value {
        &self.spec[if self.role == Role::Founder { "initConfiguration" } else { "joinConfiguration" }]
    }

    pub fn kubelet_flags(&self) -> Flags {
        flags(&self.node()["nodeRegistration"]["kubeletExtraArgs"])
    }

    /// The flags of every component that it runs.
    pub fn flags(&self) -> Vec<(&'static str, Flags)> {
        let pods = if self.role == Role::Worker { &[] } else { &PODS[..] };
        pods.iter()
            .map(|&(pod, section)| (pod, flags(&self.spec["clusterConfiguration"][section]["extraArgs"])))
            .chain([(KUBELET, self.kubelet_flags())])
            .collect()
    }
}

/// `object` is the case's new or old object.
pub fn of(object: &Value, case: &Value) -> Result<Vec<Machine>> {
    let context = items(&case["context"]);
    let (spec, status) = (&object["spec"], &object["status"]);
    let pool_version = |pool: &Value| pool["spec"]["template"]["spec"]["version"].clone();
    Ok(match text(&object["kind"]) {
        "KubeadmControlPlane" => {
            let initialized =
                status["initialized"] == true || status["initialization"]["controlPlaneInitialized"] == true;
            Machine::control_plane(!initialized, &spec["version"], &spec["kubeadmConfigSpec"])
        }
        "MachineDeployment" | "MachinePool" => {
            let config = context.iter().find(|config| names(object, config)).unwrap_or(&Value::Null);
            vec![Machine::worker(&pool_version(object), config)]
        }
        "KubeadmConfigTemplate" => {
            let pools = context.iter().filter(|pool| is_live_pool(pool) && names(pool, object));
            let mut machines: Vec<_> =
                pools.map(|pool| Machine::worker(&pool_version(pool), object)).collect();
            if machines.is_empty() {
                machines.push(Machine { version: None, ..Machine::worker(&Value::Null, object) });
            }
            machines
        }
        "Cluster" | "ClusterClass" => render::machines(object, context, case["operation"] == "CREATE")?,
        _ => Vec::new(),
    })
}

fn is_live_pool(object: &Value) -> bool {
    matches!(text(&object["kind"]), "MachineDeployment" | "MachinePool") && !is_terminating(object)
}

pub fn is_terminating(object: &Value) -> bool {
    !object["metadata"]["deletionTimestamp"].is_null()
}

fn names(pool: &Value, config: &Value) -> bool {
    let reference = &pool["spec"]["template"]["spec"]["bootstrap"]["configRef"];
    text(&config["kind"]).starts_with("KubeadmConfig")
        && reference["kind"] == config["kind"]
        && reference["name"] == config["metadata"]["name"]
        && pool["metadata"]["namespace"] == config["metadata"]["namespace"]
}

/// Reads the map of v1beta1 or the list of v1beta2.
pub fn flags(arguments: &Value) -> Flags {
    match arguments.as_object() {
        Some(map) => map.iter().map(|(name, value)| (name.clone(), text(value).into())).collect(),
        None => items(arguments)
            .iter()
            .map(|flag| (text(&flag["name"]).into(), text(&flag["value"]).into()))
            .collect(),
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
