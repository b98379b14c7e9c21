//! Look-ups through the policy server's Kubernetes host calls.

use std::cell::{OnceCell, RefCell};

use serde::Serialize;
use typed_arena::Arena;

use super::{HostCall, parse};
use crate::json::{Document, Json};
use crate::kind::DEFINITIONS;
use crate::{Answer, Cluster, Failure, Key, Kind, Query, Read};

pub(super) struct HostCluster<'a> {
    host: HostCall<'a>,
    replies: &'a Arena<Document>,
    /// The CustomResourceDefinitions by name.
    definitions: OnceCell<Answer<Vec<(&'a str, Json<'a>)>>>,
    lists: RefCell<Vec<(&'static Kind, Answer<Json<'a>>)>>,
}

#[derive(Serialize)]
struct Call<'c> {
    api_version: &'c str,
    kind: &'c str,
    field_masks: &'c [&'c str],
    #[serde(skip_serializing_if = "Option::is_none")]
    namespace: Option<&'c str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'c str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    disable_cache: Option<bool>,
}

impl<'a> HostCluster<'a> {
    pub(super) fn new(host: HostCall<'a>, replies: &'a Arena<Document>) -> Self {
        Self { host, replies, definitions: OnceCell::new(), lists: RefCell::default() }
    }

    /// Gets the object of this namespace and name, or lists the whole kind.
    ///
    /// Each distinct list starts a watcher that the server never stops, so no list depends on the request.
    fn call(&self, read: &'static Read, object: Option<(&str, &str)>) -> Answer<Json<'a>> {
        self.version(&read.kind).and_then(|version| {
            let call = Call {
                api_version: &read.kind.api_version(version),
                kind: read.kind.name,
                field_masks: read.fields,
                namespace: object.map(|(namespace, _)| namespace).filter(|_| read.kind.namespaced),
                name: object.map(|(_, name)| name),
                disable_cache: object.map(|_| true),
            };
            let operation = if object.is_some() { "get_resource" } else { "list_resources_all" };
            match (self.host)("kubernetes", operation, &serde_json::to_vec(&call).unwrap_or_default()) {
                Ok(reply) => match parse(&reply) {
                    Some(document) => Answer::Found(self.replies.alloc(document).root()),
                    None => Answer::Failed(Failure::Other),
                },
                Err(error) => classify(&error, &call),
            }
        })
    }

    /// The stored version if it will do, since any other needs the provider's conversion webhook to be up.
    fn version(&self, kind: &Kind) -> Answer<&'static str> {
        if !kind.is_custom() {
            return kind.versions.last().copied().map_or(Answer::Unavailable, Answer::Found);
        }
        self.definition(kind).and_then(|definition| {
            let served = |flag: &str, name: &str| {
                definition.at("spec.versions").items().any(|version| {
                    version.get("name").as_str() == Some(name)
                        && ["served", flag].iter().all(|key| version.get(key).as_bool() == Some(true))
                })
            };
            let newest = |flag| kind.versions.iter().copied().rfind(|name| served(flag, name));
            match newest("storage").or_else(|| newest("served")) {
                Some(version) => Answer::Found(version),
                None => Answer::Failed(Failure::UnknownVersions),
            }
        })
    }

    /// Asking for a kind that is not there would cost a live call and an error in the log, every time.
    fn definition(&self, kind: &Kind) -> Answer<Json<'a>> {
        let named = |item: Json<'a>| Some((Key::NAME.of(item)?, item));
        let definitions = self.definitions.get_or_init(|| {
            self.call(&DEFINITIONS, None).map(|list| list.get("items").items().filter_map(named).collect())
        });
        match definitions {
            Answer::Found(definitions) => {
                let wanted = [kind.plural, kind.group].join(".");
                let found = definitions.iter().find(|(name, _)| *name == wanted);
                found.map_or(Answer::Unavailable, |(_, definition)| Answer::Found(*definition))
            }
            _ => Answer::Failed(Failure::NoDefinitions),
        }
    }
}

impl Cluster for HostCluster<'_> {
    fn get(&self, read: &'static Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.call(read, Some((namespace, name)))
    }

    fn list(&self, query: &Query<'_>) -> Answer<Vec<Json<'_>>> {
        let kind = &query.read.kind;
        let known = self.lists.borrow().iter().find(|(listed, _)| *listed == kind).map(|(_, list)| *list);
        let list = known.unwrap_or_else(|| {
            let list = self.call(query.read, None);
            self.lists.borrow_mut().push((kind, list));
            list
        });
        list.map(|list| list.get("items").items().filter(|item| query.matches(*item)).collect())
    }
}

/// The server's errors are plain text, with a cause chain after it. Only their start is trusted, because
/// the rest may quote a name from the request, and none of it is passed on.
fn classify<T>(error: &str, call: &Call<'_>) -> Answer<T> {
    let error = ["Host error: ", "Callback evaluation failure: "]
        .iter()
        .fold(error, |error, prefix| error.strip_prefix(prefix).unwrap_or(error));
    let status = error.split_once("code: ").and_then(|(_, rest)| rest.get(..3)?.parse::<u16>().ok());
    let starts = |prefix: &str| error.starts_with(prefix);
    if starts(&format!("Cannot find {}/{} named '", call.api_version, call.kind)) {
        return Answer::Absent;
    }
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
