//! The policy server's Kubernetes host calls, and what its errors mean.
//!
//! The SDK's own functions for these want typed resources and parse the whole reply.

use std::collections::BTreeSet;

use kit::{Answer, Failure, Kind, ObjectId, Read, SERVICE_ACCOUNT_PREFIX};
use kubewarden_policy_sdk::host_capabilities::kubernetes::{
    CanIRequest, GetResourceRequest, ListAllResourcesRequest, ListResourcesByNamespaceRequest,
    ResourceAttributes, SubjectAccessReview,
};
use serde::Serialize;

use crate::{HostCall, KNOWS_STATUS_OPERATION, parse};

#[derive(Clone, Copy)]
pub struct Server<'a>(pub HostCall<'a>);

/// Which objects of a kind a list holds. Each distinct one starts a watcher that the server never stops.
#[derive(Clone, Copy)]
pub enum Extent<'e> {
    All,
    Namespace(&'e str),
    /// The one cluster-scoped object of this name, which must not come from a request, or watchers would pile up.
    Named(&'e str),
}

impl Server<'_> {
    pub fn get(self, read: &Read, version: &str, namespace: &str, name: &str) -> Answer<Vec<u8>> {
        let request = GetResourceRequest {
            api_version: read.kind.group.api_version(version),
            kind: read.kind.name.to_owned(),
            name: name.to_owned(),
            namespace: read.kind.namespaced.then(|| namespace.to_owned()),
            disable_cache: true,
            field_masks: masks(read),
        };
        match self.call("get_resource", &request) {
            Ok(reply) => Answer::Found(reply),
            Err(error) => {
                let absent = format!("Cannot find {}/{} named '", request.api_version, request.kind);
                if cause(&error).starts_with(&absent) { Answer::Absent } else { classify(&error) }
            }
        }
    }

    pub fn knows_status(self, object: &ObjectId) -> bool {
        self.call(KNOWS_STATUS_OPERATION, object).is_ok_and(|reply| reply == b"true")
    }

    pub fn list(self, read: &Read, version: &str, extent: Extent<'_>) -> Answer<Vec<u8>> {
        let (api_version, kind) = (read.kind.group.api_version(version), read.kind.name.to_owned());
        let (label_selector, field_masks) = (label_selector(read), masks(read));
        let field_selector = match extent {
            Extent::Named(name) => Some(["metadata.name=", name].concat()),
            Extent::All | Extent::Namespace(_) => None,
        };
        let reply = match extent {
            Extent::Namespace(namespace) => self.call(
                "list_resources_by_namespace",
                &ListResourcesByNamespaceRequest {
                    api_version,
                    kind,
                    namespace: namespace.to_owned(),
                    label_selector,
                    field_selector,
                    field_masks,
                },
            ),
            Extent::All | Extent::Named(_) => self.call(
                "list_resources_all",
                &ListAllResourcesRequest { api_version, kind, label_selector, field_selector, field_masks },
            ),
        };
        reply.map_or_else(|error| classify(&error), Answer::Found)
    }

    /// Tests access by getting an object that does not exist. Unlike a list, a get cannot hang.
    pub fn get_absent(self, read: &Read, version: &str) -> Answer<()> {
        self.get(read, version, "default", "bulkhead-probe").map(drop)
    }

    /// A kind that the operator has not granted has no RBAC either, so its failure is not reported.
    pub fn failed_if_granted<T>(self, read: &Read, version: &str, failure: Failure) -> Answer<T> {
        if self.get_absent(read, version) == Answer::Unavailable {
            Answer::Unavailable
        } else {
            Answer::Failed(failure)
        }
    }

    /// Whether RBAC allows this `namespace:name` account the verb.
    pub fn can(self, account: &str, verb: &str, kind: &Kind) -> Answer<bool> {
        let namespace = account.split_once(':').map_or("", |(namespace, _)| namespace);
        let groups = [
            "system:authenticated",
            "system:serviceaccounts",
            &["system:serviceaccounts:", namespace].concat(),
        ];
        let subject_access_review = SubjectAccessReview {
            user: [SERVICE_ACCOUNT_PREFIX, account].concat(),
            groups: Some(groups.map(str::to_owned).into()),
            resource_attributes: ResourceAttributes {
                verb: verb.to_owned(),
                group: Some(kind.group.name.to_owned()),
                resource: kind.plural.to_owned(),
                ..ResourceAttributes::default()
            },
        };
        // Before v1.38 the server's cache holds one lock during a miss, so one stalled call would hold every policy.
        match self.call("can_i", &CanIRequest { subject_access_review, disable_cache: true }) {
            Ok(reply) => (parse(&reply).and_then(|status| status.root().get("allowed").as_bool()))
                .map_or(Answer::Failed(Failure::Other), Answer::Found),
            Err(error) => classify(&error),
        }
    }

    fn call(self, operation: &str, request: &impl Serialize) -> Result<Vec<u8>, String> {
        (self.0)("kubernetes", operation, &serde_json::to_vec(request).unwrap_or_default())
    }
}

fn label_selector(read: &Read) -> Option<String> {
    let excluded = read.without_label.map(|label| ["!", label].concat());
    let terms = read.with_label.map(str::to_owned).into_iter().chain(excluded);
    terms.reduce(|first, second| first + "," + &second)
}

/// The set is extended rather than collected, because `collect` would link a sort into every module.
fn masks(read: &Read) -> Option<BTreeSet<String>> {
    let mut masks = BTreeSet::new();
    masks.extend(read.fields.iter().map(|mask| (*mask).to_owned()));
    Some(masks)
}

fn cause(error: &str) -> &str {
    ["Host error: ", "Callback evaluation failure: "]
        .iter()
        .fold(error, |error, prefix| error.strip_prefix(prefix).unwrap_or(error))
}

/// The server's errors are plain text, with a cause chain after it. Only their start is trusted, because
/// the rest may quote a name from the request, and none of it is passed on.
fn classify<T>(error: &str) -> Answer<T> {
    let error = cause(error);
    let status = error.split_once("code: ").and_then(|(_, rest)| rest.get(..3)?.parse::<u16>().ok());
    let starts = |prefix: &str| error.starts_with(prefix);
    if starts("Cannot find resource ")
        || starts("error finding resource ") && status == Some(404)
        || starts("Policy has not been granted access to Kubernetes ")
    {
        return Answer::Unavailable;
    }
    Answer::Failed(match status {
        Some(status) => Failure::Status(status),
        None if starts("Policy has not been granted") => Failure::NoCapability,
        None if starts("kube::Client was not initialized") => Failure::NoConnection,
        None => Failure::Other,
    })
}
