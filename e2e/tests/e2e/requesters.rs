//! Whose deletions reach the guards, with the tokens that the API server really issues.

use std::path::Path;

use e2e::api::objects;
use e2e::{Release, Stack, eventually, example};
use serde_json::json;

use crate::examples::Example;
use crate::fleet::Fleet;

const GUARDS: [&str; 6] = [
    "cluster-secrets",
    "credentials-in-use",
    "last-control-plane",
    "osp-reference",
    "teardown-order",
    "template-in-use",
];

fn with(kubeconfig: &Path) -> String {
    format!("--kubeconfig={}", kubeconfig.display())
}

/// For each guard, a manifest whose deletion it refuses.
fn seed_objects_in_use(stack: &Stack) -> [(&'static str, String); 6] {
    GUARDS.map(|guard| {
        let Example { context, refused, accepted, .. } = Example::of(guard);
        stack.seed(&context);
        if guard == "osp-reference" {
            // Its example is about a pool, and the profile that the pool names is the context.
            stack.seed(&accepted.subject.to_string());
            return (guard, objects(&context)[0].to_string());
        }
        stack.seed(&refused.subject.to_string());
        (guard, refused.subject.to_string())
    })
}

#[test]
fn a_controller_s_deletion_is_never_sent_and_everyone_else_s_is_refused() {
    let stack = Stack::bare("requesters");
    stack.install_kinds("providers");
    let in_use = seed_objects_in_use(&stack);
    let mut values =
        Release::shared().only(&[&GUARDS[..], &["definition-in-use", "namespace-holds-clusters"]].concat());
    values["failurePolicy"] = "Fail".into();
    values["guardedAccounts"] = json!(["ci:runner.*"]);
    values["policies"]["teardown-order"]["settings"] = json!({"guardedAccounts": ["*:planner"]});
    stack.install(&values);

    ["orchard-system", "flux-system", "capx-system", "ci"].iter().for_each(|it| stack.create_namespace(it));
    let pod_of = |namespace, account| with(&stack.kubeconfig_of_pod(namespace, account));
    let controller = pod_of("orchard-system", "manager");
    let judged = [
        String::new(),
        pod_of("flux-system", "kustomize-controller"),
        pod_of("ci", "runner.7"),
        // As Flux does for a tenant.
        format!("{controller} --as=system:serviceaccount:orchard-system:manager"),
        with(&stack.kubeconfig_of("orchard-system", "manager")),
    ];
    let guarded_by_one = [
        (pod_of("capx-system", "capx-controller-manager"), "credentials-in-use"),
        (pod_of("ci", "planner"), "teardown-order"),
        (pod_of("ci", "runner-7"), "no policy"),
    ];
    let delete =
        |who: &str, manifest| stack.kubectl_with(&format!("{who} delete --dry-run=server -f -"), manifest);
    for (guard, manifest) in &in_use {
        for who in &judged {
            stack.is_refused(&format!("{who} delete -f -"), manifest, guard, "bulkhead/skip");
        }
        for (who, only) in &guarded_by_one {
            let outcome = delete(who, manifest);
            assert_eq!(
                (outcome.is_denial(guard, ""), outcome.is_success()),
                (guard == only, guard != only),
                "{outcome}"
            );
        }
    }
    let namespace = format!(
        "{controller} delete namespace {}",
        objects(&example("teardown-order/context.yaml"))[0]["metadata"]["namespace"].as_str().unwrap()
    );
    stack.is_refused(&namespace, "", "namespace-holds-clusters", "(cluster-in-namespace)");

    let Example { context, refused, .. } = Example::of("definition-in-use");
    stack.seed(&format!("{context}\n---\n{}", refused.subject));
    let definition = refused.subject.to_string();
    stack.is_refused(
        &format!("{controller} delete -f -"),
        &definition,
        "definition-in-use",
        "(kind-still-named)",
    );

    // With `Fail` and no server, whatever passes was never sent.
    stack.stop_servers();
    for (_, manifest) in &in_use {
        delete(&controller, manifest).succeeds_quietly();
        delete(&judged[1], manifest).fails_with("failed calling webhook");
    }

    values["guardedAccounts"] = json!(["*"]);
    stack.install(&values);
    for (guard, manifest) in &in_use {
        stack.is_refused(&format!("{controller} delete -f -"), manifest, guard, "bulkhead/skip");
    }
}

#[test]
fn the_garbage_collector_is_refused() {
    let fleet = Fleet::running("collector");
    let owner = fleet.kubectl("create configmap owner -o json").json();
    let reference =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": owner["metadata"]["uid"]});
    let patch = json!({"metadata": {"ownerReferences": [reference]}});
    let parts =
        [("secrets", "prism-login"), ("nutanixmachinetemplates", "nodes"), ("nutanixclusters", "edge")];
    for (resource, name) in parts {
        fleet.kubectl(&format!("patch {resource} {name} --type=merge -p {patch}")).succeeds();
    }
    fleet.kubectl("delete configmap owner").succeeds();
    for (resource, name) in parts {
        eventually("the collector has been refused", || {
            let mut events = fleet.stack.audit_events().into_iter();
            let refusal = events.find(|event| {
                event["user"]["username"] == "system:serviceaccount:kube-system:generic-garbage-collector"
                    && (event["objectRef"]["namespace"] == "collector"
                        && event["objectRef"]["resource"] == resource)
                    && event["responseStatus"]["code"] == 400
            });
            refusal.ok_or(resource)
        });
        assert!(
            fleet.kubectl(&format!("get {resource} {name} -o json")).json()["metadata"]["deletionTimestamp"]
                .is_null()
        );
    }
}

#[test]
fn the_nutanix_provider_is_refused_a_secret_ahead_of_its_last_steps() {
    let fleet = Fleet::running("with-tokens");
    let kubeconfig = fleet.stack.kubeconfig_of_pod("with-tokens", "capx-controller-manager");
    let early = format!("{} -n with-tokens delete --wait=false secret prism-login", with(&kubeconfig));
    fleet.stack.is_refused(&early, "", "credentials-in-use", "Delete the Cluster first");
}
