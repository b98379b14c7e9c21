//! Objects and patched templates are validated against their CRDs.

use serde_json::{Value, json};

use crate::mock::Mock;
use crate::site::{Site, part};
use crate::support::{Desk, Run, documents};

fn definition(group: &str, kind: &str, spec: Value) -> Value {
    let (plural, schema) =
        (kind.to_lowercase() + "s", json!({"type": "object", "properties": {"spec": spec}}));
    json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.{group}")},
        "spec": {
            "group": group, "names": {"kind": kind, "plural": plural}, "scope": "Namespaced",
            "versions": [{"name": "v1beta2", "served": true, "schema": {"openAPIV3Schema": schema}}, {"name": "v1alpha1", "served": false}],
        },
    })
}

fn spec_schema() -> Value {
    let disk = json!({"type": "object", "required": ["name"], "properties": {"name": {"type": "string", "minLength": 1}, "size": {"type": "integer", "minimum": 1}}});
    json!({
        "type": "object", "required": ["flavor", "tier"],
        "properties": {
            "flavor": {"type": "string"},
            "tier": {"type": "string", "enum": ["gold", "silver"], "default": "gold"},
            "port": {"x-kubernetes-int-or-string": true},
            "disks": {"type": "array", "items": disk, "minItems": 1, "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]},
            "tags": {"type": "object", "additionalProperties": {"type": "string"}},
            "extra": {"type": "object", "x-kubernetes-preserve-unknown-fields": true},
        },
    })
}

fn gadgets() -> Value {
    definition("example.com", "Gadget", spec_schema())
}

fn gadget(spec: Value) -> Value {
    json!({"apiVersion": "example.com/v1beta2", "kind": "Gadget", "metadata": {"name": "a", "namespace": "fleet"}, "spec": spec})
}

fn check(objects: &[&Value]) -> Run {
    Desk::new().with("all.yaml", documents(objects)).check("all.yaml")
}

#[test]
fn each_sort_of_fault_is_denied_at_its_field() {
    for (spec, rule, path, words) in [
        (
            json!({"flavor": "m", "flavour": 1}),
            "unknown-field",
            "spec.flavour",
            r#"Did you mean \"flavor\"?"#,
        ),
        (json!({"flavor": "m", "size": 1}), "unknown-field", "spec.size", "may belong under spec.disks"),
        (
            json!({"flavor": "m", "disks": [{"name": "a", "tags": {"a": "${A}"}}]}),
            "unknown-field",
            "spec.disks[0].tags",
            "may belong under spec.",
        ),
        (json!({"port": "${PORT}"}), "missing-field", "spec.flavor", "is missing"),
        (json!({"flavor": null}), "missing-field", "spec.flavor", "is missing"),
        (json!({"flavor": 1}), "invalid-field", "spec.flavor", "must be a string, but is a"),
        (json!({"flavor": "m", "tier": 1}), "invalid-field", "spec.tier", "must be a string"),
        (json!({"flavor": "m", "tier": "lead"}), "invalid-field", "spec.tier", "must be one of"),
        (json!({"flavor": "m", "disks": []}), "invalid-field", "spec.disks", "must not be empty"),
        (
            json!({"flavor": "m", "disks": [{"name": "a", "size": -1}]}),
            "invalid-field",
            "spec.disks[0].size",
            "at least 1",
        ),
        (
            json!({"flavor": "m", "disks": [{"name": "a"}, {"name": "a"}]}),
            "invalid-field",
            "spec.disks[1]",
            "has the same name",
        ),
        (
            json!({"flavor": "m", "tags": {"a.b/0": true}}),
            "invalid-field",
            r#"spec.tags["a.b/0"]"#,
            "but is a boolean",
        ),
    ] {
        let run =
            check(&[&gadgets(), &gadget(spec)]).finds(1, &[&format!("deny {rule} CREATE a")]).says(words);
        assert_eq!(run.json()["findings"][0]["path"], path);
    }
    let mut old = gadget(json!({}));
    old["apiVersion"] = "example.com/v1alpha1".into();
    check(&[&gadgets(), &old]).finds(1, &["deny version-not-served CREATE a"]).says("serves: v1beta2.");
}

#[test]
fn a_block_under_the_wrong_key_is_shown_at_its_line() {
    let text =
        "apiVersion: example.com/v1beta2\nkind: Gadget\nmetadata:\n  name: a\n  spec:\n    flavor: m\n";
    let desk = Desk::new().with("crd.yaml", gadgets().to_string()).with("a.yaml", text);
    desk.run("check .").says("a.yaml:5:").says("It belongs at the top of the object.");
}

#[test]
fn what_the_server_accepts_and_what_is_unknown_passes() {
    for spec in [
        json!({"flavor": "", "port": 443, "tags": null, "extra": {"any": [{"thing": null}]}}),
        json!({"flavor": "m", "port": "https", "tier": "${TIER}", "disks": [{"name": "a", "size": "${SIZE}"}]}),
        json!({"flavor": "m", "disks": "ENC[AES256_GCM,data:a]"}),
        json!({"${KEY}": "m"}),
    ] {
        let mut object = gadget(spec);
        object["status"] = json!({"anything": 1});
        check(&[&gadgets(), &object]).finds(0, &[]);
    }
}

#[test]
fn only_a_new_fault_counts() {
    let site = |spec| Site(vec![gadgets(), gadget(spec)]);
    let before = site(json!({"flavor": "m", "disks": [{"name": "a", "speed": 1}]}));
    site(json!({"flavor": "l", "disks": [{"name": "b"}, {"name": "a", "speed": 1}]}))
        .after(&before)
        .finds(0, &[]);
    site(json!({"flavor": 1, "disks": [{"name": "a", "speed": 1}]}))
        .after(&before)
        .finds(1, &["deny invalid-field UPDATE a"]);
}

#[test]
fn the_cluster_s_definition_denies_and_that_of_the_context_warns() {
    let faulty = gadget(json!({"flavor": "m", "colour": "red"})).to_string();
    let desk = Desk::new().with("crds.yaml", gadgets().to_string()).with("a.yaml", &faulty);
    desk.check("a.yaml --context crds.yaml")
        .finds(0, &["warn unknown-field CREATE a"])
        .says("a different release");
    let mut stored = gadget(json!({"flavor": "m"}));
    stored["metadata"]["name"] = "stored".into();
    let outdated = definition("example.com", "Gadget", json!({"type": "object"}));
    let desk = Mock::start(vec![gadgets(), stored], &[])
        .desk
        .with("a.yaml", &faulty)
        .with("crds.yaml", outdated.to_string());
    desk.check("a.yaml --cluster --context crds.yaml").finds(1, &["deny unknown-field CREATE a"]);
}

#[test]
fn what_a_provider_s_webhook_may_put_right_is_no_denial() {
    let mut schema = spec_schema();
    schema["properties"]["selector"] =
        json!({"type": "object", "properties": {"matchLabels": {"type": "object"}}});
    schema["required"] = json!(["flavor", "selector"]);
    let definition = definition("infrastructure.cluster.x-k8s.io", "ExampleMachine", schema);
    let check = |spec| check(&[&definition, &part("infrastructure", "ExampleMachine", "a", spec)]);
    check(json!({"flavor": "m"})).finds(0, &[]);
    check(json!({})).finds(0, &["warn missing-field CREATE a"]);
    check(json!({"flavor": "m", "tier": ""})).finds(0, &["warn invalid-field CREATE a"]);
    check(json!({"flavor": "m", "disks": [{"size": 1}]})).finds(1, &["deny missing-field CREATE a"]);
}

#[test]
fn without_definitions_one_note_says_how_to_get_them() {
    assert_eq!(Site::plain().check().stderr.matches("kubectl get crds").count(), 1);
    let any = json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true});
    let desk = Desk::new()
        .with("all.yaml", Site::plain().with(definition("cluster.x-k8s.io", "Cluster", any)).text());
    assert_eq!(desk.check("all.yaml").stderr, "");
    desk.check("all.yaml --verbose").says("no CRD was given for these kinds: KubeadmConfigTemplate, ");
    assert_eq!(check(&[&gadget(json!({}))]).stderr, "");
}

