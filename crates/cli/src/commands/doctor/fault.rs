//! What can be wrong with an installed policy, and what to do about it.

use std::collections::BTreeSet;

use kit::probe::Cause;

use super::installed::Installed;
use super::release::Release;
use super::server::{Issuer, Server};

/// How many resources, policies or pods a sentence names before it counts the rest.
const NAMED: usize = 4;

#[derive(Clone)]
pub enum InstallFault {
    NothingInstalled,
    Missing,
    Orphan,
    RollingOut,
    NoWebhook,
    NoNamespace,
    NotProbed,
    NoConditions,
    NoPod,
    /// This variant and the next two hold the API server's reason, if it gave one.
    WrongCertificate(Option<String>),
    NoAnswer(Option<String>),
    Refusing(Option<String>),
    TimedOut,
    Slow,
    Unreadable(Cause),
    Stale,
}

/// Where a fault was seen.
#[derive(Clone, Copy, Default)]
pub struct Place<'a> {
    pub installed: Option<&'a Installed>,
    pub pod: Option<&'a str>,
    /// The resource, policy object or webhook that the fault is about.
    pub subject: Option<&'a str>,
}

impl<'a> Place<'a> {
    pub fn of(installed: &'a Installed) -> Self {
        Self { installed: Some(installed), ..Self::default() }
    }
}

