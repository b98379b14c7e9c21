//! Kubewarden's own tool on every published module.

use std::fs;

use e2e::api::{objects, text};
use e2e::{Release, Run, Sandbox, announce, checkout, on_path, read};
use kit::split_api_version;
use serde_json::{Value, json};

#[test]
fn kwctl_pulls_inspects_runs_and_scaffolds_every_module() {
    if !on_path("kwctl") {
        return announce("skipped the kwctl test, as kwctl is not on PATH");
    }
    let Release { registry, path } = Release::shared();
    let sandbox = Sandbox::new("kwctl");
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

        // There is no cluster here, so only an example that needs none can be refused.
        let examples = checkout("examples").join(name);
        let (verdict, allowed) =
            if examples.join("context.yaml").exists() { ("accepted", true) } else { ("refused", false) };
        let request = match fs::read_to_string(examples.join(format!("{verdict}.yaml"))) {
            Ok(created) => request("CREATE", "object", &created),
            Err(_) => request("DELETE", "oldObject", &read(examples.join(format!("{verdict}-delete.yaml")))),
        };
        let settings = fs::read_to_string(examples.join("settings.yaml"))
            .map_or(json!({}), |values| objects(&values)[0]["policies"][name]["settings"].clone());
        sandbox.write("request.json", request.to_string());
        sandbox.write("settings.json", settings.to_string());
        let run =
            format!("run --sigstore-trust-config no-sigstore.json -r request.json -s settings.json {module}");
        let response: Value = serde_json::from_str(&kwctl(&run)).unwrap();
        assert_eq!(response["allowed"], allowed, "{name}: {response}");
        assert_ne!(response["status"]["code"], 500, "{name}: {response}");
    }
}

fn request(operation: &str, field: &str, manifest: &str) -> Value {
    let object = &objects(manifest)[0];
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
