//! What can be wrong with an installed policy, and what to do about it.

use std::collections::BTreeSet;

use kit::probe::Cause;

use super::probe::Silence;

pub enum Fault {
    NothingInstalled,
    Missing(BTreeSet<String>),
    Orphans(BTreeSet<String>),
    RollingOut,
    NoWebhook,
    NoNamespace,
    NotProbed,
    NoAnswer(Silence),
    Slow,
    Unreadable(Cause, BTreeSet<String>),
    Stale(BTreeSet<String>),
}

impl Fault {
    /// Its id, what is wrong, and the remedy.
    pub fn describe(&self) -> (&'static str, String, &'static str) {
        let named = |names: &BTreeSet<String>| Vec::from_iter(names.iter().map(String::as_str)).join(", ");
        match self {
            Self::NothingInstalled => (
                "not-installed",
                "no policy of bulkhead's chart is in this cluster".to_owned(),
                "Install the chart, or choose another cluster with --kube-context.",
            ),
            Self::Missing(policies) => (
                "policy-missing",
                format!("the release has {}, which the cluster lacks", named(policies)),
                "Upgrade the release, which puts it back, or turn it off in the values.",
            ),
            Self::Orphans(webhooks) => (
                "orphan-webhook",
                format!("no policy is behind {}, so each request for it fails", named(webhooks)),
                "Upgrade the release, or delete the webhook's configuration.",
            ),
            Self::RollingOut => (
                "rolling-out",
                "pods with an earlier module or earlier settings may still answer".to_owned(),
                "Wait for the policy server's rollout. If it is stuck, the new pod's log says why.",
            ),
            Self::NoWebhook => (
                "no-webhook",
                "there is no webhook, so nothing is sent to the policy".to_owned(),
                "Under Kubewarden, its controller adds one once the server is ready: see the logs of both. \
                 Standalone, upgrade the release, which puts it back.",
            ),
            Self::NoNamespace => (
                "no-namespace",
                "the policy selects no namespace, so it guards only what is cluster-scoped".to_owned(),
                "Label the namespaces, or correct `namespaceSelector`.",
            ),
            Self::NotProbed => (
                "no-probe-rule",
                "the webhook has no rule for probes, so whether the policy answers is unknown".to_owned(),
                "Upgrade the release.",
            ),
            Self::NoAnswer(Silence::Admitted) => (
                "no-answer",
                "a probe was admitted without the policy's answer, as every request now is".to_owned(),
                "See that the policy server's pods are ready, that the API server can reach their port, and that \
                 the webhook's caBundle is their certificate's. After a renewal, restart them.",
            ),
            Self::NoAnswer(Silence::Refused(reason)) => (
                "refusing",
                format!("a probe was refused without the policy's answer, as every request now is: {reason}"),
                "Mend the policy server. Until then, `failurePolicy: Ignore` lets work go on.",
            ),
            Self::NoAnswer(Silence::TimedOut) => (
                "timed-out",
                "even the second probe got no answer within the webhook's timeout".to_owned(),
                "After a restart, run this again: the lists are still starting. If it lasts, a list hangs or the \
                 server cannot be reached. See that each provider's conversion webhook works, then restart the server.",
            ),
            Self::Slow => (
                "slow",
                "a probe took more than half of the webhook's timeout, with its lists ready".to_owned(),
                "Give the policy server more CPU or replicas, or raise `timeoutSeconds`.",
            ),
            Self::Unreadable(Cause::Forbidden, resources) => (
                "no-access",
                format!(
                    "the server may not read {}, so the checks that need that are left out",
                    named(resources)
                ),
                "Upgrade the release, which restores its role.",
            ),
            Self::Unreadable(Cause::UnknownVersions, resources) => (
                "unknown-versions",
                format!("only versions that bulkhead does not know are served of {}", named(resources)),
                "Upgrade bulkhead, both the release and this command.",
            ),
            Self::Unreadable(Cause::NoConversion, resources) => (
                "no-conversion",
                format!("listing {} may need a conversion webhook that is not up", named(resources)),
                "Start the provider, or finish its storage migration so that `status.storedVersions` has one entry.",
            ),
            Self::Unreadable(Cause::Other, resources) => (
                "lookup-failed",
                format!("the server could not read {}", named(resources)),
                "See its log, and whether it can reach the API server.",
            ),
            Self::Stale(resources) => (
                "stale-list",
                format!(
                    "the server's list of {} is behind, so new objects may guard nothing",
                    named(resources)
                ),
                "After an outage of the API server, or a reinstalled CRD, it catches up within a minute. If it \
                 does not, restart the policy server.",
            ),
        }
    }
}
