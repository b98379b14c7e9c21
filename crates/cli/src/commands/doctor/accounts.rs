//! Finds the accounts of tools that act for people, but whose deletions go unchecked because they come from a
//! long-running pod.

use k8s_openapi::api::core::v1::ServiceAccount;
use kit::json::Document;
use kit::{POD_NAME_KEY, SERVICE_ACCOUNT_PREFIX, Settings, pod_name};
use kube::ResourceExt;
use serde_json::json;

use super::installed::Installed;
use super::reading::list;
use super::report::{Report, Unguarded};
use crate::cluster::Live;

/// These words mark such a tool's account or namespace. Tools that start a pod for each job are checked in any case.
const TOOLS: [&str; 11] = [
    "application-controller",
    "atlantis",
    "backstage",
    "concourse",
    "gitlab-agent",
    "helm-controller",
    "kapp-controller",
    "kustomize-controller",
    "pulumi",
    "spinnaker",
    "terraform",
];

pub fn examine(live: &Live, installed: &[Installed], report: &mut Report) {
    match list::<ServiceAccount>(live, "/api/v1/serviceaccounts", None) {
        Ok(accounts) => {
            let names =
                accounts.iter().map(|it| format!("{}:{}", it.namespace().unwrap_or_default(), it.name_any()));
            let of_tools = names.filter(|account| TOOLS.iter().any(|tool| account.contains(tool)));
            report
                .unguarded_accounts
                .extend(of_tools.filter_map(|account| unguarded(account, pod_name::EXAMPLE, installed)));
        }
        Err(error) => report.notes.push(format!("{error:#}; so no deployment tool's account was looked at")),
    }
    match own_account(live) {
        Some(own) => report.own_unguarded_account = own.and_then(|(it, pod)| unguarded(it, &pod, installed)),
        None => report.notes.push("the API server does not say whose credentials these are".to_owned()),
    }
}

/// Returns the caller's service account and pod. The inner option is `None` unless the credentials are a pod's token.
fn own_account(live: &Live) -> Option<Option<(String, String)>> {
    let review = json!({"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"});
    let reply = live.api.dry_run("/apis/authentication.k8s.io/v1/selfsubjectreviews", &review).ok()?.body?;
    let user = reply.root().at("status.userInfo");
    let account = user.get("username").as_str()?.strip_prefix(SERVICE_ACCOUNT_PREFIX);
    let pod = user.get("extra").get(POD_NAME_KEY).items().next().and_then(|pod| pod.as_str());
    Some(account.zip(pod).map(|(account, pod)| (account.to_owned(), pod.to_owned())))
}

fn unguarded(account: String, pod: &str, installed: &[Installed]) -> Option<Unguarded> {
    let passes = |installed: &&Installed| {
        let (entry, settings) =
            (catalog::find(&installed.policy), Document::parse(installed.settings.to_string()));
        entry
            .zip(settings.ok())
            .is_some_and(|(it, settings)| it.policy.deleters.spare(&account, pod, Settings(settings.root())))
    };
    let policies = kit::text::distinct(installed.iter().filter(passes).map(|it| it.policy.as_str()));
    (!policies.is_empty())
        .then(|| Unguarded { policies: policies.into_iter().map(str::to_owned).collect(), account })
}
