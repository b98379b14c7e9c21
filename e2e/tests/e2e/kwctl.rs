//! Kubewarden's own tool on every published module.

use std::fs;

use e2e::api::{objects, text};
use e2e::{Cluster, Release, Run, checkout, read};
use kit::split_api_version;
use serde_json::{Value, json};

use crate::examples::{Example, Trial};

#[test]
#[ignore = "needs kwctl: make kubewarden"]
fn kwctl_pulls_inspects_runs_and_scaffolds_every_module() {
    let Release { registry, path } = Release::shared();
    let cluster = Cluster::start("kwctl");
    cluster.install_kinds("providers");
    let sandbox = &cluster.sandbox;
    sandbox.write("docker/config.json", &registry.docker_config);
    let kwctl = |arguments: &str| sandbox.line(&format!("kwctl {arguments}")).run().succeeds().stdout;

    for name in catalog::policies().map(|policy| policy.name) {
        let module = format!("{name}.wasm");
        kwctl(&format!("pull -o {module} registry://{path}/{name}:v{}", env!("CARGO_PKG_VERSION")));
        let built = fs::read(checkout("artifacts/wasm").join(&module)).unwrap();
        assert!(fs::read(sandbox.path(&module)).unwrap() == built, "{name} is not what was built");

        let metadata = &objects(&read(checkout(&format!("policies/{name}/metadata.yml"))))[0];
        let inspected = &objects(&kwctl(&format!("inspect -o yaml {module}")))[0];
        let scaffolded =
            kwctl(&format!("scaffold manifest -t ClusterAdmissionPolicy --allow-context-aware {module}"));
        let scaffolded = &objects(&scaffolded)[0];
        assert_eq!(scaffolded["metadata"]["name"], name);
        for key in ["rules", "mutating"] {
            assert_eq!(inspected[key], metadata[key], "{name}");
            assert_eq!(scaffolded["spec"][key], metadata[key], "{name}");
        }

        let example = Example::of(name);
        cluster.seed(&example.context);
        sandbox.write("settings.json", example.settings.to_string());
        for (trial, allowed) in [(&example.refused, false), (&example.accepted, true)] {
            cluster.seed(&trial.earlier);
            sandbox.write("request.json", request(trial).to_string());
            let options = "--sigstore-trust-config no-sigstore.json --allow-context-aware";
            let response = kwctl(&format!("run {options} -r request.json -s settings.json {module}"));
            let response: Value = serde_json::from_str(&response).unwrap();
            assert_eq!(response["allowed"], allowed, "{name}: {response}");
            assert_ne!(response["status"]["code"], 500, "{name}: {response}");
            assert!(response["auditAnnotations"]["failed-lookups"].is_null(), "{name}: {response}");
        }
    }
}

fn request(trial: &Trial) -> Value {
    let (operation, field) = if trial.is_deletion { ("DELETE", "oldObject") } else { ("CREATE", "object") };
    let object = &trial.subject;
    let (group, version) = split_api_version(text(&object["apiVersion"]));
    json!({
        "uid": "e2e",
        "kind": {"group": group, "version": version, "kind": object["kind"]},
        "resource": {"group": group, "version": version, "resource": object["kind"]},
        "operation": operation,
        "namespace": object["metadata"]["namespace"],
        "userInfo": {"username": "admin"},
        field: object,
    })
}
