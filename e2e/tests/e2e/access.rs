//! The installed RBAC, as the API server judges it.

use std::collections::BTreeSet;

use e2e::api::{items, text};
use e2e::{Engine, Stack};
use kit::{CLUSTER_ROLE, SECRET};
use serde_json::json;

fn may(account: &str, verb: &str, group: &str, resource: &str, namespace: &str) -> bool {
    let review = json!({"spec": {
        "user": format!("system:serviceaccount:kubewarden:{account}"),
        "resourceAttributes": {"verb": verb, "group": group, "resource": resource, "namespace": namespace},
    }});
    let answer = Stack::shared().api.create("/apis/authorization.k8s.io/v1/subjectaccessreviews", &review);
    answer.unwrap()["status"]["allowed"] == true
}

/// This also covers the providers that no test installs.
#[test]
fn the_server_may_read_what_the_policies_declare_and_no_more() {
    let reads = catalog::policies()
        .flat_map(|policy| policy.grants())
        .filter(|read| ![SECRET, CLUSTER_ROLE].contains(&read.kind));
    let declared: BTreeSet<_> = reads
        .flat_map(|read| {
            let verbs = if read.listed { &["get", "list", "watch"][..] } else { &["get"] };
            verbs.iter().map(move |verb| (*verb, read.kind.group.name, read.kind.plural))
        })
        .chain([("create", "authorization.k8s.io", "subjectaccessreviews")])
        .collect();
    for (verb, group, resource) in &declared {
        assert!(may("bulkhead", verb, group, resource, ""), "cannot {verb} {resource}.{group}");
    }
    let role = Stack::shared().get("clusterrole bulkhead");
    let (named, rules): (Vec<_>, Vec<_>) =
        items(&role["rules"]).iter().partition(|it| it["resourceNames"].is_array());
    let own_role = json!({
        "apiGroups": [CLUSTER_ROLE.group.name], "resources": ["clusterroles"], "resourceNames": ["bulkhead"], "verbs": ["get"],
    });
    assert_eq!(named, [&own_role]);
    for rule in rules {
        for (verb, resource) in items(&rule["verbs"])
            .iter()
            .flat_map(|verb| items(&rule["resources"]).iter().map(move |resource| (verb, resource)))
        {
            assert!(declared.contains(&(text(verb), text(&rule["apiGroups"][0]), text(resource))), "{rule}");
        }
    }
}

#[test]
fn secrets_can_be_got_only_by_name_and_only_where_listed() {
    assert!(may("bulkhead", "get", "", "secrets", "kube-system"));
    for (verb, namespace) in
        [("list", "kube-system"), ("watch", "kube-system"), ("get", "default"), ("get", "kubewarden")]
    {
        assert!(!may("bulkhead", verb, "", "secrets", namespace), "may {verb} Secrets in {namespace}");
    }
}

/// This mimics the scanner, which drops rules with a wildcard or without CREATE, and needs the rest to be served.
#[test]
fn the_audit_scanner_can_find_and_list_all_that_it_is_sent_to() {
    let stack = Stack::shared();
    if Engine::of_this_run() == Engine::Standalone {
        return assert!(
            !may("audit-scanner", "list", "kubermatic.k8c.io", "seeds", ""),
            "there is no scanner"
        );
    }
    for policy in catalog::policies() {
        let spec = &stack.get(&format!("clusteradmissionpolicy bulkhead-{}", policy.name))["spec"];
        assert_eq!(spec["backgroundAudit"], policy.auditable, "{}", policy.name);
        let scanned: Vec<_> =
            items(&spec["rules"]).iter().filter(|rule| rule["apiVersions"][0] != "*").collect();
        assert_eq!(!scanned.is_empty(), policy.auditable, "{}", policy.name);
        for rule in scanned {
            let (group, version) = (text(&rule["apiGroups"][0]), text(&rule["apiVersions"][0]));
            for resource in items(&rule["resources"]).iter().map(text) {
                stack.api.list(&format!("/apis/{group}/{version}/{resource}")).unwrap();
                assert!(may("audit-scanner", "list", group, resource, ""), "cannot list {resource}.{group}");
            }
        }
    }
}
