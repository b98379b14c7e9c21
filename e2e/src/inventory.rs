//! Everything that an API server holds, so that what a test has added can be removed.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::api::{Api, items, name, root, text};

const NAMESPACES: &str = "/api/v1/namespaces/";
/// The API server renews its own Lease, and writes Events of its own.
const EVER_CHANGING: [&str; 2] = ["leases", "events"];

/// An inventory has each object by its path, without the fields that change by themselves.
pub(crate) struct Inventory(BTreeMap<String, Value>);

impl Inventory {
    pub fn of(api: &Api) -> Result<Self> {
        let mut objects = BTreeMap::new();
        for (root, plural) in resources(api)? {
            for mut object in api.list(&format!("{root}/{plural}"))? {
                let path = match object["metadata"]["namespace"].as_str() {
                    Some(namespace) => format!("{root}/namespaces/{namespace}/{plural}/{}", name(&object)),
                    None => format!("{root}/{plural}/{}", name(&object)),
                };
                let volatile =
                    json!({"metadata": {"resourceVersion": null, "managedFields": null}, "status": null});
                json_patch::merge(&mut object, &volatile);
                objects.insert(path, object);
            }
        }
        Ok(Self(objects))
    }

    /// Deletes every object that is not in this inventory, and fails if there was one, since it may take time to go.
    /// Otherwise returns the paths of the inventory's own objects that have changed or gone.
    pub fn remove_additions(&self, api: &Api) -> Result<Vec<String>> {
        let Self(now) = Self::of(api)?;
        let mut added = Vec::from_iter(now.iter().filter(|(path, _)| !self.0.contains_key(*path)));
        // An object cannot lose its finalizers once its Namespace has gone.
        added.sort_by_key(|(path, _)| is_namespace(path));
        for (path, object) in &added {
            remove(api, path, object)?;
        }
        ensure!(added.is_empty(), "{:?} are left", Vec::from_iter(added.iter().map(|(path, _)| path)));
        let changed = self.0.iter().filter(|(path, object)| now.get(*path) != Some(object));
        Ok(changed.map(|(path, _)| path.clone()).collect())
    }
}

/// Returns the root and the plural of every resource that can be listed and deleted, in one version of each.
fn resources(api: &Api) -> Result<Vec<(String, String)>> {
    let groups = api.get("/apis")?.context("discovery is not served")?;
    let versions = items(&groups["groups"]).iter().flat_map(|group| {
        items(&group["versions"]).iter().map(|version| (text(&group["name"]), text(&version["groupVersion"])))
    });
    let mut found = BTreeMap::new();
    for (group, version) in versions.chain([("", "v1")]) {
        let root = root(version);
        let served = api.get(&root)?.with_context(|| format!("{root} is on its way in or out"))?;
        for resource in items(&served["resources"]) {
            let (plural, verbs) = (text(&resource["name"]).to_owned(), items(&resource["verbs"]));
            if ["list", "delete"].iter().all(|verb| verbs.contains(&json!(verb)))
                && !EVER_CHANGING.contains(&&*plural)
            {
                found.entry((group, plural.clone())).or_insert((root.clone(), plural));
            }
        }
    }
    Ok(found.into_values().collect())
}

/// No controller runs, so this also removes the finalizers that a controller would.
fn remove(api: &Api, path: &str, object: &Value) -> Result<()> {
    // The API server itself finalizes a CRD, by deleting its objects.
    if object["metadata"]["finalizers"].is_array() && !path.starts_with("/apis/apiextensions.k8s.io/") {
        api.patch(path, &json!({"metadata": {"finalizers": null}}))?;
    }
    api.delete(path)?;
    if is_namespace(path)
        && let Some(mut namespace) = api.get(path)?
    {
        namespace["spec"]["finalizers"] = json!([]);
        api.replace(&format!("{path}/finalize"), &namespace)?;
    }
    Ok(())
}

fn is_namespace(path: &str) -> bool {
    path.strip_prefix(NAMESPACES).is_some_and(|name| !name.contains('/'))
}
