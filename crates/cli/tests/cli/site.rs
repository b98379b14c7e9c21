//! Objects of Cluster API, in the namespace `fleet`, and changes to them.

use serde_json::{Value, json};

use crate::support::{Desk, Run};

pub fn part(group: &str, kind: &str, name: &str, spec: Value) -> Value {
    let group = [group, "cluster.x-k8s.io"].join(".");
    json!({
        "apiVersion": format!("{}/v1beta2", group.trim_start_matches('.')), "kind": kind,
        "metadata": {"name": name, "namespace": "fleet"}, "spec": spec,
    })
}

pub fn reference(group: &str, kind: &str, name: &str) -> Value {
    json!({"apiGroup": format!("{group}.cluster.x-k8s.io"), "kind": kind, "name": name})
}

pub fn secret(name: &str) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, "namespace": "fleet"}})
}

/// A set of objects that are found by kind. If several have the kind, the last is used.
#[derive(Clone)]
pub struct Site(pub Vec<Value>);

impl Site {
    pub fn plain() -> Self {
        let machines = reference("infrastructure", "OpenStackMachineTemplate", "workers");
        let machine = json!({
            "version": "v1.33.2", "infrastructureRef": machines,
            "bootstrap": {"configRef": reference("bootstrap", "KubeadmConfigTemplate", "workers")},
        });
        let parts = json!({
            "infrastructureRef": reference("infrastructure", "OpenStackCluster", "shop"),
            "controlPlaneRef": reference("controlplane", "KubeadmControlPlane", "shop"),
        });
        let control_plane = json!({"replicas": 3, "version": "v1.33.2", "machineTemplate": {"spec": {"infrastructureRef": machines}}});
        Self(vec![
            part("", "Cluster", "shop", parts),
            part(
                "infrastructure",
                "OpenStackCluster",
                "shop",
                json!({"identityRef": {"name": "cloud-login"}}),
            ),
            part("controlplane", "KubeadmControlPlane", "shop", control_plane),
            part(
                "",
                "MachineDeployment",
                "workers",
                json!({"clusterName": "shop", "replicas": 2, "template": {"spec": machine}}),
            ),
            part(
                "infrastructure",
                "OpenStackMachineTemplate",
                "workers",
                json!({"template": {"spec": {"flavor": "m"}}}),
            ),
            part(
                "bootstrap",
                "KubeadmConfigTemplate",
                "workers",
                json!({"template": {"spec": {"format": "ignition"}}}),
            ),
            secret("cloud-login"),
        ])
    }

    pub fn from_class() -> Self {
        let template = json!({
            "apiVersion": "infrastructure.cluster.x-k8s.io/v1beta2", "kind": "OpenStackClusterTemplate", "name": "standard",
        });
        let class = json!({
            "infrastructure": {"templateRef": template},
            "workers": {"machineDeployments": [{"class": "general"}, {"class": "graphics"}]},
            "variables": [
                {"name": "zone", "required": true},
                {"name": "size", "required": true, "schema": {"openAPIV3Schema": {"default": "m"}}},
            ],
        });
        let topology = json!({
            "classRef": {"name": "standard"}, "version": "v1.33.2", "controlPlane": {"replicas": 1},
            "variables": [{"name": "zone", "value": "a"}, {"name": "size", "value": "l"}],
            "workers": {"machineDeployments": [{"name": "web", "class": "general", "replicas": 2}]},
        });
        let identity = json!({"template": {"spec": {"identityRef": {"name": "cloud-login"}}}});
        Self(vec![
            part("", "ClusterClass", "standard", class),
            part("infrastructure", "OpenStackClusterTemplate", "standard", identity),
            part("", "Cluster", "shop", json!({"topology": topology})),
            secret("cloud-login"),
        ])
    }

    /// Takes the kind and a path, such as `Cluster.spec.topology.variables.0`.
    pub fn set(mut self, path: &str, value: impl Into<Value>) -> Self {
        let mut keys = path.split('.');
        let kind = keys.next().unwrap();
        let object = self.0.iter_mut().rfind(|object| object["kind"] == kind).unwrap();
        *keys.fold(object, |parent, key| match key.parse::<usize>() {
            Ok(index) => &mut parent[index],
            Err(_) => &mut parent[key],
        }) = value.into();
        self
    }

    pub fn with(mut self, object: Value) -> Self {
        self.0.push(object);
        self
    }

    pub fn without(mut self, kind: &str) -> Self {
        self.0.retain(|object| object["kind"] != kind);
        self
    }

    pub fn text(&self) -> String {
        let text: String = self.0.iter().map(|object| format!("---\n{object}\n")).collect();
        // JSON allows these control characters unescaped, and YAML does not.
        text.replace('\u{7f}', r"\u007f").replace('\u{9b}', r"\u009b")
    }

    pub fn check(&self) -> Run {
        Desk::new().with("all.yaml", self.text()).check("all.yaml")
    }

    pub fn desk_after(&self, before: &Self) -> Desk {
        Desk::new().with("old/all.yaml", before.text()).with("new/all.yaml", self.text())
    }

    /// Returns what the plan says of the one cluster that it names, or nothing.
    pub fn effects_after(&self, before: &Self) -> String {
        let stdout = self.desk_after(before).run("check new --base old").stdout;
        stdout.split_once("\n  Cluster fleet/shop: ").map_or("", |(_, effects)| effects.trim_end()).to_owned()
    }

    pub fn after(&self, before: &Self) -> Run {
        self.desk_after(before).check("new --base old")
    }
}
