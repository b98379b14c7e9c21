//! Answers a module's host calls from a [`Cluster`], with the policy server's grants.

use std::collections::BTreeMap;

use kit::{Access, Answer, Cluster, DEFINITIONS, Failure, Policy, Query, Read, split_api_version};
use serde_json::json;

use crate::Call;
use crate::mask::masked;

/// The part of a cluster that one policy may read.
///
/// Every kind that it reads is served, and an object comes back in the version that it is in: nothing converts, and the
/// policies read all the shapes that they declare.
pub struct Context<'a> {
    reads: Vec<Read>,
    cluster: &'a dyn Cluster,
}

impl<'a> Context<'a> {
    pub fn new(policy: &Policy, cluster: &'a dyn Cluster) -> Self {
        Self { reads: policy.all_reads(), cluster }
    }

    /// A [`guest::HostCall`].
    pub fn answer(&self, namespace: &str, operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
        if namespace == "tracing" {
            return Ok(Vec::new());
        }
        if operation == "can_i" {
            return Ok(json!({"allowed": true}).to_string().into_bytes());
        }
        if operation == guest::KNOWS_STATUS_OPERATION {
            let object = serde_json::from_slice(payload).map_err(|error| format!("{operation}: {error}"))?;
            return Ok(self.cluster.knows_status(&object).to_string().into_bytes());
        }
        let call = Call::parse(operation, payload)?;
        let group = split_api_version(&call.api_version).0;
        let mut reads = self.reads.iter().filter(|read| read.kind.is(group, &call.kind));
        let granted = reads.find(|read| call.name.is_some() || read.access != Access::Get);
        let answer = match (granted, &call.name) {
            (Some(read), Some(name)) => {
                let object = self.cluster.get(read, call.namespace.as_deref().unwrap_or_default(), name);
                object.map(|object| masked(object, &call.field_masks))
            }
            (Some(read), None) => self.list(read, &call),
            (None, _) => return Err(call.not_granted()),
        };
        match answer {
            Answer::Found(reply) => Ok(reply.into_bytes()),
            other => Err(call.error(&other)),
        }
    }

    /// Label selectors are ignored here, because the module applies them again in any case.
    fn list(&self, read: &Read, call: &Call) -> Answer<String> {
        // A module lists CRDs, one by name or all, to learn which kinds are served.
        let asks_what_is_served = read.kind == DEFINITIONS.kind && call.label_selector.is_none();
        let read = if asks_what_is_served { &DEFINITIONS } else { read };
        let query = Query { namespace: call.namespace.as_deref(), ..Query::all(read) };
        self.cluster.list(&query).map(|objects| {
            let items: Vec<_> = if asks_what_is_served {
                self.definitions(
                    call.field_selector.as_ref().and_then(|it| it.strip_prefix("metadata.name=")),
                )
            } else {
                objects.iter().map(|object| masked(*object, &call.field_masks)).collect()
            };
            let (api_version, kind) = (&call.api_version, &call.kind);
            format!(
                r#"{{"apiVersion":"{api_version}","kind":"{kind}List","metadata":{{}},"items":[{}]}}"#,
                items.join(",")
            )
        })
    }

    /// The CRD of this name, or of every kind that the policy reads.
    fn definitions(&self, only: Option<&str>) -> Vec<String> {
        let custom = self.reads.iter().filter(|read| read.kind.is_custom());
        let mut by_name = BTreeMap::from_iter(custom.rev().map(|read| (read.kind.resource_name(), read)));
        by_name.retain(|name, _| only.is_none_or(|only| only == name));
        let definition = |(name, read): (String, &Read)| {
            let is_known =
                self.cluster.has_any(&Query::all(read)) != Answer::Failed(Failure::UnknownVersions);
            let version = match read.kind.group.versions.last() {
                Some(version) if is_known => version,
                _ => "unknown",
            };
            let version = json!({"name": version, "served": true, "storage": true});
            json!({"metadata": {"name": name}, "spec": {"versions": [version]}}).to_string()
        };
        by_name.into_iter().map(definition).collect()
    }
}
