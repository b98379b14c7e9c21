//! The blank-network rule alone, in the SDK's usual style: parse everything, then look.
#![cfg(target_arch = "wasm32")]

use kubewarden_policy_sdk::request::ValidationRequest;
use kubewarden_policy_sdk::{accept_request, reject_request};
use serde_json::Value;
use wapc_guest::CallResult;

#[unsafe(no_mangle)]
pub extern "C" fn wapc_init() {
    wapc_guest::register_function("validate", validate);
}

fn validate(payload: &[u8]) -> CallResult {
    let request = ValidationRequest::<Value>::new(payload)?.request;
    if has_blank_network(&request.object) && !has_blank_network(&request.old_object) {
        return reject_request(Some("a network name is empty".to_owned()), None, None, None);
    }
    accept_request()
}

fn has_blank_network(pool: &Value) -> bool {
    let spec = &pool["spec"]["template"]["spec"]["providerSpec"]["value"];
    let mut networks = spec["cloudProviderSpec"]["networks"].as_array().into_iter().flatten();
    spec["cloudProvider"] == "hetzner"
        && networks.any(|name| name.as_str().is_some_and(|name| name.trim().is_empty()))
}
