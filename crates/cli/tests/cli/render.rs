//! `bulkhead render`, and what `bulkhead check` makes of a ClusterClass's patches.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::{Site, part};
use crate::support::{Desk, Run, documents, object};

const INFRASTRUCTURE: &str = "infrastructure.cluster.x-k8s.io/v1beta2";
pub const FLAVOR: &str = "ClusterClass.spec.patches.0.definitions.0.jsonPatches.0.valueFrom.template";

/// The pools `web` and `render` are of two worker classes, and only `web` is patched.
pub fn site() -> Site {
    let machines = json!({"templateRef": {"apiVersion": INFRASTRUCTURE, "kind": "OpenStackMachineTemplate", "name": "workers"}});
    let selector = json!({
        "apiVersion": INFRASTRUCTURE, "kind": "OpenStackMachineTemplate",
        "matchResources": {"machineDeploymentClass": {"names": ["general"]}},
    });
    let operation = json!({"op": "replace", "path": "/spec/template/spec/flavor", "valueFrom": {"template": "{{ .size }}.{{ .zone }}"}});
    let pools = json!([{"name": "web", "class": "general"}, {"name": "render", "class": "graphics"}]);
    Site::from_class()
        .with(part(
            "infrastructure",
            "OpenStackMachineTemplate",
            "workers",
            json!({"template": {"spec": {"flavor": "s"}}}),
        ))
        .set("ClusterClass.spec.workers.machineDeployments.0.infrastructure", machines.clone())
        .set("ClusterClass.spec.workers.machineDeployments.1.infrastructure", machines)
        .set(
            "ClusterClass.spec.patches",
            json!([{"name": "flavor", "definitions": [{"selector": selector, "jsonPatches": [operation]}]}]),
        )
        .set("Cluster.spec.topology.workers.machineDeployments", pools)
}

pub fn render(site: &Site, options: &str) -> Run {
    Desk::new().with("all.yaml", site.text()).run(&format!("render all.yaml {options}"))
}

/// The JSON output's entry for the pool `web`.
pub fn web(run: &Run) -> Value {
    run.json()["clusters"][0]["templates"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["pool"] == "web")
        .unwrap()
        .clone()
}

pub fn flavor(run: &Run) -> Value {
    web(run)["object"]["spec"]["template"]["spec"]["flavor"].take()
}

