//! `make push`.

use std::fs;

use e2e::api::{items, objects, text};
use e2e::{Registry, Release, Run, checkout, read};
use serde_json::json;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
fn every_module_is_in_kubewardens_format_and_pinned_by_digest() {
    let Release { registry, path } = Release::shared();
    let installed = objects(&read(registry.dist("install.yaml")));
    for name in catalog::policies().map(|policy| policy.name) {
        let tag = format!("{path}/{name}:v{VERSION}");
        let manifest = registry.run(&format!("crane manifest {tag}")).json();
        assert_eq!(manifest["config"]["mediaType"], "application/vnd.wasm.config.v1+json");
        assert_eq!(manifest["annotations"]["io.kubewarden.policy.title"], name);
        let [layer] = items(&manifest["layers"]) else { panic!("{name} must have one layer") };
        assert_eq!(layer["mediaType"], "application/vnd.wasm.content.layer.v1+wasm");
        let built = fs::metadata(checkout(&format!("artifacts/wasm/{name}.wasm"))).unwrap();
        assert_eq!(layer["size"], built.len());

        let digest = registry.run(&format!("crane digest {tag}")).succeeds().stdout;
        let module = format!("registry://{path}/{name}@{}", digest.trim());
        assert!(
            installed.iter().any(|object| object["spec"]["module"] == module),
            "{module} is not installed"
        );

        let package =
            &objects(&read(registry.dist(&format!("artifacthub/{name}/{VERSION}/artifacthub-pkg.yml"))))[0];
        assert_eq!(package["containersImages"], json!([{"name": "policy", "image": tag}]));
        let metadata = &objects(&read(checkout(&format!("policies/{name}/metadata.yml"))))[0];
        assert_eq!(objects(text(&package["annotations"]["kubewarden/rules"]))[0], metadata["rules"]);

        // Settings from a form that is submitted with its defaults must not stop the server.
        let mut settings = json!({});
        for question in
            items(&objects(text(&package["annotations"]["kubewarden/questions-ui"]))[0]["questions"])
        {
            *text(&question["variable"]).split('.').fold(&mut settings, |map, key| &mut map[key]) =
                question["default"].clone();
        }
        assert_eq!(
            (&settings["allowSkip"], &settings["severity"]["wrong-type"]),
            (&json!(true), &json!("deny"))
        );
        let settings = kit::json::Document::parse(settings.to_string()).unwrap();
        assert_eq!(kit::Settings(settings.root()).validate(catalog::find(name).unwrap().policy), Ok(()));
    }
}

#[test]
fn helm_pulls_the_chart_that_is_in_dist() {
    let release = Release::shared();
    let (registry, archive) = (&release.registry, format!("bulkhead-{VERSION}.tgz"));
    registry.run(&format!("helm pull {} --version {VERSION}", release.chart())).succeeds();
    assert_eq!(
        fs::read(registry.sandbox.path(&archive)).unwrap(),
        fs::read(registry.dist(&archive)).unwrap()
    );
    registry.run(&format!("helm lint --strict {archive}")).succeeds();
}

#[test]
fn pushing_again_is_harmless_and_a_tag_never_moves() {
    let registry = Registry::start("again");
    let path = format!("{}/platform", registry.secured);
    let first = registry.publish(&path).run().succeeds().stdout;

    // This makes another copy of the same source, whose files have other timestamps.
    fs::remove_dir_all(registry.sandbox.path("artifacts")).unwrap();
    let second = registry.publish(&path).run().succeeds().stdout;
    assert_eq!(second, first.replace("pushed   ", "unchanged"));
    assert_ne!(second, first);

    // One tag already holds other content, so no artifact at all may be pushed.
    let elsewhere = format!("{}/elsewhere", registry.secured);
    let taken = format!("{elsewhere}/hetzner-network:v{VERSION}");
    registry.run(&format!("crane copy {path}/crs-binding-owner:v{VERSION} {taken}")).succeeds();
    let held = registry.run(&format!("crane digest {taken}")).succeeds().stdout;
    registry.publish(&elsewhere).run().fails_with(&format!("{taken} holds {}", held.trim()));
    assert_eq!(registry.run(&format!("crane digest {taken}")).succeeds().stdout, held);
    let repositories = registry.run(&format!("crane catalog {}", registry.secured)).succeeds().stdout;
    assert_eq!(repositories.matches("elsewhere/").count(), 1, "{repositories}");
}

#[test]
fn plain_http_is_used_only_when_asked_for() {
    let registry = Registry::start("plain");
    let path = format!("{}/platform", registry.open);
    registry.publish(&path).run().fails_with("PLAIN_HTTP=1");
    registry.publish(&path).arg("--plain-http").run().succeeds();

    let installed = objects(&read(registry.dist("install.yaml")));
    let server = installed.iter().find(|object| object["kind"] == "PolicyServer").unwrap();
    assert_eq!(server["spec"]["insecureSources"], json!([registry.open]));
}

#[test]
fn a_push_that_cannot_work_says_why() {
    let registry = Registry::start("refused");
    let path = format!("{}/platform", registry.secured);
    fs::remove_file(registry.sandbox.path("docker/config.json")).unwrap();
    registry.publish(&path).run().fails_with(&format!("docker login {}", registry.secured));

    registry.sandbox.write("docker/config.json", "{");
    registry.publish(&path).run().fails_with("cannot read Docker's credentials");

    registry.sandbox.write("docker/config.json", &registry.docker_config);
    registry.sandbox.write("artifacts/wasm/hetzner-network.wasm", "text");
    registry.publish(&path).run().fails_with("hetzner-network.wasm").fails_with("not a Wasm module");
}
