//! Argo CD's real ApplicationSet controller, whose generator suddenly finds nothing. The test stands in for the
//! application controller: it lists a Cluster in each Application's status, and deletes it when the Application goes.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;

use e2e::api::name;
use e2e::{Daemon, Release, Run, Stack, announce, eventually, fixture, free_port, minimal_definition};
use serde_json::{Value, json};

use super::fleet::is_live;
use crate::audit::wait_for_attempts_to_delete;

const ACCOUNT: &str = "argocd-applicationset-controller";
const APPLICATIONS: &str = "/apis/argoproj.io/v1alpha1/namespaces/argocd/applications";
const SET: &str = "/apis/argoproj.io/v1alpha1/namespaces/argocd/applicationsets/fleet";
const CLUSTERS: &str = "/apis/cluster.x-k8s.io/v1beta2/namespaces/fleet/clusters";
const FLEET: usize = 6;

#[test]
fn the_budget_holds_a_set_only_if_argo_cd_records_the_refusal() {
    let stack = Stack::bare("application-set");
    let _controller = deliver_fleet(&stack);
    let mut values = Release::shared().only(&["deletion-budget"]);
    values["policies"]["deletion-budget"]["settings"] = json!({"minAgeDays": 0});
    stack.install(&values);

    stack.api.patch(SET, &json!({"spec": {"generators": [{"list": {"elements": []}}]}})).unwrap();
    assert_eq!(survivors_of_next_attempt(&stack), FLEET - 3);
    if !records_refusals(&stack) {
        finish_deletions(&stack);
        assert_eq!(survivors_of_next_attempt(&stack), 0, "docs/accidents.md lists this as a miss");
        return;
    }

    eventually("the set has recorded the refusal", || {
        let conditions = stack.api.get(SET).unwrap().unwrap()["status"]["conditions"].to_string();
        conditions.contains("(too-many-deletions)").then_some(()).ok_or(conditions)
    });
    finish_deletions(&stack);
    assert_eq!(survivors_of_next_attempt(&stack), FLEET - 3);
    stack.kubectl("annotate namespace fleet bulkhead/skip=too-many-deletions").succeeds();
    eventually("the remedy has let the rest go", || {
        live_applications(&stack).is_empty().then_some(()).ok_or("no")
    });
}

/// The variable `ARGOCD` names another release than the pinned one.
fn program() -> OsString {
    env::var_os("ARGOCD").unwrap_or("argocd".into())
}

/// Before 3.5, the controller only logs a failed deletion.
fn records_refusals(stack: &Stack) -> bool {
    let version = stack.command(program(), "version --client --short").run().succeeds().stdout;
    announce(&format!("the ApplicationSet controller is that of {}", version.trim()));
    let numbers = version.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u32>().ok());
    numbers.take(2).ge([3, 5])
}

/// Returns the running controller.
fn deliver_fleet(stack: &Stack) -> Daemon {
    stack.install_kinds("one-provider");
    stack.install_kinds("holders");
    let argo = json!({"group": "argoproj.io", "versions": ["v1alpha1"]});
    stack.install_definitions(&[minimal_definition(&argo, "AppProject")]);
    stack.seed(&fixture("application-set.yaml"));
    stack.create_namespace("fleet");

    let mut launcher = stack.sandbox.launcher(program());
    launcher.env("ARGOCD_BINARY_NAME", ACCOUNT).env("KUBECONFIG", stack.kubeconfig_of_pod("argocd", ACCOUNT));
    // A list generator never calls the repository server.
    let addresses = ["metrics-addr", "probe-addr", "webhook-addr", "argocd-repo-server"];
    launcher.arg("--namespace=argocd").args(addresses.map(|it| format!("--{it}=127.0.0.1:{}", free_port())));
    let mut controller = stack.sandbox.start(ACCOUNT, &mut launcher);
    controller
        .wait_until(|| (live_applications(stack).len() == FLEET).then_some(()).ok_or("it has no fleet"));

    for name in live_applications(stack) {
        let cluster =
            json!({"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "metadata": {"name": name}});
        stack.api.create(CLUSTERS, &cluster).unwrap();
        let report = |collection: &str, status: Value| {
            stack.api.patch(&format!("{collection}/{name}/status"), &json!({"status": status})).unwrap();
        };
        report(CLUSTERS, json!({"initialization": {"controlPlaneInitialized": true}}));
        let resource =
            json!({"group": "cluster.x-k8s.io", "kind": "Cluster", "namespace": "fleet", "name": name});
        report(APPLICATIONS, json!({"resources": [resource]}));
    }
    controller
}

fn live_applications(stack: &Stack) -> BTreeSet<String> {
    let all = stack.api.list(APPLICATIONS).unwrap();
    all.iter().filter(|it| is_live(it)).map(|it| name(it).to_owned()).collect()
}

/// The annotation makes the controller reconcile the ApplicationSet at once.
fn survivors_of_next_attempt(stack: &Stack) -> usize {
    let refresh = || {
        let annotations = json!({"argocd.argoproj.io/application-set-refresh": "true"});
        stack.api.patch(SET, &json!({"metadata": {"annotations": annotations}})).unwrap();
        live_applications(stack)
    };
    wait_for_attempts_to_delete(stack, "argocd", ACCOUNT, "applications", refresh);
    live_applications(stack).len()
}

/// Finishes the deletions, so that the budget has none left to count.
fn finish_deletions(stack: &Stack) {
    for application in stack.api.list(APPLICATIONS).unwrap().iter().filter(|it| !is_live(it)) {
        stack.api.delete(&format!("{CLUSTERS}/{}", name(application))).unwrap();
        let path = format!("{APPLICATIONS}/{}", name(application));
        stack.api.patch(&path, &json!({"metadata": {"finalizers": null}})).unwrap();
    }
}
