//! `bulkhead doctor` on a sound install, and against each way in which a policy can silently stop working.

use std::thread;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use e2e::api::{items, stream, text};
use e2e::{
    Engine, IS_REAL, NEW_PREFIX, OLD_PREFIX, Output, Pki, Relay, Release, Run, Stack, built, eventually,
    example, minimal_definition,
};
use serde_json::{Value, json};

fn run(stack: &Stack, arguments: &str) -> Output {
    stack.command(built("bulkhead"), &format!("doctor {arguments}")).run()
}

/// Waits until it finds just these faults, which are in alphabetical order, each with a remedy, and returns its report.
#[track_caller]
fn finds(stack: &Stack, wanted: &[&str]) -> Value {
    eventually(&format!("the doctor finds {wanted:?}"), || {
        let output = run(stack, "--format json");
        let report: Value = serde_json::from_str(&output.stdout).unwrap();
        let faults = items(&report["faults"]).iter().filter(|fault| !text(&fault["remedy"]).is_empty());
        let mut found = Vec::from_iter(faults.map(|fault| text(&fault["id"])));
        found.sort_unstable();
        let is_right = found == wanted && output.code == Some(i32::from(!wanted.is_empty()));
        if is_right { Ok(report) } else { Err(output) }
    })
}

fn with_credentials_in_use(name: &str, values: Value) -> (Stack, Value) {
    let stack = Stack::pooled(name);
    stack.relay();
    stack.seed(&example("credentials-in-use/context.yaml"));
    let mut all = Release::shared().only(&["credentials-in-use"]);
    json_patch::merge(&mut all, &values);
    stack.install(&all);
    (stack, all)
}

/// A test that changes a provider's CRD cannot give its API server back to the pool.
fn with_crds_of_its_own(name: &str) -> Stack {
    let stack = Stack::bare(name);
    stack.install_kinds("providers");
    stack.seed(&example("credentials-in-use/context.yaml"));
    stack.install(&Release::shared().only(&["credentials-in-use"]));
    stack
}

#[test]
fn under_its_own_account_it_proves_every_policy_live_and_changes_nothing() {
    let stack = Stack::shared();
    let kubeconfig = stack.start_pod("kubewarden", "bulkhead-doctor");
    let report = eventually("the fleet's other tests leave the lists alone for a moment", || {
        run(stack, &format!("--format json --kubeconfig {}", kubeconfig.display())).result()
    });
    let report = report.json();
    let mut policies = Vec::from_iter(items(&report["policies"]).iter().map(|it| text(&it["policy"])));
    policies.sort_unstable();
    assert_eq!(policies, Vec::from_iter(catalog::policies().map(|policy| policy.name)));
    for policy in items(&report["policies"]) {
        let states = ["mode", "failurePolicy", "access", "versions", "probe"].map(|key| text(&policy[key]));
        assert_eq!(states, ["protect", "Fail", "ok", "ok", "ok"], "{policy}");
        assert!(policy["probeMilliseconds"].is_u64() && policy["moduleVersion"] == env!("CARGO_PKG_VERSION"));
    }
    let no_pods = format!(
        "only the replica of {} that the API server chose was probed: no ready pod was found",
        stack.deployment()
    );
    assert_eq!((&report["ownUnguardedAccount"], &report["notes"]), (&Value::Null, &json!([no_pods])));
    assert_eq!(stack.api.list("/api/v1/podtemplates").unwrap(), [] as [Value; 0]);
}

