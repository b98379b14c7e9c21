//! Counts the long-lived Clusters that no mark protects. That is advice, and never a fault.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::SystemTime;

use k8s_openapi::api::core::v1::Namespace;
use kit::json::Document;
use kit::{Object, Query, Review, Settings};
use shapes::budget::{self, MIN_AGE_DAYS};
use shapes::clusters;
use shapes::protection::{self, LABEL, LIFTED};

use super::advice::{self, Advice, Group};
use super::installed::Installed;
use super::report::Report;
use crate::cluster::Live;
use crate::commands::args::DoctorArgs;
use crate::judging::State;

pub fn examine(
    live: &Live,
    installed: &[Installed],
    namespaces: &[Namespace],
    args: &DoctorArgs,
    report: &mut Report,
) {
    let is_guard = |it: &&Installed| it.policy == protection::POLICY_NAME && !it.is_closed_twin();
    let guards = Vec::from_iter(installed.iter().filter(is_guard));
    // Without the policy a mark does nothing, and the command's own account may not list Clusters.
    let Some(settings) = guards.first().and_then(|it| settings_of(it)) else { return };
    let enforced = enforced_in(&guards, namespaces);
    let mut advice = Advice { min_age_days: min_age_days(installed), ..Advice::default() };
    Review::inspect(&State::new([], Some(live)), Settings(settings.root()), |review| {
        // The kinds of a platform that is turned off under `places` are not watched.
        let reads = clusters::STATES.iter().filter(|read| guards.iter().any(|it| it.watches(&read.kind)));
        let mut groups = Vec::new();
        for read in reads {
            let fleet = review.listed(Query::all(read)).filter(clusters::is_live);
            let by_namespace = count(review, fleet, &enforced, &mut advice);
            groups.extend(by_namespace.into_iter().map(|(namespace, group)| (&read.kind, namespace, group)));
        }
        if review.has_failed_lookups() {
            return report.notes.push(
                "the Clusters could not be listed, so the unprotected ones were not counted".to_owned(),
            );
        }
        advice.commands = advice::commands(&groups, args);
        report.protection = Some(advice);
    });
}

/// Adds the Clusters to the counts, and returns those to label by their namespace.
fn count<'a>(
    review: &Review<'a>,
    fleet: impl Iterator<Item = Object<'a>>,
    enforced: &HashSet<&str>,
    advice: &mut Advice,
) -> BTreeMap<&'a str, Group<'a>> {
    let labelled: HashMap<_, _> =
        review.listed(Query::all(&protection::NAMESPACES)).map(|it| (it.name(), it)).collect();
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let mut groups: BTreeMap<_, Group<'_>> = BTreeMap::new();
    for cluster in fleet {
        let namespace = labelled.get(cluster.namespace()).copied();
        let is_marked = !protection::marks_of_cluster(review, &cluster, || namespace).is_empty();
        if !budget::is_long_lived(&cluster, advice.min_age_days, now) {
            groups.entry(cluster.namespace()).or_default().has_short_lived |= cluster.label(LABEL).is_none();
            continue;
        }
        advice.long_lived += 1;
        let is_lifted = [Some(cluster), namespace].iter().flatten().any(|it| it.label(LABEL) == Some(LIFTED));
        if !protection::can_be_protected(review, &cluster) || !is_marked && is_lifted {
            advice.opted_out += 1;
        } else if !is_marked {
            groups.entry(cluster.namespace()).or_default().unmarked.push(cluster.name());
        } else if enforced.contains(cluster.namespace()) {
            continue;
        } else {
            advice.not_enforced += 1;
        }
        advice.unprotected += 1;
    }
    groups
}

/// The namespaces in which a mark refuses a deletion. The empty name stands for cluster-scoped objects.
fn enforced_in<'n>(guards: &[&Installed], namespaces: &'n [Namespace]) -> HashSet<&'n str> {
    let mut enforced = HashSet::new();
    for guard in guards.iter().filter(|it| it.mode == "protect") {
        enforced.extend(guard.selected(namespaces).filter_map(|it| it.metadata.name.as_deref()));
        if guard.takes_cluster_scoped() {
            enforced.insert("");
        }
    }
    enforced
}

/// Returns the setting of the installed `deletion-budget`, or else its default.
fn min_age_days(installed: &[Installed]) -> u32 {
    let settings = installed.iter().find(|it| it.policy == budget::POLICY_NAME).and_then(settings_of);
    settings.as_ref().map_or(Settings::DEFAULT, |it| Settings(it.root())).count(&MIN_AGE_DAYS)
}

fn settings_of(installed: &Installed) -> Option<Document> {
    Document::parse(installed.settings.to_string()).ok()
}
