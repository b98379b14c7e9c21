//! Installing, upgrading, rolling back and removing, as an operator would.

use e2e::api::{items, objects};
use e2e::{Engine, Output, Registry, Release, Run, Stack, eventually, example, fixture, read};
use serde_json::json;

pub const POLICY: &str = "hetzner-network";

pub fn try_blank_pool(stack: &Stack) -> Output {
    stack.kubectl_with("create --dry-run=server -f -", &example("hetzner-network/refused.yaml"))
}

#[track_caller]
pub fn assert_protects(stack: &Stack) {
    try_blank_pool(stack).fails_with("denied the request").fails_with("(blank-network)");
}

#[test]
fn helm_moves_between_modes_and_servers_and_leaves_nothing_behind() {
    let stack = Stack::pooled_under(Engine::Kubewarden, "upgrade");
    let mut values = Release::shared().only(&[POLICY]);
    values["mode"] = "monitor".into();
    stack.install(&values);
    try_blank_pool(&stack).warns("(blank-network)");

    values["policies"][POLICY]["mode"] = "protect".into();
    stack.install(&values);
    assert_protects(&stack);

    // Kubewarden refuses to change this mode in place, which the chart has to work around.
    let patch = r#"patch clusteradmissionpolicy bulkhead-hetzner-network --type=merge -p {"spec":{"mode":"monitor"}}"#;
    eventually("Kubewarden refuses the change in place", || {
        let output = stack.kubectl(&format!("{patch} --dry-run=server"));
        if output.stderr.contains("from protect to monitor") { Ok(()) } else { Err(output) }
    });
    stack.helm("rollback bulkhead 1").run().succeeds();
    stack.reconcile();
    try_blank_pool(&stack).warns("(blank-network)");
    stack.helm("rollback bulkhead 2").run().succeeds();
    stack.reconcile();
    assert_protects(&stack);
    values["policies"][POLICY]["mode"] = "monitor".into();
    stack.install(&values);
    try_blank_pool(&stack).warns("(blank-network)");

    // Next, the policies move onto an existing server, under that server's account.
    let own = stack.get("policyserver bulkhead");
    let mut shared = json!({"apiVersion": own["apiVersion"], "kind": own["kind"], "metadata": {"name": "default"}, "spec": own["spec"]});
    shared["spec"]["serviceAccountName"] = "shared".into();
    stack.kubectl("-n kubewarden create serviceaccount shared").succeeds();
    stack.kubectl_with("create -f -", &shared.to_string()).succeeds();
    values["policies"][POLICY]["mode"] = "protect".into();
    values["policyServer"] = json!({"existing": {"name": "default"}});
    stack.try_upgrade(&values).fails_with("runs as shared");
    values["policyServer"]["existing"]["serviceAccount"] = "shared".into();
    values["timeoutSeconds"] = 30.into();
    stack.try_upgrade(&values).succeeds();
    stack.reconcile();
    assert_protects(&stack);
    assert_eq!(items(&stack.get("policyservers")["items"]).len(), 1);
    stack.kubectl("auth can-i list seeds -A --as=system:serviceaccount:kubewarden:shared").succeeds();

    // Kubewarden would drop matchLabels as they stand.
    values["policies"][POLICY]["namespaceSelector"] = json!({"matchLabels": {"guarded": "yes"}});
    stack.try_upgrade(&values).succeeds();
    stack.reconcile();
    try_blank_pool(&stack).succeeds_quietly();
    stack.kubectl("label namespace kube-system guarded=yes").succeeds();
    eventually("the namespace is guarded", || {
        if try_blank_pool(&stack).is_success() { Err("it is not") } else { Ok(()) }
    });
    assert_protects(&stack);
    stack.kubectl("label namespace kube-system guarded-").succeeds();

    stack.helm("uninstall bulkhead").run().succeeds();
    let kinds = "clusteradmissionpolicies,policyservers,clusterroles,clusterrolebindings,serviceaccounts";
    stack.wait_until_gone(&format!("-A {kinds} -l app.kubernetes.io/name=bulkhead"));
}

