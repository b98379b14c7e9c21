//! CustomResourceDefinitions: the projects' real ones if available, or else minimal stand-ins.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::api::{items, name, objects, plural, text};
use crate::{Cluster, announce, eventually, fixture};

const PATH: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

/// The real CRDs, by name.
static REAL: LazyLock<BTreeMap<String, Value>> = LazyLock::new(|| {
    let entries = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let upstream = std::env::var_os("UPSTREAM").map(|folder| PathBuf::from(folder).join("crds"));
    let files = upstream.into_iter().flat_map(entries).flat_map(entries);
    let definitions = files.flat_map(|file| objects(&fs::read_to_string(file).unwrap()));
    let real: BTreeMap<_, _> =
        definitions.map(|definition| (name(&definition).to_owned(), definition)).collect();
    announce(match real.is_empty() {
        true => "using minimal CRDs, as UPSTREAM is not set",
        false => "using the real CRDs in UPSTREAM, and minimal ones for the rest",
    });
    real
});

impl Cluster {
    /// Installs a section of `fixtures/kinds.yaml`.
    pub fn install_kinds(&self, section: &str) {
        let sections = &objects(&fixture("kinds.yaml"))[0];
        let groups = sections[section].as_array().unwrap_or_else(|| panic!("kinds.yaml has no {section}"));
        let own = groups.iter().flat_map(|group| {
            items(&group["kinds"]).iter().map(|kind| minimal_definition(group, text(kind)))
        });
        self.install_definitions(
            &own.map(|own| REAL.get(name(&own)).cloned().unwrap_or(own)).collect::<Vec<_>>(),
        );
    }

    /// Installs the CRDs, and waits until kubectl can find them.
    pub fn install_definitions(&self, definitions: &[Value]) {
        for definition in definitions {
            self.api.create(PATH, definition).unwrap();
        }
        eventually("the new kinds are served", || {
            // This also refreshes kubectl's discovery cache.
            let served = self.kubectl("api-resources -o name").result()?;
            let is_served = |definition| served.stdout.lines().any(|line| line == name(definition));
            if definitions.iter().all(is_served) { Ok(()) } else { Err(served) }
        });
    }
}

/// Makes a CRD for an entry of `fixtures/kinds.yaml`. It keeps every field, and stores the last of its versions.
pub fn minimal_definition(group: &Value, kind: &str) -> Value {
    let (singular, plural) = (kind.to_lowercase(), plural(kind));
    let versions = items(&group["versions"]);
    let version = |name| {
        json!({
            "name": name,
            "served": true,
            "storage": Some(name) == versions.last(),
            "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
            "subresources": {"status": {}},
        })
    };
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": format!("{plural}.{}", text(&group["group"])),
            // A group under k8s.io must say whether Kubernetes approved it.
            "annotations": {"api-approved.kubernetes.io": "unapproved, a test's stand-in"},
        },
        "spec": {
            "group": group["group"],
            "scope": group["scope"].as_str().unwrap_or("Namespaced"),
            "names": {"kind": kind, "plural": plural, "singular": singular},
            "versions": versions.iter().map(version).collect::<Vec<_>>(),
        },
    })
}
