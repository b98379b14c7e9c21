//! What the chart renders and refuses, with no cluster.

use std::collections::BTreeSet;

use e2e::api::{items, name, objects, text};
use e2e::{Output, Run, Sandbox, checkout};
use kit::ClusterType;
use serde_json::{Value, json};

const PLACES: [(&str, ClusterType); 5] = [
    ("clusterApi", ClusterType::ClusterApi),
    ("kubermaticSeed", ClusterType::KubermaticSeed),
    ("kubermaticUserCluster", ClusterType::KubermaticUserCluster),
    ("lieutenant", ClusterType::Lieutenant),
    ("rancher", ClusterType::Rancher),
];

/// `helm template` with these arguments, and these values in YAML.
pub fn template(arguments: &str, values: &str) -> Output {
    let sandbox = Sandbox::new("chart");
    let mut helm = sandbox.line(&format!("helm template --values - {arguments}"));
    helm.arg(checkout("artifacts/chart")).run_with(values)
}

pub fn render(arguments: &str, values: &str) -> Vec<Value> {
    objects(
        &template(&format!("--set registry=registry.example/platform {arguments}"), values).succeeds().stdout,
    )
}

pub fn of_kind<'a>(rendered: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    rendered.iter().filter(move |object| object["kind"] == kind)
}

/// The policy objects, without the twins that take the deletions that fail closed.
fn policies(rendered: &[Value]) -> impl Iterator<Item = &Value> {
    of_kind(rendered, "ClusterAdmissionPolicy").filter(|policy| !name(policy).contains('.'))
}

fn policy<'a>(rendered: &'a [Value], name: &str) -> &'a Value {
    &policies(rendered).find(|object| object["metadata"]["labels"]["bulkhead/policy"] == name).expect(name)["spec"]
}

/// How many webhooks take the deletions that fail closed.
pub fn failing_closed() -> usize {
    let twins = catalog::policies().flat_map(|it| [it.fails_closed.is_some(), it.fails_closed_in.is_some()]);
    twins.filter(|exists| *exists).count()
}

#[test]
fn the_defaults_are_a_server_of_our_own_that_fails_open_and_reads_no_secret() {
    let rendered = render("bulkhead", "");
    let kinds: BTreeSet<_> = rendered.iter().map(|object| text(&object["kind"])).collect();
    let expected =
        ["ClusterAdmissionPolicy", "ClusterRole", "ClusterRoleBinding", "PolicyServer", "ServiceAccount"];
    assert_eq!(kinds, expected.into());
    let server = &of_kind(&rendered, "PolicyServer").next().unwrap()["spec"];
    assert_eq!((&server["replicas"], &server["maxUnavailable"]), (&json!(2), &json!(1)));
    for declared in catalog::policies() {
        let spec = policy(&rendered, declared.name);
        assert_eq!((text(&spec["mode"]), text(&spec["failurePolicy"])), ("protect", "Ignore"));
        assert_eq!((&spec["timeoutEvalSeconds"], &spec["timeoutSeconds"]), (&Value::Null, &json!(10)));
        assert!(items(&spec["contextAwareResources"]).iter().all(|grant| grant["kind"] != "Secret"));
    }
    assert!(of_kind(&rendered, "ClusterRole").all(|role| !role.to_string().contains("\"secrets\"")));
}

