//! Whose deletions a policy judges.
//!
//! A person or a deployment tool can read a refusal and act on it. A controller retries for ever, may know a
//! better order than we do, and cannot be listed beforehand.

use wildmatch::WildMatch;

use crate::{Operation, Request, Setting, SettingType, Settings, TextFormat};

pub const SERVICE_ACCOUNT_PREFIX: &str = "system:serviceaccount:";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deleters {
    /// For what no normal teardown needs to delete.
    Everyone,
    /// Not those who hold a pod's token, unless their account is guarded.
    ExceptControllers {
        /// Controllers whose last steps the policy models, as `namespace:name` patterns.
        modelled: &'static [&'static str],
    },
}

/// Tools that act for people, under the names that their manifests and charts give them.
const DEPLOYMENT_TOOLS: &[&str] = &[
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
    "*:bulkhead-doctor",
];

pub const GUARDED_ACCOUNTS: Setting = Setting {
    name: "guardedAccounts",
    about: "Service accounts whose deletions are judged although a pod sends them, such as a CI runner's, as \
            `namespace:name` with `*` as wildcard. `[\"*\"]` judges every controller.",
    value: SettingType::TextList {
        format: TextFormat {
            description: "namespace:name, in which * is a wildcard, or * alone",
            pattern: "^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$",
            accepts: |text| text == "*" || is_account(text, "*"),
        },
    },
};

impl Deleters {
    pub const EXCEPT_CONTROLLERS: Self = Self::ExceptControllers { modelled: &[] };

    /// The patterns of the accounts that are judged with no setting; `None` if everyone is.
    pub fn guarded_accounts(self) -> Option<impl Iterator<Item = &'static str>> {
        match self {
            Self::Everyone => None,
            Self::ExceptControllers { modelled } => Some(DEPLOYMENT_TOOLS.iter().chain(modelled).copied()),
        }
    }

    /// The chart's `matchConditions` say the same, so that such a request is not even sent.
    pub(crate) fn leave_alone(self, request: &Request<'_>, settings: Settings<'_>) -> bool {
        if request.operation != Operation::Delete || !request.is_from_pod {
            return false;
        }
        !self.guard(request.user.strip_prefix(SERVICE_ACCOUNT_PREFIX).unwrap_or(request.user), settings)
    }

    /// Whether the deletions of this `namespace:name` are judged although a pod sends them.
    pub fn guard(self, account: &str, settings: Settings<'_>) -> bool {
        let matches = |pattern: &str| WildMatch::new(pattern).matches(account);
        self.guarded_accounts().is_none_or(|mut built_in| {
            built_in.any(matches) || settings.list(&GUARDED_ACCOUNTS).into_iter().any(matches)
        })
    }
}

/// Whether the text is `namespace:name`, in which the characters of `wildcards` may stand too.
pub(crate) fn is_account(text: &str, wildcards: &str) -> bool {
    let is_name = |name: &str, marks: &str| {
        let is_allowed =
            |it| matches!(it, 'a'..='z' | '0'..='9') || marks.contains(it) || wildcards.contains(it);
        !name.is_empty() && name.chars().all(is_allowed)
    };
    text.split_once(':').is_some_and(|(namespace, name)| is_name(namespace, "-") && is_name(name, "-."))
}
