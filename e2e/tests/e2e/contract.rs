//! A provider that no table lists is guarded by Cluster API's contract alone.

use e2e::api::objects;
use e2e::{Run, Stack, built, fixture};

#[test]
fn an_unknown_provider_s_parts_are_guarded_at_admission_and_by_the_command_line() {
    let stack = Stack::shared();
    stack.create_namespace("orchard");
    let manifests = fixture("orchard.yaml");
    stack.apply("orchard", &manifests).succeeds();
    for (kind, name, policy, text) in [
        ("OrchardCluster", "grove", "teardown-order", "(cluster-still-live)"),
        ("OrchardFleet", "spot", "teardown-order", "(pool-still-live)"),
        ("OrchardMachineTemplate", "workers", "template-in-use", "MachineDeployment orchard/workers"),
        ("OrchardClusterTemplate", "base", "template-in-use", "ClusterClass orchard/standard"),
    ] {
        let manifest =
            objects(&manifests).into_iter().find(|it| it["kind"] == kind && it["metadata"]["name"] == name);
        let manifest = manifest.unwrap().to_string();
        stack.is_refused("-n orchard delete -f -", &manifest, policy, text);
        let check =
            stack.command(built("bulkhead"), "check --cluster -n orchard --delete -").run_with(&manifest);
        assert!(check.code == Some(1) && check.stdout.contains(text.trim_matches(['(', ')'])), "{check}");
    }
    stack.kubectl("-n orchard delete orchardmachinetemplate/retired orchardmachine/one").succeeds_quietly();
}