#[test]
fn it_names_each_fault_of_the_install_until_that_is_mended() {
    let (stack, mut values) = with_credentials_in_use("doctor", json!({"mode": "monitor"}));
    assert_eq!(finds(&stack, &[])["policies"][0]["mode"], "monitor");

    stack.create_namespace("ci");
    let runner = stack.kubeconfig_of_pod("ci", "gitlab-agent");
    let told = run(&stack, &format!("--kubeconfig {}", runner.display())).succeeds().stdout;
    for whose in ["the account", "this command's own account"] {
        assert!(
            told.contains(&format!(
                "deletions by {whose} ci:gitlab-agent count as a controller's, so they are exempt from credentials-in-use"
            )),
            "{told}"
        );
    }
    let powerless = stack.kubeconfig_of("kubewarden", "bulkhead");
    assert_eq!(
        run(&stack, &format!("--kubeconfig {}", powerless.display())).fails_with("RBAC forbids it").code,
        Some(2)
    );

    stack.stop_servers();
    finds(&stack, &["no-pod"]);
    json_patch::merge(&mut values, &json!({"failurePolicy": "Fail", "guardedAccounts": ["ci:*"]}));
    stack.install(&values);
    assert_eq!(finds(&stack, &[])["unguardedAccounts"], json!([]));

    values["namespaceSelector"] = json!({"matchLabels": {"guarded": "yes"}});
    stack.install(&values);
    finds(&stack, &["no-namespace"]);
    stack.kubectl("label namespace ci guarded=yes").succeeds();
    finds(&stack, &[]);

    let server = stack.deployment();
    for (updated, faults) in [(1, &["rolling-out"][..]), (3, &[])] {
        let status = json!({"status": {"replicas": 3, "updatedReplicas": updated}});
        stack
            .kubectl(&format!(
                "-n kubewarden patch deployment {server} --subresource=status --type=merge -p {status}"
            ))
            .succeeds();
        finds(&stack, faults);
    }

    let mut configuration = stack.get("validatingwebhookconfigurations")["items"][0].take();
    configuration["webhooks"][0]["matchConditions"].take();
    configuration = stack.kubectl_with("replace -o json -f -", &configuration.to_string()).json();
    finds(&stack, &["no-conditions"]);
    configuration["webhooks"][0]["rules"].as_array_mut().unwrap().pop();
    stack.kubectl_with("replace -f -", &configuration.to_string()).succeeds();
    finds(&stack, &["no-probe-rule"]);
    stack.kubectl("delete validatingwebhookconfigurations --all").succeeds();
    finds(&stack, &["no-webhook"]);
    stack.helm("uninstall bulkhead").run().succeeds();
    finds(&stack, &["not-installed"]);
}

#[test]
fn it_misses_a_policy_that_was_deleted_and_sees_the_webhook_that_is_left() {
    let stack = Stack::pooled_under(Engine::Kubewarden, "doctor-deleted");
    stack.install(&Release::shared().only(&["broken-machine-set", "paused-deletion"]));
    stack.kubectl("delete clusteradmissionpolicy -l bulkhead/policy=paused-deletion").succeeds();
    finds(&stack, &["orphan-webhook", "policy-missing"]);
    stack.reconcile();
    let report = finds(&stack, &["policy-missing"]);
    assert!(text(&report["faults"][0]["problem"]).contains("bulkhead-paused-deletion"), "{report}");
}

#[test]
fn it_knows_both_forms_of_name_that_kubewarden_gives_a_webhook() {
    let stack = Stack::pooled_under(Engine::Kubewarden, "doctor-names");
    stack.upgrade(&Release::shared().only(&["paused-deletion"])).succeeds();
    for prefixes in [&[OLD_PREFIX][..], &[OLD_PREFIX, NEW_PREFIX], &[NEW_PREFIX]] {
        stack.rename_webhooks(prefixes);
        let report = finds(&stack, &[]);
        let [policy] = items(&report["policies"]) else { panic!("{report}") };
        assert_eq!((&policy["probe"], &policy["failsClosedInPart"]), (&json!("ok"), &json!(true)));
    }
}

const AGAINST_ACCIDENTS: [&str; 3] = ["deletion-budget", "protected-cluster", "protected-pools"];

