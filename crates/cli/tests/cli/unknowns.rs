//! A finding is left out if it rests on an unknown, and only then.

use serde_json::{Value, json};

use crate::render::{FLAVOR, site};
use crate::site::{Site, part, reference};
use crate::support::{Desk, Run, cluster, documents, object, pool, secret, user_of};

const OPERATIONS: &str = "ClusterClass.spec.patches.0.definitions.0.jsonPatches";
const ZONE: &str = "Cluster.spec.topology.variables.0.value";
const SIZE: &str = "Cluster.spec.topology.variables.1.value";
const FAILS_UNLESS_VERSION: &str = r#"{{ semverCompare ">1" .zone }}"#;

fn check(objects: &[&Value]) -> Run {
    Desk::new().pipe("check - --format json", documents(objects))
}

fn change(new: &[&Value], old: &[&Value]) -> Run {
    Desk::new().with("old/a.yaml", documents(old)).with("new/a.yaml", documents(new)).check("new --base old")
}

#[test]
fn a_ci_variable_is_broken_only_in_a_repository_that_is_known_to_be_managed() {
    let repository = |repo_type, path| {
        let variables = json!([{"name": "TOKEN", "valueFrom": {"secretKeyRef": {"name": "login"}}}]);
        let spec = json!({"repoType": repo_type, "path": path, "apiSecretRef": {"name": "login"}, "ciVariables": variables});
        check(&[&object("syn.tools/v1alpha1", "GitRepo", "a", spec), &secret()])
    };
    repository("${X}", "fleet").finds(0, &[]).says("or patches: GitRepo default/a");
    repository("auto", "${X}").finds(1, &["deny broken-ci-variable CREATE a"]);
}

#[test]
fn a_variable_that_a_message_only_quotes_hides_nothing() {
    let naming = |kind, name| {
        let reference =
            json!({"apiVersion": "infrastructure.cluster.x-k8s.io/v1beta1", "kind": kind, "name": name});
        check(&[&cluster("a", json!({"infrastructureRef": reference}))])
    };
    naming("DockerClusterTemplate", "${NAME}").finds(1, &["deny template-as-part CREATE a"]);
    naming("${PROVIDER}Template", "${NAME}").finds(0, &[]);
}

