//! The policies that the chart has put into a cluster under either engine, each with its webhook.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result};
use kit::Kind;
use kit::selector::meets;
use serde_json::{Map, Value};

use super::{items, list, read, text};
use crate::cluster::Live;

/// What Kubewarden's controller puts before a policy's name. The standalone engine does the same.
const PREFIX: &str = "clusterwide-";

/// The one by which the chart's webhooks are known.
const PROBE_CONDITION: &str = "no-pod-template-but-its-probe";

pub struct Inventory {
    pub installed: Vec<Installed>,
    /// The policies that a release has and the cluster lacks.
    pub missing: BTreeSet<String>,
    /// The chart's webhooks whose policies have gone.
    pub orphans: BTreeSet<String>,
}

pub struct Installed {
    pub name: String,
    pub policy: String,
    pub engine: &'static str,
    pub mode: String,
    pub settings: Value,
    pub webhook: Option<Value>,
    /// Whether pods with an earlier module or settings may still answer for it.
    pub is_rolling_out: bool,
}

pub fn inventory(live: &Live) -> Result<Inventory> {
    let (mut installed, mut missing) = (Vec::new(), BTreeSet::new());
    let servers = list(live, "/apis/apps/v1/deployments?labelSelector=kubewarden%2Fpolicy-server")?;
    for policy in list(
        live,
        "/apis/policies.kubewarden.io/v1/clusteradmissionpolicies?labelSelector=bulkhead%2Fpolicy",
    )? {
        let siblings = text(&policy["metadata"]["annotations"]["bulkhead/installed"]).split_terminator(',');
        missing.extend(siblings.map(str::to_owned));
        // The policy's own condition `PolicyUniquelyReachable` is false beside any evicted pod too.
        let is_its_server = |server: &&Value| {
            server["metadata"]["labels"]["kubewarden/policy-server"] == policy["spec"]["policyServer"]
        };
        installed.push(Installed {
            is_rolling_out: servers.iter().filter(is_its_server).any(has_earlier_pods),
            name: text(&policy["metadata"]["name"]).to_owned(),
            policy: text(&policy["metadata"]["labels"]["bulkhead/policy"]).to_owned(),
            engine: "kubewarden",
            mode: policy["spec"]["mode"].as_str().unwrap_or("protect").to_owned(),
            settings: policy["spec"]["settings"].clone(),
            webhook: None,
        });
    }
    for deployment in list(live, "/apis/apps/v1/deployments?labelSelector=bulkhead%2Fserver")? {
        let [namespace, name] = ["namespace", "name"].map(|key| text(&deployment["metadata"][key]));
        let files = read(live, &format!("/api/v1/namespaces/{namespace}/configmaps/{name}"))?;
        let entries: Map<String, Value> = serde_json::from_str(text(&files["data"]["policies.yml"]))
            .with_context(|| {
                format!("the ConfigMap {namespace}/{name} is missing or not as the chart wrote it")
            })?;
        installed.extend(entries.iter().map(|(id, entry)| {
            let module = text(&entry["module"]).rsplit('/').next().unwrap_or_default();
            Installed {
                name: id.strip_prefix(PREFIX).unwrap_or(id).to_owned(),
                policy: module.split([':', '@']).next().unwrap_or_default().to_owned(),
                engine: "standalone",
                is_rolling_out: has_earlier_pods(&deployment),
                mode: text(&entry["policyMode"]).to_owned(),
                settings: entry["settings"].clone(),
                webhook: None,
            }
        }));
    }
    let mut orphans = BTreeSet::new();
    for kind in ["mutating", "validating"] {
        let configurations =
            list(live, &format!("/apis/admissionregistration.k8s.io/v1/{kind}webhookconfigurations"))?;
        for webhook in configurations.iter().flat_map(|configuration| items(&configuration["webhooks"])) {
            let is_ours = items(&webhook["matchConditions"]).iter().any(|it| it["name"] == PROBE_CONDITION);
            match installed.iter_mut().find(|it| webhook["name"] == it.webhook_name()) {
                Some(own) => own.webhook = Some(webhook.clone()),
                None => orphans.extend(is_ours.then(|| text(&webhook["name"]).to_owned())),
            }
        }
    }
    missing.retain(|name| installed.iter().all(|it| it.name != *name));
    Ok(Inventory { installed, missing, orphans })
}

fn has_earlier_pods(deployment: &Value) -> bool {
    let count = |key: &str| deployment["status"][key].as_u64().unwrap_or(0);
    count("updatedReplicas") < count("replicas")
}

impl Installed {
    pub fn webhook_name(&self) -> String {
        format!("{PREFIX}{}.kubewarden.admission", self.name)
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.webhook.as_ref().and_then(|it| it["timeoutSeconds"].as_u64()).unwrap_or(10))
    }

    /// Whether a rule of its webhook names the kind. One that is watched by contract is never read.
    pub fn watches(&self, kind: &Kind) -> bool {
        let mut rules = self.webhook.iter().flat_map(|webhook| items(&webhook["rules"]));
        let has = |list: &Value, wanted: &str| items(list).iter().any(|item| item == wanted);
        rules.any(|rule| has(&rule["apiGroups"], kind.group.name) && has(&rule["resources"], kind.plural))
    }

    /// One that its webhook selects: `default` if that will do, so that a narrow role can be enough.
    pub fn namespace_to_probe<'n>(&self, namespaces: &'n [Value]) -> Option<&'n str> {
        let selector = &self.webhook.as_ref()?["namespaceSelector"];
        let open = namespaces.iter().map(|it| &it["metadata"]).filter(|it| it["deletionTimestamp"].is_null());
        let selected = open.filter(|metadata| selects(selector, &metadata["labels"]));
        selected.map(|metadata| text(&metadata["name"])).min_by_key(|name| *name != "default")
    }
}

fn selects(selector: &Value, labels: &Value) -> bool {
    let holds = |expression: &Value| {
        let values: Vec<_> = items(&expression["values"]).iter().map(text).collect();
        meets(labels[text(&expression["key"])].as_str(), text(&expression["operator"]), &values) == Some(true)
    };
    let mut wanted = selector["matchLabels"].as_object().into_iter().flatten();
    wanted.all(|(key, value)| labels[key] == *value) && items(&selector["matchExpressions"]).iter().all(holds)
}
