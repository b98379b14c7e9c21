//! A sound request whose look-up ends just before the API server gives up. If the evaluation's own limit
//! passes first, it is refused. The server treats a slow get and a slow list alike, and a get can be repeated.

use std::time::Duration;

use e2e::api::objects;
use e2e::{Stack, example};
use serde_json::json;

use crate::fleet::collection_of;
use crate::server::Server;
use crate::table;

const DELAYS_IN_MILLISECONDS: [u64; 5] = [9_500, 9_600, 9_700, 9_800, 10_300];

pub fn report(stack: &Stack) {
    let mut pool = objects(&example("hetzner-network/accepted.yaml")).remove(0);
    let source =
        json!({"configMapKeyRef": {"namespace": "kube-system", "name": "not-yet", "key": "network"}});
    pool["spec"]["template"]["spec"]["providerSpec"]["value"]["cloudProviderSpec"]["networks"] =
        json!([source]);
    let (relay, server) = (stack.relay(), Server::start_with(stack, &json!({}), &["hetzner-network"]));
    let is_admitted = || server.send(&collection_of(&pool), Some(&pool)).is_admitted();
    assert!(is_admitted(), "the request is not sound");
    let refused = DELAYS_IN_MILLISECONDS.into_iter().filter(|delay| {
        relay.hold(Duration::from_millis(*delay));
        !is_admitted()
    });
    let figure = format!("{} of {}", refused.count(), DELAYS_IN_MILLISECONDS.len());
    table("A sound request behind a look-up of 9.5 to 10.3 s", &[("Refused".to_owned(), figure)]);
}
