//! The deletion budget, which needs the Clusters' ages and the current time from a cluster or a backup.

use serde_json::Value;

use crate::backup::backup_of;
use crate::fleet::{Edits, cluster, lease, namespace, pool, site};
use crate::mock::Mock;
use crate::site::Site;
use crate::support::{Desk, Run, checkout};

const BUDGET: &str = "--policy deletion-budget";
const DENIED: &str = "deny too-many-deletions DELETE c0";

fn clusters(count: usize) -> Vec<Value> {
    (0..count).map(|number| cluster(&format!("c{number}"))).collect()
}

fn stored(objects: &[Value]) -> Vec<Value> {
    objects.iter().map(Value::stored).chain([lease()]).collect()
}

fn text(objects: &[Value]) -> String {
    Site(objects.to_vec()).text()
}

#[test]
fn files_have_no_clock_so_they_are_neither_denied_nor_warned_of() {
    for fleet in [clusters(9), clusters(9).iter().map(Value::stored).collect()] {
        let desk = Desk::new().with("old.yaml", text(&fleet)).with("new.yaml", namespace().to_string());
        for arguments in
            ["new.yaml --base old.yaml", "--delete old.yaml", "--delete new.yaml --context old.yaml"]
        {
            assert_eq!(desk.check(&format!("{arguments} {BUDGET}")).finds(0, &[]).stderr, "");
        }
    }
}

#[test]
fn the_deletions_of_one_change_count_together_in_one_finding() {
    let fleet = clusters(6);
    let desk = Mock::start(stored(&fleet), &[]).desk;
    let desk = (desk.with("all.yaml", text(&fleet)))
        .with("three.yaml", text(&fleet[..3]))
        .with("last.yaml", text(&fleet[4..]));
    desk.check(&format!("--delete three.yaml --cluster {BUDGET}")).finds(0, &[]);
    desk.check(&format!("last.yaml --base all.yaml --cluster {BUDGET}"))
        .finds(1, &[DENIED])
        .says("make 4 long-lived");
    let arguments = format!("--delete all.yaml --cluster {BUDGET}");
    let linked = desk.check(&arguments).finds(1, &[DENIED]).says("make 6 long-lived");
    if cfg!(feature = "modules") {
        let mut command = desk.command(&format!("check --format json {arguments} --modules"));
        assert_eq!(Run::of(command.arg(checkout("artifacts/wasm"))).stdout, linked.stdout);
    }
}

#[test]
fn young_and_announced_clusters_do_not_count() {
    let fleet = clusters(5);
    let mut live = stored(&fleet);
    live[0] = fleet[0].stored_since("2025-12-30");
    let delete = |live: &[Value]| {
        let desk = Mock::start(live.to_vec(), &[]).desk.with("all.yaml", text(&fleet));
        desk.check(&format!("--delete all.yaml --cluster {BUDGET}"))
    };
    delete(&live).finds(1, &["deny too-many-deletions DELETE c1"]);
    live[4] = live[4].annotated("bulkhead/skip", "too-many-deletions");
    delete(&live).finds(0, &[]);
}

#[test]
fn clusters_that_lose_all_their_pools_count() {
    let pools = Vec::from_iter((0..4).map(|number| pool(&format!("c{number}"), &format!("p{number}"), 2)));
    let desk = Mock::start(stored(&[clusters(4), pools.clone()].concat()), &[])
        .desk
        .with("pools.yaml", text(&pools));
    desk.check(&format!("--delete pools.yaml --cluster {BUDGET}"))
        .finds(1, &["deny too-many-deletions DELETE p0"]);
}

#[test]
fn leases_that_may_not_be_read_are_named_and_deny_nothing() {
    let desk =
        Mock::start(stored(&clusters(4)), &[("leases", 403)]).desk.with("c0.yaml", cluster("c0").to_string());
    desk.check(&format!("--delete c0.yaml --cluster {BUDGET}"))
        .finds(0, &["warn lookup-failed DELETE c0"])
        .says("not allowed to list leases.coordination.k8s.io");
}

#[test]
fn a_backup_with_leases_gives_the_clock_and_the_ages() {
    let backup = |objects: &[Value]| {
        let resource = |it: &Value| {
            if it["kind"] == "Lease" { "leases.coordination.k8s.io" } else { "clusters.cluster.x-k8s.io" }
        };
        backup_of(&Vec::from_iter(objects.iter().map(|it| (resource(it), it))))
    };
    // Five percent of this fleet is five Clusters.
    let (fleet, home) = (clusters(100), site(&[&namespace()]));
    let touched = |kept: &[Value]| text(&Vec::from_iter(kept.iter().map(|it| it.labelled("tier", "gold"))));
    let desk = Desk::new()
        .with("b.tar.gz", backup(&stored(&fleet)))
        .with("timeless.tar.gz", backup(&stored(&fleet)[..100]))
        .with("home.yaml", home.text())
        .with("all.yaml", text(&fleet))
        .with("less-five.yaml", touched(&fleet[5..]))
        .with("less-six.yaml", text(&fleet[6..]));
    let check = |arguments: &str| desk.check(&format!("{arguments} {BUDGET}"));
    check("--delete home.yaml --context b.tar.gz").finds(1, &["deny too-many-deletions DELETE fleet"]);
    check("--delete all.yaml --context b.tar.gz").finds(1, &[DENIED]).says("make 100 long-lived");
    check("less-five.yaml --base all.yaml --context b.tar.gz").finds(0, &[]);
    check("less-six.yaml --base all.yaml --context b.tar.gz").finds(1, &[DENIED]).says("the budget is 5");
    check("--delete all.yaml --context timeless.tar.gz").finds(0, &[]);
    check("b.tar.gz").finds(0, &[]);
}