#[test]
fn it_probes_the_webhook_for_protected_namespaces_and_misses_it_when_it_has_gone() {
    let stack = Stack::pooled("doctor-twins");
    stack.install(&Release::shared().only(&AGAINST_ACCIDENTS));
    let rows = |report: &Value| {
        let row =
            |it: &Value| format!("{} {} {}", text(&it["name"]), text(&it["probe"]), it["failsClosedInPart"]);
        Vec::from_iter(items(&report["policies"]).iter().map(row))
    };
    let sound = [
        "bulkhead-deletion-budget ok false",
        "bulkhead-protected-cluster ok true",
        "bulkhead-protected-pools ok false",
    ];
    // Until a Namespace has the label, the webhook for labelled Namespaces selects none.
    assert_eq!(rows(&finds(&stack, &[])), sound);
    stack.create_namespace("production");
    stack.kubectl("label namespace production bulkhead/protect=true").succeeds();
    assert_eq!(rows(&finds(&stack, &[])), sound);

    let is_it = |webhook: &Value| text(&webhook["name"]).contains(".in-protected-namespace.");
    let edit = |change: &dyn Fn(&mut Vec<Value>)| {
        let all = stack.get("validatingwebhookconfigurations");
        let mut configuration =
            items(&all["items"]).iter().find(|it| items(&it["webhooks"]).iter().any(is_it)).unwrap().clone();
        change(configuration["webhooks"].as_array_mut().unwrap());
        stack.kubectl_with("replace -f -", &configuration.to_string()).succeeds();
    };
    let other = BASE64_STANDARD.encode(Pki::for_hosts(&["other.example"]).authority);
    edit(&|webhooks| {
        webhooks.iter_mut().find(|it| is_it(it)).unwrap()["clientConfig"]["caBundle"] = other.as_str().into();
    });
    assert_eq!(
        finds(&stack, &["wrong-certificate"])["faults"][0]["policies"],
        json!(["bulkhead-protected-cluster"])
    );
    edit(&|webhooks| webhooks.retain(|it| !is_it(it)));
    assert_eq!(
        finds(&stack, &["no-webhook"])["faults"][0]["policies"],
        json!(["bulkhead-protected-cluster"])
    );
}

#[test]
fn it_counts_unprotected_clusters_and_its_commands_protect_them() {
    let stack = Stack::pooled("doctor-unprotected");
    let cluster = |namespace: &str, name: &str, labels: Value, is_up: bool| {
        json!({
            "apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster",
            "metadata": {"name": name, "namespace": namespace, "labels": labels}, "spec": {"paused": false},
            "status": {"initialization": {"controlPlaneInitialized": is_up}},
        })
    };
    let mut fleet = Vec::from_iter((0..5).map(|n| cluster("stores", &format!("store-{n}"), json!({}), true)));
    fleet.extend([
        cluster("stores", "closing", json!({"bulkhead/protect": "false"}), true),
        cluster("stores", "ledger", json!({"giantswarm.io/prevent-deletion": ""}), true),
        cluster("ci", "runner", json!({}), true),
        cluster("ci", "job", json!({}), false),
    ]);
    stack.seed(&String::from_iter(fleet.iter().map(|it| format!("---\n{it}\n"))));
    let mut values = Release::shared().only(&AGAINST_ACCIDENTS);
    values["doctor"] = json!({"serviceAccount": true});
    let counts = || {
        let advice = finds(&stack, &[])["protection"].take();
        ["longLived", "unprotected", "optedOut", "notEnforced"].map(|key| advice[key].as_u64().unwrap())
    };
    stack.install(&values);
    assert_eq!(counts(), [0; 4], "none is thirty days old");

    values["policies"]["deletion-budget"]["settings"] = json!({"minAgeDays": 0});
    stack.install(&values);
    assert_eq!(counts(), [8, 7, 1, 0]);
    let own = format!("--kubeconfig {}", stack.start_pod("kubewarden", "bulkhead-doctor").display());
    let told = eventually("the doctor is content", || run(&stack, &own).result()).stdout;
    assert!(
        told.contains("advice: 7 of 8 long-lived Clusters (at least 0 days old) are unprotected"),
        "{told}"
    );

    let told = run(&stack, "").succeeds().stdout;
    let commands = Vec::from_iter(told.lines().map(str::trim).filter(|line| line.starts_with("kubectl ")));
    assert_eq!(commands.len(), 2, "{told}");
    for command in commands {
        stack.command("sh", "-c").arg(command).run().succeeds();
    }
    assert_eq!(counts(), [8, 1, 1, 0]);
    for target in ["-n stores store-0", "-n ci runner"] {
        let deletion = format!("delete clusters.cluster.x-k8s.io {target}");
        stack.is_refused(&deletion, "", "protected-cluster", "(deletion-of-protected)");
    }
    assert!(stack.get("namespace ci")["metadata"]["labels"]["bulkhead/protect"].is_null());

    values["protectOnlyIn"] =
        json!({"key": "kubernetes.io/metadata.name", "operator": "In", "values": ["stores"]});
    stack.install(&values);
    assert_eq!(counts(), [8, 2, 1, 1]);
}

