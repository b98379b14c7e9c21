//! The recipes of `docs/operations.md`, carried out as Flux and Argo CD would.

use e2e::api::{items, objects, stream, text};
use e2e::{
    Engine, Registry, Release, Run, Stack, built, cert_manager, checkout, eventually, free_port,
    point_service_at_loopback, read,
};
use serde_json::{Value, json};

use crate::chart::{of_kind, render};
use crate::releases::{POLICY, try_blank_pool};

const EXAMPLE_REGISTRY: &str = "registry.example/platform";

/// The page's YAML, with this registry in place of the example's.
fn documents(registry: &str) -> Vec<Value> {
    let page = read(checkout("docs/operations.md")).replace(EXAMPLE_REGISTRY, registry);
    page.split("```yaml\n").skip(1).flat_map(|rest| objects(rest.split("```").next().unwrap())).collect()
}

/// A cluster without Kubewarden, and a registry that holds the release.
struct Site {
    stack: Stack,
    documents: Vec<Value>,
    _registry: Registry,
}

impl Site {
    fn new(name: &str) -> Self {
        let registry = Registry::start(name);
        let path = format!("{}/platform", registry.open);
        registry.publish(&path).arg("--plain-http").run().succeeds();
        let stack = Stack::pooled_under(Engine::Standalone, name);
        Self { stack, documents: documents(&path), _registry: registry }
    }

    /// Stores the recipe's object of this kind. Flux's CRDs check each field, while Argo CD's is minimal.
    fn apply(&self, kind: &str) -> Value {
        let object = of_kind(&self.documents, kind).next().unwrap();
        self.stack.ensure_namespaces(&object.to_string());
        self.stack.kubectl_with("create --validate=strict -o json -f -", &object.to_string()).json()
    }

    /// Returns the values with one policy on, for a server that is a local process. The namespace must exist.
    fn prepare(&self, name: &str, namespace: &str, values: &Value) -> String {
        assert_eq!(name, "bulkhead", "only the Service of that release leads to loopback");
        point_service_at_loopback(&self.stack, namespace);
        let mut local = Release::shared().only(&[POLICY]);
        json_patch::merge(&mut local, &json!({"standalone": {"port": free_port()}, "timeoutSeconds": 30}));
        json_patch::merge(&mut local, values);
        local.to_string()
    }

    #[track_caller]
    fn assert_monitors(&self) {
        self.stack.reconcile();
        try_blank_pool(&self.stack).warns("bulkhead would refuse this");
        eventually("the doctor is content", || {
            self.stack.command(built("bulkhead"), "doctor").run().result()
        });
    }
}

#[test]
fn the_values_on_the_page_are_ones_that_the_chart_takes() {
    let values =
        Vec::from_iter(documents(EXAMPLE_REGISTRY).into_iter().filter(|it| it.get("kind").is_none()));
    assert!(!values.is_empty());
    for values in values {
        assert!(!render("bulkhead", &values.to_string()).is_empty());
    }
}

#[test]
fn flux_takes_its_recipe_and_the_release_that_it_names_guards() {
    let site = Site::new("flux");
    let flux =
        site.stack.command("flux", "install --export --components=source-controller,helm-controller").run();
    let flux = objects(&flux.succeeds().stdout);
    site.stack.install_definitions(&Vec::from_iter(of_kind(&flux, "CustomResourceDefinition").cloned()));
    site.apply("OCIRepository");
    let release = site.apply("HelmRelease");
    let spec = &release["spec"];

    // Flux looks for the source beside the HelmRelease, and makes the target namespace only when told to.
    let [kind, source] = ["kind", "name"].map(|key| text(&spec["chartRef"][key]));
    let source = site.stack.get(&format!("-n {} {kind} {source}", text(&release["metadata"]["namespace"])));
    let [name, namespace] = ["releaseName", "targetNamespace"].map(|key| text(&spec[key]));
    if spec["install"]["createNamespace"] == true {
        site.stack.create_namespace(namespace);
    }
    let chart = format!("{} --version {}", text(&source["spec"]["url"]), text(&source["spec"]["ref"]["tag"]));
    let install = format!("install {name} {chart} --plain-http --namespace {namespace} --values -");
    site.stack.command("helm", &install).run_with(&site.prepare(name, namespace, &spec["values"])).succeeds();
    site.assert_monitors();
}

#[test]
fn argo_cd_s_recipe_guards_with_cert_manager_and_a_second_sync_changes_nothing() {
    let site = Site::new("argo");
    site.stack.install_kinds("argo");
    let application = site.apply("Application");
    let (spec, source) = (&application["spec"], &application["spec"]["source"]);
    let (name, namespace) = (text(&application["metadata"]["name"]), text(&spec["destination"]["namespace"]));
    let has_option = |option: &str| items(&spec["syncPolicy"]["syncOptions"]).contains(&option.into());
    if has_option("CreateNamespace=true") {
        site.stack.create_namespace(namespace);
    }
    assert!(has_option("ServerSideApply=true"), "the test applies as Argo CD does with this option");

    // Argo CD tells Helm which APIs the cluster serves, and lets it see no object.
    let [repository, chart, version] = ["repoURL", "chart", "targetRevision"].map(|key| text(&source[key]));
    let served = site.stack.kubectl("api-versions").succeeds().stdout.trim().replace('\n', ",");
    let template = format!(
        "template {name} oci://{repository}/{chart} --version {version} --plain-http \
         --namespace {namespace} --api-versions {served} --values - --output-dir rendered"
    );
    let values = site.prepare(name, namespace, &source["helm"]["valuesObject"]);
    let sync = || {
        site.stack.command("helm", &template).run_with(&values).succeeds();
        let apply =
            "apply --server-side --force-conflicts --field-manager=argocd -o json --recursive -f rendered";
        site.stack.kubectl(apply).json()["items"].take()
    };

    let synced = sync();
    cert_manager::issue_all(&site.stack);
    site.assert_monitors();
    let stored = site.stack.kubectl_with("get -o json -f -", &stream(synced.as_array().unwrap())).json();
    assert_eq!(sync(), stored["items"]);
}
