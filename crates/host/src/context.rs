//! Answers a module's host calls from a [`Cluster`], with the policy server's grants.

use kit::{Access, Answer, Cluster, DEFINITIONS, Failure, Policy, Query, Read, split_api_version};
use serde_json::json;

use crate::Call;
use crate::mask::masked;

/// What one policy is granted of a cluster.
///
/// Every kind that it reads is served, and an object comes back in the version that it is in: nothing
/// converts, and the policies read all the shapes that they declare.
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

    /// It leaves label selectors to the module, which applies them again in any case.
    fn list(&self, read: &Read, call: &Call) -> Answer<String> {
        // A module asks for one definition by name to learn whether its kind is served.
        let definition = call.field_selector.as_ref().and_then(|it| it.strip_prefix("metadata.name="));
        let read = if definition.is_some() { &DEFINITIONS } else { read };
        let query = Query { namespace: call.namespace.as_deref(), ..Query::all(read) };
        self.cluster.list(&query).map(|objects| {
            let items: Vec<_> = match definition {
                Some(name) => self.definition(name).into_iter().collect(),
                None => objects.iter().map(|object| masked(*object, &call.field_masks)).collect(),
            };
            let (api_version, kind) = (&call.api_version, &call.kind);
            format!(
                r#"{{"apiVersion":"{api_version}","kind":"{kind}List","metadata":{{}},"items":[{}]}}"#,
                items.join(",")
            )
        })
    }

    fn definition(&self, name: &str) -> Option<String> {
        let read =
            self.reads.iter().find(|read| read.kind.is_custom() && read.kind.resource_name() == name)?;
        let is_known = self.cluster.has_any(&Query::all(read)) != Answer::Failed(Failure::UnknownVersions);
        let version = read.kind.group.versions.last().filter(|_| is_known).unwrap_or(&"unknown");
        let version = json!({"name": version, "served": true, "storage": true});
        Some(json!({"metadata": {"name": name}, "spec": {"versions": [version]}}).to_string())
    }
}
