//! What each accident costs a fleet without bulkhead, under the budget, and with the mark. `docs/accidents.md` has the
//! table. Each test has a management cluster to itself, because the budget counts every Cluster there.

mod application_set;
mod catalogue;
mod fleet;
mod retirement;
mod table;

use e2e::eventually;
use serde_json::json;

use self::catalogue::{ACCIDENTS, Accident};
use self::fleet::{Fleet, Losses, Mark, machines_in_fleet_of};
use self::table::{Column, record};
use crate::audit::{assert_judged_soundly, is_denied_by};
use crate::managers::Management;
use crate::tool::Tool;

const TOOLS: [Tool; 3] = [Tool::Kubectl, Tool::Helm, Tool::Flux];

#[test]
fn without_bulkhead_each_takes_the_whole_fleet() {
    let stack = Management::alone("accidents-without", None);
    // Lingering deletions run last, because they keep the controllers busy, and no Cluster can be made once the CRD is
    // deleted.
    let (last, first): (Vec<_>, Vec<_>) = ACCIDENTS.iter().partition(|it| it.lingers);
    for (number, accident) in first.into_iter().chain(last).enumerate() {
        if accident.is_server_down {
            record(accident, Column::Without, None);
            continue;
        }
        let mut fleet = Fleet::empty(&stack, &format!("fleet-{number}"));
        fleet.replenish(accident.clusters, accident.tool);
        (accident.happen)(&mut fleet);
        fleet.wait_for_ruin();
        let lost = fleet.losses();
        record(accident, Column::Without, Some(lost));
        let all = (accident.clusters, machines_in_fleet_of(accident.clusters));
        assert_eq!((lost.clusters, lost.machines), all, "{}", accident.title);
    }
}

#[test]
fn the_budget_stops_requests_that_come_one_by_one() {
    let values = json!({"policies": {"deletion-budget": {"settings": {"minAgeDays": 0}}}});
    let stack = Management::alone("accidents-budget", Some(values));
    let mut fleet = Fleet::empty(&stack, "fleet");
    TOOLS.into_iter().for_each(|tool| retirement::beyond_the_budget(&mut fleet, tool));
    let mut excesses = Vec::new();
    for accident in &ACCIDENTS {
        let refuser = accident.most_under_budget.map(|_| "deletion-budget");
        let lost = suffer(&mut fleet, accident, refuser);
        record(accident, Column::Budget, Some(lost));
        if accident.most_under_budget.is_some_and(|most| lost.harmed_clusters > most) {
            excesses.push((accident.title, lost));
        }
    }
    assert_eq!(excesses, []);
}

/// The Clusters are too young for the default budget, so only the mark protects them.
#[test]
fn the_mark_keeps_every_cluster() {
    const MARKS: [(Mark, Column); 2] =
        [(Mark::OnClusters, Column::MarkedClusters), (Mark::OnNamespace, Column::MarkedNamespace)];
    let stack = Management::alone("accidents-marked", Some(json!({})));
    let mut fleet = Fleet::empty(&stack, "fleet");
    for (mark, _) in MARKS {
        fleet.mark(mark);
        TOOLS.into_iter().for_each(|tool| retirement::of_protected_cluster(&mut fleet, tool));
    }
    let mut excesses = Vec::new();
    for accident in &ACCIDENTS {
        for (mark, column) in MARKS {
            fleet.mark(mark);
            let lost = suffer(&mut fleet, accident, Some("protected-cluster"));
            record(accident, column, Some(lost));
            let most_machines = if accident.takes_marked_pools { accident.clusters } else { 0 };
            if lost.clusters > 0 || lost.machines > most_machines {
                excesses.push((accident.title, lost));
            }
        }
    }
    assert_eq!(excesses, []);
}

/// Lets the accident happen to a whole fleet, and counts the losses when every deletion has finished. The audit log must
/// show a refusal by the given policy, or a tool that failed for another reason would pass for one that was stopped.
fn suffer(fleet: &mut Fleet, accident: &Accident, refuser: Option<&str>) -> Losses {
    let stack = fleet.stack;
    fleet.replenish(accident.clusters, accident.tool);
    stack.forget_audit_events();
    if accident.is_server_down {
        stack.stop_servers();
    }
    (accident.happen)(fleet);
    fleet.finish_deletions();
    let lost = fleet.losses();
    if accident.is_server_down {
        stack.reconcile();
        return lost;
    }
    let events = || [stack.audit_events(&fleet.namespace), stack.audit_events("")].concat();
    events().iter().for_each(assert_judged_soundly);
    if let Some(policy) = accident.refused_by.or(refuser)
        && lost.clusters < accident.clusters
    {
        eventually(&format!("the audit log has a refusal by {policy}"), || {
            events().iter().any(|event| is_denied_by(event, policy)).then_some(()).ok_or(accident.title)
        });
    }
    lost
}
