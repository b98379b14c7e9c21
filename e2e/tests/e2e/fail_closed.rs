//! With no server, the deletions that cannot be undone are refused, and everything else still finishes.

use e2e::api::{objects, stream};
use e2e::{Output, Release, Run, Stack, eventually, fixture};
use serde_json::{Value, json};

use crate::fleet::CLUSTER;

const POLICIES: [&str; 11] = [
    "cluster-secrets",
    "credentials-in-use",
    "definition-in-use",
    "deletion-budget",
    "last-control-plane",
    "lieutenant-deletion",
    "namespace-holds-clusters",
    "paused-deletion",
    "protected-cluster",
    "protected-pools",
    "teardown-order",
];
const WAY_OUT: &str = "if-server-down.annotate-with-bulkhead-skip-to-pass";
const FINAL: [(&str, &str); 7] = [
    ("nutanixcluster edge", "teardown-order"),
    ("kubeadmcontrolplane edge", "teardown-order"),
    ("secret edge-ca", "cluster-secrets"),
    ("crd nutanixclusters.infrastructure.cluster.x-k8s.io", "definition-in-use"),
    ("clusters.cluster.x-k8s.io paused", "paused-deletion"),
    ("clusters.cluster.x-k8s.io paused-by-annotation", "paused-deletion"),
    ("tenant protected", "lieutenant-deletion"),
];

/// Makes the fixtures' objects, without the finalizers of controllers that are not running unless they are wanted.
fn populate(stack: &Stack, namespace: &str, has_finalizers: bool) -> Vec<Value> {
    let mut all = objects(&["cluster.yaml", "final-deletions.yaml"].map(fixture).join("\n---\n"));
    if !has_finalizers {
        all.iter_mut().for_each(|object| object["metadata"]["finalizers"] = json!([]));
    }
    stack.create_namespace(namespace);
    stack.create_linked(namespace, &all)
}

fn try_to_delete(stack: &Stack, who: &str, object: &str) -> Output {
    stack.kubectl(&format!("{who} -n site delete --dry-run=server {object}"))
}

/// Each field holds the arguments with which kubectl acts as that pod.
struct Requesters {
    controller: String,
    flux: String,
    job: String,
}

impl Requesters {
    fn of(stack: &Stack) -> Self {
        let [controller, flux, job] =
            [("manager", None), ("kustomize-controller", None), ("runner", Some("job-x7k2p"))].map(
                |(account, pod)| {
                    let long_running = stack.kubeconfig_of_pod("site", account);
                    let kubeconfig =
                        pod.map_or(long_running, |pod| stack.start_pod_named("site", account, pod));
                    format!("--kubeconfig={}", kubeconfig.display())
                },
            );
        Self { controller, flux, job }
    }

    /// People and their tools are refused, unless the object is skipped or being moved. A controller never is.
    #[track_caller]
    fn assert_fails_closed(&self, stack: &Stack, object: &str, policy: &str) {
        for who in ["", &self.flux, &self.job] {
            try_to_delete(stack, who, object).fails_with(policy).fails_with(WAY_OUT);
        }
        try_to_delete(stack, &self.controller, object).succeeds();
        for annotation in ["bulkhead/skip", "clusterctl.cluster.x-k8s.io/delete-for-move"] {
            stack.kubectl(&format!("-n site annotate {object} {annotation}=anything")).succeeds();
            try_to_delete(stack, "", object).succeeds();
            stack.kubectl(&format!("-n site annotate {object} {annotation}-")).succeeds();
        }
    }
}

