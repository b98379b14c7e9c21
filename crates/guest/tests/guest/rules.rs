//! Tests the rules that all policies share, from the policy server's side.

use std::cell::RefCell;

use bulkhead_guest::validate;
use serde_json::{Value, json};

use crate::sample::{POLICY, Response, payload, widget};

fn answer(payload: &Value) -> Response {
    validate(&POLICY, payload.to_string().as_bytes(), &|_, _, _| Ok(Vec::new())).into()
}

fn parts(parts: impl Into<Value>) -> Value {
    widget("w", json!({"parts": parts.into()}))
}

fn create(object: &Value, settings: Value) -> Response {
    answer(&payload("CREATE", object, &Value::Null, settings))
}

fn update(object: &Value, old: &Value) -> Response {
    answer(&payload("UPDATE", object, old, json!({})))
}

fn with_metadata(mut object: Value, key: &str, value: Value) -> Value {
    object["metadata"][key] = value;
    object
}

#[test]
fn an_update_is_judged_on_its_new_faults_wherever_they_stand() {
    let response = update(&parts(["bad-2", "ok", "bad-1"]), &parts(["bad-1"]));
    let denial = response.message.unwrap();
    assert_eq!(
        denial.lines().next(),
        Some(r#"bulkhead: spec.parts[0]: "bad-2" is bad. Mend it. (bad-part)"#)
    );
    assert_eq!(denial.lines().count(), 2);
}

#[test]
fn a_denial_is_a_warning_too_only_where_the_server_may_drop_it() {
    let finding = r#"spec.parts[0]: "bad" is bad. Mend it. (bad-part)"#;
    for (mode, lead) in [
        ("protect", None),
        ("monitor", Some("bulkhead would refuse this, but only monitors: ")),
        ("", Some("bulkhead refuses this (in monitor mode it is allowed): ")),
    ] {
        let response = create(&parts(["bad"]), json!({"policyMode": mode}));
        assert!(!response.accepted);
        assert_eq!(response.warnings, Vec::from_iter(lead.map(|lead| [lead, finding].concat())));
        let warned = create(&parts(["bad"]), json!({"policyMode": mode, "severity": {"bad-part": "warn"}}));
        assert_eq!(warned.warnings, [["bulkhead: ", finding].concat()]);
    }
}

#[test]
fn a_wrong_type_is_denied_unless_it_was_there() {
    let problem = "bulkhead: spec.parts[1]: this should be a string but is a number";
    assert!(create(&parts(json!(["ok", 1])), json!({})).message.unwrap().starts_with(problem));
    assert!(update(&parts(json!(["ok", 1])), &parts([1])).accepted);
}

#[test]
fn reading_stops_after_five_hundred_wrong_types() {
    let response = create(&parts(vec![0; 2_000]), json!({}));
    assert!(response.message.unwrap().contains("\n... and 480 more\n"));
    assert_eq!(response.audit_annotations["warned"], "too-large");
}

#[test]
fn twenty_findings_are_spelt_out_and_the_rest_counted() {
    let message = create(&parts(vec!["bad"; 23]), json!({})).message.unwrap();
    let last: Vec<_> = message.lines().skip(20).collect();
    assert_eq!(
        last,
        ["... and 3 more", "To go ahead anyway, annotate the object with bulkhead/skip: bad-part"]
    );
}

#[test]
fn text_from_the_object_is_cut_short_and_stays_text() {
    let response = create(&parts([format!("bad\n\u{1b}[2J{}", "x".repeat(5_000))]), json!({}));
    let warning = &response.warnings[0];
    assert!(warning.contains(r"bad\n\u{1b}[2Jxxx") && warning.len() < 250, "{warning}");
}

#[test]
fn a_skip_is_recorded_and_the_hint_keeps_earlier_ones() {
    let skipping =
        |names: &str| with_metadata(parts(["bad"]), "annotations", json!({"bulkhead/skip": names}));
    let skipped = create(&skipping(" other , bad-part"), json!({}));
    assert!(skipped.accepted && skipped.warnings.is_empty());
    assert_eq!(skipped.audit_annotations["skipped"], "bad-part");
    assert!(
        create(&skipping("other"), json!({})).message.unwrap().ends_with("bulkhead/skip: other,bad-part")
    );
    assert!(
        !create(&skipping("sample"), json!({"allowSkip": false})).message.unwrap().contains("bulkhead/skip")
    );
}

#[test]
fn a_restore_only_softens_the_create() {
    let restored = |object| with_metadata(object, "labels", json!({"velero.io/restore-name": "r"}));
    let created = create(&restored(parts(["bad"])), json!({"severity": {"bad-part": "deny"}}));
    assert!(created.accepted && created.warnings.len() == 1);
    assert!(!update(&restored(parts(["bad"])), &restored(parts(["ok"]))).accepted);
}

#[test]
fn an_update_that_marks_the_object_for_a_move_passes() {
    let marked = with_metadata(parts(["bad"]), "annotations", json!({kit::MOVE_ANNOTATION: ""}));
    assert!(update(&marked, &parts(["ok"])).is_silent());
    assert!(!create(&marked, json!({})).accepted);
}

#[test]
fn a_rule_can_be_turned_off_in_either_of_yaml_s_readings() {
    for off in [json!("off"), json!(false)] {
        assert!(create(&parts(["bad"]), json!({"severity": {"bad-part": off}})).is_silent());
    }
}

#[test]
fn what_is_past_the_limit_is_neither_denied_nor_passed_in_silence() {
    let long = |first: &str, last: &str| parts([vec![first], vec!["ok"; 5_000], vec![last]].concat());
    assert_eq!(create(&long("ok", "bad"), json!({})).audit_annotations["warned"], "too-large");
    assert!(!create(&long("bad", "ok"), json!({})).accepted);
    assert!(update(&long("bad", "ok"), &long("ok", "bad")).accepted, "the old fault was out of sight");
}

#[test]
fn subresources_other_kinds_and_unreadable_payloads_are_allowed() {
    let faulty = payload("CREATE", &parts(["bad"]), &Value::Null, json!({}));
    for (key, value) in
        [("subResource", json!("status")), ("operation", json!("CONNECT")), ("kind", json!({"kind": "Pod"}))]
    {
        let mut payload = faulty.clone();
        payload["request"][key] = value;
        assert!(answer(&payload).accepted, "{key}");
    }
    let response = Response::from(validate(&POLICY, br#"{"data":"hunter2""#, &|_, _, _| Ok(Vec::new())));
    assert_eq!(response.warnings, ["bulkhead: the request is not JSON, so sample did not check it"]);
    assert!(response.accepted);
}

#[test]
fn a_denial_is_logged_and_a_plain_pass_is_not() {
    let log = RefCell::new(Vec::new());
    for part in ["ok", "bad"] {
        let mut payload = payload("CREATE", &parts([part]), &Value::Null, json!({}));
        payload["request"]["userInfo"] = json!({"username": "alice"});
        validate(&POLICY, payload.to_string().as_bytes(), &|namespace, _, event| {
            log.borrow_mut().push((namespace.to_owned(), serde_json::from_slice::<Value>(event).unwrap()));
            Err("the log is down".to_owned())
        });
    }
    let event = json!({
        "level": "warning", "message": "bulkhead verdict", "policy": "sample", "denied": "bad-part",
        "user": "alice", "operation": "CREATE", "kind": "Widget", "namespace": "a", "name": "w",
    });
    assert_eq!(log.take(), [("tracing".to_owned(), event)]);
}
