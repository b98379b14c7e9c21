//! Turns the probes of one server into faults, each cause once.

use anyhow::Result;

use super::fault::{InstallFault, Place};
use super::probe::{Route, Silence, Target};
use super::report::{Report, State};
use super::server::Server;
use super::stale::stale_lists;
use super::survey::{Probed, Survey};
use crate::cluster::Live;

pub fn diagnose(live: &Live, server: &Server, survey: &Survey<'_>, report: &mut Report) -> Result<()> {
    let cause = why_webhooks_are_silent(server, survey);
    for (Target { installed, .. }, outcome) in &survey.pings {
        match outcome {
            Ok(answered) => report.health(installed).record(answered),
            Err(_) => report.health(installed).probe = State::Failing,
        }
        if let (Err(_), Some(cause)) = (outcome, &cause) {
            report.add(cause.clone(), Place::of(installed));
        }
    }
    for round in &survey.rounds {
        for probed in &round.probes {
            judge(round.route, probed, report);
        }
    }
    for (route, Target { installed, .. }, resource) in stale_lists(live, &survey.rounds)? {
        report.health(installed).access = State::Failing;
        report.add(
            InstallFault::Stale,
            Place { pod: route.pod(), subject: Some(&resource), ..Place::of(installed) },
        );
    }
    account_for_replicas(server, survey, cause.is_none(), report);
    Ok(())
}

/// Returns `None` if every webhook answered.
fn why_webhooks_are_silent(server: &Server, survey: &Survey<'_>) -> Option<InstallFault> {
    let silent =
        Vec::from_iter(survey.pings.iter().filter_map(|(target, it)| Some((target, it.as_ref().err()?))));
    silent.first()?;
    let is_all_silent = silent.len() == survey.pings.len();
    let replicas = || survey.rounds.iter().filter(|round| round.route.pod().is_some());
    let outcomes = || replicas().flat_map(|round| &round.probes).map(|probed| &probed.outcome);
    let has_timed_out = silent.iter().any(|(_, silence)| **silence == Silence::TimedOut);
    if is_all_silent
        && server.pods.is_ok()
        && server.ready_pods().next().is_none()
        && (server.has_status || !has_timed_out)
    {
        return Some(certificate_fault(&silent).unwrap_or(InstallFault::NoPod));
    }
    if has_timed_out {
        // A replica has not stalled if it answers in time, or if even connecting to it times out.
        let has_stalled = outcomes().any(|outcome| matches!(outcome, Err(Silence::TimedOut)));
        let is_cut_off =
            outcomes().any(Result::is_ok) || replicas().any(|it| it.unreachable == Some(Silence::TimedOut));
        return Some(if is_cut_off && !has_stalled {
            InstallFault::NoAnswer(Silence::TimedOut.reason())
        } else {
            InstallFault::TimedOut
        });
    }
    // Only a webhook that fails closed makes the API server give its reason, which holds for the others too.
    let reason = silent.iter().find_map(|(_, silence)| silence.reason());
    let is_refusing =
        silent.iter().any(|(it, silence)| !it.installed.is_closed_twin() && **silence != Silence::Admitted);
    Some(certificate_fault(&silent).unwrap_or(match reason {
        None if is_all_silent && outcomes().any(Result::is_ok) => InstallFault::WrongCertificate(None),
        _ if is_refusing => InstallFault::Refusing(reason),
        _ => InstallFault::NoAnswer(reason),
    }))
}

/// The API server says that it does not trust a certificate only in the text of Go's error.
fn certificate_fault(silent: &[(&Target<'_>, &Silence)]) -> Option<InstallFault> {
    let reason =
        silent.iter().filter_map(|(_, silence)| silence.reason()).find(|reason| reason.contains("x509: "));
    reason.is_some().then_some(InstallFault::WrongCertificate(reason))
}

fn judge(route: Route<'_>, probed: &Probed<'_>, report: &mut Report) {
    let installed = probed.target.installed;
    let place = Place { pod: route.pod(), ..Place::of(installed) };
    let health = report.health(installed);
    health.first_probe_milliseconds =
        health.first_probe_milliseconds.max(Some(probed.first_time.as_millis()));
    match &probed.outcome {
        Ok(answered) => {
            health.record(answered);
            health.record_look_ups(answered);
            for (cause, resource) in &answered.unreadable {
                report.add(InstallFault::Unreadable(*cause), Place { subject: Some(resource), ..place });
            }
            if answered.time > installed.timeout() / 2 {
                report.add(InstallFault::Slow, place);
            }
        }
        Err(silence) => {
            health.probe = State::Failing;
            let fault = match silence {
                Silence::TimedOut => InstallFault::TimedOut,
                // An old pod does not know a new policy.
                _ if installed.server.is_rolling_out => InstallFault::RollingOut,
                _ => InstallFault::NoAnswer(silence.reason()),
            };
            report.add(fault, place);
        }
    }
}

/// Says what is known of each replica, and why any was not probed.
fn account_for_replicas(server: &Server, survey: &Survey<'_>, do_webhooks_answer: bool, report: &mut Report) {
    let of_replicas = || survey.rounds.iter().filter_map(|round| Some((round.route.pod()?, round)));
    let is_any_reached = of_replicas().any(|(_, round)| round.unreachable.is_none());
    for (pod, round) in of_replicas() {
        let state = match &round.unreachable {
            None if round.probes.iter().all(|probed| probed.outcome.is_ok()) => State::Ok,
            None => State::Failing,
            // Other replicas can be reached, so the fault is in this replica.
            Some(silence) if is_any_reached => {
                for (Target { installed, .. }, _) in &survey.pings {
                    let place = Place { pod: Some(pod), ..Place::of(installed) };
                    report.add(InstallFault::NoAnswer(silence.reason()), place);
                }
                State::Failing
            }
            Some(_) => State::Unknown,
        };
        report.add_replica(server, pod, state);
    }
    if !do_webhooks_answer {
        return;
    }
    report.notes.extend(server.unready_pods());
    if !is_any_reached {
        let of_proxy = of_replicas().find_map(|(_, round)| round.unreachable.as_ref()?.reason());
        let why = server.pods.as_ref().err().or(of_proxy.as_ref());
        report.notes.push(format!(
            "only the replica of {} that the API server chose was probed: {}",
            server.deployment,
            why.map_or("no ready pod was found", String::as_str)
        ));
    }
}
