//! `bulkhead doctor`: whether each installed policy is live. With `failurePolicy: Ignore`, one that is not tells nobody.

mod accounts;
mod fault;
mod installed;
mod probe;
mod report;

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use kit::probe::Cause;
use kit::{Answer, Failure};
use serde_json::Value;

use self::fault::Fault;
use self::installed::{Installed, Inventory};
use self::probe::{Answered, Census};
use self::report::{Health, Report, State};
use crate::args::DoctorArgs;
use crate::catalogue;
use crate::cluster::{Live, Refusal};
use crate::fields::value_of;
use crate::problem::Problem;
use crate::report::{Outcome, to_stderr};

pub fn doctor(args: &DoctorArgs) -> (String, Outcome) {
    let mut report = Report::default();
    let live = Live::connect(args.kubeconfig.as_deref(), args.kube_context.clone());
    if let Err(error) = live.and_then(|live| examine_all(&live, &mut report)) {
        report.errors.push(format!("{error:#}"));
    }
    to_stderr(&[], &Vec::from_iter(report.errors.iter().map(Problem::general)));
    (report.render(args.format), report.outcome())
}

fn examine_all(live: &Live, report: &mut Report) -> Result<()> {
    let Inventory { installed, missing, orphans } = installed::inventory(live)?;
    if !missing.is_empty() {
        report.add(Fault::Missing(missing), None);
    }
    if !orphans.is_empty() {
        report.add(Fault::Orphans(orphans), None);
    }
    if installed.is_empty() {
        report.add(Fault::NothingInstalled, None);
        return Ok(());
    }
    let namespaces = list(live, "/api/v1/namespaces")?;
    let targets: Vec<_> = installed.iter().map(|one| (one, one.namespace_to_probe(&namespaces))).collect();
    let mut census = Census::new();
    for &(one, namespace) in &targets {
        // One that protects some namespaces has a twin for the rest, and either may be left with none.
        let selects_any = targets.iter().any(|(twin, its)| twin.policy == one.policy && its.is_some());
        if one.webhook.is_some() && !selects_any {
            report.add(Fault::NoNamespace, Some(one));
        }
        let health = examine(live, one, namespace, &mut census, report)?;
        report.policies.push(health);
    }
    accounts::examine(live, &installed, report);
    Ok(())
}

fn examine(
    live: &Live,
    installed: &Installed,
    namespace: Option<&str>,
    census: &mut Census,
    report: &mut Report,
) -> Result<Health> {
    let mut health = Health::of(installed);
    let mut unknown = watched_in_unknown_versions(live, installed);
    let mut faults = Vec::from_iter(installed.is_rolling_out.then_some(Fault::RollingOut));
    match namespace {
        _ if installed.webhook.is_none() => faults.push(Fault::NoWebhook),
        _ if !installed.watches(&kit::probe::KIND) => faults.push(Fault::NotProbed),
        None => report.notes.push(format!("{} selects no namespace, so it was not probed", installed.name)),
        Some(namespace) => {
            let probed = probe::run(live, installed, namespace, census)?;
            health.first_probe_milliseconds = Some(probed.first_time.as_millis());
            match probed.answer {
                Err(silence) => {
                    health.probe = State::Failing;
                    faults.push(Fault::NoAnswer(silence));
                }
                Ok(answered) => {
                    unknown.extend(answered.unreadable(Cause::UnknownVersions));
                    faults.extend(judge_answer(&answered, installed, &mut health));
                }
            }
        }
    }
    if !unknown.is_empty() {
        health.versions = State::Failing;
        faults.push(Fault::Unreadable(Cause::UnknownVersions, unknown));
    }
    faults.into_iter().for_each(|fault| report.add(fault, Some(installed)));
    Ok(health)
}

fn judge_answer(answered: &Answered, installed: &Installed, health: &mut Health) -> Vec<Fault> {
    let unreadable =
        [Cause::Forbidden, Cause::NoConversion, Cause::Other].map(|it| (it, answered.unreadable(it)));
    let unreadable = unreadable.into_iter().filter(|(_, resources)| !resources.is_empty());
    let mut faults: Vec<_> =
        unreadable.map(|(cause, resources)| Fault::Unreadable(cause, resources)).collect();
    faults.extend((!answered.stale.is_empty()).then(|| Fault::Stale(answered.stale.clone())));
    health.access = if faults.is_empty() { State::Ok } else { State::Failing };
    (health.probe, health.versions) = (State::Ok, State::Ok);
    health.probe_milliseconds = Some(answered.time.as_millis());
    health.module_version = Some(answered.version.clone());
    faults.extend((answered.time > installed.timeout() / 2).then_some(Fault::Slow));
    faults
}

/// A module can tell this only of the kinds that it looks up.
fn watched_in_unknown_versions(live: &Live, installed: &Installed) -> BTreeSet<String> {
    let watched = catalogue::kinds().filter(|kind| installed.watches(kind));
    let unknown = watched.filter(|kind| live.api_version(kind) == Answer::Failed(Failure::UnknownVersions));
    unknown.map(kit::Kind::resource_name).collect()
}

/// `Null` for what is not there, as Kubewarden's kinds are not on a cluster without it.
fn read(live: &Live, path: &str) -> Result<Value> {
    match live.api.get(path) {
        Ok(document) => Ok(value_of(document.root())),
        Err(Refusal { failure: Failure::Status(404), .. }) => Ok(Value::Null),
        Err(Refusal { cause, .. }) => {
            Err(anyhow!("cannot read {}: {cause}", path.split('?').next().unwrap_or(path)))
        }
    }
}

fn list(live: &Live, path: &str) -> Result<Vec<Value>> {
    Ok(items(&read(live, path)?["items"]).to_vec())
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