#[test]
fn only_a_policy_that_protects_and_fails_open_gets_a_twin_that_fails_closed() {
    for (values, twins) in [
        ("", 7),
        ("protectOnlyIn: {key: tier, operator: Exists}", 7),
        ("policies: {teardown-order: {failClosed: false}}", 6),
        ("policies: {paused-deletion: {settings: {severity: {cluster-paused: off}}}}", 6),
        ("policies: {teardown-order: {settings: {severity: {cluster-still-live: warn}}}}", 7),
        ("policies: {protected-cluster: {failClosed: false}}", 5),
        ("failClosed: false", 0),
        ("mode: monitor", 0),
        ("failurePolicy: Fail", 0),
    ] {
        let rendered = render("bulkhead", values);
        let all = Vec::from_iter(of_kind(&rendered, "ClusterAdmissionPolicy"));
        assert_eq!(all.len() - policies(&rendered).count(), twins, "{values}");
        for twin in &all {
            let Some((first, _)) = name(twin).split_once('.') else { continue };
            let mut expected = all.iter().find(|it| name(it) == first).unwrap()["spec"].clone();
            expected["failurePolicy"] = "Fail".into();
            expected["matchConditions"] = twin["spec"]["matchConditions"].clone();
            if name(twin).contains(".in-protected-namespace.") {
                let mut selector = items(&expected["namespaceSelector"]["matchExpressions"]).to_vec();
                selector.push(json!({"key": "bulkhead/protect", "operator": "Exists"}));
                selector.push(json!({"key": "bulkhead/protect", "operator": "NotIn", "values": ["false"]}));
                expected["namespaceSelector"]["matchExpressions"] = selector.into();
            }
            assert_eq!(twin["spec"], expected);
        }
    }
}

#[test]
fn each_place_gets_its_own_policies_and_every_grant_has_its_rbac() {
    for (key, place) in PLACES {
        let places = Value::from_iter(PLACES.map(|(other, _)| (other, other == key)));
        let rendered = render("bulkhead", &json!({"places": places}).to_string());
        let belonging: Vec<_> =
            catalog::policies().filter(|policy| policy.cluster_types().contains(&place)).collect();
        assert_eq!(policies(&rendered).count(), belonging.len(), "{key}");

        let mut granted = BTreeSet::from([("authorization.k8s.io", "subjectaccessreviews")]);
        for declared in belonging {
            let grants = items(&policy(&rendered, declared.name)["contextAwareResources"]);
            for read in declared.grants().into_iter().filter(|read| read.kind != kit::SECRET) {
                let grant = json!({"apiVersion": read.kind.group.api_version(read.kind.group.versions[0]), "kind": read.kind.name});
                let mut of_kind = declared.all_reads().into_iter().filter(|it| it.kind == read.kind);
                let is_needed = of_kind.any(|it| it.cluster_type.is_none_or(|needed| needed == place));
                assert_eq!(grants.contains(&grant), is_needed, "{key}: {}: {grant}", declared.name);
                if is_needed {
                    granted.insert((read.kind.group.name, read.kind.plural));
                }
            }
        }
        let rules = of_kind(&rendered, "ClusterRole").flat_map(|role| items(&role["rules"]));
        let readable = rules.flat_map(|rule| {
            items(&rule["resources"]).iter().map(|resource| (text(&rule["apiGroups"][0]), text(resource)))
        });
        assert_eq!(readable.collect::<BTreeSet<_>>(), granted, "{key}");
    }
    let nowhere = Value::from_iter(PLACES.map(|(key, _)| (key, false)));
    assert_eq!(render("bulkhead", &json!({"places": nowhere}).to_string()), [] as [Value; 0]);
}

/// Without the Machines, `no-etcd-pool-left` could never rule out an etcd node that belongs to no pool.
#[test]
fn rancher_alone_reads_cluster_api_s_machines_and_nothing_else_of_it() {
    let machine = json!({"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine"});
    for values in ["", "places: {clusterApi: false}", "places: {rancher: false}"] {
        let rendered = render("bulkhead", values);
        let grants = items(&policy(&rendered, "last-control-plane")["contextAwareResources"]);
        assert_eq!(grants.iter().filter(|grant| **grant == machine).count(), 1, "{values}");
    }
    let rendered = render("bulkhead", "places: {clusterApi: false}");
    let spec = policy(&rendered, "last-control-plane");
    let groups = Vec::from_iter(items(&spec["rules"]).iter().map(|rule| text(&rule["apiGroups"][0])));
    assert_eq!(groups, ["provisioning.cattle.io", ""]);
    let kinds = BTreeSet::from_iter(items(&spec["contextAwareResources"]).iter().map(|it| text(&it["kind"])));
    assert!(kinds.is_disjoint(&["Cluster", "KubeadmControlPlane", "Node"].into()), "{kinds:?}");
}