impl InstallFault {
    pub fn id(&self) -> &'static str {
        match self {
            Self::NothingInstalled => "not-installed",
            Self::Missing => "policy-missing",
            Self::Orphan => "orphan-webhook",
            Self::RollingOut => "rolling-out",
            Self::NoWebhook => "no-webhook",
            Self::NoNamespace => "no-namespace",
            Self::NotProbed => "no-probe-rule",
            Self::NoConditions => "no-conditions",
            Self::NoPod => "no-pod",
            Self::WrongCertificate(_) => "wrong-certificate",
            Self::NoAnswer(_) => "no-answer",
            Self::Refusing(_) => "refusing",
            Self::TimedOut => "timed-out",
            Self::Slow => "slow",
            Self::Unreadable(Cause::Forbidden) => "no-access",
            Self::Unreadable(Cause::UnknownVersions) => "unknown-versions",
            Self::Unreadable(Cause::NoConversion) => "no-conversion",
            Self::Unreadable(Cause::Other) => "lookup-failed",
            Self::Stale => "stale-list",
        }
    }

    pub fn problem(&self, subjects: &BTreeSet<String>, server: &Server) -> String {
        let (subjects, deployment) = (some_of(subjects), &server.deployment);
        let because =
            |reason: &Option<String>| reason.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
        match self {
            Self::NothingInstalled => "no policy of bulkhead's chart is in this cluster".to_owned(),
            Self::Missing => format!("the release has {subjects}, which the cluster lacks"),
            Self::Orphan => format!(
                "no policy is behind the webhook {subjects}, so each call of it fails, and one that fails closed refuses the request"
            ),
            Self::RollingOut => "pods with an earlier module or earlier settings may still answer".to_owned(),
            Self::NoWebhook => "there is no webhook, so nothing is sent to the policy".to_owned(),
            Self::NoNamespace => {
                "the policy selects no namespace, so it guards only what is cluster-scoped".to_owned()
            }
            Self::NotProbed => {
                "the webhook has no rule for probes, so whether the policy answers is unknown".to_owned()
            }
            Self::NoConditions => {
                "the webhook has lost its matchConditions, so it also receives controllers' deletions, and might \
                 refuse far more than it should while the server is down"
                    .to_owned()
            }
            Self::NoPod => {
                let unready = Some(server.unready_pods().join("; ")).filter(|pods| !pods.is_empty());
                format!("{deployment} has no ready pod, so no request is judged{}", because(&unready))
            }
            Self::WrongCertificate(None) => format!(
                "the pods of {deployment} answer, but not through the webhooks, most likely because the API server \
                 does not trust their certificate, or else because their Service has been changed"
            ),
            Self::WrongCertificate(reason) => {
                format!("the API server does not trust the certificate of {deployment}{}", because(reason))
            }
            Self::NoAnswer(reason) => format!("a probe got no answer from the policy{}", because(reason)),
            Self::Refusing(reason) => {
                format!(
                    "a probe was refused without the policy's answer, so every request is now refused{}",
                    because(reason)
                )
            }
            Self::TimedOut => format!(
                "{deployment} has stalled: it takes requests, but two probes in a row got no answer within the \
                 webhook's timeout"
            ),
            Self::Slow => {
                "a probe took more than half of the webhook's timeout, with its lists ready".to_owned()
            }
            Self::Unreadable(Cause::Forbidden) => {
                format!("the server may not read {subjects}, so the checks that need that are left out")
            }
            Self::Unreadable(Cause::UnknownVersions) => {
                format!("the cluster serves {subjects} only in versions that bulkhead does not know")
            }
            Self::Unreadable(Cause::NoConversion) => {
                format!("listing {subjects} may need a conversion webhook that is not up")
            }
            Self::Unreadable(Cause::Other) => format!("the server could not read {subjects}"),
            Self::Stale => {
                format!("the server's list of {subjects} is behind, so the policies might not see new objects")
            }
        }
    }

    pub fn remedy(&self, server: &Server, release: &Release) -> String {
        let (restore, restart, log) =
            (release.restore(), server.kubectl("rollout restart"), server.kubectl("logs"));
        match self {
            Self::NothingInstalled => "Install the chart, or choose another cluster with --kube-context.".to_owned(),
            Self::Missing => format!("To put it back, {restore}. If you do not want it, turn it off in the Helm \
                values."),
            Self::Orphan => "Install or upgrade the release, which puts its policy back. Otherwise delete the webhook's \
                configuration, which `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations` lists \
                with bulkhead in its name."
                .to_owned(),
            Self::NoConditions => format!(
                "Restart Kubewarden's controller, which leaves them out if it could not reach the API server when it \
                 started. With the standalone engine, {restore}."
            ),
            Self::RollingOut => {
                format!("Wait for {}. If that is stuck, the new pod's log says why.", server.kubectl("rollout status"))
            }
            Self::NoWebhook => format!(
                "Kubewarden's controller adds one once the server is ready, so see the logs of both. With the \
                 standalone engine, {restore}."
            ),
            Self::NoNamespace => "Label the namespaces, or correct `namespaceSelector`.".to_owned(),
            Self::NotProbed => format!("To restore the rule, {restore}."),
            Self::NoPod => format!("Find out why with {} and {log}.", server.kubectl("describe")),
            Self::WrongCertificate(_) => match server.issuer {
                Issuer::Helm => format!(
                    "To have the webhooks trust the authority that is in the Secret now, {restore}. If the pods serve \
                     an older certificate than the Secret's, run {restart}."
                ),
                Issuer::CertManager => format!(
                    "Delete the Secret {}-issued, which cert-manager issues again, and run {restart}. If that does not \
                     help, see whether cert-manager's cainjector is running.",
                    server.deployment
                ),
                Issuer::Kubewarden => format!(
                    "Run {restart}. If that does not help, delete the policies' webhook configurations, which \
                     Kubewarden's controller makes again with its current authority."
                ),
            },
            Self::NoAnswer(_) => format!(
                "See {log}, and whether a network policy or a firewall keeps the API server from the pods' port. If \
                 the chart's Service has been changed or deleted, {restore}."
            ),
            Self::Refusing(_) => {
                format!("See {log}. Until the server is fixed, `failurePolicy: Ignore` lets requests through.")
            }
            Self::TimedOut => format!(
                "If the server has just started, run this again, because its lists may still be loading. Otherwise \
                 run {restart}. If it stalls again at once, see that the API server can reach the pods and that each \
                 provider's conversion webhook works."
            ),
            Self::Slow => "Give the policy server more CPU or replicas, or raise `timeoutSeconds`.".to_owned(),
            Self::Unreadable(Cause::Forbidden) => format!("To restore the server's role and its binding, {restore}."),
            Self::Unreadable(Cause::UnknownVersions) => {
                "Upgrade bulkhead, both the release and this command.".to_owned()
            }
            Self::Unreadable(Cause::NoConversion) => {
                "Start the provider, or finish its storage migration so that `status.storedVersions` has one entry."
                    .to_owned()
            }
            Self::Unreadable(Cause::Other) => format!("See {log}, and whether the pods can reach the API server."),
            Self::Stale => format!(
                "After an outage of the API server, or a reinstalled CRD, the list catches up within a minute. If it \
                 does not, run {restart}."
            ),
        }
    }
}

/// Names the first few, and counts the rest.
pub fn some_of(names: &BTreeSet<String>) -> String {
    let named = Vec::from_iter(names.iter().take(NAMED).map(String::as_str)).join(", ");
    match names.len().saturating_sub(NAMED) {
        0 => named,
        rest => format!("{named} and {rest} more"),
    }
}
