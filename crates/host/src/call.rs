//! A module's look-up as the policy server reads it, and the server's error texts.

use kit::{Answer, Failure};
use kubewarden_policy_sdk::host_capabilities::kubernetes::{
    GetResourceRequest, ListAllResourcesRequest, ListResourcesByNamespaceRequest,
};
use serde_json::from_slice;

/// What the server puts before the error of a look-up that it has tried.
pub const CALLBACK_FAILED: &str = "Callback evaluation failure: ";

/// A get or a list.
#[derive(Debug)]
pub struct Call {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// The object's name. Only a get has one.
    pub name: Option<String>,
    pub label_selector: Option<String>,
    pub field_selector: Option<String>,
    pub field_masks: Vec<String>,
}

impl Call {
    pub fn parse(operation: &str, payload: &[u8]) -> Result<Self, String> {
        let list = |it: ListAllResourcesRequest| Self {
            api_version: it.api_version,
            kind: it.kind,
            namespace: None,
            name: None,
            label_selector: it.label_selector,
            field_selector: it.field_selector,
            field_masks: it.field_masks.into_iter().flatten().collect(),
        };
        let call = from_slice(payload).map(list).and_then(|call| match operation {
            "get_resource" => from_slice(payload).map(|it: GetResourceRequest| Self {
                namespace: it.namespace,
                name: Some(it.name),
                ..call
            }),
            "list_resources_by_namespace" => from_slice(payload)
                .map(|it: ListResourcesByNamespaceRequest| Self { namespace: Some(it.namespace), ..call }),
            _ => Ok(call),
        });
        call.map_err(|error| format!("{operation}: {error}"))
    }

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
