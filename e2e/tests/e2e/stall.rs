//! The policy server has a race that can stall a call to the API server. Each watcher can trigger it.

use std::thread;

use e2e::api::objects;
use e2e::{IS_REAL, Release, Run, Stack, built, eventually, fixture, read};
use serde_json::json;

use crate::examples::Example;

#[test]
fn with_one_provider_the_server_holds_at_most_forty_watchers_besides_those_of_namespaces() {
    let stack = Stack::bare("watchers");
    stack.install_kinds("one-provider");
    let verbose = json!([{"name": "KUBEWARDEN_LOG_LEVEL", "value": "info"}]);
    stack.install(&json!({"policyServer": {"extraSpec": {"env": verbose}}}));
    eventually("the doctor is content", || stack.command(built("bulkhead"), "doctor").run().result());

    // The test creates a cluster and tries to delete each of its objects. It also creates a ClusterClass, and a Cluster
    // from that.
    stack.create_namespace("site");
    for object in stack.create_linked("site", &objects(&fixture("cluster.yaml"))) {
        stack.kubectl_with("delete --dry-run=server -f -", &object.to_string());
    }
    for policy in ["address-conflict", "class-patches", "cluster-secrets", "wrong-reference"] {
        let Example { context, refused, .. } = Example::of(policy);
        let subject = refused.subject.to_string();
        stack.ensure_namespaces(&[&*context, &refused.earlier, &subject].join("\n---\n"));
        for manifests in [&context, &refused.earlier, &subject] {
            stack.kubectl_with("apply -f -", manifests);
        }
        stack.kubectl_with("delete --dry-run=server -f -", &subject);
    }
    for object in ["namespace site", "crd nutanixclusters.infrastructure.cluster.x-k8s.io"] {
        stack.kubectl(&format!("delete --dry-run=server {object}")).fails_with("denied the request");
    }

    let log = read(stack.sandbox.log("policy-server-bulkhead"));
    let started = log.lines().filter(|line| line.contains("creating new reflector"));
    let of_cluster = Vec::from_iter(started.filter(|line| line.contains(r#""namespace":"None""#)));
    e2e::announce(&format!("the server holds {} watchers of the whole cluster", of_cluster.len()));
    assert!((10..=40).contains(&of_cluster.len()), "{}", of_cluster.join("\n"));
}

#[test]
#[ignore = "needs policy-server: make kubewarden"]
fn one_withheld_reply_holds_one_request() {
    assert!(*IS_REAL);
    const POLICIES: [&str; 4] =
        ["cluster-secrets", "credentials-in-use", "teardown-order", "template-in-use"];
    let stack = Stack::pooled("withheld");
    stack.relay();
    let harmful = POLICIES.map(|policy| {
        let Example { context, refused, .. } = Example::of(policy);
        stack.seed(&format!("{context}\n---\n{}", refused.subject));
        (policy, refused.subject.to_string())
    });
    stack.install(&Release::shared().only(&POLICIES));
    let delete = |manifest: &str| stack.kubectl_with("delete --dry-run=server -f -", manifest);
    for (policy, manifest) in &harmful {
        eventually("the lists have started", || {
            let refusal = delete(manifest);
            if refusal.is_denial(policy, "") { Ok(()) } else { Err(refusal) }
        });
    }
    // The server keeps an answer about RBAC for five seconds. After that, a module that used it would ask under a lock.
    thread::sleep(std::time::Duration::from_secs(6));

    stack.relay().withhold_next_reply();
    thread::scope(|scope| {
        let held = scope.spawn(|| delete(&harmful[3].1));
        eventually("a reply is withheld", || stack.relay().is_withholding().then_some(()).ok_or("none is"));
        for (policy, manifest) in harmful.iter().cycle().take(20) {
            let refusal = delete(manifest);
            assert!(refusal.is_denial(policy, ""), "{refusal}");
        }
        assert!(stack.relay().is_withholding());
        stack.relay().release();
        held.join().unwrap();
    });
}
