//! `bulkhead doctor` checks that each installed policy answers. With `failurePolicy: Ignore`, a broken one fails
//! silently.

mod accounts;
mod advice;
mod diagnosis;
mod fault;
mod installed;
mod probe;
mod reading;
mod release;
mod report;
mod server;
mod stale;
mod survey;
mod unprotected;

use std::sync::Arc;

use anyhow::Result;
use k8s_openapi::api::core::v1::Namespace;
use kit::probe::Cause;
use kit::{Answer, Failure};

use self::fault::{InstallFault, Place};
use self::installed::{Installed, Inventory};
use self::probe::Target;
use self::reading::list;
use self::report::{Report, State};
use super::args::DoctorArgs;
use crate::cluster::Live;
use crate::input::kinds::known_kinds;
use crate::input::problem::Problem;
use crate::report::{Account, Outcome};

pub fn doctor(args: &DoctorArgs) -> (String, Outcome) {
    let mut report = Report::default();
    let live = Live::connect(args.kubeconfig.as_deref(), args.kube_context.clone());
    if let Err(error) = live.and_then(|live| examine_all(&live, args, &mut report)) {
        report.errors.push(format!("{error:#}"));
    }
    report.errors.iter().for_each(|error| Account::of_problem(Problem::general(error)).print());
    (report.render(args.format), report.outcome())
}

fn examine_all(live: &Live, args: &DoctorArgs, report: &mut Report) -> Result<()> {
    let Inventory { installed, missing, orphans } = installed::inventory(live)?;
    for (fault, names) in [(InstallFault::Missing, &missing), (InstallFault::Orphan, &orphans)] {
        for name in names {
            report.add_to_release(fault.clone(), name, installed.first());
        }
    }
    if installed.is_empty() {
        if orphans.is_empty() {
            report.add(InstallFault::NothingInstalled, Place::default());
        }
        return Ok(());
    }
    let namespaces = list(live, "/api/v1/namespaces", None)?;
    let targets =
        Vec::from_iter(installed.iter().filter_map(|it| target(it, &installed, &namespaces, report)));
    for of_server in
        targets.chunk_by(|one, other| Arc::ptr_eq(&one.installed.server, &other.installed.server))
    {
        let server = &of_server[0].installed.server;
        diagnosis::diagnose(live, server, &survey::survey(&live.api, server, of_server)?, report)?;
    }
    installed.iter().for_each(|installed| examine_versions(live, installed, report));
    accounts::examine(live, &installed, report);
    unprotected::examine(live, &installed, &namespaces, args, report);
    Ok(())
}

/// Reports what is wrong with the policy's webhook, and says where it can be probed.
fn target<'a>(
    installed: &'a Installed,
    all: &[Installed],
    namespaces: &'a [Namespace],
    report: &mut Report,
) -> Option<Target<'a>> {
    report.health(installed);
    let place = Place::of(installed);
    if installed.server.is_rolling_out {
        report.add(InstallFault::RollingOut, place);
    }
    if installed.webhook.is_none() || !installed.watches(&kit::probe::KIND) {
        report.add(
            if installed.webhook.is_none() { InstallFault::NoWebhook } else { InstallFault::NotProbed },
            place,
        );
        return None;
    }
    if !installed.has_conditions() {
        report.add(InstallFault::NoConditions, place);
    }
    let namespace = installed.namespace_to_probe(namespaces);
    if namespace.is_none() && !installed.is_closed_twin() {
        // A policy that protects only some namespaces has a second copy for the rest, and either copy may select none.
        if all.iter().any(|it| it.policy == installed.policy && it.namespace_to_probe(namespaces).is_some()) {
            report.notes.push(format!("{} selects no namespace, so it was not probed", installed.name));
        } else {
            report.add(InstallFault::NoNamespace, place);
        }
    }
    Some(Target { installed, namespace: namespace? })
}

/// A module can check API versions only for the kinds that it looks up, so this checks those that it is sent.
fn examine_versions(live: &Live, installed: &Installed, report: &mut Report) {
    for kind in known_kinds().filter(|kind| installed.watches(kind)) {
        if live.api_version(kind) == Answer::Failed(Failure::UnknownVersions) {
            report.health(installed).versions = State::Failing;
            let resource = kind.resource_name();
            let place = Place { subject: Some(&resource), ..Place::of(installed) };
            report.add(InstallFault::Unreadable(Cause::UnknownVersions), place);
        }
    }
}
