//! Answers a module's host calls from a [`Cluster`], with the policy server's grants and error texts.

use kit::{Answer, Cluster, DEFINITION, Failure, Policy, Query, Read, split_api_version};
use serde::Deserialize;
use serde_json::json;

use crate::mask::masked;

const CALLBACK_FAILED: &str = "Callback evaluation failure: ";

/// The payload of a Kubernetes host call.
#[derive(Debug, Deserialize)]
pub struct Call {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// Only in a get.
    pub name: Option<String>,
    #[serde(default)]
    pub field_masks: Vec<String>,
}

impl Call {
    /// The server's text for an answer other than `Found`.
    pub fn error<T>(&self, answer: &Answer<T>) -> String {
        let Self { api_version, kind, namespace, name, .. } = self;
        let cause = match answer {
            Answer::Absent => {
                let name = name.as_deref().unwrap_or_default();
                format!("Cannot find {api_version}/{kind} named '{name}' inside of namespace '{namespace:?}'")
            }
            Answer::Unavailable => format!("Cannot find resource {api_version}/{kind}"),
            Answer::Failed(Failure::Status(code)) => {
                format!("ApiError: the request failed (Status {{ status: Some(Failure), code: {code} }})")
            }
            Answer::Failed(Failure::NoConnection) => "kube::Client was not initialized properly".to_owned(),
            Answer::Failed(Failure::NoCapability) => {
                return "Policy has not been granted access to the 'kubernetes' host capability.".to_owned();
            }
            Answer::Found(_) | Answer::Failed(_) => "the call failed".to_owned(),
        };
        format!("{CALLBACK_FAILED}{cause}")
    }

    pub fn not_granted(&self) -> String {
        format!(
            "Policy has not been granted access to Kubernetes {}/{} resources.",
            self.api_version, self.kind
        )
    }
}

/// What one policy is granted of a cluster.
///
/// Every kind that it reads is served, and an object comes back in the version that it is in: nothing
/// converts, and the policies read all the shapes that they declare.
pub struct Context<'a> {
    pub policy: &'a Policy,
    pub cluster: &'a dyn Cluster,
}

impl Context<'_> {
    /// A [`kit::module::HostCall`].
    pub fn answer(&self, namespace: &str, operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
        if namespace == "tracing" {
            return Ok(Vec::new());
        }
        let call: Call = serde_json::from_slice(payload).map_err(|error| error.to_string())?;
        let group = split_api_version(&call.api_version).0;
        let read = self.policy.all_reads().find(|read| read.kind.is(group, &call.kind));
        let answer = match (read, operation, &call.name) {
            (Some(read), "get_resource", Some(name)) => {
                let object = self.cluster.get(read, call.namespace.as_deref().unwrap_or_default(), name);
                object.map(|object| masked(object, &call.field_masks))
            }
            (Some(read), "list_resources_all", _) if read.listed => self.list(read, &call),
            _ => return Err(call.not_granted()),
        };
        match answer {
            Answer::Found(reply) => Ok(reply.into_bytes()),
            other => Err(call.error(&other)),
        }
    }

    fn list(&self, read: &'static Read, call: &Call) -> Answer<String> {
        self.cluster.list(&Query::all(read)).map(|objects| {
            let served =
                self.policy.reads.iter().filter(|other| read.kind == DEFINITION && other.kind.is_custom());
            let stored = objects.into_iter().map(|object| masked(object, &call.field_masks));
            let items: Vec<String> = served.map(definition).chain(stored).collect();
            let (api_version, kind) = (&call.api_version, &call.kind);
            format!(
                r#"{{"apiVersion":"{api_version}","kind":"{kind}List","metadata":{{}},"items":[{}]}}"#,
                items.join(",")
            )
        })
    }
}

fn definition(Read { kind, .. }: &Read) -> String {
    let version = json!({"name": kind.versions.last(), "served": true, "storage": true});
    json!({"metadata": {"name": format!("{}.{}", kind.plural, kind.group)}, "spec": {"versions": [version]}})
        .to_string()
}