#[test]
fn it_probes_ranchers_kinds_only_where_that_place_is_on() {
    let stack = Stack::pooled("doctor-rancher");
    let mut values = Release::shared().only(&["protected-cluster", "namespace-holds-clusters"]);
    values["places"] = json!({"rancher": false});
    stack.install(&values);
    finds(&stack, &[]);
    values["places"]["rancher"] = true.into();
    stack.install(&values);
    finds(&stack, &[]);

    let path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/bulkhead";
    let mut rules = items(&stack.api.get(path).unwrap().unwrap()["rules"]).to_vec();
    rules.retain(|rule| rule["apiGroups"] != json!(["provisioning.cattle.io"]));
    stack.api.patch(path, &json!({"rules": rules})).unwrap();
    let report = finds(&stack, &["no-access"]);
    assert!(text(&report["faults"][0]["problem"]).contains("clusters.provisioning.cattle.io"), "{report}");
}

/// Gives each of the chart's webhooks an authority that did not issue the server's certificate.
fn distrust_the_server(stack: &Stack) {
    let other = BASE64_STANDARD.encode(Pki::for_hosts(&["other.example"]).authority);
    for mut configuration in items(&stack.get("validatingwebhookconfigurations")["items"]).iter().cloned() {
        for webhook in configuration["webhooks"].as_array_mut().unwrap() {
            webhook["clientConfig"]["caBundle"] = other.as_str().into();
        }
        stack.kubectl_with("replace -f -", &configuration.to_string()).succeeds();
    }
}

/// Runs the Helm command in the remedy of the report's only fault, and then lets the stand-ins catch up.
fn follow_remedy(stack: &Stack, report: &Value) {
    let command = text(&report["faults"][0]["remedy"]).split('`').nth(1).unwrap();
    assert!(command.starts_with("helm upgrade "), "{command}");
    stack.sandbox.line(command).run().succeeds();
    stack.reconcile();
}

#[test]
fn it_probes_every_replica_and_tells_a_stall_from_a_wrong_certificate_from_no_pod() {
    let stack = Stack::pooled("doctor-replicas");
    let mut values = Release::shared().only(&["namespace-holds-clusters", "paused-deletion"]);
    values["doctor"] = json!({"serviceAccount": true});
    values["policies"]["namespace-holds-clusters"]["timeoutSeconds"] = 5.into();
    values["policies"]["paused-deletion"]["timeoutSeconds"] = 5.into();
    stack.install(&values);
    let mut first = stack.start_replica("first");
    stack.relay();
    let mut second = stack.start_replica("second");
    let own =
        format!("--format json --kubeconfig {}", stack.start_pod("kubewarden", "bulkhead-doctor").display());
    let output = eventually("the doctor is content", || run(&stack, &own).result());
    assert!(output.stderr.contains("second: probed 2 of the policies"), "{output}");
    let report = output.json();
    let replicas =
        ["first", "second"].map(|pod| json!({"namespace": "kubewarden", "pod": pod, "probe": "ok"}));
    assert_eq!((&report["replicas"], &report["notes"]), (&json!(replicas), &json!([])));

    stack.relay().hold(Duration::from_hours(1));
    assert_eq!(finds(&stack, &["timed-out"])["faults"][0]["pods"], json!(["second"]));
    stack.relay().hold(Duration::ZERO);

    // Only a webhook that fails closed makes the API server give its reason. Otherwise the doctor infers it from the
    // pods' answers.
    for (fails_closed, problem) in [(true, "x509: "), (false, "most likely")] {
        values["failClosed"] = fails_closed.into();
        stack.install(&values);
        distrust_the_server(&stack);
        let report = finds(&stack, &["wrong-certificate"]);
        assert!(text(&report["faults"][0]["problem"]).contains(problem), "{report}");
        match Engine::of_this_run() {
            Engine::Standalone => follow_remedy(&stack, &report),
            // The stand-in for Kubewarden's controller deletes the configurations and makes them again.
            Engine::Kubewarden => stack.reconcile(),
        }
        finds(&stack, &[]);
    }

    second.crash();
    assert_eq!(finds(&stack, &["no-answer"])["faults"][0]["pods"], json!(["second"]));
    second.back_off();
    assert_eq!(finds(&stack, &[])["notes"], json!(["second is not ready (CrashLoopBackOff)"]));

    values["failurePolicy"] = "Fail".into();
    stack.install(&values);
    stack.stop_servers();
    finds(&stack, &["refusing"]);
    first.crash();
    first.back_off();
    let report = finds(&stack, &["no-pod"]);
    assert!(
        text(&report["faults"][0]["problem"]).contains("first is not ready (CrashLoopBackOff)"),
        "{report}"
    );
}

