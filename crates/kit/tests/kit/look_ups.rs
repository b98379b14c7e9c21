//! What a module asks the policy server, and what it makes of the answers.

use std::cell::RefCell;

use bulkhead_kit::module::{Response, validate};
use serde_json::{Value, json};

use crate::sample::{POLICY, payload, widget};

/// Deletes a Widget that `users` others use. Returns the response, and each call after the definitions' list.
fn delete(versions: Value, users: usize, get_error: Option<&str>) -> (Response, Vec<Value>) {
    let user = |name: &str| widget(name, json!({"uses": "w"}));
    let calls = RefCell::new(Vec::new());
    let payload = payload("DELETE", &Value::Null, &widget("w", json!({})), json!({})).to_string();
    let response = validate(&POLICY, payload.as_bytes(), &|namespace, operation, call| {
        let call: Value = serde_json::from_slice(call).unwrap();
        let reply = if namespace == "tracing" {
            Value::Null
        } else if call["kind"] == "CustomResourceDefinition" {
            let name = if versions.is_null() { "gadgets.example.com" } else { "widgets.example.com" };
            json!({"items": [{"metadata": {"name": name}, "spec": {"versions": versions}}]})
        } else {
            calls.borrow_mut().push(call.clone());
            match (operation, get_error) {
                ("get_resource", Some(error)) => return Err(format!("Host error: {error}")),
                ("get_resource", None) => user(call["name"].as_str().unwrap()),
                _ => json!({"items": (0..users).map(|index| user(&format!("u{index}"))).collect::<Value>()}),
            }
        };
        Ok(reply.to_string().into_bytes())
    });
    (response, calls.take())
}

fn version(name: &str, served: bool, storage: bool) -> Value {
    json!({"name": name, "served": served, "storage": storage})
}

fn v1() -> Value {
    json!([version("v1", true, true)])
}

#[test]
fn a_list_holds_nothing_of_the_request_and_its_blocker_is_confirmed_past_the_cache() {
    let (response, calls) = delete(v1(), 1, None);
    let list = json!({"api_version": "example.com/v1", "kind": "Widget", "field_masks": ["spec"]});
    let mut get = list.clone();
    (get["namespace"], get["name"], get["disable_cache"]) = ("a".into(), "u0".into(), true.into());
    assert_eq!(calls, [list, get]);
    assert!(!response.accepted);
}

#[test]
fn only_the_blockers_that_are_shown_cost_a_live_call() {
    let (response, calls) = delete(v1(), 500, None);
    assert_eq!(calls.len(), 1 + 20);
    assert!(response.message.unwrap().contains("... and 480 more"));
}

#[test]
fn live_calls_are_limited_however_stale_the_list() {
    let (response, calls) =
        delete(v1(), 500, Some("Callback evaluation failure: Cannot find example.com/v1/Widget named 'u'"));
    assert_eq!((calls.len(), response.accepted, response.warnings.len()), (1 + 64, true, 1));
}

#[test]
fn the_stored_version_is_asked_for_and_else_the_newest_known() {
    for (versions, asked) in [
        (json!([version("v1", true, true), version("v2", true, false)]), "example.com/v1"),
        (
            json!([version("v1", true, false), version("v2", true, false), version("v3", true, true)]),
            "example.com/v2",
        ),
        (json!([version("v1", true, false), version("v2", false, true)]), "example.com/v1"),
    ] {
        assert_eq!(delete(versions, 0, None).1[0]["api_version"], asked);
    }
}

#[test]
fn a_kind_that_is_not_served_is_never_asked_for() {
    let (absent, calls) = delete(Value::Null, 1, None);
    assert_eq!((absent.to_json().as_str(), calls.len()), (r#"{"accepted":true}"#, 0));
    let (too_new, calls) = delete(json!([version("v3", true, true)]), 1, None);
    assert_eq!((too_new.audit_annotations["failed-lookups"].as_str(), calls.len()), ("Widget", 0));
}

#[test]
fn the_server_s_errors_are_told_apart() {
    let failed = "Callback evaluation failure: ";
    let status =
        |code: u16| format!("ApiError: x (Status {{ status: Some(Failure), code: {code}, message: \"x\" }})");
    for (error, warning) in [
        (
            format!("{failed}Cannot find example.com/v1/Widget named 'u0' inside of namespace 'Some(\"a\")'"),
            None,
        ),
        (format!("{failed}Cannot find resource example.com/v1/Widget"), None),
        (format!("{failed}error finding resource example.com/v1 / Widget: {}", status(404)), None),
        (
            "Policy has not been granted access to Kubernetes example.com/v1/Widget resources.".to_owned(),
            None,
        ),
        (
            format!("{failed}error finding resource example.com/v1 / Widget: {}", status(503)),
            Some("answered 503"),
        ),
        (format!("{failed}{}", status(403)), Some("RBAC forbids it")),
        (format!("{failed}kube::Client was not initialized properly"), Some("no connection")),
        (
            "Policy has not been granted access to the 'kubernetes/get_resource' host capability.".to_owned(),
            Some("capability"),
        ),
        (format!("{failed}timed out; Cannot find resource"), Some("no usable reply")),
    ] {
        let (response, _) = delete(v1(), 1, Some(&error));
        assert!(response.accepted, "{error}");
        assert_eq!(response.warnings.len(), usize::from(warning.is_some()), "{error}");
        assert!(
            warning.is_none_or(|text| response.warnings[0].contains(text)),
            "{error}: {:?}",
            response.warnings
        );
    }
}
