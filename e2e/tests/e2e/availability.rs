//! A failure of bulkhead must not break the cluster.

use e2e::api::text;
use e2e::{Engine, Output, Release, Run, Stack, built, eventually, example};
use serde_json::json;

const GUARDS_OF_CORE_KINDS: [&str; 2] = ["credentials-in-use", "namespace-holds-clusters"];

/// Makes a Secret with these options, and deletes it.
fn delete_secret(stack: &Stack, name: &str, options: &str) -> Output {
    stack.kubectl(&format!("create secret generic {name} {options}")).succeeds();
    stack.kubectl(&format!("delete secret {name}"))
}

/// Whether the API server admitted the deletion because it could not reach a webhook.
fn failed_open(stack: &Stack, namespace: &str, name: &str) -> bool {
    let event = eventually("the deletion is in the audit log", || {
        let mut events = stack.audit_events(namespace).into_iter();
        events
            .find(|event| event["verb"] == "delete" && text(&event["objectRef"]["name"]) == name)
            .ok_or(name)
    });
    event["annotations"].as_object().unwrap().keys().any(|key| key.starts_with("failed-open."))
}

#[test]
fn ordinary_work_goes_on_without_providers_without_the_server_and_after_a_restart() {
    let stack = Stack::bare("outage");
    let mut values = Release::shared().only(&GUARDS_OF_CORE_KINDS);
    stack.install(&values);

    delete_secret(&stack, "no-providers", "").succeeds_quietly();
    stack.create_namespace("no-clusters");
    stack.kubectl("delete namespace no-clusters --wait=false").succeeds_quietly();
    assert!(
        !failed_open(&stack, "default", "no-providers") && !failed_open(&stack, "no-clusters", "no-clusters")
    );
    eventually("the doctor is content", || stack.command(built("bulkhead"), "doctor").run().result());

    // A provider that comes later is guarded with no restart.
    let in_use = example("credentials-in-use/refused-delete.yaml");
    stack.install_kinds("providers");
    stack.seed(&example("credentials-in-use/context.yaml"));
    stack.seed(&in_use);
    stack.is_refused("delete -f -", &in_use, "credentials-in-use", "(credentials-needed)");

    stack.stop_servers();
    delete_secret(&stack, "server-down", "").succeeds_quietly();
    assert!(failed_open(&stack, "default", "server-down"));
    let prefix = Engine::of_this_run().prefix();
    let alert =
        format!(r#"apiserver_admission_webhook_fail_open_count{{name="{prefix}bulkhead-credentials-in-use"#);
    assert!(stack.api.fetch("/metrics").unwrap().1.contains(&alert));

    // The first request waits for every list, which must not run into the evaluation's timeout.
    stack.reconcile();
    delete_secret(&stack, "restarted", "").succeeds_quietly();
    assert!(!failed_open(&stack, "default", "restarted"));
    stack.kubectl_with("delete -f -", &in_use).fails_with("(credentials-needed)");

    // With `Fail` and no server, any request that passes was never sent to the webhook.
    values["failurePolicy"] = "Fail".into();
    stack.install(&values);
    stack.stop_servers();
    delete_secret(&stack, "sent", "").fails_with("failed calling webhook");
    delete_secret(&stack, "release", "--type=helm.sh/release.v1").succeeds();
    let token = "{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, \
                 metadata: {name: token, annotations: {kubernetes.io/service-account.name: default}}}";
    stack.apply("default", &format!("---\n{token}")).succeeds();
    stack.kubectl("delete secret token").succeeds();
    for (skip, is_sent) in
        [("credentials-needed", true), ("credentials-in-use-not", true), ("other, credentials-in-use", false)]
    {
        stack
            .command("kubectl", "annotate --overwrite secret sent")
            .arg(format!("bulkhead/skip={skip}"))
            .run()
            .succeeds();
        let deletion = stack.kubectl("delete secret sent");
        assert_eq!(deletion.stderr.contains("failed calling webhook"), is_sent, "{skip}: {deletion}");
    }
    stack.wait_until_gone("secret sent");
}

#[test]
fn a_list_that_could_never_start_is_a_warning_and_other_kinds_still_guard() {
    let stack = Stack::bare("blind");
    stack.install_kinds("providers");
    let in_use = example("credentials-in-use/refused-delete.yaml");
    stack.seed(&example("credentials-in-use/context.yaml"));
    stack.seed(&in_use);
    stack.kubectl("create secret generic unrelated").succeeds();
    let repository = "{apiVersion: syn.tools/v1alpha1, kind: GitRepo, metadata: {name: old}}";
    stack.apply("default", &format!("---\n{repository}")).succeeds();
    stack.strand_objects("gitrepos.syn.tools", &json!({"service": {"namespace": "default", "name": "down"}}));
    stack.install(&Release::shared().only(&["credentials-in-use"]));
    stack.revoke("machines");

    let delete = || stack.kubectl("delete secret unrelated --dry-run=server");
    let warned = eventually("the server's account has lost its right", || {
        Some(delete()).filter(|it| it.stderr.contains("Machine: RBAC forbids it")).ok_or("no warning")
    });
    assert!(
        warned.is_success() && warned.stderr.contains("GitRepo: it may need its conversion webhook"),
        "{warned}"
    );
    stack.is_refused("delete -f -", &in_use, "credentials-in-use", "(credentials-needed)");
    assert!(warned.stderr.contains("Run `bulkhead doctor`"), "{warned}");
}
