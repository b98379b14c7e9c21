//! The policies that the chart has put into a cluster under either engine, each with its webhook.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use k8s_openapi::api::admissionregistration::v1::ValidatingWebhook;
use k8s_openapi::api::apps::v1::Deployment;
use k8s_openapi::api::core::v1::{ConfigMap, Namespace};
use kit::Kind;
use kube::ResourceExt;
use kube::api::ObjectMeta;
use kube::core::{Selector, SelectorExt};
use serde::Deserialize;
use serde_json::Value;

use super::reading::{get, list};
use super::release::Release;
use super::server::{KUBEWARDEN_LABEL, STANDALONE_LABEL, Server};
use crate::cluster::Live;

/// The prefixes of a policy's webhook name, the preferred one first. Kubewarden has used the first since v1.37.2, and
/// both exist during an upgrade. The standalone engine uses the second.
const PREFIXES: [&str; 2] = ["kw.cap.", "clusterwide-"];
const SUFFIX: &str = ".kubewarden.admission";

/// The name suffix of a policy's twin, which is a second webhook for the deletions that fail closed.
const CLOSED_TWIN: &str = ".if-server-down.annotate-with-bulkhead-skip-to-pass";
/// This precedes the suffix in the name of a second twin, which selects only labelled Namespaces.
const IN_LABELLED_NAMESPACE: &str = ".in-protected-namespace";

/// The match condition that identifies the chart's webhooks.
const PROBE_CONDITION: &str = "no-pod-template-but-its-probe";
/// The condition by which a webhook leaves some deletions to its twin.
const LEAVES_TO_TWIN: &str = "fails-open";
/// The condition by which a webhook that protects only some namespaces leaves out cluster-scoped objects.
const ONLY_NAMESPACED: &str = "in-a-namespace";

pub struct Inventory {
    pub installed: Vec<Installed>,
    /// The policies that a release has and the cluster lacks.
    pub missing: BTreeSet<String>,
    /// The chart's webhooks whose policies have gone.
    pub orphans: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Installed {
    pub name: String,
    pub policy: String,
    pub engine: &'static str,
    pub mode: String,
    pub settings: Value,
    pub webhook: Option<ValidatingWebhook>,
    pub server: Arc<Server>,
    pub release: Release,
}

#[derive(Clone, Deserialize)]
struct ClusterAdmissionPolicy {
    metadata: ObjectMeta,
    spec: PolicySpec,
}

/// The spec of a ClusterAdmissionPolicy, or an entry of the standalone engine's `policies.yml`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PolicySpec {
    module: String,
    #[serde(alias = "policyMode")]
    mode: Option<String>,
    policy_server: String,
    settings: Value,
}

impl PolicySpec {
    fn mode(&self) -> String {
        self.mode.as_deref().unwrap_or("protect").to_owned()
    }
}

pub fn inventory(live: &Live) -> Result<Inventory> {
    let webhooks = webhooks(live)?;
    let (mut installed, mut missing) = under_kubewarden(live, &webhooks)?;
    installed.extend(standalone(live, &webhooks)?);
    missing.retain(|name| installed.iter().all(|it| it.name != *name));

    let has_policy = |name: &String| installed.iter().any(|it| webhook_names(&it.name).contains(name));
    let ours = webhooks.into_iter().filter(|webhook| has_condition(webhook, PROBE_CONDITION));
    let orphans = ours.map(|webhook| webhook.name).filter(|name| !has_policy(name)).collect();
    Ok(Inventory { installed, missing, orphans })
}

/// A mutating webhook has all the fields of a validating one, so one type reads both.
fn webhooks(live: &Live) -> Result<Vec<ValidatingWebhook>> {
    #[derive(Clone, Deserialize)]
    struct Configuration {
        #[serde(default)]
        webhooks: Vec<ValidatingWebhook>,
    }
    let mut webhooks = Vec::new();
    for kind in ["mutating", "validating"] {
        let collection = format!("/apis/admissionregistration.k8s.io/v1/{kind}webhookconfigurations");
        webhooks
            .extend(list::<Configuration>(live, &collection, None)?.into_iter().flat_map(|it| it.webhooks));
    }
    Ok(webhooks)
}

