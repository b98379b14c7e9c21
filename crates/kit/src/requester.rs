//! Decides whose deletions a policy checks.
//!
//! A person or a deployment tool can read a refusal and act on it. A controller retries for ever, may know a better
//! order than we do, and cannot be listed beforehand. So a long-running pod is assumed to be a controller and is not
//! checked, unless its account is *guarded*. Jobs, CI steps and bare pods act for people.

use wildmatch::WildMatch;

use crate::{Operation, Request, Setting, SettingType, Settings, TextFormat, pod_name};

pub const SERVICE_ACCOUNT_PREFIX: &str = "system:serviceaccount:";

/// The garbage collector and the namespace controller, which carry out a deletion that was admitted earlier.
pub const CASCADERS: [&str; 3] = [
    "system:serviceaccount:kube-system:generic-garbage-collector",
    NAMESPACE_CONTROLLER,
    "system:kube-controller-manager",
];
pub const NAMESPACE_CONTROLLER: &str = "system:serviceaccount:kube-system:namespace-controller";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deleters {
    /// Every requester is checked. Use it for objects that no normal teardown needs to delete.
    Everyone,
    /// Every requester is checked except controllers.
    ExceptControllers {
        /// Controllers that are checked anyway because the policy knows their teardown steps, as `namespace:name`
        /// patterns.
        modelled: &'static [&'static str],
    },
}

/// Long-running tools that act for people, under the names that their manifests and charts give them.
pub const DEPLOYMENT_TOOLS: &[&str] = &[
    // Flux
    "*:kustomize-controller",
    "*:helm-controller",
    // Argo CD
    "*:*argocd*-application-controller",
    "*:*argocd-server",
    // Rancher Fleet
    "*:fleet-agent",
    // Sveltos
    "*:addon-controller",
    "*:sveltos-applier-manager",
    // Azimuth
    "*:*azimuth-capi-operator*",
    // tofu-controller
    "*:tf-runner*",
    // Crossplane, whose accounts are named after the package and its revision
    "*:*provider-kubernetes*",
    "*:*provider-helm*",
    // Config Sync
    "*:root-reconciler*",
    "*:ns-reconciler-*",
    // Kubermatic's dashboard
    "*:kubermatic-api",
    "*:*atlantis*",
    "*:*pulumi*",
    "*:*headlamp*",
    "*backstage*:*",
    // Jenkins and the Actions Runner Controller, some of whose pods are named like long-running ones
    "*jenkins*:*",
    "*actions-runner*:*",
    "*:bulkhead-doctor",
];

const ACCOUNT_PATTERNS: SettingType = SettingType::TextList {
    format: TextFormat {
        description: "namespace:name, in which * is a wildcard, or * alone",
        pattern: "^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$",
        accepts: |text| text == "*" || is_account(text, "*"),
    },
};

pub const GUARDED_ACCOUNTS: Setting = Setting {
    name: "guardedAccounts",
    about: "Service accounts whose deletions are checked even when a long-running pod sends them, as \
            `namespace:name` with `*` as wildcard. `[\"*\"]` checks every controller's.",
    value: ACCOUNT_PATTERNS,
};

pub const CONTROLLER_ACCOUNTS: Setting = Setting {
    name: "controllerAccounts",
    about: "Service accounts of controllers that run in a Job, a DaemonSet or a bare pod, in the same form. Their \
            pods' deletions are not checked, unless the account is guarded too.",
    value: ACCOUNT_PATTERNS,
};

impl Deleters {
    pub const EXCEPT_CONTROLLERS: Self = Self::ExceptControllers { modelled: &[] };

    /// The patterns of the accounts that are checked by default, or `None` if every account is checked.
    pub fn guarded_accounts(self) -> Option<impl Iterator<Item = &'static str>> {
        match self {
            Self::Everyone => None,
            Self::ExceptControllers { modelled } => Some(DEPLOYMENT_TOOLS.iter().chain(modelled).copied()),
        }
    }

    /// Whether the request is a controller's deletion, which is not checked. The chart's `matchConditions` make the
    /// same test, so that such a request is not even sent.
    pub(crate) fn leave_alone(self, request: &Request<'_>, settings: Settings<'_>) -> bool {
        let (account, is_deletion) = (request.account(), request.operation == Operation::Delete);
        is_deletion && request.pod.is_some_and(|pod| self.spare(account, pod, settings))
    }

    /// Whether this pod, with this `namespace:name` account, counts as a controller whose deletions are not checked.
    pub fn spare(self, account: &str, pod: &str, settings: Settings<'_>) -> bool {
        let is_listed = || matches_any(account, settings.list(&CONTROLLER_ACCOUNTS));
        (pod_name::is_long_running(pod) || is_listed()) && !self.guard(account, settings)
    }

    /// Whether the deletions of this `namespace:name` are judged whichever pod sends them.
    pub fn guard(self, account: &str, settings: Settings<'_>) -> bool {
        self.guarded_accounts().is_none_or(|built_in| {
            matches_any(account, built_in.collect()) || matches_any(account, settings.list(&GUARDED_ACCOUNTS))
        })
    }
}

fn matches_any(account: &str, patterns: Vec<&str>) -> bool {
    patterns.iter().any(|pattern| WildMatch::new(pattern).matches(account))
}

/// Whether the text has the form `namespace:name`. The characters in `wildcards` are allowed too.
pub(crate) fn is_account(text: &str, wildcards: &str) -> bool {
    let is_name = |name: &str, marks: &str| {
        let is_allowed =
            |it| matches!(it, 'a'..='z' | '0'..='9') || marks.contains(it) || wildcards.contains(it);
        !name.is_empty() && name.chars().all(is_allowed)
    };
    text.split_once(':').is_some_and(|(namespace, name)| is_name(namespace, "-") && is_name(name, "-."))
}