#[test]
fn it_names_lost_rbac_once_with_a_remedy_that_works() {
    let stack = Stack::pooled("doctor-rbac");
    stack.install(&Release::shared().only(&[
        "namespace-holds-clusters",
        "paused-deletion",
        "teardown-order",
    ]));
    stack.kubectl("delete clusterrolebinding bulkhead").succeeds();
    let report = finds(&stack, &["no-access"]);
    assert!(text(&report["faults"][0]["problem"]).len() < 200, "{report}");
    let told = run(&stack, "").stdout;
    assert!(told.contains("in: every policy") && told.contains("0 of 3 policies work in full"), "{told}");
    follow_remedy(&stack, &report);
    finds(&stack, &[]);

    stack.revoke("machinepools");
    follow_remedy(&stack, &finds(&stack, &["no-access"]));
    finds(&stack, &[]);
}

#[test]
fn it_names_each_list_that_cannot_start() {
    let stack = with_crds_of_its_own("doctor-lists");
    stack.stop_servers();
    stack.revoke("nutanixclusters");
    stack
        .apply("default", "---\n{apiVersion: syn.tools/v1alpha1, kind: GitRepo, metadata: {name: old}}")
        .succeeds();
    stack.strand_objects("gitrepos.syn.tools", &json!({"service": {"namespace": "default", "name": "down"}}));
    let too_new = json!({"group": "infrastructure.cluster.x-k8s.io", "versions": ["v9"]});
    stack.install_definitions(&[minimal_definition(&too_new, "AzureCluster")]);
    stack.reconcile();

    let report = finds(&stack, &["no-access", "no-conversion", "unknown-versions"]);
    for (id, resource) in [
        ("no-access", "nutanixclusters."),
        ("no-conversion", "gitrepos."),
        ("unknown-versions", "azureclusters."),
    ] {
        let fault = items(&report["faults"]).iter().find(|fault| fault["id"] == id).unwrap();
        assert!(text(&fault["problem"]).contains(resource), "{fault}");
    }
}

#[test]
fn it_says_when_the_server_cannot_reach_the_api_server() {
    let (stack, _) = with_credentials_in_use("doctor-cut", json!({}));
    stack.relay().cut(Duration::from_hours(1));
    finds(&stack, &["lookup-failed"]);
    stack.relay().cut(Duration::ZERO);
    finds(&stack, &[]);
}

#[test]
fn it_says_when_a_restart_under_load_turns_a_guard_off_and_when_that_is_over() {
    let values = json!({"policies": {"credentials-in-use": {"timeoutSeconds": 2}}});
    let (stack, _) = with_credentials_in_use("doctor-restart", values);
    let in_use = example("credentials-in-use/refused-delete.yaml");
    stack.seed(&in_use);
    // The server has started no list yet, as after a restart.
    stack.relay().hold(Duration::from_hours(1));
    thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| stack.kubectl_with("delete --dry-run=server -f -", &in_use).succeeds_quietly());
        }
    });
    finds(&stack, &["timed-out"]);

    stack.relay().hold(Duration::ZERO);
    let server = stack.process_id("bulkhead");
    // This restores the tests' usual timeout, since two seconds are too few for a busy machine.
    stack.install(&Release::shared().only(&["credentials-in-use"]));
    assert_eq!(stack.process_id("bulkhead"), server, "it must recover without a restart");
    finds(&stack, &[]);
    stack.kubectl_with("delete -f -", &in_use).fails_with("(credentials-needed)");
}

