//! Answers a module's host calls from the API server, under the policy server's own account.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};
use e2e::api::{Api, items, root, text};
use host::{CALLBACK_FAILED, Call, masked};
use kit::json::Document;
use kit::{Answer, Failure};
use serde_json::{Value, json};

use crate::definitions::DefinitionLists;

pub struct Callbacks<'a> {
    api: &'a Api,
    definitions: &'a DefinitionLists,
    granted: &'a [Value],
    forbidden_list: Cell<Option<String>>,
}

impl<'a> Callbacks<'a> {
    pub fn new(api: &'a Api, definitions: &'a DefinitionLists, granted: &'a [Value]) -> Self {
        Self { api, definitions, granted, forbidden_list: Cell::new(None) }
    }

    /// Answers one host call of the module.
    pub fn answer(&self, namespace: &str, operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
        if namespace == "tracing" {
            println!("{}", String::from_utf8_lossy(payload));
            return Ok(Vec::new());
        }
        if operation == "can_i" {
            return self.review_access(payload).map_err(|error| format!("{error:#}"));
        }
        let call = Call::parse(operation, payload)?;
        if !self.granted.contains(&json!({"apiVersion": call.api_version, "kind": call.kind})) {
            return Err(call.not_granted());
        }
        let answer = self.definitions.answer(self.api, &call, || self.look_up(&call));
        match answer.map_err(|error| format!("{error:#}"))? {
            Answer::Found(reply) => {
                log_new_list(&call);
                Ok(reply.into_bytes())
            }
            other => Err(call.error(&other)),
        }
    }

    /// Fails the request if the real server would never have answered it.
    pub fn finish(&self) -> Result<()> {
        match self.forbidden_list.take() {
            Some(kind) => bail!("RBAC forbids listing {kind}, on which policy-server would hang"),
            None => Ok(()),
        }
    }

    fn review_access(&self, payload: &[u8]) -> Result<Vec<u8>> {
        let asked = serde_json::from_slice::<Value>(payload)?["subject_access_review"].take();
        let spec = json!({"user": asked["user"], "groups": asked["groups"], "resourceAttributes": asked["resource_attributes"]});
        let path = "/apis/authorization.k8s.io/v1/subjectaccessreviews";
        let reply = self.api.dry_run(path, Some(&json!({"spec": spec})))?;
        // These are the real server's words, from which a module reads the status.
        ensure!(reply.status < 300, "{CALLBACK_FAILED}ApiError: (Status {{ code: {} }})", reply.status);
        let review: Value = serde_json::from_str(&reply.body)?;
        Ok(serde_json::to_vec(&review["status"])?)
    }

    fn look_up(&self, call: &Call) -> Result<Answer<String>> {
        let mut path = root(&call.api_version);
        let served = self.api.get(&path)?.unwrap_or_default();
        let is_wanted =
            |resource: &&Value| resource["kind"] == call.kind && !text(&resource["name"]).contains('/');
        let Some(resource) = items(&served["resources"]).iter().find(is_wanted) else {
            return Ok(Answer::Unavailable);
        };
        if let Some(namespace) = &call.namespace
            && resource["namespaced"] == true
        {
            path.extend(["/namespaces/", namespace]);
        }
        path.extend(["/", text(&resource["name"])]);
        if let Some(name) = &call.name {
            path.extend(["/", name]);
        }

        let [labels, fields] =
            [&call.label_selector, &call.field_selector].map(|it| it.as_deref().unwrap_or_default());
        let (status, body) =
            self.api.fetch(&format!("{path}?labelSelector={labels}&fieldSelector={fields}"))?;
        if status == 403 && call.name.is_none() {
            self.forbidden_list.set(Some(call.kind.clone()));
        }
        Ok(match status {
            200 => Answer::Found(cut_down(body, call)?),
            404 => Answer::Absent,
            _ => Answer::Failed(Failure::Status(status)),
        })
    }
}

/// Logs each list for which the real server would start a watcher, in that server's words.
fn log_new_list(call: &Call) {
    static STARTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if call.name.is_none() && STARTED.lock().unwrap().insert(format!("{call:?}")) {
        let namespace = format!("{:?}", call.namespace);
        let list = format!("{} {:?} {:?}", call.kind, call.field_selector, call.field_masks);
        println!("{}", json!({"message": "creating new reflector", "namespace": namespace, "list": list}));
    }
}

fn cut_down(body: String, call: &Call) -> Result<String> {
    let Ok(document) = Document::parse(body) else { bail!("the API server's answer is not JSON") };
    if call.name.is_some() {
        return Ok(masked(document.root(), &call.field_masks));
    }
    let items: Vec<_> =
        document.root().get("items").items().map(|item| masked(item, &call.field_masks)).collect();
    Ok(format!(r#"{{"items":[{}]}}"#, items.join(",")))
}