/// Returns the policy objects that exist, and the names of all the policies that their releases should have.
fn under_kubewarden(
    live: &Live,
    webhooks: &[ValidatingWebhook],
) -> Result<(Vec<Installed>, BTreeSet<String>)> {
    const POLICY_LABEL: &str = "bulkhead/policy";
    let deployments = deployments(live, KUBEWARDEN_LABEL)?;
    let policies: Vec<ClusterAdmissionPolicy> = list(
        live,
        "/apis/policies.kubewarden.io/v1/clusteradmissionpolicies",
        Some(POLICY_LABEL.to_owned()),
    )?;
    let mut installed = Vec::new();
    for server_name in BTreeSet::from_iter(policies.iter().map(|it| &it.spec.policy_server)) {
        let deployment = deployments.iter().find(|it| it.labels().get(KUBEWARDEN_LABEL) == Some(server_name));
        let server = Arc::new(match deployment {
            Some(deployment) => Server::of(live, deployment, KUBEWARDEN_LABEL),
            None => Server::without_deployment(server_name),
        });
        for ClusterAdmissionPolicy { metadata, spec } in
            policies.iter().filter(|it| it.spec.policy_server == *server_name)
        {
            let name = metadata.name.clone().unwrap_or_default();
            installed.push(Installed {
                webhook: find_webhook(webhooks, &name),
                name,
                policy: metadata
                    .labels
                    .as_ref()
                    .and_then(|it| it.get(POLICY_LABEL))
                    .cloned()
                    .unwrap_or_default(),
                engine: "kubewarden",
                mode: spec.mode(),
                settings: spec.settings.clone(),
                server: Arc::clone(&server),
                release: Release::of(metadata, &spec.module),
            });
        }
    }
    let lists = policies.iter().filter_map(|it| it.metadata.annotations.as_ref()?.get("bulkhead/installed"));
    Ok((installed, lists.flat_map(|names| names.split_terminator(',')).map(str::to_owned).collect()))
}

fn standalone(live: &Live, webhooks: &[ValidatingWebhook]) -> Result<Vec<Installed>> {
    let mut installed = Vec::new();
    for deployment in deployments(live, STANDALONE_LABEL)? {
        let server = Arc::new(Server::of(live, &deployment, STANDALONE_LABEL));
        let (namespace, name) = (&server.namespace, &server.deployment);
        let files: Option<ConfigMap> =
            get(live, &format!("/api/v1/namespaces/{namespace}/configmaps/{name}"))?;
        let file = files.and_then(|it| it.data?.remove("policies.yml")).unwrap_or_default();
        let entries: BTreeMap<String, PolicySpec> = serde_json::from_str(&file).with_context(|| {
            format!("the ConfigMap {namespace}/{name} is missing or not as the chart wrote it")
        })?;
        for (id, entry) in entries {
            let name = id.strip_prefix(PREFIXES[1]).unwrap_or(&id);
            let file = entry.module.rsplit('/').next().unwrap_or_default();
            let policy = Installed {
                name: name.to_owned(),
                policy: file.split([':', '@']).next().unwrap_or_default().to_owned(),
                engine: "standalone",
                mode: entry.mode(),
                webhook: find_webhook(webhooks, name),
                server: Arc::clone(&server),
                release: Release::of(&deployment.metadata, &entry.module),
                settings: entry.settings,
            };
            // Under the standalone engine, a twin is only a webhook that leads to the same policy entry.
            let has_second_twin =
                catalog::find(&policy.policy).is_some_and(|it| it.policy.fails_closed_in.is_some());
            let twins = [("", true), (IN_LABELLED_NAMESPACE, has_second_twin)].map(|(infix, is_declared)| {
                let name = format!("{name}{infix}{CLOSED_TWIN}");
                let webhook = find_webhook(webhooks, &name);
                (webhook.is_some() || is_declared && policy.has_closed_twin()).then(|| Installed {
                    webhook,
                    name,
                    ..policy.clone()
                })
            });
            installed.push(policy);
            installed.extend(twins.into_iter().flatten());
        }
    }
    Ok(installed)
}