#[test]
fn values_that_would_stop_a_server_are_refused_by_name() {
    for (values, cause) in [
        ("policies: {hetzner-netwrok: {enabled: false}}", "hetzner-netwrok"),
        ("policies: {hetzner-network: {settings: {requireNetwrok: true}}}", "requireNetwrok"),
        ("policies: {hetzner-network: {settings: {requireNetwork: maybe}}}", "requireNetwork"),
        ("policies: {hetzner-network: {settings: {severity: {no-such-rule: warn}}}}", "no-such-rule"),
        ("policies: {hetzner-network: {settings: {severity: {no-network: on}}}}", "no-network"),
        ("policies: {hetzner-network: {mode: audit}}", "mode"),
        (
            "policies: {hetzner-network: {namespaceSelector: {matchExpressions: [{key: a, operator: In}]}}}",
            "values",
        ),
        (
            "policies: {credentials-in-use: {settings: {awsControllerNamespace: Capa}}}",
            "awsControllerNamespace",
        ),
        ("policies: {nutanix-image: {settings: {imageUUIDs: ['']}}}", "imageUUIDs"),
        ("places: {lieutenant: null}", "lieutenant"),
        ("guardedAccounts: ['system:serviceaccount:ci:runner']", "It must be namespace:name"),
        ("controllerAccounts: [hive]", "controllerAccounts cannot have \"hive\""),
        (
            "{places: {clusterApi: false}, guardedAccounts: ['a|b'], policies: {credentials-in-use: {enabled: false}, osp-reference: {enabled: false}}}",
            "guardedAccounts cannot have",
        ),
        ("policies: {paused-deletion: {settings: {guardedAccounts: ['*']}}}", "guardedAccounts"),
        ("timeoutSeconds: 31", "timeoutSeconds"),
        ("engine: gatekeeper", "engine"),
        ("protectOnlyIn: {key: tier, operator: In}", "values"),
        ("registry: https://registry.example", "registry"),
        ("registryCA: /etc/ssl/ca.pem", "registryCA"),
        ("policyServer: {extraSpec: {serviceAccountName: other}}", "serviceAccountName"),
        (
            "{registry: registry.example, registryPullSecret: login, policyServer: {existing: {name: default}}}",
            "do not reach an existing server",
        ),
        ("", "registry is not set"),
    ] {
        template("bulkhead", values).fails_with(cause);
    }
}

#[test]
fn settings_reach_the_policy_and_closing_the_skip_removes_its_condition() {
    let rendered = render(
        "bulkhead",
        "policies: {hetzner-network: {settings: {allowSkip: false, severity: {no-network: off}}}}",
    );
    let spec = policy(&rendered, "hetzner-network");
    assert_eq!(
        spec["settings"],
        json!({"allowSkip": false, "severity": {"no-network": false}, "policyMode": "protect", "serverAccount": "kubewarden:bulkhead", "serverRole": "bulkhead"})
    );
    assert!(!spec["matchConditions"].to_string().contains("bulkhead/skip"));
    assert!(policy(&rendered, "nutanix-image")["matchConditions"].to_string().contains("bulkhead/skip"));
}

#[test]
fn the_server_outlasts_the_webhook_whatever_else_is_merged_into_it() {
    let server =
        |values| of_kind(&render("bulkhead", values), "PolicyServer").next().unwrap()["spec"].clone();
    let variable = |name, value| json!({"name": name, "value": value});
    let (plain, quiet) = (server(""), variable("KUBEWARDEN_LOG_LEVEL", "warn"));
    assert_eq!(
        plain["env"],
        json!([quiet, variable("KUBEWARDEN_POLICY_TIMEOUT", "15"), variable("KUBEWARDEN_WORKERS", "7")])
    );
    assert_eq!(plain["requests"], json!({"cpu": "500m", "memory": "512Mi"}));

    let extra = "{env: [{name: KUBEWARDEN_WORKERS, value: '4'}], limits: {memory: 256Mi}}";
    let merged = server(&format!(
        "policies: {{paused-deletion: {{timeoutSeconds: 30}}}}\npolicyServer: {{extraSpec: {extra}}}"
    ));
    assert_eq!(
        merged["env"],
        json!([variable("KUBEWARDEN_WORKERS", "4"), quiet, variable("KUBEWARDEN_POLICY_TIMEOUT", "35")])
    );
    assert_eq!(merged["requests"], json!({"cpu": "500m"}));

    let on_another = render("bulkhead", "policyServer: {existing: {name: default}}");
    let spec = policy(&on_another, "template-in-use");
    assert_eq!(
        (&spec["timeoutEvalSeconds"], &spec["settings"]["serverAccount"]),
        (&json!(10), &json!("kubewarden:policy-server"))
    );
}