fn class_with(operation: Value) -> Site {
    let selector = json!({
        "apiVersion": "infrastructure.cluster.x-k8s.io/v1beta2", "kind": "OpenStackClusterTemplate",
        "matchResources": {"infrastructureCluster": true},
    });
    let patches =
        json!([{"name": "size", "definitions": [{"selector": selector, "jsonPatches": [operation]}]}]);
    Site::from_class()
        .with(definition("infrastructure.cluster.x-k8s.io", "OpenStackCluster", spec_schema()))
        .set("OpenStackClusterTemplate.spec.template.spec", json!({"disks": [{"name": "root"}]}))
        .set("ClusterClass.spec.patches", patches)
        .set("Cluster.spec.topology.workers", Value::Null)
}

#[test]
fn what_a_patch_makes_of_a_template_has_to_fit_too() {
    let add = |path: &str, from: Value| json!({"op": "add", "path": format!("/spec/template/spec/{path}"), "valueFrom": from});
    let sound = class_with(add("flavor", json!({"variable": "size"})));
    sound.check().finds(0, &[]);
    let scalar_in_list = class_with(add("disks/-", json!({"variable": "size"})));
    let run = scalar_in_list
        .after(&sound)
        .finds(1, &["deny patch-breaks-schema UPDATE standard"])
        .says("for Cluster fleet/shop");
    assert_eq!(run.json()["findings"][0]["path"], "spec.patches[0].definitions[0].jsonPatches[0]");
    scalar_in_list
        .clone()
        .set("Cluster.spec.topology.controlPlane.replicas", 3)
        .after(&scalar_in_list)
        .finds(0, &[]);

    let by_variable = class_with(add("tier", json!({"variable": "size"})))
        .set("Cluster.spec.topology.variables.1.value", "gold");
    let with_tier = |tier: &str| {
        by_variable.clone().set("Cluster.spec.topology.variables.1.value", tier).after(&by_variable)
    };
    with_tier("lead").finds(1, &["deny patch-breaks-schema UPDATE shop"]);
    with_tier("${TIER}").finds(0, &[]);

    let misspelt = class_with(add("flavour", json!({"variable": "size"}))).without("Cluster");
    misspelt.check().finds(0, &["warn patch-breaks-schema CREATE standard"]).says("Did you mean");
    class_with(add("disks/0/size", json!({"template": "{{ .size }}"})))
        .without("Cluster")
        .check()
        .finds(0, &[]);
}