#[test]
fn each_template_is_printed_as_patched() {
    let run = render(&site(), "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn what_is_unknown_is_marked() {
    let named = site().set(FLAVOR, "of-{{ .builtin.machineDeployment.name }}");
    let run = render(&named, "--format json");
    assert_eq!(
        (flavor(&run), &web(&run)["unknown"]),
        (json!("of-<unknown>"), &json!(["/spec/template/spec/flavor"]))
    );
    let unfilled = site().set("Cluster.spec.topology.variables.0.value", "${ZONE}");
    assert_eq!(flavor(&render(&unfilled, "--format json")), "<unknown>");
    render(&site().without("OpenStackMachineTemplate"), "").says("spec: <unknown>").says("was not found");
}

#[test]
fn text_stays_text() {
    let commands = ["a\n::error::b\n", "##[error]\"a\"", "a\u{202e}\u{e0041}", "\u{f8fd}0\u{f8fd}"];
    let plain = ["on", "0644", "1_000", "1:30", "0o17", "null", "=", "a\u{1b}[31m\nb\n", " x\n", "# y"];
    for text in plain.into_iter().chain(commands) {
        let site =
            site().set(FLAVOR, "{{ toJson .zone }}").set("Cluster.spec.topology.variables.0.value", text);
        let printed = Desk::new().with("all.yaml", site.text()).run("render all.yaml").stdout;
        // The command reads YAML as kubectl does.
        let again = Site::from_class()
            .0
            .into_iter()
            .chain(site.0)
            .filter(|it| it["kind"] != "OpenStackMachineTemplate");
        let again = Site(again.collect()).set("ClusterClass.spec.patches", json!([])).text() + &printed;
        let run = Desk::new().with("all.yaml", again).run("render all.yaml -n fleet --format json");
        assert_eq!(flavor(&run), text, "{printed}");
    }
}

#[test]
fn a_failure_is_exit_code_1_and_what_is_absent_2() {
    let run = render(&site().set(FLAVOR, "{{ upper .nope }}"), "")
        .says(r#"Cluster fleet/shop: patch "flavor" fails: line 1"#);
    assert_eq!(run.code, 1);
    let unfit = site().set("Cluster.spec.topology.variables", json!([]));
    assert_eq!(render(&unfit, "").says(r#"lacks the required variable "zone""#).code, 1);
    render(&site().without("ClusterClass"), "").cannot_check("ClusterClass fleet/standard was not found");
    render(&Site::plain(), "").cannot_check("found no Cluster that has a class");
    render(&site(), "--name shop --name other/shop").cannot_check("found no Cluster other/shop");
}

#[test]
fn a_base_gives_the_difference_and_the_plan_names_its_pools() {
    let desk = site().set(FLAVOR, "{{ .size }}").desk_after(&site());
    insta::assert_snapshot!(desk.run("render new --base old").stdout);
    assert_eq!(
        web(&desk.run("render new --base old --format json"))["before"]["spec"]["template"]["spec"]["flavor"],
        "l.a"
    );
    desk.run("check new --base old")
        .says("  Cluster fleet/shop: pool web replaced; pool web templates altered\n");

    let edited = site().set("OpenStackMachineTemplate.spec.template.spec.flavor", "m");
    edited
        .desk_after(&site())
        .run("check new --base old")
        .says("  Cluster fleet/shop: pool render templates altered\n");
}

#[test]
fn a_change_that_renders_the_same_alters_nothing_unless_it_is_unknown() {
    let desk = site().set(FLAVOR, r#"{{ printf "%s.%s" .size .zone }}"#).desk_after(&site());
    assert_eq!(desk.run("render new --base old").stdout, "");
    assert_eq!(desk.check("new --base old").json()["plan"]["clusters"], json!([]));

    let [old, new] =
        ["a", "b"].map(|it| site().set(FLAVOR, format!(r#"{{{{ regexReplaceAll "{it}" .zone "c" }}}}"#)));
    let desk = new.desk_after(&old);
    desk.run("render new --base old").says("pool web, machines: may differ where it is unknown");
    desk.run("check new --base old").says("pool web templates may be altered");
}

#[test]
fn a_class_in_a_file_is_tried_on_the_clusters_that_run() {
    let mock = Mock::start(site().0, &[]);
    assert_eq!(flavor(&mock.desk.run("render --cluster --format json")), "l.a");
    let class = Site(vec![site().set(FLAVOR, "{{ .size }}").0.remove(0)]);
    assert_eq!(flavor(&mock.desk.pipe("render - --cluster --format json", class.text())), "l");
}

#[test]
fn a_finding_points_at_the_line_inside_the_template() {
    let class = site().set(FLAVOR, "TEMPLATE").0.remove(0);
    let yaml = serde_saphyr::to_string(&class).unwrap();
    let (start, indent) = (yaml.lines().position(|it| it.contains("TEMPLATE")).unwrap(), " ".repeat(30));
    let yaml = yaml.replace("TEMPLATE", &format!("|\n{indent}a: 1\n{indent}b: {{{{ upper .nope }}}}"));
    let run = Desk::new().with("class.yaml", yaml).check("class.yaml --policy class-patches");
    assert_eq!(
        run.finds(1, &["deny patch-always-fails CREATE standard"]).json()["findings"][0]["line"],
        start + 3
    );
}

#[test]
fn a_default_that_is_yet_to_be_filled_in_denies_no_cluster() {
    let site = site()
        .set(FLAVOR, r#"{{ semverCompare ">1" .size }}"#)
        .set("Cluster.spec.topology.variables", json!([{"name": "zone", "value": "a"}]));
    site.check().finds(1, &["deny cluster-does-not-render CREATE shop"]);
    let unfilled = site.set("ClusterClass.spec.variables.1.schema.openAPIV3Schema.default", "${VERSION}");
    unfilled.check().finds(0, &[]).says("or patches: Cluster fleet/shop");
}

#[test]
fn a_name_or_network_that_is_yet_to_be_filled_in_denies_no_cluster() {
    let named = site().set(FLAVOR, "[{{ .builtin.cluster.name }}]").set("Cluster.metadata.name", "${NAME}");
    let prefix = r#"{{ range .builtin.cluster.network.pods }}{{ index (splitList "/" .) 1 }}{{ end }}"#;
    let network = site()
        .set(FLAVOR, prefix)
        .set("Cluster.spec.clusterNetwork", json!({"pods": {"cidrBlocks": ["${PODS}"]}}));
    for site in [named, network] {
        assert_eq!((site.check().code, render(&site, "").code), (0, 0));
    }
}

#[test]
fn copying_long_keys_counts_towards_the_limit() {
    let operation =
        json!({"op": "add", "path": "/spec/template/spec/tags", "valueFrom": {"variable": "zone"}});
    let site = site()
        .set("ClusterClass.spec.variables.0.schema.openAPIV3Schema", json!({"type": "object"}))
        .set("ClusterClass.spec.patches.0.definitions.0.jsonPatches", vec![operation; 50])
        .set(
            "Cluster.spec.topology.variables.0.value",
            Value::from_iter((0..100).map(|key| (format!("{key:0>1000}"), 1))),
        );
    site.check().finds(0, &["warn patches-too-complex CREATE shop"]);
}

const ZONE: &str = "Cluster.spec.topology.variables.0.value";

fn planned(new: &Site, old: &Site) -> Value {
    new.desk_after(old).check("new --base old").json()["plan"]["clusters"][0]["changes"].take()
}

#[test]
fn a_value_that_reaches_only_an_unknown_may_alter_it_and_an_unread_one_does_not() {
    let old = site().set(FLAVOR, r#"{{ regexReplaceAll "a" .zone "c" }}"#);
    let diff = |new: Site, old: &Site| new.desk_after(old).run("render new --base old").stdout;
    let may_differ = "# Cluster fleet/shop: pool web, machines: may differ where it is unknown\n";
    assert_eq!(diff(old.clone().set(ZONE, "b"), &old), may_differ);
    assert_eq!(diff(old.clone().set("Cluster.spec.topology.variables.1.value", "m"), &old), "");

    let unset = site().set("Cluster.spec.topology.variables", json!([{"name": "zone", "value": "a"}]));
    let [old, new] = ["old-${A}", "new-${A}"]
        .map(|it| unset.clone().set("ClusterClass.spec.variables.1.schema.openAPIV3Schema.default", it));
    assert_eq!(
        planned(&new, &old),
        json!([{"part": "pool", "name": "web", "action": "templatesMayBeAltered"}])
    );
    assert_eq!(diff(new, &old), may_differ);
}

#[test]
fn the_plan_lays_at_a_class_only_what_it_is_known_to_do() {
    let obscured = site().set(FLAVOR, r#"{{ regexReplaceAll "x" .zone "c" }}"#);
    assert_eq!(planned(&obscured, &site())[0]["action"], "templatesMayBeAltered");
    let relabelled = site().set("ClusterClass.metadata.labels", json!({"a": "b"})).set(ZONE, "b");
    assert_eq!(relabelled.effects_after(&site()), "reconfigured; pool web replaced");
}

#[test]
fn the_plan_names_templates_that_come_go_or_render_again() {
    let reference =
        json!({"apiVersion": INFRASTRUCTURE, "kind": "OpenStackMachineTemplate", "name": "workers"});
    let [with, without] = [json!({"templateRef": reference}), Value::Null]
        .map(|it| site().set("ClusterClass.spec.controlPlane.machineInfrastructure", it));
    let altered = json!([{"part": "controlPlane", "action": "templatesAltered"}]);
    assert_eq!([planned(&with, &without), planned(&without, &with)], [altered.clone(), altered]);

    let stuck = site().set("Cluster.spec.topology.variables", json!([]));
    let mended = stuck.clone().set("ClusterClass.spec.variables.0.schema.openAPIV3Schema.default", "a");
    assert_eq!(planned(&mended, &stuck)[0]["action"], "templatesMayBeAltered");
    mended
        .desk_after(&stuck)
        .run("render new --base old")
        .says("in the base, it lacks the required variable");
}

#[test]
fn nothing_fails_for_a_variable_that_is_yet_to_be_filled_in() {
    let failing = site().set(FLAVOR, "{{ upper .nope }}");
    for site in [
        site().set(FLAVOR, r#"{{ semverCompare ">=${MIN}" .builtin.cluster.topology.version }}"#),
        failing.set("ClusterClass.spec.patches.0.enabledIf", r#"{{ ne "${MODE}" "off" }}"#),
        site().set(FLAVOR, "{{ .zone }}").set(ZONE, "a: 1\n${MORE}\nb: 2\n"),
        site().set(FLAVOR, "[${A}, b]"),
        site().set(FLAVOR.trim_end_matches(".template"), json!({"variable": "${NAME}"})),
        site().set("Cluster.spec.topology.variables", "${VARIABLES}"),
        site().set("ClusterClass.spec.workers", "${WORKERS}"),
        site().set("ClusterClass.spec.variables.0.schema.openAPIV3Schema.enum", json!(["${A}", "b"])),
        site().set("Cluster.spec.topology.workers.machineDeployments.0.class", "${CLASS}"),
    ] {
        assert_eq!((site.check().code, render(&site, "").code), (0, 0), "{}", site.text());
    }
}

#[test]
fn what_the_webhooks_would_refuse_does_not_render() {
    let whole = site().set("ClusterClass.spec.variables.0.schema.openAPIV3Schema.type", "integer");
    for (site, cause) in [
        (site().set(FLAVOR, "{{ nope 1 }}"), r#"patch "flavor" does not parse: line 1"#),
        (site().set("ClusterClass.spec.patches.0.enabledIf", "{{ .a "), "does not parse: `enabledIf`"),
        (
            site().set("Cluster.spec.topology.workers.machineDeployments.0.class", "genral"),
            r#"pool "web" names the worker class "genral""#,
        ),
        (site().set("Cluster.spec.topology.variables", json!(["zone=a"])), "does not declare"),
        (whole.set(ZONE, 1.5), "a value that its schema refuses"),
    ] {
        assert_eq!(render(&site, "").says(cause).code, 1);
    }
}

#[test]
fn a_patch_outside_the_inner_spec_has_no_effect() {
    let operation = json!({"op": "add", "path": "/spec/template/stray", "value": 1});
    let site = site().set("ClusterClass.spec.patches.0.definitions.0.jsonPatches.0", operation);
    let run = render(&site, "--format json").says("has no effect");
    assert_eq!(web(&run)["object"]["spec"], json!({"template": {"spec": {"flavor": "s"}}}));
}

#[test]
fn a_key_that_is_too_long_only_in_bytes_is_not_refused() {
    site().set(FLAVOR, format!("a: 1\n{}: 2", "é".repeat(600))).check().finds(0, &[]);
}

#[test]
fn a_base_that_cannot_be_read_gives_no_difference() {
    assert_eq!(render(&site(), "--base absent").cannot_check("absent").stdout, "");
}

#[test]
fn a_variable_or_shell_text_elsewhere_hides_no_failure() {
    let beside = |site: Site, template: &str| {
        let operations = "ClusterClass.spec.patches.0.definitions.0.jsonPatches";
        let own = site.0[0].pointer("/spec/patches/0/definitions/0/jsonPatches/0").unwrap().clone();
        let other =
            json!({"op": "add", "path": "/spec/template/spec/tag", "valueFrom": {"template": template}});
        site.set(operations, json!([own, other]))
    };
    for (failing, finding) in [
        (site().set(FLAVOR, r#"{{ semverCompare ">1" .zone }}"#), "deny cluster-does-not-render CREATE shop"),
        (site().set(FLAVOR, "{{ .zone }}").set(ZONE, "a: b: c"), "deny cluster-does-not-render CREATE shop"),
        (site().set(FLAVOR, "{{ upper .nope }}"), "deny patch-always-fails CREATE standard"),
    ] {
        for template in ["echo $(hostname)", "${TAG}", "|\n  echo ${HOME}\n  true\n"] {
            let site = beside(failing.clone(), template);
            assert!(site.check().findings().iter().any(|it| it == finding), "{}", site.text());
            assert_eq!(render(&site, "").code, 1);
        }
    }
}

#[test]
fn a_builtin_or_a_whole_group_that_is_read_unseen_may_alter_a_template() {
    for (template, path, value) in [
        ("{{ .builtin.cluster.metadata.labels.tier }}", "Cluster.metadata.labels.tier", "b"),
        ("{{ toJson .builtin.cluster | sha256sum }}", "Cluster.spec.topology.version", "v1.34.0"),
        ("{{ toJson .\n | sha256sum }}", ZONE, "b"),
    ] {
        let old = site().set(FLAVOR, template);
        old.clone().set(path, value).desk_after(&old).run("render new --base old").says("may differ");
    }
}

#[test]
fn a_path_that_the_provider_fills_in_gets_no_warning() {
    let check = |path: &str| {
        let reference = json!({"apiVersion": INFRASTRUCTURE, "kind": "AWSClusterTemplate", "name": "aws"});
        let selector = json!({
            "apiVersion": INFRASTRUCTURE, "kind": "AWSClusterTemplate",
            "matchResources": {"infrastructureCluster": true},
        });
        let operation = json!({"op": "replace", "path": format!("/spec/template/spec/{path}"), "value": 1});
        let patch = json!({"name": "p", "definitions": [{"selector": selector, "jsonPatches": [operation]}]});
        let spec = json!({"infrastructure": {"templateRef": reference}, "patches": [patch]});
        let class = object("cluster.x-k8s.io/v1beta2", "ClusterClass", "c", spec);
        let template = object(INFRASTRUCTURE, "AWSClusterTemplate", "aws", json!({"template": {"spec": {}}}));
        Desk::new().pipe("check - --format json", documents(&[&class, &template]))
    };
    for path in ["bastion/enabled", "identityRef/name", "network/vpc/availabilityZoneUsageLimit"] {
        check(path).finds(0, &[]);
    }
    check("network/vpc/id").finds(0, &["warn patch-may-fail CREATE c"]);
}

#[test]
fn an_update_of_one_copy_of_a_class_is_not_tried_on_the_clusters_of_another() {
    let lab = |template: &str| site().set(FLAVOR, template).set("Cluster.metadata.name", "lab").text();
    let (sound, broken) = (lab("{{ .zone }}"), lab("{{ upper .nope }}"));
    let stray = site().set("Cluster.metadata.name", "stray").0.into_iter().find(|it| it["kind"] == "Cluster");
    let desk = Desk::new()
        .with("old/lab/all.yaml", sound)
        .with("new/lab/all.yaml", broken)
        .with("old/prod/all.yaml", site().text())
        .with("new/prod/all.yaml", site().text())
        .with("stray.yaml", stray.unwrap().to_string());
    let run = desk.check("new --base old --context stray.yaml --policy class-patches");
    let is_named = |cluster| run.stdout.contains(&format!("Cluster fleet/{cluster} could no longer"));
    assert_eq!(["lab", "stray", "shop"].map(is_named), [true, true, false], "{}", run.stdout);
}