#[test]
fn the_chart_s_settings_reach_just_the_policies_that_take_them() {
    let values = "guardedAccounts: ['ci:*']\nlistAcrossNamespaces: true\n\
                  policies: {teardown-order: {settings: {guardedAccounts: ['a:b'], listAcrossNamespaces: false}}}";
    let rendered = render("bulkhead", values);
    for declared in catalog::policies() {
        let settings =
            kit::json::Document::parse(policy(&rendered, declared.name)["settings"].to_string()).unwrap();
        assert_eq!(kit::Settings(settings.root()).validate(declared), Ok(()));
    }
    for (name, accounts, is_across) in
        [("template-in-use", json!(["ci:*"]), true), ("teardown-order", json!(["ci:*", "a:b"]), false)]
    {
        let settings = &policy(&rendered, name)["settings"];
        assert_eq!(
            (&settings["guardedAccounts"], &settings["listAcrossNamespaces"]),
            (&accounts, &json!(is_across))
        );
    }
}

/// `helm upgrade --reuse-values` gives the new chart the old one's values, without the keys added since.
#[test]
fn values_of_the_first_release_are_enough() {
    let added = "controllerAccounts doctor engine failClosed guardedAccounts listAcrossNamespaces monitoring namespaceSelector protectOnlyIn standalone";
    let without =
        added.replace(' ', ": null\n") + ": null\npolicyServer: {workers: null}\nplaces: {rancher: null}";
    assert_eq!(render("bulkhead", &without), render("bulkhead", ""));
}

/// Helm drops a key that is left empty, and its defaults with it.
#[test]
fn a_policy_is_off_only_when_the_values_say_so() {
    let rendered = render("bulkhead", "policies: {hetzner-network: null, nutanix-image: {enabled: false}}");
    assert_eq!(policy(&rendered, "hetzner-network")["mode"], "protect");
    assert_eq!(policies(&rendered).count(), catalog::ENTRIES.len() - 1);
}

#[test]
fn only_served_kinds_are_named_to_the_audit_scanner() {
    let served = "bulkhead --api-versions kubermatic.k8c.io/v1/Seed";
    let rendered = render(served, "");
    let spec = policy(&rendered, "hetzner-network");
    let named: Vec<_> = items(&spec["rules"]).iter().filter(|rule| rule["apiVersions"][0] != "*").collect();
    assert_eq!(named.iter().map(|rule| &rule["resources"]).collect::<Vec<_>>(), [&json!(["seeds"])]);
    assert_eq!(spec["backgroundAudit"], true);
    assert_eq!(policy(&rendered, "nutanix-image")["backgroundAudit"], false);
    assert_eq!(
        policy(&render(served, "auditScanner: {enabled: false}"), "hetzner-network")["backgroundAudit"],
        false
    );
}

#[test]
fn long_names_fit_kubewardens_limits_and_stay_apart() {
    let release = "a.".repeat(26) + "z";
    let mut names = BTreeSet::new();
    for values in ["mode: protect", "mode: monitor", "policyServer: {existing: {name: default}}"] {
        let rendered = render(&release, values);
        for server in of_kind(&rendered, "PolicyServer").map(name) {
            assert!(
                format!("kubewarden-policy-server-{server}").len() <= 63 && !server.contains('.'),
                "{server}"
            );
        }
        for policy in of_kind(&rendered, "ClusterAdmissionPolicy").map(name) {
            assert!(format!("clusterwide-{policy}").split('.').all(|label| label.len() <= 63), "{policy}");
            assert!(names.insert(policy.to_owned()), "{policy} would be changed in place");
        }
    }
    assert_eq!(names.len(), 3 * catalog::ENTRIES.len() + 2 * failing_closed());
}
