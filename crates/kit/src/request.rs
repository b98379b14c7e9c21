//! An admission request, borrowed from wherever it came from.

use serde::{Deserialize, Serialize};

use crate::SERVICE_ACCOUNT_PREFIX;
use crate::json::Json;

/// The key in `userInfo.extra` that names the pod to which a token is bound. It is absent under impersonation.
pub const POD_NAME_KEY: &str = "authentication.kubernetes.io/pod-name";
/// How the command line tells a module of [`Request::is_whole_change`]. The policy server drops unknown keys.
pub const WHOLE_CHANGE_KEY: &str = "bulkheadWholeChange";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Operation {
    Create,
    Update,
    Delete,
}

impl Operation {
    pub fn name(self) -> &'static str {
        match self {
            Self::Create => "CREATE",
            Self::Update => "UPDATE",
            Self::Delete => "DELETE",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub operation: Operation,
    pub group: &'a str,
    pub kind: &'a str,
    /// The namespace to assume if the object does not give its own.
    pub namespace: &'a str,
    pub user: &'a str,
    /// The name of the pod to which the requester's token is bound.
    pub pod: Option<&'a str>,
    /// Whether the caller sees the whole change, such as a commit, and will itself ignore a blocking object that the
    /// change also deletes. It is never true at admission.
    pub is_whole_change: bool,
    pub is_dry_run: bool,
    /// The `DeleteOptions` or their like.
    pub options: Json<'a>,
    /// Missing on DELETE.
    pub object: Json<'a>,
    /// Missing on CREATE.
    pub old_object: Json<'a>,
}

impl<'a> Request<'a> {
    pub fn create(object: Json<'a>) -> Self {
        Self::new(Operation::Create, object, Json::MISSING)
    }

    pub fn update(object: Json<'a>, old_object: Json<'a>) -> Self {
        Self::new(Operation::Update, object, old_object)
    }

    pub fn delete(old_object: Json<'a>) -> Self {
        Self::new(Operation::Delete, Json::MISSING, old_object)
    }

    fn new(operation: Operation, object: Json<'a>, old_object: Json<'a>) -> Self {
        let subject = if operation == Operation::Delete { old_object } else { object };
        let text = |path| subject.text_at(path);
        Self {
            operation,
            group: split_api_version(text("apiVersion")).0,
            kind: text("kind"),
            namespace: text("metadata.namespace"),
            user: "",
            pod: None,
            is_whole_change: false,
            is_dry_run: false,
            options: Json::MISSING,
            object,
            old_object,
        }
    }

    /// Reads an `AdmissionRequest`. `None` for what no policy judges: CONNECT and subresources.
    pub fn from_admission(request: Json<'a>) -> Option<Self> {
        let text = |map: Json<'a>, key| map.get(key).as_str().unwrap_or_default();
        let (named, kind, user) = (text(request, "operation"), request.get("kind"), request.get("userInfo"));
        let operation = [Operation::Create, Operation::Update, Operation::Delete]
            .into_iter()
            .find(|operation| operation.name() == named)?;
        text(request, "subResource").is_empty().then(|| Self {
            operation,
            group: text(kind, "group"),
            kind: text(kind, "kind"),
            namespace: text(request, "namespace"),
            user: text(user, "username"),
            pod: user.get("extra").get(POD_NAME_KEY).items().next().and_then(Json::as_str),
            is_whole_change: request.get(WHOLE_CHANGE_KEY).exists(),
            is_dry_run: request.get("dryRun").as_bool() == Some(true),
            options: request.get("options"),
            object: request.get("object"),
            old_object: request.get("oldObject"),
        })
    }

    /// Whether this is a live admission request: related requests may follow, and the API server is waiting for the
    /// answer. It is false when a manifest or a stored object is checked.
    pub fn is_at_admission(&self) -> bool {
        !self.user.is_empty() && !self.is_whole_change
    }

    /// The requester as `namespace:name`, if it is a service account.
    pub fn account(&self) -> &'a str {
        self.user.strip_prefix(SERVICE_ACCOUNT_PREFIX).unwrap_or(self.user)
    }

    /// The object being written or deleted.
    pub fn subject(&self) -> Json<'a> {
        if self.operation == Operation::Delete { self.old_object } else { self.object }
    }
}

/// The group, empty for the core one, and the version.
pub fn split_api_version(api_version: &str) -> (&str, &str) {
    api_version.split_once('/').unwrap_or(("", api_version))
}
