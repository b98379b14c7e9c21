//! The types into which machine-controller decodes a set. One that does not fit fails the list of them all.
//! `kit` reports each field that is read as what it is not.

use kit::Field;
use kit::json::Type;

pub fn expect_spec(spec: Field<'_>) {
    for count in ["replicas", "minReadySeconds"].map(|key| spec.key(key)) {
        if count.integer().is_some_and(|count| i32::try_from(count).is_err()) {
            count.mistyped("an integer of 32 bits");
        }
    }
    let (template, machine) = (spec.key("template"), spec.at("template.spec"));
    for metadata in [template, machine].map(|parent| parent.key("metadata")) {
        expect_strings(metadata, &["name", "generateName", "namespace"]);
        for map in ["labels", "annotations"] {
            metadata.key(map).members().for_each(|(_, value)| value.expect(Type::String));
        }
    }
    expect_strings(machine, &["versions.kubelet", "versions.controlPlane", "providerID"]);
    ["configSource", "providerSpec.valueFrom"].iter().for_each(|path| machine.at(path).expect(Type::Map));
    machine
        .key("taints")
        .items()
        .for_each(|taint| expect_strings(taint, &["key", "value", "effect", "timeAdded"]));
}

fn expect_strings(parent: Field<'_>, paths: &[&'static str]) {
    paths.iter().for_each(|path| parent.at(path).expect(Type::String));
}
