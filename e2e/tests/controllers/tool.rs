//! The ways in which a site's manifests reach its management cluster.

use e2e::api::{name, stream};
use e2e::{Output, Run, eventually};
use serde_json::Value;

use crate::flux;
use crate::site::Site;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Kubectl,
    Flux,
    Helm,
}

impl Tool {
    /// Applies the site's manifests, and deletes the objects of `before` that are no longer among them.
    #[track_caller]
    pub fn deliver(self, site: &Site, before: &[Value]) {
        let now = site.manifests();
        match self {
            Self::Kubectl => {
                apply(|| site.kubectl_with("apply --server-side -f -", &stream(&now)));
                let has_left = |old: &&Value| {
                    !now.iter().any(|new| new["kind"] == old["kind"] && name(new) == name(old))
                };
                let mut left: Vec<_> = before.iter().filter(has_left).collect();
                // The pools are deleted before their templates, as a person would do it.
                left.sort_by_key(|object| object["kind"] != "MachineDeployment");
                if !left.is_empty() {
                    site.kubectl_with("delete --wait=false -f -", &stream(left)).succeeds();
                }
            }
            Self::Flux => {
                // Flux retries a failed reconciliation.
                let reconciled = || flux::reconcile(site.stack, &site.namespace, &now).result();
                eventually("Flux has reconciled", reconciled).succeeds();
            }
            Self::Helm => _ = site.helm("upgrade --install site").succeeds(),
        }
    }

    /// Removes all the manifests at once, and tries again for as long as some are refused.
    #[track_caller]
    pub fn uninstall(self, site: &Site) {
        let manifests = site.manifests();
        eventually("all is uninstalled", || {
            match self {
                Self::Kubectl => {
                    site.kubectl_with("delete --wait=false --ignore-not-found -f -", &stream(&manifests))
                }
                Self::Flux => flux::reconcile(site.stack, &site.namespace, &[]),
                Self::Helm => {
                    site.stack.command("helm", &format!("-n {} uninstall site", site.namespace)).run()
                }
            }
            .result()
        });
    }
}

/// The API server repeats admission whenever a Cluster's status was written meanwhile. On a loaded machine that can
/// go on for as long as a rollout does, so a timeout is tried again. A refusal is not.
#[track_caller]
fn apply(attempt: impl Fn() -> Output) {
    let timeout = "request did not complete within requested timeout";
    let is_refusal =
        |stderr: &str| stderr.contains("denied the request") || stderr.contains("(lookup-failed)");
    let is_answer = |output: &Output| is_refusal(&output.stderr) || !output.stderr.contains(timeout);
    let answered = || Some(attempt()).filter(is_answer).ok_or(timeout);
    eventually("the API server answers in time", answered).succeeds();
}