#[test]
fn the_values_of_release_0_2_0_upgrade_unchanged() {
    let stack = Stack::pooled("old-values");
    let values = objects(&fixture("values-0.2.0.yaml")).remove(0);
    let mut before = values.clone();
    for name in catalog::policies().map(|policy| policy.name) {
        if values["policies"].get(name).is_none() {
            before["policies"][name] = json!({"enabled": false});
        }
    }
    stack.upgrade(&before).succeeds();
    stack.install(&values);

    // The file's own choices hold, and a policy that it does not know arrives in its top-level mode.
    assert_protects(&stack);
    let [image, protected] = ["nutanix-image/refused.yaml", "protected-cluster/context.yaml"].map(example);
    stack.ensure_namespaces(&image);
    stack.kubectl_with("create --dry-run=server -f -", &image).succeeds_quietly();
    stack.seed(&protected);
    stack.kubectl_with("delete -f -", &protected).warns("bulkhead would refuse this");
}

#[test]
fn install_yaml_works_with_kubectl_alone() {
    let registry = Registry::start("kubectl");
    registry.publish(&format!("{}/platform", registry.open)).arg("--plain-http").run().succeeds();
    let stack = Stack::pooled_under(Engine::Kubewarden, "kubectl");
    let manifests = read(registry.dist("install.yaml"));
    let applied = stack.kubectl_with("apply -f -", &manifests).succeeds_quietly();
    assert_eq!(applied.stdout.lines().count(), objects(&manifests).len());

    // One module is enough to show that the server can pull and look up.
    stack.kubectl("delete clusteradmissionpolicies -l bulkhead/policy!=credentials-in-use").succeeds();
    stack.reconcile();
    let in_use = example("credentials-in-use/refused-delete.yaml");
    stack.seed(&example("credentials-in-use/context.yaml"));
    stack.seed(&in_use);
    stack.is_refused("delete -f -", &in_use, "credentials-in-use", "(credentials-needed)");
}

#[test]
fn helm_says_what_is_missing_and_what_an_upgrade_would_widen() {
    let stack = Stack::pooled_under(Engine::Standalone, "notes");
    let chart = format!("{} --version {}", Release::shared().chart(), env!("CARGO_PKG_VERSION"));
    stack.helm(&format!("install bulkhead {chart}")).run().fails_with("--set engine=standalone");

    let mut values = Release::shared().only(&[POLICY, "paused-deletion"]);
    let confined = json!({"matchLabels": {"guarded": "yes"}});
    values["policies"][POLICY]["namespaceSelector"] = confined.clone();
    let notes = stack.upgrade(&values).succeeds().stdout;
    assert!(notes.contains("protect EVERY namespace:\npaused-deletion."), "{notes}");
    values["namespaceSelector"] = confined;
    assert!(!stack.upgrade(&values).succeeds().stdout.contains("EVERY namespace"));
}

#[test]
fn the_commands_that_a_push_prints_work_as_they_stand() {
    let registry = Registry::start("printed");
    let pushed =
        registry.publish(&format!("{}/platform", registry.open)).arg("--plain-http").run().succeeds();
    let commands: Vec<_> =
        pushed.stdout.lines().map(str::trim).filter(|line| line.starts_with("helm ")).collect();
    let stack = Stack::bare_under(Engine::Kubewarden, "printed");
    assert_eq!(commands.len(), 2, "{pushed}");
    for (command, kind) in commands.into_iter().zip(["PolicyServer", "Deployment"]) {
        let tried = stack.sandbox.line(&format!("{command} --dry-run=server")).run().succeeds();
        assert!(tried.stdout.contains(&format!("kind: {kind}\n")), "{tried}");
    }
}
