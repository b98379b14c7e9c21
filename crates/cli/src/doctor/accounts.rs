//! The accounts of tools that act for people, and whose deletions pass because they come from a pod.

use kit::json::Document;
use kit::{POD_NAME_KEY, SERVICE_ACCOUNT_PREFIX, Settings};
use serde_json::json;

use super::installed::Installed;
use super::report::{Report, Unguarded};
use super::{list, text};
use crate::cluster::Live;

/// In the name of such a tool's account, or of the namespace that its jobs run in.
const TOOLS: [&str; 19] = [
    "actions-runner",
    "application-controller",
    "arc-runners",
    "argo-workflow",
    "atlantis",
    "buildkite",
    "concourse",
    "drone",
    "gha-rs",
    "gitlab-agent",
    "gitlab-runner",
    "helm-controller",
    "jenkins",
    "kapp-controller",
    "kustomize-controller",
    "pulumi",
    "spinnaker",
    "tekton",
    "terraform",
];

pub fn examine(live: &Live, installed: &[Installed], report: &mut Report) {
    match list(live, "/api/v1/serviceaccounts") {
        Ok(accounts) => {
            let metadata = accounts.iter().map(|account| &account["metadata"]);
            let names = metadata.map(|it| format!("{}:{}", text(&it["namespace"]), text(&it["name"])));
            let of_tools = names.filter(|account| TOOLS.iter().any(|tool| account.contains(tool)));
            report.unguarded_accounts.extend(of_tools.filter_map(|account| unguarded(account, installed)));
        }
        Err(error) => report.notes.push(format!("{error}; so no deployment tool's account was looked at")),
    }
    match own_account(live) {
        Some(account) => report.own_unguarded_account = account.and_then(|it| unguarded(it, installed)),
        None => report.notes.push("the API server does not say whose credentials these are".to_owned()),
    }
}

/// The inner one is `None` unless it is a pod's token.
fn own_account(live: &Live) -> Option<Option<String>> {
    let review = json!({"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"});
    let reply = live.api.dry_run("/apis/authentication.k8s.io/v1/selfsubjectreviews", &review).ok()?.body?;
    let user = reply.root().at("status.userInfo");
    let account = user.get("username").as_str()?.strip_prefix(SERVICE_ACCOUNT_PREFIX);
    Some(account.filter(|_| user.get("extra").get(POD_NAME_KEY).exists()).map(str::to_owned))
}

fn unguarded(account: String, installed: &[Installed]) -> Option<Unguarded> {
    let passes = |installed: &&Installed| {
        let (entry, settings) =
            (catalog::find(&installed.policy), Document::parse(installed.settings.to_string()));
        entry
            .zip(settings.ok())
            .is_some_and(|(it, settings)| !it.policy.deleters.guard(&account, Settings(settings.root())))
    };
    let policies = kit::text::distinct(installed.iter().filter(passes).map(|it| it.policy.as_str()));
    (!policies.is_empty())
        .then(|| Unguarded { policies: policies.into_iter().map(str::to_owned).collect(), account })
}
