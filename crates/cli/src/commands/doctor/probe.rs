//! Sends a policy one [probe](kit::probe), through its webhook as any request comes, or straight to one replica.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use kit::json::Json;
use kit::probe::{Cause, Fact, KIND, PING_LABEL};
use kit::text::printable;
use serde_json::{Value, json};

use super::installed::Installed;
use super::server::{Pod, Server};
use crate::cluster::api::{Api, Reply};
use crate::input::problem::MAX_TEXT;

/// A policy that can be probed, with a namespace that its webhook selects.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub installed: &'a Installed,
    pub namespace: &'a str,
}

#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// The API server chooses the replica, and verifies its certificate.
    Webhook,
    /// The probe goes through the API server's pod proxy, which verifies no certificate.
    Replica(&'a Server, &'a Pod),
}

pub type Outcome = Result<Answered, Silence>;

pub struct Answered {
    pub time: Duration,
    pub version: String,
    pub unreadable: Vec<(Cause, String)>,
    /// How many objects of each resource the server's lists hold.
    pub counts: BTreeMap<String, usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Silence {
    /// The webhook failed open, and then the API server gives no reason.
    Admitted,
    TimedOut,
    /// The call failed or the server refused, for this reason.
    Refused(String),
    /// The API server's proxy did not pass the probe on to the replica, for this reason.
    Unreachable(String),
}

/// Checks that the webhook reaches the policy, without making the policy look anything up.
pub fn ping(api: &Api, target: Target<'_>) -> Result<Outcome> {
    through_webhook(api, target, &pod_template(target, json!({PING_LABEL: "true"})))
}

pub fn send(api: &Api, route: Route<'_>, target: Target<'_>) -> Result<Outcome> {
    let probe = pod_template(target, json!({}));
    match route {
        Route::Webhook => through_webhook(api, target, &probe),
        Route::Replica(server, pod) => Ok(to_replica(api, server, pod, target, &probe)),
    }
}

fn pod_template(target: Target<'_>, labels: Value) -> Value {
    let metadata = json!({"name": target.installed.name, "labels": labels});
    let pod = json!({"spec": {"containers": [{"name": "probe", "image": "never-run"}]}});
    json!({"apiVersion": "v1", "kind": KIND.name, "metadata": metadata, "template": pod})
}

fn through_webhook(api: &Api, Target { installed, namespace }: Target<'_>, probe: &Value) -> Result<Outcome> {
    let start = Instant::now();
    let reply = api.dry_run(&format!("/api/v1/namespaces/{namespace}/{}", KIND.plural), probe);
    let time = start.elapsed();
    let reply = reply.map_err(|refusal| anyhow!("cannot send a probe: {}", refusal.cause))?;
    // Another engine may refuse the PodTemplate, and the answer still comes with that refusal.
    if let Some(answered) = answer_in(reply.warnings.iter().map(String::as_str), time) {
        return Ok(Ok(answered));
    }
    let message =
        reply.body.as_ref().and_then(|status| status.root().get("message").as_str()).unwrap_or_default();
    let reason = message.split_once(&format!("{}\"", installed.webhook_name())).map(|(_, reason)| reason);
    Ok(Err(match reason {
        None if reply.status >= 300 => {
            bail!("a probe did not get as far as {}: {}", installed.name, printable(message, MAX_TEXT))
        }
        _ if time >= installed.timeout() => Silence::TimedOut,
        Some(reason) => Silence::Refused(reason.trim_start_matches([':', ' ']).to_owned()),
        None => Silence::Admitted,
    }))
}

fn to_replica(api: &Api, server: &Server, pod: &Pod, target: Target<'_>, probe: &Value) -> Outcome {
    let review = json!({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "request": {
        "uid": "bulkhead-doctor",
        "kind": {"group": "", "version": "v1", "kind": KIND.name},
        "resource": {"group": "", "version": "v1", "resource": KIND.plural},
        "operation": "CREATE",
        "namespace": target.namespace,
        "userInfo": {"username": "bulkhead-doctor"},
        "object": probe,
        "dryRun": true,
    }});
    let start = Instant::now();
    let path = format!("validate/{}", target.installed.id_on_server());
    let reply = through_proxy(api, server, pod, &path, &review, target.installed.timeout())?;
    let time = start.elapsed();
    let body = reply.body.as_ref().map_or(Json::MISSING, |body| body.root());
    let warnings = body.at("response.warnings").items().filter_map(|warning| warning.as_str());
    answer_in(warnings, time).ok_or_else(|| {
        let message =
            [body.at("response.status.message"), body.get("message")].into_iter().find_map(Json::as_str);
        Silence::Refused(
            message.map_or_else(|| format!("the answer had the status {}", reply.status), str::to_owned),
        )
    })
}

/// Asks the replica for a path that does not exist, which it answers even while all its workers are waiting.
pub fn reach(api: &Api, server: &Server, pod: &Pod) -> Result<(), Silence> {
    through_proxy(api, server, pod, "bulkhead-doctor", &json!({}), Duration::from_secs(10)).map(drop)
}

fn through_proxy(
    api: &Api,
    server: &Server,
    pod: &Pod,
    path: &str,
    body: &Value,
    timeout: Duration,
) -> Result<Reply, Silence> {
    let path =
        format!("/api/v1/namespaces/{}/pods/https:{}:{}/proxy/{path}", server.namespace, pod.name, pod.port);
    let start = Instant::now();
    let reply = api.post_within(&path, body, timeout).map_err(|refusal| {
        if start.elapsed() >= timeout { Silence::TimedOut } else { Silence::Unreachable(refusal.cause) }
    })?;
    // The API server's own errors are Status objects, and the policy server's are not.
    match reply
        .body
        .as_ref()
        .map(|body| body.root())
        .filter(|body| body.get("kind").as_str() == Some("Status"))
    {
        Some(status) => Err(Silence::Unreachable(status.text_at("message").to_owned())),
        None => Ok(reply),
    }
}

impl Silence {
    /// What the API server or the policy server said, if anything.
    pub fn reason(&self) -> Option<String> {
        match self {
            Self::Admitted => None,
            Self::TimedOut => Some("the call timed out".to_owned()),
            Self::Refused(reason) | Self::Unreachable(reason) => Some(reason.clone()),
        }
    }
}

fn answer_in<'w>(warnings: impl Iterator<Item = &'w str>, time: Duration) -> Option<Answered> {
    let (mut version, mut unreadable, mut counts) = (None, Vec::new(), BTreeMap::new());
    for fact in warnings.filter_map(Fact::parse) {
        match fact {
            Fact::Answered { version: its } => version = Some(its.to_owned()),
            Fact::Unreadable { resource, cause } => unreadable.push((cause, resource.to_owned())),
            Fact::Listed { resource, count } => _ = counts.insert(resource.to_owned(), count),
        }
    }
    Some(Answered { time, version: version?, unreadable, counts })
}

impl<'a> Route<'a> {
    pub fn pod(self) -> Option<&'a str> {
        match self {
            Self::Webhook => None,
            Self::Replica(_, pod) => Some(&pod.name),
        }
    }
}