#[test]
fn a_field_that_cluster_api_fills_in_a_patch_file_and_a_stray_definition_deny_nothing() {
    let strategy = json!({"type": "object", "required": ["type"], "properties": {"type": {"type": "string", "enum": ["OnDelete"]}}});
    let name = json!({"type": "string", "minLength": 1});
    let rollout = json!({"type": "object", "minProperties": 1, "properties": {"strategy": strategy}});
    let spec = json!({"type": "object", "required": ["clusterName", "template"], "properties": {"rollout": rollout, "clusterName": name, "template": name}});
    let definition = definition("cluster.x-k8s.io", "MachineDeployment", spec);
    let check = |spec| {
        let text = documents(&[&definition, &part("", "MachineDeployment", "a", spec)]);
        Desk::new().with("all.yaml", text).check("all.yaml --policy schemas")
    };
    for rollout in [json!({}), json!({"strategy": {}})] {
        check(json!({"clusterName": "shop", "template": "a", "rollout": rollout})).finds(0, &[]);
    }
    check(json!({"template": "a"})).finds(1, &["deny missing-field CREATE a"]);
    check(json!({})).finds(0, &["warn missing-field CREATE a"; 2]);

    let sync = json!({
        "apiVersion": "kustomize.toolkit.fluxcd.io/v1", "kind": "Kustomization", "metadata": {"name": "a"},
        "spec": {"path": "./synced", "sourceRef": {"kind": "GitRepository", "name": "flux-system"}},
    });
    let desk = |folder| {
        let desk = Desk::new()
            .with("sync.yaml", sync.to_string())
            .with(&format!("{folder}/crd.yaml"), gadgets().to_string());
        desk.with("synced/a.yaml", gadget(json!({"flavor": 1})).to_string())
    };
    desk("synced").check(".").finds(1, &["deny invalid-field CREATE a"]);
    desk("testdata").check(".").finds(0, &["warn invalid-field CREATE a"]);
}

#[test]
fn a_field_of_another_api_version_is_told_as_that() {
    let mut definition = gadgets();
    let older = json!({"type": "object", "properties": {"spec": {"type": "object", "properties": {"size": {"type": "integer"}}}}});
    definition["spec"]["versions"][1] =
        json!({"name": "v1alpha1", "served": true, "schema": {"openAPIV3Schema": older}});
    check(&[&definition, &gadget(json!({"flavor": "m", "size": 1}))])
        .says("It is a field of v1alpha1. Here this API version has disks, ");
}

