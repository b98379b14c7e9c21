//! Whose deletions reach the guards, with the tokens that the API server really issues.

use std::path::Path;

use e2e::api::{Api, objects};
use e2e::{Release, Stack, eventually, example, fixture};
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
            // Its example is about a pool, and the OperatingSystemProfile that the pool names is the context.
            stack.seed(&accepted.subject.to_string());
            return (guard, objects(&context)[0].to_string());
        }
        stack.seed(&refused.subject.to_string());
        (guard, refused.subject.to_string())
    })
}

#[test]
fn a_controller_s_deletion_is_never_sent_and_everyone_else_s_is_refused() {
    let stack = Stack::pooled("requesters");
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
        // Flux impersonates a tenant's account in this way.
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

    // With `Fail` and no server, any request that passes was never sent to the webhook.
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

/// Each pod of `pod-names.tsv` deletes a running cluster's certificate authority with its own token.
#[test]
fn nearly_every_tool_in_a_pod_is_refused_and_nearly_every_controller_is_spared() {
    const SECRET: &str = "/api/v1/namespaces/team-ledger/secrets/ledger-ca";
    let stack = Stack::pooled("pod-names");
    let Example { context, refused, .. } = Example::of("cluster-secrets");
    stack.seed(&format!("{context}\n---\n{}", refused.subject));
    stack
        .kubectl("create clusterrolebinding pods --clusterrole=cluster-admin --group=system:serviceaccounts")
        .succeeds();
    let table = fixture("pod-names.tsv");
    let pods = Vec::from_iter(table.lines().skip(1).map(|line| {
        let [pod, account, who, is_tool] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        let (namespace, name) = account.split_once(':').unwrap();
        // Several pods share a namespace or an account, so these two creates may fail.
        _ = stack.api.create("/api/v1/namespaces", &json!({"metadata": {"name": namespace}}));
        let accounts = format!("/api/v1/namespaces/{namespace}/serviceaccounts");
        _ = stack.api.create(&accounts, &json!({"metadata": {"name": name}}));
        (who, is_tool == "yes", Api::new(&stack.start_pod_named(namespace, name, pod)).unwrap())
    }));
    let stopped_by = |text: &str| {
        let is_stopped = |api: &Api| {
            let reply = api.dry_run(SECRET, None).unwrap();
            assert!(reply.status == 200 || reply.body.contains(text), "{reply:?}");
            reply.status != 200
        };
        Vec::from_iter(
            pods.iter().filter(|(.., api)| is_stopped(api)).map(|(who, is_tool, _)| (*who, *is_tool)),
        )
    };

    let mut values = Release::shared().only(&["cluster-secrets"]);
    values["failurePolicy"] = "Fail".into();
    stack.install(&values);
    let refused = stopped_by("(cluster-keys-needed)");
    let tools = pods.iter().filter(|(_, is_tool, _)| *is_tool).count();
    let judged_tools = refused.iter().filter(|(_, is_tool)| *is_tool).count();
    let spared_controllers = pods.len() - tools - (refused.len() - judged_tools);
    assert_eq!(
        (judged_tools, tools, spared_controllers, pods.len() - tools),
        (34, 37, 38, 42),
        "{refused:#?}"
    );

    let hive = pods.iter().find(|(who, ..)| who.starts_with("Hive's install Job")).unwrap();
    let told = hive.2.dry_run(SECRET, None).unwrap().body;
    assert!(
        told.contains("adding north:cluster-installer to bulkhead's Helm value controllerAccounts"),
        "{told}"
    );
    // The chart sends just those that the module refuses.
    stack.stop_servers();
    assert_eq!(stopped_by("failed calling webhook"), refused);

    values["controllerAccounts"] = json!(["*:cluster-installer", "flux-system:helm-controller"]);
    stack.install(&values);
    let without_hive = Vec::from_iter(refused.iter().copied().filter(|(who, _)| *who != hive.0));
    assert_eq!(stopped_by("(cluster-keys-needed)"), without_hive);
    stack.stop_servers();
    assert_eq!(stopped_by("failed calling webhook"), without_hive);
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
            let mut events = fleet.stack.audit_events(fleet.namespace).into_iter();
            let refusal = events.find(|event| {
                event["user"]["username"] == "system:serviceaccount:kube-system:generic-garbage-collector"
                    && event["objectRef"]["resource"] == resource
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