#[test]
fn it_says_when_an_answer_takes_most_of_the_timeout() {
    let stack = Stack::pooled_under(Engine::Kubewarden, "doctor-slow");
    let mut values = Release::shared().only(&["broken-machine-set"]);
    values["policies"]["broken-machine-set"]["timeoutSeconds"] = 8.into();
    stack.install(&values);

    let mut configuration = stack.get("validatingwebhookconfigurations")["items"][0].take();
    let url = &mut configuration["webhooks"][0]["clientConfig"]["url"];
    let (server, path) = text(url).trim_start_matches("https://").split_once('/').unwrap();
    let relay = Relay::start(server);
    *url = format!("{}/{path}", relay.url).into();
    stack.kubectl_with("replace -f -", &configuration.to_string()).succeeds();

    relay.delay(Duration::from_millis(4100));
    finds(&stack, &["slow"]);
    relay.delay(Duration::ZERO);
    finds(&stack, &[]);
}

#[test]
fn a_guard_that_it_calls_live_sees_through_more_identities_than_it_may_get() {
    let (stack, _) = with_credentials_in_use("doctor-identities", json!({}));
    let group =
        json!({"group": "infrastructure.cluster.x-k8s.io", "versions": ["v1beta2"], "scope": "Cluster"});
    let [role, root] = ["AWSClusterRoleIdentity", "AWSClusterStaticIdentity"];
    stack.install_definitions(&[role, root].map(|kind| minimal_definition(&group, kind)));
    let object = |kind: &str, name: &str, spec: Value| {
        let api_version = "infrastructure.cluster.x-k8s.io/v1beta2";
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
    };
    let under_root = json!({"sourceIdentityRef": {"kind": root, "name": "root"}});
    // The fleet has more identities than one request may get (`MAX_GETS` in `kit`).
    let mut fleet =
        Vec::from_iter((0..70).map(|n| object(role, &format!("role-{n:02}"), under_root.clone())));
    fleet.push(object(root, "root", json!({})));
    fleet.push(object("AWSCluster", "edge", json!({"identityRef": {"kind": role, "name": "role-69"}})));
    stack.kubectl_with("create -f -", &stream(&fleet)).succeeds();

    finds(&stack, &[]);
    stack.kubectl(&format!("delete {root} root")).fails_with("(credentials-needed)");
}

#[test]
#[ignore = "needs policy-server: make kubewarden"]
fn it_starts_the_server_s_lists_and_sees_one_fall_behind() {
    assert!(*IS_REAL);
    let verbose =
        json!({"policyServer": {"extraSpec": {"env": [{"name": "KUBEWARDEN_LOG_LEVEL", "value": "info"}]}}});
    let (stack, _) = with_credentials_in_use("doctor-stale", verbose);
    let in_use = example("credentials-in-use/refused-delete.yaml");
    stack.seed(&in_use);
    finds(&stack, &[]);
    let watchers =
        || e2e::read(stack.sandbox.log("policy-server-bulkhead")).matches("creating new reflector").count();
    let started = watchers();
    stack.kubectl_with("delete --dry-run=server -f -", &in_use).fails_with("(credentials-needed)");
    assert!(started > 0 && watchers() == started, "{started} watchers became {}", watchers());

    // The watchers back off for longer than the outage lasts.
    stack.relay().cut(Duration::from_secs(40));
    stack.seed(&example("address-conflict/context.yaml"));
    eventually("the doctor sees the stale list", || sees_stale_clusters(&stack));
    finds(&stack, &[]);
}

#[test]
#[ignore = "needs policy-server: make kubewarden"]
fn it_sees_a_list_fall_behind_when_its_definition_is_installed_again() {
    assert!(*IS_REAL);
    let stack = with_crds_of_its_own("doctor-reinstalled");
    finds(&stack, &[]);
    let mut definition = stack.get("crd nutanixclusters.infrastructure.cluster.x-k8s.io");
    definition["metadata"]["resourceVersion"].take();

    // The watcher backs off for a random time, and may be back before the doctor looks.
    eventually("the doctor sees the stale list", || {
        stack.kubectl_with("delete -f -", &definition.to_string()).succeeds();
        // The longer the CRD is gone, the longer the back-off.
        thread::sleep(Duration::from_secs(15));
        stack.install_definitions(std::slice::from_ref(&definition));
        stack.seed(&example("credentials-in-use/context.yaml"));
        sees_stale_clusters(&stack)
    });
    finds(&stack, &[]);
}

fn sees_stale_clusters(stack: &Stack) -> Result<(), Output> {
    let output = run(stack, "");
    let is_seen = output.stdout.contains("fault[stale-list]: the server's list of nutanixclusters.");
    if is_seen { Ok(()) } else { Err(output) }
}