#[test]
fn a_final_deletion_is_refused_with_a_way_out_while_the_server_is_down() {
    let (stack, mut values) = (Stack::pooled("closed"), Release::shared().only(&POLICIES));
    stack.install(&values);
    populate(&stack, "site", true);
    let initialized = json!({"status": {"initialization": {"controlPlaneInitialized": true}}});
    stack
        .api
        .patch("/apis/cluster.x-k8s.io/v1beta2/namespaces/site/clusters/edge/status", &initialized)
        .unwrap();
    let requesters = Requesters::of(&stack);
    for (object, policy) in FINAL {
        stack.is_refused(&format!("-n site delete {object}"), "", policy, "bulkhead/skip");
    }

    stack.stop_servers();
    for (object, policy) in FINAL {
        requesters.assert_fails_closed(&stack, object, policy);
    }
    let machine = "machines.cluster.x-k8s.io edge-a";
    let routine = ["secret prism-login", "secret web-ca", "tenant unprotected", "namespace site", machine];
    for object in routine.into_iter().chain(["crd operatingsystemprofiles.operatingsystemmanager.k8c.io"]) {
        assert!(try_to_delete(&stack, "", object).is_success(), "{object}");
    }

    values["policies"]["cluster-secrets"]["failClosed"] = true.into();
    values["policies"]["paused-deletion"]["failClosed"] = true.into();
    values["policies"]["paused-deletion"]["mode"] = "monitor".into();
    values["failClosed"] = false.into();
    stack.install(&values);
    stack.stop_servers();
    for (object, policy) in FINAL {
        assert_eq!(try_to_delete(&stack, "", object).is_success(), policy != "cluster-secrets", "{object}");
    }
}

#[test]
fn what_is_marked_cannot_be_deleted_while_the_server_is_down() {
    // A later `-n` overrides that of `try_to_delete`.
    const MARKED: [&str; 11] = [
        "clusters.cluster.x-k8s.io marked",
        "clusters.cluster.x-k8s.io giant-swarm",
        "clusters.cluster.x-k8s.io heir -n production",
        "namespace production",
        "project marked",
        "project annotated",
        "helmrelease marked",
        "kustomization marked",
        "application marked",
        "clusterdeployment marked",
        "hostedcluster marked",
    ];
    const UNMARKED: [&str; 3] = [
        "clusters.cluster.x-k8s.io released -n production",
        "clusters.cluster.x-k8s.io unmarked",
        "helmrelease add-on -n production",
    ];
    let stack = Stack::pooled("closed-marks");
    stack.install_kinds("holders");
    stack.seed(&fixture("marked.yaml"));
    stack.kubectl("label namespace production bulkhead/protect=true").succeeds();
    stack.install(&Release::shared().only(&["deletion-budget", "protected-cluster", "protected-pools"]));
    let requesters = Requesters::of(&stack);
    for object in MARKED {
        stack.is_refused(
            &format!("-n site delete {object}"),
            "",
            "protected-cluster",
            "(deletion-of-protected)",
        );
    }

    stack.stop_servers();
    for object in MARKED {
        requesters.assert_fails_closed(&stack, object, "protected-cluster");
    }
    for object in UNMARKED {
        try_to_delete(&stack, "", object).succeeds();
    }
    // The usual way to retire a Cluster needs no server either.
    for object in ["clusters.cluster.x-k8s.io marked", "namespace production"] {
        stack.kubectl(&format!("-n site label --overwrite {object} bulkhead/protect=false")).succeeds();
        try_to_delete(&stack, "", object).succeeds();
    }
}

#[test]
fn restoring_moving_collecting_and_uninstalling_all_finish_with_no_server() {
    let (stack, values) = (Stack::bare("closed-life"), Release::shared().only(&POLICIES));
    stack.install_kinds("providers");
    stack.install(&values);
    stack.start_controllers();
    stack.stop_servers();
    let parts = "nutanixclusters,kubeadmcontrolplanes,machines.cluster.x-k8s.io";

    // A restore only creates the objects, and so does the second half of a move.
    for cascade in ["background", "foreground"] {
        populate(&stack, cascade, false);
        stack
            .kubectl(&format!("-n {cascade} delete {CLUSTER} edge --wait=false --cascade={cascade}"))
            .succeeds();
        stack.wait_until_gone(&format!("-n {cascade} {parts}"));
    }

    let moved = stream(populate(&stack, "moved", false).iter().rev());
    stack.kubectl_with("annotate -f - clusterctl.cluster.x-k8s.io/delete-for-move=", &moved).succeeds();
    stack.kubectl_with("delete --ignore-not-found -f -", &moved).succeeds();

    populate(&stack, "retired", false);
    stack.kubectl("delete namespace retired --wait=false").succeeds();
    stack.wait_until_gone("namespace retired");

    stack.upgrade(&values).succeeds();
    stack.helm("uninstall bulkhead").run().succeeds();
    stack.reconcile();
    eventually("nothing is refused any more", || {
        stack.kubectl("-n background delete secret edge-ca --dry-run=server").result()
    });
    stack.upgrade(&values).succeeds();
}
