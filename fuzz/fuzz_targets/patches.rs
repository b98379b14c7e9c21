//! Any template in a ClusterClass's patch gets an answer from the checker, the evaluator and the YAML reader. If the
//! checker says that a patch always fails, rendering a Cluster must fail too.

#![cfg_attr(fuzzing, no_main)]

use kit::json::{Document, string};
use topology::{Budget, Class, Cluster, Issue, MAX_STEPS, Slot};

const CLASS: &str = r#"{"spec": {
    "infrastructure": {"templateRef": {"apiVersion": "v", "kind": "K", "name": "n"}},
    "variables": [
        {"name": "Name", "required": true, "schema": {"openAPIV3Schema": {"type": "string"}}},
        {"name": "Unset", "schema": {"openAPIV3Schema": {"type": "string"}}},
        {"name": "Any", "schema": {"openAPIV3Schema": {"default": {"a": [1.5, "b", null, true]}}}},
        {"name": "Inner", "schema": {"openAPIV3Schema": {
            "type": "object", "default": {}, "properties": {"Name": {"type": "integer", "default": 3}}
        }}}
    ],
    "patches": [{"name": "p", "definitions": [{
        "selector": {"apiVersion": "v", "kind": "K", "matchResources": {"infrastructureCluster": true}},
        "jsonPatches": [{"op": "add", "path": "/spec/template/value", "valueFrom": {"template": SOURCE}}]
    }]}]
}}"#;
const CLUSTER: &str =
    r#"{"topology": {"version": "v1.33.2", "variables": [{"name": "Name", "value": "a: b"}]}}"#;
const TEMPLATE: &str = r#"{"apiVersion": "v", "spec": {}}"#;

bulkhead_fuzz::target!(check);

fn check(bytes: &[u8]) {
    let source = &*String::from_utf8_lossy(bytes);
    let texts = [&CLASS.replace("SOURCE", &string(source)), CLUSTER, TEMPLATE];
    let [class, cluster, template] = texts.map(|text| Document::parse(text).unwrap());
    let (class, budget) = (Class::read(class.root()), &mut Budget::of(MAX_STEPS));
    let templates = |_: &Slot<'_>| Some(template.root());
    let always_fails = topology::inspect(&class, &templates).iter().any(Issue::is_failure);
    for target in class.targets(Cluster { spec: cluster.root(), namespace: "a", name: "b" }, budget).unwrap()
    {
        let rendering = topology::render(&class, &target, &templates, budget);
        assert!(!always_fails || !rendering.is_complete, "a false denial");
        rendering.into_spec(&target.slot, &templates);
    }
}
