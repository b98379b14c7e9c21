//! Tells whether values or a template, which bulkhead cannot render, look like those of a cluster.

use std::collections::HashSet;

use serde_json::Value;

/// Each group lists the words of keys for one thing that a cluster has. An add-on seldom has two of these things.
const SIGNS: [&[&str]; 4] = [
    &["sshauthorizedkey", "sshkeyname", "sshpublickey"],
    &["kubernetesversion", "k8sversion"],
    &["controlplane"],
    &[
        "agentpool",
        "machinedeployment",
        "machinepool",
        "nodegroup",
        "nodepool",
        "workercount",
        "workermachine",
        "workernode",
        "workerpool",
        "workerreplica",
        "workers",
    ],
];
/// Deeper keys belong to a chart's parts, such as the add-ons of a monitoring stack.
const MAX_DEPTH: usize = 4;

const GROUPS: [&str; 5] = [
    "cluster.x-k8s.io",
    "cluster.k8s.io",
    "kubermatic.k8c.io",
    "provisioning.cattle.io",
    "k0rdent.mirantis.com",
];
const KINDS: [&str; 4] = ["Cluster", "ClusterDeployment", "MachineDeployment", "MachinePool"];

/// Whether a chart is named like `capi-aks` or `vsphere-cluster`, and not like `aws-cluster-autoscaler`.
pub fn is_cluster_chart_name(name: &str) -> bool {
    const CLUSTER_API: &str = "capa capg caph capi capm3 capo capv capx capz";
    const PLATFORMS: &str = "aks aws azure eks gcp gke hetzner k0s k3s kamaji kubeadm kubevirt metal3 nutanix openstack proxmox rke2 talos vsphere workload";
    let name = name.replace("cluster-api", "capi");
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let sorts: Option<HashSet<_>> = (name.split('-').filter(|word| !is_in("chart helm template", word)))
        .map(|word| [CLUSTER_API, PLATFORMS, "cluster clusters"].iter().position(|list| is_in(list, word)))
        .collect();
    sorts.is_some_and(|sorts| sorts.len() >= 2)
}

pub fn are_cluster_values(values: &Value) -> bool {
    SIGNS.iter().filter(|words| has_key_with(values, words, MAX_DEPTH)).count() >= 2
}

fn has_key_with(values: &Value, words: &[&str], depth: usize) -> bool {
    let is_sign = |key: &str| {
        let key = key.to_ascii_lowercase().replace(['_', '-'], "");
        // Add-ons have keys such as `celeryWorker`, so the singular counts only by itself.
        let key = if key == "worker" { "workers" } else { &key };
        words.iter().any(|word| key.contains(word))
    };
    // A switch, such as the feature gate `MachinePool`, describes no part of a cluster.
    let mut members = values.as_object().into_iter().flatten().filter(|(_, it)| !it.is_boolean());
    depth > 0 && members.any(|(key, member)| is_sign(key) || has_key_with(member, words, depth - 1))
}

/// Whether a template declares a Cluster, a control plane or a pool. A ytt overlay only mentions the kind.
pub fn is_cluster_template(text: &str) -> bool {
    (GROUPS.iter().any(|group| text.contains(group)) || text.contains("#@overlay/match"))
        && !text.contains("CustomResourceDefinition")
        && names_cluster_kind(text)
}

/// Whether the text sets `kind` to that of a Cluster, a control plane or a pool, in YAML, JSON or a similar language.
pub fn names_cluster_kind(text: &str) -> bool {
    text.split("kind").skip(1).any(|rest| {
        let Some(rest) = rest.trim_start_matches(['"', '\'']).strip_prefix(':') else { return false };
        let mut words =
            rest.trim_start_matches([' ', '"', '\'']).split(|it: char| !it.is_ascii_alphanumeric());
        words.next().is_some_and(|kind| {
            KINDS.contains(&kind) || ["ControlPlane", "MachineTemplate"].iter().any(|it| kind.ends_with(it))
        })
    })
}
