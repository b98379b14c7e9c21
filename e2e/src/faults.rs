//! Things that go wrong with a provider, and leave the policy server with a list that cannot start.

use serde_json::{Value, json};

use crate::api::items;
use crate::{Cluster, eventually};

impl Cluster {
    /// Takes a resource out of the role of the release `bulkhead`.
    pub fn revoke(&self, resource: &str) {
        let path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/bulkhead";
        let mut rules = items(&self.api.get(path).unwrap().unwrap()["rules"]).to_vec();
        for rule in &mut rules {
            rule["resources"].as_array_mut().unwrap().retain(|granted| granted != resource);
        }
        rules.retain(|rule| !items(&rule["resources"]).is_empty());
        self.api.patch(path, &json!({"rules": rules})).unwrap();
    }

    /// Moves a CRD's storage to a new version whose conversion webhook, at this `clientConfig`, is down. Its existing
    /// objects can then not be read in the stored version.
    pub fn strand_objects(&self, definition: &str, client_config: &Value) {
        let path = format!("/apis/apiextensions.k8s.io/v1/customresourcedefinitions/{definition}");
        let mut versions = items(&self.api.get(&path).unwrap().unwrap()["spec"]["versions"]).to_vec();
        if versions.len() == 1 {
            versions.push(versions[0].clone());
            versions[1]["name"] = "v2".into();
            versions[1]["storage"] = false.into();
        }
        let next = versions.iter().position(|version| version["storage"] == false).unwrap();
        versions
            .iter_mut()
            .enumerate()
            .for_each(|(index, version)| version["storage"] = (index == next).into());
        let webhook = json!({"clientConfig": client_config, "conversionReviewVersions": ["v1"]});
        let spec = json!({"versions": versions, "conversion": {"strategy": "Webhook", "webhook": webhook}});
        self.api.patch(&path, &json!({"spec": spec})).unwrap();
        eventually("both versions count as stored", || {
            let stored = self.api.get(&path).unwrap().unwrap()["status"]["storedVersions"].take();
            if items(&stored).len() == 2 { Ok(()) } else { Err(stored) }
        });
    }
}
