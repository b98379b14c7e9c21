//! Stand-ins for the finalizers of Lieutenant and the Nutanix provider. Each deletes in its controller's order and
//! needs what that needs, so a wrong refusal or a wrong admission leaves an object stuck in deletion.

mod lieutenant;
mod nutanix;

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use serde_json::{Value, json};

use crate::api::{Api, items, name, root};
use crate::process::POLL;

/// The stand-ins run until this is dropped.
pub struct Providers {
    running: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Providers {
    pub fn nutanix(api: &Api, namespace: &str) -> Self {
        Self::start(api, namespace, vec![nutanix::machines, nutanix::clusters])
    }

    pub fn lieutenant(api: &Api, namespace: &str) -> Self {
        Self::start(api, namespace, vec![lieutenant::clusters, lieutenant::repositories])
    }

    fn start(api: &Api, namespace: &str, steps: Vec<fn(&Namespace) -> Result<()>>) -> Self {
        let namespace = Namespace { api: api.clone(), name: namespace.to_owned() };
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            while stopped.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                // As in a controller, a step that fails is retried from its start. A failing test prints the errors.
                steps
                    .iter()
                    .filter_map(|step| step(&namespace).err())
                    .for_each(|error| println!("{error:#}"));
            }
        });
        Self { running: Some((stop, thread)) }
    }
}

impl Drop for Providers {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// An API version and a plural.
type Resource = (&'static str, &'static str);

const SECRETS: Resource = ("v1", "secrets");

struct Namespace {
    api: Api,
    name: String,
}

impl Namespace {
    fn path(&self, (api_version, plural): Resource) -> String {
        format!("{}/namespaces/{}/{plural}", root(api_version), self.name)
    }

    fn list(&self, resource: Resource) -> Result<Vec<Value>> {
        self.api.list(&self.path(resource))
    }

    fn terminating(&self, resource: Resource) -> Result<Vec<Value>> {
        Ok(self.list(resource)?.into_iter().filter(is_terminating).collect())
    }

    fn get(&self, resource: Resource, name: &str) -> Result<Option<Value>> {
        self.api.get(&format!("{}/{name}", self.path(resource)))
    }

    fn delete(&self, resource: Resource, object: &Value) -> Result<()> {
        match is_terminating(object) {
            true => Ok(()),
            false => self.api.delete(&format!("{}/{}", self.path(resource), name(object))),
        }
    }

    /// Takes this finalizer off, and leaves the garbage collector's. A conflict with the collector is retried
    /// here, because it is no policy's fault.
    fn release(&self, resource: Resource, object: &Value, finalizer: &str) -> Result<()> {
        let path = format!("{}/{}", self.path(resource), name(object));
        while let Some(current) = self.api.get(&path)?.filter(|current| has_finalizer(current, finalizer)) {
            let metadata = &current["metadata"];
            let rest: Vec<_> =
                items(&metadata["finalizers"]).iter().filter(|held| *held != finalizer).collect();
            let patch =
                json!({"metadata": {"finalizers": rest, "resourceVersion": metadata["resourceVersion"]}});
            match self.api.patch(&path, &patch) {
                Err(error) if error.to_string().contains(r#""reason":"Conflict""#) => {}
                outcome => return outcome,
            }
        }
        Ok(())
    }
}

fn is_terminating(object: &Value) -> bool {
    object["metadata"]["deletionTimestamp"].is_string()
}

fn has_finalizer(object: &Value, finalizer: &str) -> bool {
    items(&object["metadata"]["finalizers"]).contains(&finalizer.into())
}
