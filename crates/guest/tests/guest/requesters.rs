//! Tests which requesters have their deletions checked.

use bulkhead_guest::validate;
use serde_json::{Value, json};

use crate::sample::{POLICY, payload, widget};
use crate::server::Server;

fn pod_of(account: &str) -> Value {
    pod_named("pod-0", account)
}

fn pod_named(pod: &str, account: &str) -> Value {
    json!({"username": format!("system:serviceaccount:{account}"), "extra": {kit::POD_NAME_KEY: [pod]}})
}

fn is_judged(user_info: Value, guarded: &[&str]) -> bool {
    let exchange =
        Server { user_info, settings: json!({"guardedAccounts": guarded}), ..Server::with_users(1) }.delete();
    assert!(!exchange.response.accepted || exchange.response.is_silent() && exchange.calls.is_empty());
    !exchange.response.accepted
}

#[test]
fn a_controller_passes_in_silence_and_costs_no_look_up() {
    for account in [
        "hypershift:operator",
        "capi-system:capi-manager",
        "caaph-system:caaph-controller-manager",
        "argocd:argocd-applicationset-controller",
        "open-cluster-management:klusterlet-addon-controller",
        "kustomize-controller:default",
    ] {
        assert!(!is_judged(pod_of(account), &[]), "{account}");
    }
}

#[test]
fn tools_that_act_for_people_are_judged_under_their_real_names() {
    for account in [
        "flux-system:kustomize-controller",
        "tenant:helm-controller",
        "argocd:argocd-application-controller",
        "argocd:argocd-server",
        "cd:argocd-prod-application-controller",
        "openshift-gitops:openshift-gitops-argocd-application-controller",
        "openshift-gitops:openshift-gitops-argocd-server",
        "cattle-fleet-local-system:fleet-agent",
        "projectsveltos:addon-controller",
        "projectsveltos:sveltos-applier-manager",
        "azimuth:site-azimuth-capi-operator",
        "flux-system:tf-runner",
        "crossplane-system:provider-kubernetes-0a1b2c3d4e5f",
        "crossplane-system:crossplane-contrib-provider-helm-0a1b2c3d4e5f",
        "config-management-system:root-reconciler",
        "config-management-system:ns-reconciler-team-a",
        "kubermatic:kubermatic-api",
        "kubewarden:bulkhead-doctor",
        "widget-system:widget-controller",
    ] {
        assert!(is_judged(pod_of(account), &[]), "{account}");
    }
}

#[test]
fn whoever_holds_no_pod_s_token_is_judged() {
    let collector = "system:serviceaccount:kube-system:generic-garbage-collector";
    for user_info in
        [json!({"username": "alice"}), json!({"username": collector, "extra": {"other": ["x"]}}), json!({})]
    {
        assert!(is_judged(user_info, &[]));
    }
}

#[test]
fn only_a_long_running_pod_is_a_controller() {
    for (pod, is_controller) in [
        (kit::pod_name::EXAMPLE, true),
        ("metacontroller-0", true),
        ("platform-services-north-two-cluster-api-janitor-openstack-5qmfg", true),
        ("cleanup-vtllx", false),
        ("nightly-prune-29978617-nwgcv", false),
        ("teardown-x7k2p-delete-2864519307", false),
        ("toolbox", false),
        ("", false),
    ] {
        assert_eq!(is_judged(pod_named(pod, "ops:default"), &[]), !is_controller, "{pod}");
    }
}

#[test]
fn a_refused_pod_is_told_of_the_setting_that_would_spare_it() {
    let hint = "If this pod is a controller, exempt it by adding hive:installer to bulkhead's \
                Helm value controllerAccounts.";
    for (settings, is_refused, has_hint) in [
        (json!({}), true, true),
        (json!({"controllerAccounts": ["hive:*"]}), false, false),
        (json!({"controllerAccounts": ["hive:*"], "guardedAccounts": ["*:installer"]}), true, false),
    ] {
        let user_info = pod_named("provision-jwbr7", "hive:installer");
        let message = Server { user_info, settings, ..Server::with_users(1) }.delete().response.message;
        assert_eq!((message.is_some(), message.unwrap_or_default().contains(hint)), (is_refused, has_hint));
    }
    assert!(!Server::with_users(1).delete().response.message.unwrap().contains("controllerAccounts"));
}

#[test]
fn the_setting_adds_accounts() {
    for (pattern, is_guarded) in [
        ("*", true),
        ("ci:*", true),
        ("*:runner-*", true),
        ("ci:runner-7", true),
        ("ci:runner", false),
        ("c:*", false),
    ] {
        assert_eq!(is_judged(pod_of("ci:runner-7"), &["other:x", pattern]), is_guarded, "{pattern}");
    }
}

#[test]
fn a_controller_s_writes_are_judged() {
    let mut payload = payload("CREATE", &widget("w", json!({"parts": ["bad"]})), &Value::Null, json!({}));
    payload["request"]["userInfo"] = pod_of("hypershift:operator");
    assert!(!validate(&POLICY, payload.to_string().as_bytes(), &|_, _, _| Ok(Vec::new())).accepted);
}
