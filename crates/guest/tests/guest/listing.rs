//! Searching a reply's bytes finds exactly what parsing all of it would.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::sample::widget;
use crate::server::{Server, user};

/// Text inside an item that a search could mistake for the wanted name, or for the start of another item.
fn decoys() -> Vec<Value> {
    let nested =
        json!({"kind": "Gadget", "metadata": {"name": "inner", "namespace": "a"}, "spec": {"uses": "w"}});
    vec![
        json!("w"),
        json!("\"w"),
        json!("},{"),
        json!("[{}],{"),
        json!(json!([user("quoted")]).to_string()),
        json!([{"name": "w"}, {"metadata": {"labels": {"w": "w"}}}]),
        json!([nested, []]),
        json!([{"metadata": {"name": "disk"}, "uses": "w"}]),
        json!({"w": [{}, "é\\"]}),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_users_are_found_among_decoys(
        items in vec((select(decoys()), select(&["w", "ww", "x"][..]), select(decoys())), 0..5),
        is_pretty in any::<bool>(),
    ) {
        let item = |(index, (before, uses, after)): (usize, &(Value, &str, Value))| {
            widget(&format!("u{index}"), json!({"a": before, "uses": uses, "z": after}))
        };
        let list = json!({"kind": "WidgetList", "metadata": {}, "items": Vec::from_iter(items.iter().enumerate().map(item).rev())});
        let list = if is_pretty { format!("{list:#}") } else { list.to_string() };
        let exchange = Server { list, ..Server::with_users(0) }.delete();
        let confirmed = exchange.calls.iter().filter_map(|(_, call)| call["name"].as_str());
        let users = (0..items.len()).filter(|index| items[*index].1 == "w").map(|index| format!("u{index}"));
        prop_assert_eq!(Vec::from_iter(confirmed), Vec::from_iter(users));
    }
}

#[test]
fn a_reply_that_is_cut_short_is_a_failed_look_up() {
    let response = Server { list: r#"{"items":["#.to_owned(), ..Server::with_users(0) }.delete().response;
    assert_eq!(response.audit_annotations["failed-lookups"], "Widget");
}