#[test]
fn a_cluster_fails_only_if_it_does_whatever_is_filled_in() {
    let failing = site().set(FLAVOR, FAILS_UNLESS_VERSION);
    failing.clone().set(ZONE, "${ZONE}").check().finds(0, &[]).says("depend on variables");
    for path in [SIZE, "Cluster.spec.topology.version", "Cluster.spec.topology.controlPlane.replicas"] {
        failing.clone().set(path, "${X}").check().finds(1, &["deny cluster-does-not-render CREATE shop"]);
    }
    let guarded = |path| {
        site().set(FLAVOR, format!(r#"{{{{ if ne {path} "a" }}}}{FAILS_UNLESS_VERSION}{{{{ end }}}}"#))
    };
    guarded(".size").set(SIZE, "${X}").check().finds(0, &[]);
    guarded(".builtin.cluster.name").check().finds(1, &["deny cluster-does-not-render CREATE shop"]);
    guarded(".builtin.cluster.name").set("Cluster.metadata.name", "${X}").check().finds(0, &[]);
}

#[test]
fn an_unknown_in_one_operation_does_not_excuse_an_update_of_another() {
    for value in ["$(hostname)", "${TAG}", "ENC[AES256_GCM,data:AAAA,type:str]"] {
        let with_flavor = |template: &str| {
            let tag = json!({"op": "add", "path": "/spec/template/spec/tag", "value": value});
            let flavor = json!({"op": "add", "path": "/spec/template/spec/flavor", "valueFrom": {"template": template}});
            site().set(OPERATIONS, json!([tag, flavor]))
        };
        let (old, new) = (with_flavor("small"), with_flavor(FAILS_UNLESS_VERSION));
        new.after(&old).finds(1, &["deny class-breaks-cluster UPDATE standard"]);
        new.set(ZONE, "${ZONE}").after(&old.set(ZONE, "${ZONE}")).finds(0, &[]);
    }
}

#[test]
fn a_change_rests_on_the_old_value_too() {
    let emptied = |old| {
        let desk = Desk::new().with("old/a.yaml", deployment(old)).with("new/a.yaml", deployment("[]"));
        desk.check("new --base old")
    };
    emptied("[net]").finds(1, &["deny network-removed UPDATE a"]);
    emptied("['${NETWORK}']").finds(0, &[]);
}

fn deployment(networks: &str) -> String {
    let machine: Value = serde_saphyr::from_str(&pool("a", networks)).unwrap();
    object(
        "cluster.k8s.io/v1alpha1",
        "MachineDeployment",
        "a",
        json!({"template": {"spec": machine["spec"]}}),
    )
    .to_string()
}

#[test]
fn an_object_with_a_variable_in_its_name_may_be_the_missing_one() {
    let lieutenant = |kind, name, spec| object("syn.tools/v1alpha1", kind, name, spec);
    let member = |tenant| lieutenant("Cluster", "c-a", json!({"tenantRef": {"name": tenant}}));
    let moved = |other| {
        let (own, other) = (lieutenant("Tenant", "t-a", json!({})), lieutenant("Tenant", other, json!({})));
        change(&[&own, &other, &member("t-b")], &[&own, &other, &member("t-a")])
    };
    moved("t-${TEAM}").finds(0, &[]);
    assert_eq!(moved("other-${TEAM}").says("moved-to-absent-tenant").code, 1);
}

#[test]
fn a_deletion_stays_refused_beside_an_unknown_that_it_does_not_rest_on() {
    let mut user = user_of("login");
    user["spec"]["prismCentral"]["address"] = "${PRISM}".into();
    change(&[&user], &[&user, &secret()]).finds(1, &["deny credentials-needed DELETE login"]);
}

#[test]
fn a_doubtful_finding_gives_the_safe_order_if_its_user_is_deleted_too() {
    let mut user = user_of("login");
    user["spec"]["prismCentral"]["credentialRef"]["namespace"] = "${NAMESPACE}".into();
    let mut login = secret();
    login["metadata"]["namespace"] = "${NAMESPACE}".into();
    login["type"] = "${TYPE}".into();
    let expected = ["warn credentials-needed DELETE login"];
    change(&[&user], &[&user, &login]).finds(0, &expected).says("may change this");
    change(&[], &[&user, &login]).finds(0, &expected).says("Safe order");
    let users = ["a", "b", "c", "d", "e", "f", "z"].map(|name| {
        let mut user = user.clone();
        user["metadata"]["name"] = name.into();
        user
    });
    let old = documents(&Vec::from_iter(users.iter().chain([&login])));
    let desk = Desk::new().with("old.yaml", old).with("new.yaml", documents(&[&users[6]]));
    let text = desk.run("check new.yaml --base old.yaml").says("/z ").stdout;
    assert!(!text.contains("Safe order"), "{text}");
}

#[test]
fn a_variable_in_the_skip_annotation_counts_only_while_skipping_is_allowed() {
    let machine =
        pool("a", "['']").replace("  name: a\n", "  name: a\n  annotations:\n    bulkhead/skip: ${SKIP}\n");
    let desk = Desk::new()
        .with("a.yaml", machine)
        .with("closed.yaml", "policies: {hetzner-network: {settings: {allowSkip: false}}}");
    desk.check("a.yaml").finds(0, &[]);
    desk.check("a.yaml --settings closed.yaml").finds(1, &["deny blank-network CREATE a"]);
}

#[test]
fn a_name_is_spelt_out_only_by_one_that_fits_it() {
    let named = |name, namespace| {
        Site::from_class().set("Cluster.metadata.name", name).set("Cluster.metadata.namespace", namespace)
    };
    for (old, new, is_destroyed) in [
        (named("eu-${SITE}-prod", "fleet"), named("eu-shop-prod", "fleet"), false),
        (named("${SITE}", "fleet"), named("shop", "fleet"), false),
        (named("eu-${SITE}", "${TEAM}"), named("eu-shop", "fleet"), false),
        (named("${SITE}", "${TEAM}"), named("shop", "fleet"), true),
        (named("eu-${SITE}-prod", "fleet"), named("us-shop-prod", "fleet"), true),
        (named("eu-${SITE}-prod", "fleet"), named("eu-shop-test", "fleet"), true),
        (named("${SITE}", "other"), named("shop", "fleet"), true),
    ] {
        let findings = new.after(&old).findings();
        assert_eq!(
            findings.iter().any(|it| it.contains("cluster-destroyed")),
            is_destroyed,
            "{}",
            old.text()
        );
    }
}

#[test]
fn a_created_object_spells_out_one_name_that_nothing_uses_any_more() {
    let named = |name| cluster(name, json!({}));
    let destroyed = |run: Run| run.findings().iter().filter(|it| it.contains("cluster-destroyed")).count();
    assert_eq!(destroyed(change(&[&named("shop")], &[&named("${A}"), &named("${B}")])), 1);
    let moved = |old| {
        let desk = Desk::new().with("old/a.yaml", documents(&[&named(old)]));
        destroyed(desk.with("new/b.yaml", documents(&[&named("eu-shop")])).check("new --base old"))
    };
    assert_eq!((moved("${A}"), moved("eu-${A}")), (1, 0));

    let (mut old, user) = (secret(), user_of("${NAME}"));
    old["metadata"]["name"] = "${NAME}".into();
    change(&[&user, &secret()], &[&user, &old]).says("credentials-needed");
    change(&[&user_of("login"), &secret()], &[&user, &old]).finds(0, &[]).says("not judged as deleted");
}

/// Replaces a name in all the objects that have it or refer to it.
fn respelt(site: &Site, name: &str, variable: &str) -> Site {
    let text = json!(site.0).to_string().replace(&format!(":\"{name}\""), &format!(":\"{variable}\""));
    Site(serde_json::from_str(&text).unwrap())
}

fn with_missing_path() -> Site {
    site().set(OPERATIONS, json!([{"op": "add", "path": "/spec/template/spec/ports/0", "value": "a"}]))
}

fn rules(run: &Run) -> Vec<String> {
    run.findings().iter().map(|it| it.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_variable_that_a_reference_and_its_target_spell_alike_hides_nothing() {
    const TEMPLATE: &str = "MachineDeployment.spec.template.spec.infrastructureRef.name";
    let edited = Site::plain().set("OpenStackMachineTemplate.spec.template.spec.flavor", "l");
    for (new, old, names) in [
        (site().set(FLAVOR, FAILS_UNLESS_VERSION), Site(Vec::new()), &["fleet", "standard", "shop"][..]),
        (site().set(FLAVOR, FAILS_UNLESS_VERSION), site(), &["fleet", "standard", "shop"]),
        (with_missing_path().without("Cluster"), Site(Vec::new()), &["fleet", "workers"]),
        (edited, Site::plain(), &["fleet"]),
        (Site::plain().set(TEMPLATE, "wrokers"), Site::plain(), &["fleet"]),
        (
            site().set("ClusterClass.spec.workers.machineDeployments.1.class", "other"),
            site(),
            &["fleet", "shop"],
        ),
    ] {
        let expected = rules(&new.after(&old));
        assert!(!expected.is_empty(), "{}", new.text());
        for name in names {
            let run = respelt(&new, name, "${X}").after(&respelt(&old, name, "${X}"));
            assert_eq!(rules(&run), expected, "{name}");
        }
    }
}

#[test]
fn only_an_object_of_its_group_and_namespace_may_be_the_missing_one() {
    const LIEUTENANT: &str = "syn.tools/v1alpha1";
    let placed = |api_version, kind, (namespace, name), spec| {
        let mut object = object(api_version, kind, name, spec);
        object["metadata"]["namespace"] = Value::from(namespace);
        object
    };
    for (repository, api_version, cluster, is_denied) in [
        (("a", "x"), LIEUTENANT, ("a", "${NAME}"), false),
        (("a", "x"), LIEUTENANT, ("${NS}", "x"), false),
        (("a", "x"), LIEUTENANT, ("b", "${NAME}"), true),
        (("a", "x"), "cluster.x-k8s.io/v1beta1", ("a", "${NAME}"), true),
        (("${NS}", "x"), LIEUTENANT, ("b", "x"), false),
        (("${NS}", "x"), LIEUTENANT, ("b", "y"), true),
        (("a", "${NAME}"), LIEUTENANT, ("a", "y"), false),
        (("a", "${NAME}"), LIEUTENANT, ("b", "y"), true),
    ] {
        let run = check(&[
            &placed(LIEUTENANT, "GitRepo", repository, json!({"repoName": "a", "path": "b"})),
            &placed(api_version, "Cluster", cluster, json!({})),
        ]);
        assert_eq!(
            rules(&run).contains(&"deny no-api-secret".to_owned()),
            is_denied,
            "{repository:?} {cluster:?}"
        );
    }
}

/// Returns two Clusters of one name with their AWSClusters, the second in the given namespace.
fn namesakes(namespace: &str, vpc: &str) -> Site {
    let own = Site(vec![
        part(
            "",
            "Cluster",
            "shop",
            json!({"infrastructureRef": reference("infrastructure", "AWSCluster", "shop")}),
        ),
        part(
            "infrastructure",
            "AWSCluster",
            "shop",
            json!({"region": "eu-west-1", "network": {"vpc": {"id": vpc}}}),
        ),
    ]);
    Site([respelt(&own, "fleet", namespace).0, own.0].concat())
}

#[test]
fn rivals_may_be_parted_by_a_variable_that_they_spell_alike() {
    assert_eq!(rules(&namesakes("other", "vpc-1").check()), ["deny cluster-name-taken"; 4]);
    namesakes("${NS}", "vpc-1").check().finds(0, &[]);
    respelt(&namesakes("other", "vpc-1"), "shop", "${NAME}").check().finds(0, &[]);
}

#[test]
fn an_unknown_that_decides_only_the_severity_leaves_a_warning() {
    assert_eq!(rules(&namesakes("other", "${VPC}").check()), ["warn cluster-name-taken"; 4]);
    let failing = site().set(FLAVOR, FAILS_UNLESS_VERSION).set("Cluster.spec.paused", "${PAUSED}");
    failing.check().finds(0, &["warn cluster-does-not-render CREATE shop"]);
}

#[test]
fn a_patch_hides_a_finding_only_if_it_reaches_the_file_of_the_object() {
    let broken = site().set(FLAVOR, FAILS_UNLESS_VERSION);
    for (site, kind, path) in [
        (namesakes("other", "vpc-1"), "AWSCluster", "/spec/region"),
        (with_missing_path().without("Cluster"), "OpenStackMachineTemplate", "/spec/template/spec"),
        (broken, "ClusterClass", "/spec/patches"),
    ] {
        let patching = |resource| {
            let kustomization = json!({
                "apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization", "resources": [resource],
                "patches": [{"target": {"kind": kind}, "patch": format!("- {{op: add, path: {path}}}")}],
            });
            let desk = Desk::new().with("all.yaml", site.text()).with("other/a.yaml", secret().to_string());
            rules(&desk.with("other/kustomization.yaml", kustomization.to_string()).check("."))
        };
        assert_eq!(patching("a.yaml"), rules(&site.check()), "{kind}");
        assert_ne!(patching("../all.yaml"), rules(&site.check()), "{kind}");
    }
}

#[test]
fn text_in_place_of_variables_may_set_any_of_them() {
    for (path, text) in [
        ("Cluster.spec.topology.variables", "${ VARIABLES }"),
        ("Cluster.spec.topology.workers.machineDeployments.0.variables", "${OVERRIDES}"),
    ] {
        let old = site().set(path, text);
        let new = old.clone().set(FLAVOR, FAILS_UNLESS_VERSION);
        new.check().finds(0, &[]);
        new.after(&old).finds(0, &[]);
    }
}

#[test]
fn an_open_declaration_matters_only_to_a_patch_that_reads_the_variable() {
    let unread = with_missing_path().without("Cluster");
    let read = unread.clone().set("ClusterClass.spec.patches.0.enabledIf", "{{ if .zone }}true{{ end }}");
    let opened =
        |site: &Site| site.clone().set("ClusterClass.spec.variables.0.required", "${REQUIRED}").check();
    assert_eq!(opened(&unread).findings(), unread.check().findings());
    opened(&read).finds(0, &[]).says("depend on variables");
}

#[test]
fn a_selector_rests_only_on_the_label_that_it_misses() {
    let is_denied = |labels| {
        let mut set: Value = serde_json::from_str(&deployment("[net]")).unwrap();
        set["kind"] = "MachineSet".into();
        set["spec"]["selector"] = json!({"matchLabels": {"pool": "a"}});
        set["spec"]["template"]["metadata"] = json!({"labels": labels});
        rules(&check(&[&set])).contains(&"deny selector-misses-template".to_owned())
    };
    assert!(is_denied(json!({"pool": "b", "team": "${TEAM}"})));
    assert!(!is_denied(json!({"pool": "${POOL}"})));
    assert!(!is_denied(json!({"${KEY}": "a"})));
}
