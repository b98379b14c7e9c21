//! Compares the one-pass reader with serde_json.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use bulkhead_json::{Document, Json, Type};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

fn to_value(json: Json<'_>) -> Value {
    match json.value_type() {
        Type::String => json.as_str().into(),
        Type::List => json.items().map(to_value).collect(),
        Type::Map => json.members().map(|(key, _)| (key, to_value(json.get(key)))).collect(),
        Type::Null | Type::Bool | Type::Number => serde_json::from_str(json.source()).unwrap(),
    }
}

fn values() -> impl Strategy<Value = Value> {
    // The text is full of the characters that the scanner looks for, and long enough to cross its 16-byte steps.
    let text = || "[\"\\\\a\\[\\]{}\n\u{1}é😀]{0,40}|[a-z]{0,40}";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        Just(Value::from(-1.5e300)),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 40, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn it_reads_what_serde_json_writes(value in values()) {
        for text in [format!("{value}"), format!(" {value:#}\r\n")] {
            prop_assert_eq!(&to_value(Document::parse(text).unwrap().root()), &value);
        }
    }

    #[test]
    fn it_refuses_the_structures_that_serde_json_refuses(text in r#"([\[\]{},: ]|"a"|null|true){0,8}"#) {
        prop_assert_eq!(Document::parse(text.as_str()).is_ok(), serde_json::from_str::<Value>(&text).is_ok());
    }

    #[test]
    fn equality_is_serde_json_s_whatever_the_layout(one in values(), other in values()) {
        let [compact, pretty, different] = [format!("{one}"), format!("{one:#}"), format!("{other}")].map(|text| Document::parse(text).unwrap());
        prop_assert!(compact.root().equals(pretty.root()));
        prop_assert_eq!(pretty.root().equals(different.root()), one == other);
    }

    #[test]
    fn a_leading_value_ends_where_it_ends(value in values()) {
        let document = Document::parse_leading(&[format!("[{value}]").as_bytes(), b",{\"\xff"].concat()).unwrap();
        prop_assert_eq!(document.root().source(), format!("[{value}]"));
    }

    #[test]
    fn managed_fields_keep_their_text_and_hide_nothing_after_them(fields in prop::collection::vec(values(), 0..3)) {
        let fields = Value::from(fields).to_string();
        let document = Document::parse(format!(r#"{{"a":1,"managedFields":{fields},"name":"n"}}"#)).unwrap();
        prop_assert_eq!(document.root().get("managedFields").source(), fields);
        prop_assert_eq!(document.root().get("name").as_str(), Some("n"));
    }
}

#[test]
fn escapes_that_serde_json_does_not_write_are_decoded() {
    let document = Document::parse(r#"{"\u006b":"\u003c\/\ud83d\ude00\ud800x\b\q"}"#).unwrap();
    assert_eq!(document.root().get("k").as_str(), Some("</😀\u{fffd}x\u{8}\u{fffd}q"));
}

#[test]
fn a_large_map_gives_the_same_member_each_time() {
    let map: Value = (0..3_000).map(|number| (format!("k{number}"), number)).collect();
    let document = Document::parse(map.to_string()).unwrap();
    for number in (0..300).chain(0..300) {
        assert_eq!(document.root().get(&format!("k{number}")).as_i64(), Some(number));
        assert!(!document.root().get(&format!("K{number}")).exists());
    }
}

#[test]
fn the_order_of_keys_and_the_spelling_of_text_make_no_difference() {
    let equal =
        |one, other| Document::parse(one).unwrap().root().equals(Document::parse(other).unwrap().root());
    assert!(equal(r#"{"a":[{"x":1,"y":"<"}],"b":2}"#, r#"{"b":2,"a":[{"y":"\u003c","x":1}]}"#));
    assert!(!equal(r#"{"a":1,"b":2}"#, r#"{"b":1,"a":2}"#));
    assert!(!equal("[1,2]", "[2,1]") && !equal("[1]", "[1,1]") && !equal(r#"{"a":1}"#, r#"{"a":1,"b":1}"#));
}

#[test]
fn nesting_takes_no_stack() {
    let document = Document::parse("[".repeat(200_000) + &"]".repeat(200_000)).unwrap();
    assert_eq!(document.root().items().count(), 1);
    let spaced = Document::parse("[ ".repeat(200_000) + &"]".repeat(200_000)).unwrap();
    assert!(document.root().equals(spaced.root()));
}

#[test]
fn an_error_gives_a_place_and_none_of_the_text() {
    assert_eq!(Document::parse(r#"{"token" "hunter2"}"#).unwrap_err().to_string(), "invalid JSON at byte 9");
}
