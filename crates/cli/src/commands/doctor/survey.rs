//! Probes all the policies of one server, on all of its replicas at once.

use std::io::Write;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use kit::text::printable;

use super::probe::{self, Outcome, Route, Silence, Target};
use super::server::Server;
use crate::cluster::api::Api;
use crate::input::problem::{MAX_TEXT, counted};
use crate::report::escape::{Syntax, escape};

/// After this many policies have timed out on one route, the server has stalled, and the rest would only add to the
/// wait.
const ENOUGH_TIMEOUTS: usize = 2;

pub struct Survey<'a> {
    /// Whether each target's webhook leads to its policy.
    pub pings: Vec<(Target<'a>, Outcome)>,
    /// There is a round for each ready replica, and one through the webhooks if no replica can be reached.
    pub rounds: Vec<Round<'a>>,
}

/// The full probes that were sent by one route.
pub struct Round<'a> {
    pub route: Route<'a>,
    pub probes: Vec<Probed<'a>>,
    /// Why the replica could not be asked at all.
    pub unreachable: Option<Silence>,
}

pub struct Probed<'a> {
    pub target: Target<'a>,
    /// The duration of the first probe, which started the server's lists, whether or not it was answered.
    pub first_time: Duration,
    /// The outcome of the second probe, since the first may have waited for those lists.
    pub outcome: Outcome,
}

pub fn survey<'a>(api: &Api, server: &'a Server, targets: &[Target<'a>]) -> Result<Survey<'a>> {
    let (webhooks, replicas) =
        (counted(targets.len(), "webhook"), counted(server.ready_pods().count(), "ready pod"));
    progress(&format!("probing {webhooks} and {replicas} of {}", server.deployment));
    // A webhook that fails closed leads to the same module and settings as its twin.
    let policies = || targets.iter().copied().filter(|target| !target.installed.is_closed_twin());
    let (pings, mut rounds) = thread::scope(|scope| {
        let ping = |&target: &Target<'a>| scope.spawn(move || Ok((target, ping_twice(api, target)?)));
        let pings = Vec::from_iter(targets.iter().map(ping));
        let routes = server.ready_pods().map(|pod| Route::Replica(server, pod));
        let rounds = Vec::from_iter(routes.map(|route| scope.spawn(move || round(api, route, policies()))));
        anyhow::Ok((joined(pings)?, joined(rounds)?))
    })?;
    if rounds.iter().all(|round| round.unreachable.is_some()) {
        let is_reached = |target: &Target<'_>| {
            pings
                .iter()
                .any(|(pinged, outcome)| pinged.installed.name == target.installed.name && outcome.is_ok())
        };
        rounds.push(round(api, Route::Webhook, policies().filter(is_reached))?);
    }
    Ok(Survey { pings, rounds })
}

fn joined<T>(threads: Vec<ScopedJoinHandle<'_, Result<T>>>) -> Result<Vec<T>> {
    threads.into_iter().map(|thread| thread.join().expect("a probe does not panic")).collect()
}

/// One lost call is not a fault.
fn ping_twice(api: &Api, target: Target<'_>) -> Result<Outcome> {
    probe::ping(api, target)?.map_or_else(|_| probe::ping(api, target), |answered| Ok(Ok(answered)))
}

/// Takes one policy at a time. Probes that came together would hold the replica's workers, and each would start its
/// own copy of a list that they share.
fn round<'a>(api: &Api, route: Route<'a>, targets: impl Iterator<Item = Target<'a>>) -> Result<Round<'a>> {
    if let Route::Replica(server, pod) = route
        && let Err(silence) = probe::reach(api, server, pod)
    {
        return Ok(Round { route, probes: Vec::new(), unreachable: Some(silence) });
    }
    let place = route.pod().unwrap_or("the webhooks");
    let (mut probes, mut timeouts) = (Vec::new(), 0);
    for target in targets {
        let start = Instant::now();
        if probe::send(api, route, target)?.is_err_and(|silence| silence == Silence::TimedOut) {
            progress(&format!("{place}: {} has not answered in time; trying again", target.installed.name));
        }
        let first_time = start.elapsed();
        let outcome = probe::send(api, route, target)?;
        timeouts += usize::from(matches!(outcome, Err(Silence::TimedOut)));
        probes.push(Probed { target, first_time, outcome });
        if timeouts == ENOUGH_TIMEOUTS {
            break;
        }
    }
    progress(&format!("{place}: probed {} of the policies", probes.len()));
    Ok(Round { route, probes, unreachable: None })
}

fn progress(text: &str) {
    _ = writeln!(std::io::stderr(), "{}", escape(&printable(text, MAX_TEXT), Syntax::Text));
}
