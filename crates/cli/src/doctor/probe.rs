//! Sends a policy its [probe](kit::probe), through the API server as any request comes.

use std::collections::{BTreeMap, BTreeSet};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use kit::probe::{Cause, Fact};
use kit::text::printable;
use serde_json::json;

use super::installed::Installed;
use super::{items, read};
use crate::catalogue;
use crate::cluster::{Live, root};
use crate::problem::MAX_TEXT;

/// Far longer than a healthy list lags.
const PATIENCE: Duration = Duration::from_secs(2);

/// The API server's latest count of each resource, which the probes of all policies share.
pub type Census = BTreeMap<String, usize>;

pub struct Probed {
    /// Of the probe that started the server's lists, whether or not it was answered.
    pub first_time: Duration,
    pub answer: Result<Answered, Silence>,
}

pub struct Answered {
    pub time: Duration,
    pub version: String,
    unreadable: Vec<(Cause, String)>,
    counts: BTreeMap<String, usize>,
    /// The resources of which the server's list stays apart from the cluster.
    pub stale: BTreeSet<String>,
}

pub enum Silence {
    Admitted,
    TimedOut,
    /// With the API server's reason.
    Refused(String),
}

impl Answered {
    pub fn unreadable(&self, cause: Cause) -> BTreeSet<String> {
        self.unreadable
            .iter()
            .filter(|(its, _)| *its == cause)
            .map(|(_, resource)| resource.clone())
            .collect()
    }
}

/// The second answer counts, since the first may have waited for lists.
pub fn run(live: &Live, installed: &Installed, namespace: &str, census: &mut Census) -> Result<Probed> {
    let start = Instant::now();
    let _first = send(live, installed, namespace)?;
    let first_time = start.elapsed();
    let mut answer = send(live, installed, namespace)?;
    if let Ok(answered) = &mut answer {
        let apart = differences(live, answered, census);
        if !apart.is_empty() {
            sleep(PATIENCE);
            let still_apart = send(live, installed, namespace)?
                .map(|it| differences(live, &it, census))
                .unwrap_or_default();
            // A list whose count moves is keeping up with a busy cluster.
            answered.stale = apart.intersection(&still_apart).map(|(resource, _)| resource.clone()).collect();
        }
    }
    Ok(Probed { first_time, answer })
}

fn send(live: &Live, installed: &Installed, namespace: &str) -> Result<Result<Answered, Silence>> {
    let pod = json!({"spec": {"containers": [{"name": "probe", "image": "never-run"}]}});
    let probe = json!({"apiVersion": "v1", "kind": kit::probe::KIND.name, "metadata": {"name": installed.name}, "template": pod});
    let start = Instant::now();
    let reply =
        live.api.dry_run(&format!("/api/v1/namespaces/{namespace}/{}", kit::probe::KIND.plural), &probe);
    let time = start.elapsed();
    let reply = reply.map_err(|refusal| anyhow!("cannot send a probe: {}", refusal.cause))?;

    let (mut version, mut unreadable, mut counts) = (None, Vec::new(), BTreeMap::new());
    for fact in reply.warnings.iter().filter_map(|warning| Fact::parse(warning)) {
        match fact {
            Fact::Answered { version: its } => version = Some(its.to_owned()),
            Fact::Unreadable { resource, cause } => unreadable.push((cause, resource.to_owned())),
            Fact::Listed { resource, count } => _ = counts.insert(resource.to_owned(), count),
        }
    }
    // Another engine may refuse the PodTemplate, and the answer still comes with that refusal.
    if let Some(version) = version {
        return Ok(Ok(Answered { time, version, unreadable, counts, stale: BTreeSet::new() }));
    }
    let message =
        reply.body.as_ref().and_then(|status| status.root().get("message").as_str()).unwrap_or_default();
    let reason = message.split_once(&format!("{}\"", installed.webhook_name())).map(|(_, reason)| reason);
    Ok(Err(match reason {
        None if reply.status >= 300 => {
            bail!("a probe did not get as far as {}: {}", installed.name, printable(message, MAX_TEXT))
        }
        _ if time >= installed.timeout() => Silence::TimedOut,
        Some(reason) => {
            Silence::Refused(reason.trim_start_matches([':', ' ']).replace(&installed.name, "<policy>"))
        }
        None => Silence::Admitted,
    }))
}

/// The policy server's count of each resource that the API server counts otherwise. The census can only clear a
/// count: a difference from it may be its own age, so the API server is asked again.
fn differences(live: &Live, answered: &Answered, census: &mut Census) -> BTreeSet<(String, usize)> {
    let mut apart = BTreeSet::new();
    for (resource, &listed) in &answered.counts {
        if census.get(resource) != Some(&listed)
            && let Some(stored) = count(live, resource)
        {
            census.insert(resource.clone(), stored);
            if stored != listed {
                apart.insert((resource.clone(), listed));
            }
        }
    }
    apart
}

/// `None` for what may not be listed.
fn count(live: &Live, resource: &str) -> Option<usize> {
    let kind = catalogue::kinds().find(|kind| kind.resource_name() == resource)?;
    let page =
        read(live, &format!("{}/{}?limit=1", root(live.api_version(kind).found()?), kind.plural)).ok()?;
    let has_more = page["metadata"]["continue"].as_str().is_some_and(|token| !token.is_empty());
    let rest = if has_more { page["metadata"]["remainingItemCount"].as_u64()? } else { 0 };
    Some(items(&page["items"]).len() + usize::try_from(rest).ok()?)
}
