//! A policy server's Deployment and its pods.

use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::core::v1 as core;
use kube::ResourceExt;

use super::reading::list;
use crate::cluster::Live;

/// What Kubewarden's controller labels a server's Deployment and pods with.
pub const KUBEWARDEN_LABEL: &str = "kubewarden/policy-server";
pub const STANDALONE_LABEL: &str = "bulkhead/server";

pub struct Server {
    pub namespace: String,
    pub deployment: String,
    /// Whether pods with an earlier module or settings may still answer.
    pub is_rolling_out: bool,
    /// Whether the Deployment has a status, so that missing pods are not just a delay.
    pub has_status: bool,
    pub issuer: Issuer,
    /// The pods that are not terminating, or the reason why they cannot be listed.
    pub pods: Result<Vec<Pod>, String>,
}

/// The component that sets the webhooks' CA bundle.
#[derive(Clone, Copy)]
pub enum Issuer {
    Kubewarden,
    CertManager,
    Helm,
}

pub struct Pod {
    pub name: String,
    pub port: String,
    /// This is `None` if the pod is ready.
    pub why_not_ready: Option<String>,
}

impl Server {
    pub fn of(live: &Live, deployment: &Deployment, label: &str) -> Self {
        let namespace = deployment.namespace().unwrap_or_default();
        let selector = deployment.labels().get(label).map(|value| format!("{label}={value}"));
        let pods = list::<core::Pod>(live, &format!("/api/v1/namespaces/{namespace}/pods"), selector);
        let is_staying = |pod: &core::Pod| pod.metadata.deletion_timestamp.is_none();
        let status = deployment.status.clone().unwrap_or_default();
        let pod_annotations =
            deployment.spec.as_ref().and_then(|it| it.template.metadata.as_ref()?.annotations.as_ref());
        Self {
            namespace,
            deployment: deployment.name_any(),
            is_rolling_out: status.updated_replicas.unwrap_or(0) < status.replicas.unwrap_or(0),
            has_status: status.observed_generation.unwrap_or(0) > 0,
            issuer: match pod_annotations.and_then(|it| it.get("bulkhead/certificate")) {
                _ if label == KUBEWARDEN_LABEL => Issuer::Kubewarden,
                Some(issuer) if issuer == "cert-manager" => Issuer::CertManager,
                _ => Issuer::Helm,
            },
            pods: pods
                .map(|pods| pods.into_iter().filter(is_staying).map(Pod::of).collect())
                .map_err(|error| format!("{error:#}")),
        }
    }

    /// A PolicyServer for which Kubewarden's controller has made no Deployment.
    pub fn without_deployment(policy_server: &str) -> Self {
        Self {
            namespace: String::new(),
            deployment: format!("policy-server-{policy_server}"),
            is_rolling_out: false,
            has_status: false,
            issuer: Issuer::Kubewarden,
            pods: Ok(Vec::new()),
        }
    }

    pub fn ready_pods(&self) -> impl Iterator<Item = &Pod> {
        self.pods.iter().flatten().filter(|pod| pod.why_not_ready.is_none())
    }

    /// Returns the reason why each unready pod is not ready.
    pub fn unready_pods(&self) -> Vec<String> {
        let why = |pod: &Pod| Some(format!("{} is not ready ({})", pod.name, pod.why_not_ready.as_ref()?));
        self.pods.iter().flatten().filter_map(why).collect()
    }

    /// Builds a kubectl command for the Deployment, such as `logs`.
    pub fn kubectl(&self, verb: &str) -> String {
        let namespace = if self.namespace.is_empty() { "<Kubewarden's namespace>" } else { &self.namespace };
        format!("`kubectl --namespace {namespace} {verb} deployment/{}`", self.deployment)
    }
}

impl Pod {
    fn of(pod: core::Pod) -> Self {
        let name = pod.name_any();
        let (containers, status) = (pod.spec.unwrap_or_default().containers, pod.status.unwrap_or_default());
        let mut variables = containers.into_iter().flat_map(|container| container.env.unwrap_or_default());
        let port = variables.find(|variable| variable.name == "KUBEWARDEN_PORT").and_then(|it| it.value);
        let is_ready =
            status.conditions.iter().flatten().any(|it| it.type_ == "Ready" && it.status == "True");
        let waiting =
            status.container_statuses.into_iter().flatten().find_map(|it| it.state?.waiting?.reason);
        let reason = waiting.or(status.reason).or(status.phase);
        Self {
            name,
            port: port.and_then(|port| port.parse::<u16>().ok()).unwrap_or(8443).to_string(),
            why_not_ready: (!is_ready).then(|| reason.unwrap_or_else(|| "Unknown".to_owned())),
        }
    }
}
