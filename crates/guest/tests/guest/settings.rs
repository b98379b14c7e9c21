//! Invalid settings are refused when the policy loads, with the reason.

use kit::Settings;
use serde_json::{Value, json};

use crate::sample::{POLICY, document};

fn validate(settings: Value) -> Result<(), String> {
    Settings(document(&settings).root()).validate(&POLICY)
}

#[test]
fn all_are_optional_and_null_is_the_default() {
    for settings in [
        json!(null),
        json!({}),
        json!({"share": 0}),
        json!({"share": 100}),
        json!({"allowSkip": null, "severity": null, "zones": null}),
        json!({"allowSkip": false, "severity": {"bad-part": "warn", "wrong-type": "off"}, "zones": ["a-1"]}),
    ] {
        assert_eq!(validate(settings), Ok(()));
    }
}

#[test]
fn a_refusal_names_the_cause() {
    for (settings, message) in [
        (json!([]), "settings must be a map, not a list"),
        (json!({"allowskip": true}), r#"unknown setting "allowskip" (did you mean "allowSkip"?)"#),
        (json!({"allowSkip": "no"}), r#"allowSkip must be a boolean, not "no""#),
        (json!({"severity": {"bad-prat": "off"}}), r#"unknown rule "bad-prat" (did you mean "bad-part"?)"#),
        (
            json!({"severity": {"in-use": "error"}}),
            r#"severity.in-use must be deny, warn or off, not "error""#,
        ),
        (
            json!({"severity": "warn", "zones": "a"}),
            r#"severity must be a map, not "warn"; zones must be a list, not "a""#,
        ),
        (
            json!({"guardedAccounts": ["system:serviceaccount:ci:runner"]}),
            r#"guardedAccounts[0] must be namespace:name, in which * is a wildcard, or * alone, not "system:serviceaccount:ci:runner""#,
        ),
        (json!({"zones": ["a", "B"]}), r#"zones[1] must be a namespace name, not "B""#),
    ] {
        assert_eq!(validate(settings), Err(message.to_owned()));
    }
}

#[test]
fn a_count_is_a_whole_number_within_its_range() {
    for share in [json!(-1), json!(101), json!(2.5), json!("3"), json!(true), json!(4_294_967_297_u64)] {
        let refusal = "share must be a whole number from 0 to 100".to_owned();
        assert_eq!(validate(json!({"share": share})), Err(refusal), "{share}");
    }
}
