//! A Git repository with one commit and a change on top of it, and the objects that the tests put there.

use serde_json::{Value, json};

use crate::support::{Desk, Run};

pub const ADDRESS: &str = "https://git.example/acme/fleet.git";

pub struct Repository(pub Desk);

impl Repository {
    pub fn new() -> Self {
        Self(Desk::new())
    }

    pub fn with_renderers() -> Self {
        Self(Desk::with_renderers())
    }

    pub fn with(self, file: &str, contents: impl ToString) -> Self {
        Self(self.0.with(&format!("repo/{file}"), contents.to_string()))
    }

    /// Runs a line of shell in the repository.
    #[track_caller]
    pub fn after(self, line: &str) -> Self {
        let run = self.shell(line);
        assert_eq!(run.code, 0, "{line}: {}", run.stderr);
        self
    }

    pub fn committed(self) -> Self {
        self.after("git init -q . && git add -A && git commit -qm commit")
    }

    pub fn shell(&self, line: &str) -> Run {
        self.0.shell(&format!("cd repo && {line}"))
    }

    pub fn check(&self, options: &str) -> Run {
        self.shell(&format!("bulkhead check . --base-ref HEAD --format json {options}"))
    }

    /// Checks the change, which must give this plan and no denial.
    #[track_caller]
    pub fn plans(&self, expected: &[&str]) -> Run {
        let run = self.check("");
        assert_eq!(
            (plan_of(&run), run.code),
            (expected.iter().map(|it| it.to_string()).collect(), 0),
            "{}{}",
            run.stdout,
            run.stderr
        );
        run
    }
}

/// Each cluster as a line such as `fleet/shop: upgraded v1.34.1, web scaled 3`.
pub fn plan_of(run: &Run) -> Vec<String> {
    let effect = |it: &Value| {
        Vec::from_iter([&it["name"], &it["action"], &it["to"]].iter().filter_map(|it| it.as_str())).join(" ")
    };
    let line = |it: &Value| {
        let effects = Vec::from_iter(it["changes"].as_array().unwrap().iter().map(effect));
        format!(
            "{}/{}: {}",
            it["namespace"].as_str().unwrap(),
            it["name"].as_str().unwrap(),
            effects.join(", ")
        )
    };
    run.json()["plan"]["clusters"]
        .as_array()
        .unwrap_or_else(|| panic!("{}", run.stderr))
        .iter()
        .map(line)
        .collect()
}

fn object(api_version: &str, kind: &str, [namespace, name]: [&str; 2], spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec})
}

/// Merges the patch into the object. A null removes a field.
pub fn patched(mut object: Value, patch: Value) -> Value {
    for (key, value) in patch.as_object().unwrap().clone() {
        match (object[&key].take(), value) {
            (_, Value::Null) => _ = object.as_object_mut().unwrap().remove(&key),
            (old @ Value::Object(_), value @ Value::Object(_)) => object[&key] = patched(old, value),
            (_, value) => object[&key] = value,
        }
    }
    object
}

fn with_spec(object: Value, spec: Value) -> Value {
    patched(object, json!({"spec": spec}))
}

pub fn cluster(name: &str, version: &str) -> Value {
    let topology = json!({"classRef": {"name": "standard"}, "version": version});
    object("cluster.x-k8s.io/v1beta2", "Cluster", ["fleet", name], json!({"topology": topology}))
}

pub fn shop() -> Value {
    cluster("shop", "v1.33.2")
}

pub fn annotated(object: Value, key: &str, value: &str) -> Value {
    patched(object, json!({"metadata": {"annotations": {key: value}}}))
}

pub fn config_map(namespace: &str, name: &str, data: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name, "namespace": namespace}, "data": data})
}

pub fn secret(namespace: &str, name: &str, data: Value) -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name, "namespace": namespace}, "stringData": data})
}

pub fn source(kind: &str, name: &str, spec: Value) -> Value {
    object("source.toolkit.fluxcd.io/v1", kind, ["flux-system", name], spec)
}

pub fn kustomization(name: &str, path: &str, spec: Value) -> Value {
    let usual = json!({"interval": "10m", "path": path, "prune": true, "sourceRef": {"kind": "GitRepository", "name": "flux-system"}});
    with_spec(object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", ["flux-system", name], usual), spec)
}

/// A chart whose name starts with a dot is in the repository.
pub fn helm_release(name: &str, chart: &str, spec: Value) -> Value {
    let kind = if chart.starts_with('.') { "GitRepository" } else { "HelmRepository" };
    let template = json!({"chart": chart, "version": "1.0.0", "sourceRef": {"kind": kind, "name": "source", "namespace": "flux-system"}});
    with_spec(
        object(
            "helm.toolkit.fluxcd.io/v2",
            "HelmRelease",
            ["fleet", name],
            json!({"chart": {"spec": template}}),
        ),
        spec,
    )
}

pub fn application(name: &str, path: &str, spec: Value) -> Value {
    let usual = json!({
        "source": {"repoURL": ADDRESS, "path": path},
        "destination": {"name": "in-cluster", "namespace": "fleet"},
        "syncPolicy": {"automated": {"prune": true}},
    });
    let application = with_spec(object("argoproj.io/v1alpha1", "Application", ["argocd", name], usual), spec);
    patched(application, json!({"metadata": {"finalizers": ["resources-finalizer.argocd.argoproj.io"]}}))
}

/// The ApplicationSet's template is taken from this Application.
pub fn application_set(generator: Value, application: Value, spec: Value) -> Value {
    let template =
        json!({"metadata": {"name": application["metadata"]["name"]}, "spec": application["spec"]});
    let usual = json!({"generators": [generator], "template": template});
    with_spec(object("argoproj.io/v1alpha1", "ApplicationSet", ["argocd", "clusters"], usual), spec)
}

impl Repository {
    /// Adds a chart that makes a Cluster with the release's name and the version in its values.
    pub fn with_chart(self, folder: &str) -> Self {
        let template = cluster("{{ .Release.Name }}", "{{ .Values.version }}")
            .to_string()
            .replace(r#","namespace":"fleet""#, "");
        self.with(&format!("{folder}/Chart.yaml"), "apiVersion: v2\nname: edge\nversion: 1.0.0\n")
            .with(&format!("{folder}/values.yaml"), "version: v1.33.2\n")
            .with(
                &format!("{folder}/templates/cluster.yaml"),
                format!("---\n{}\n", template.replace("}}}", "} } }")),
            )
    }
}