#[test]
fn an_empty_block_that_a_webhook_of_cluster_api_may_fill_is_no_denial() {
    let block = |inner: Value| json!({"type": "object", "minProperties": 1, "properties": inner});
    let strategy = block(json!({"rollingUpdate": block(json!({}))}));
    let schema = block(json!({"rollout": block(json!({"strategy": strategy})), "other": block(json!({}))}));
    let definition = definition("cluster.x-k8s.io", "MachineDeployment", schema);
    let check = |spec| check(&[&definition, &part("", "MachineDeployment", "a", spec)]);
    check(json!({"rollout": {"strategy": {"rollingUpdate": {}}}})).finds(0, &[]);
    check(json!({"other": {}})).finds(0, &["warn invalid-field CREATE a"]);
}

#[test]
fn a_value_that_a_webhook_of_cluster_api_replaces_is_no_denial() {
    let block = |inner: Value| json!({"type": "object", "properties": inner});
    let strategy = block(json!({"type": {"type": "string", "enum": ["RollingUpdate"]}}));
    let schema = block(json!({"rollout": block(json!({"strategy": strategy}))}));
    let check = |group: &str, kind: &str| {
        let object = json!({
            "apiVersion": format!("{group}/v1beta2"), "kind": kind, "metadata": {"name": "a", "namespace": "fleet"},
            "spec": {"rollout": {"strategy": {"type": "Recreate"}}},
        });
        check(&[&definition(group, kind, schema.clone()), &object])
    };
    check("controlplane.cluster.x-k8s.io", "KubeadmControlPlane").finds(0, &["warn invalid-field CREATE a"]);
    check("cluster.x-k8s.io", "MachineDeployment").finds(1, &["deny invalid-field CREATE a"]);
}

#[test]
fn a_missing_field_is_no_denial_if_flux_merges_or_ignores_the_object() {
    for (mode, code, severity) in [("Merge", 0, "warn"), ("Ignore", 0, "warn"), ("Override", 1, "deny")] {
        let mut object = gadget(json!({"port": 1}));
        object["metadata"]["annotations"] = json!({"kustomize.toolkit.fluxcd.io/ssa": mode});
        check(&[&gadgets(), &object]).finds(code, &[&format!("{severity} missing-field CREATE a")]);
    }
}

#[test]
fn a_key_that_hides_another_value_is_warned_of_without_a_crd() {
    let head = "apiVersion: cluster.x-k8s.io/v1beta2\nkind: MachineDeployment\nmetadata: {name: web}\n";
    let found = |old: &str, new: &str| {
        let desk =
            Desk::new().with("old/a.yaml", format!("{head}{old}")).with("new/a.yaml", format!("{head}{new}"));
        let report = desk.check("new --base old").json();
        let repeated =
            report["findings"].as_array().unwrap().iter().filter(|it| it["rule"] == "repeated-key");
        Vec::from_iter(repeated.map(|it| format!("{} {}", it["path"].as_str().unwrap(), it["line"])))
    };
    let (sound, faulty) = ("spec:\n  replicas: 3\n", "spec:\n  replicas: 5\n  replicas: 3\n");
    assert_eq!(found(sound, faulty), ["spec.replicas 6"]);
    assert_eq!(found(sound, "spec:\n  a:\n    - {}\n    - b: 1\n      b: 2\n"), ["spec.a[1].b 8"]);
    assert_eq!(found(sound, &format!("{sound}{}", head.replace("web", "db"))), ["metadata 8"]);
    assert_eq!(found(sound, &format!("{sound}spec:\n")), ["spec 6"]);
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n";
    assert_eq!(found(sound, &format!("{sound}{secret}")), ["apiVersion 6"]);
    for (old, new) in [
        (faulty, "spec:\n  replicas: 5\n  replicas: 4\n"),
        (sound, "spec:\n  replicas: 4\n  replicas: 4\n"),
        (sound, "spec:\n  <<: {replicas: 5}\n  replicas: 4\n"),
    ] {
        assert_eq!(found(old, new), [""; 0], "{new}");
    }
}