fn deployments(live: &Live, label: &str) -> Result<Vec<Deployment>> {
    list(live, "/apis/apps/v1/deployments", Some(label.to_owned()))
}

fn webhook_names(policy: &str) -> [String; 2] {
    PREFIXES.map(|prefix| format!("{prefix}{policy}{SUFFIX}"))
}

fn find_webhook(webhooks: &[ValidatingWebhook], policy: &str) -> Option<ValidatingWebhook> {
    webhook_names(policy).iter().find_map(|name| webhooks.iter().find(|it| it.name == *name)).cloned()
}

fn has_condition(webhook: &ValidatingWebhook, name: &str) -> bool {
    webhook.match_conditions.iter().flatten().any(|condition| condition.name == name)
}

impl Installed {
    /// The name under which it is reported, which twins share with their policy.
    pub fn shown_name(&self) -> &str {
        let name = self.name.strip_suffix(CLOSED_TWIN).unwrap_or(&self.name);
        name.strip_suffix(IN_LABELLED_NAMESPACE).unwrap_or(name)
    }

    pub fn is_closed_twin(&self) -> bool {
        self.name.ends_with(CLOSED_TWIN)
    }

    pub fn has_conditions(&self) -> bool {
        self.webhook.as_ref().is_some_and(|webhook| has_condition(webhook, PROBE_CONDITION))
    }

    pub fn has_closed_twin(&self) -> bool {
        self.webhook.as_ref().is_some_and(|webhook| has_condition(webhook, LEAVES_TO_TWIN))
    }

    pub fn webhook_name(&self) -> &str {
        self.webhook.as_ref().map_or("", |webhook| &webhook.name)
    }

    /// Returns the policy's id on the policy server.
    pub fn id_on_server(&self) -> &str {
        self.webhook_name().trim_end_matches(SUFFIX)
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(
            self.webhook.as_ref().and_then(|it| it.timeout_seconds?.try_into().ok()).unwrap_or(10),
        )
    }

    /// Whether a rule of its webhook names the kind. A kind that is watched only by contract is never read, so need not
    /// match.
    pub fn watches(&self, kind: &Kind) -> bool {
        let mut rules = self.webhook.iter().flat_map(|webhook| webhook.rules.iter().flatten());
        let has = |list: &Option<Vec<String>>, wanted: &str| list.iter().flatten().any(|item| item == wanted);
        rules.any(|rule| has(&rule.api_groups, kind.group.name) && has(&rule.resources, kind.plural))
    }

    /// Picks a namespace that its webhook selects: `default` if that will do, so that a narrow role can be enough.
    pub fn namespace_to_probe<'n>(&self, namespaces: &'n [Namespace]) -> Option<&'n str> {
        let open = self.selected(namespaces).filter(|it| it.metadata.deletion_timestamp.is_none());
        open.filter_map(|it| it.metadata.name.as_deref()).min_by_key(|name| *name != "default")
    }

    /// The Namespaces that its webhook selects.
    pub fn selected<'n>(&self, namespaces: &'n [Namespace]) -> impl Iterator<Item = &'n Namespace> + use<'n> {
        let selector = self.webhook.as_ref().map(|it| it.namespace_selector.clone().unwrap_or_default());
        let selector = selector.and_then(|it| Selector::try_from(it).ok());
        namespaces
            .iter()
            .filter(move |namespace| selector.as_ref().is_some_and(|it| it.matches(namespace.labels())))
    }

    pub fn takes_cluster_scoped(&self) -> bool {
        self.webhook.as_ref().is_some_and(|webhook| !has_condition(webhook, ONLY_NAMESPACED))
    }
}
