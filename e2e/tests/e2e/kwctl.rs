//! Kubewarden's own tool on every published module.

use std::fs;

use e2e::api::objects;
use e2e::{Release, Run, Sandbox, built, checkout, read};

#[test]
#[ignore = "needs kwctl: make kubewarden"]
fn kwctl_pulls_inspects_and_scaffolds_every_module() {
    let Release { registry, path } = Release::shared();
    let sandbox = Sandbox::new("kwctl");
    sandbox.write("docker/config.json", &registry.docker_config);
    let kwctl = |arguments: &str| sandbox.line(&format!("kwctl {arguments}")).run().succeeds().stdout;

    for name in catalog::policies().map(|policy| policy.name) {
        let module = format!("{name}.wasm");
        kwctl(&format!("pull -o {module} registry://{path}/{name}:v{}", env!("CARGO_PKG_VERSION")));
        let wasm = fs::read(checkout("artifacts/wasm").join(&module)).unwrap();
        assert!(fs::read(sandbox.path(&module)).unwrap() == wasm, "{name} is not what was built");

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
    }
}

#[test]
#[ignore = "needs kwctl: make kubewarden"]
fn kwctl_runs_every_example_with_no_cluster_from_what_bulkhead_request_writes() {
    let sandbox = Sandbox::new("requests");
    std::os::unix::fs::symlink(checkout("artifacts"), sandbox.path("artifacts")).unwrap();
    for name in catalog::policies().map(|policy| policy.name) {
        let file =
            |stem: &str| Some(checkout(&format!("examples/{name}/{stem}.yaml"))).filter(|it| it.exists());
        let stems = ["refused", "refused-delete", "repaired", "accepted", "accepted-delete"];
        for (stem, example) in stems.into_iter().filter_map(|stem| Some((stem, file(stem)?))) {
            let mut request = sandbox.command(built("bulkhead"));
            request.args(["request", "--output", "out", "--policy", name]).arg(example);
            request.args(stem.ends_with("-delete").then_some("--delete"));
            for (option, path) in ["context", "settings"].into_iter().filter_map(|it| Some((it, file(it)?))) {
                request.arg(format!("--{option}")).arg(path);
            }
            let command = request.run().succeeds().stdout + " --sigstore-trust-config no-sigstore.json";
            let response = sandbox.line(&command).run().json();
            assert_eq!(response["allowed"], !stem.starts_with("refused"), "{name}, {stem}: {response}");
            assert_eq!(response["patch"].is_string(), stem == "repaired", "{name}, {stem}: {response}");
            assert_ne!(response["status"]["code"], 500, "{name}, {stem}: {response}");
            assert!(response["auditAnnotations"]["failed-lookups"].is_null(), "{name}, {stem}: {response}");
        }
    }
}
