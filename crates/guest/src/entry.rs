//! The waPC handlers.

use std::sync::OnceLock;

use kit::Policy;
use serde::Serialize;
use wapc_guest::{CallResult, register_function};

use super::JUDGE_OPERATION;

/// Handlers are plain functions, so they find the module's policy here.
static POLICY: OnceLock<&'static Policy> = OnceLock::new();

pub fn register(policy: &'static Policy) {
    POLICY.get_or_init(|| policy);
    register_function("protocol_version", kubewarden_policy_sdk::protocol_version_guest);
    register_function("validate_settings", |payload| {
        reply(&super::validate_settings(registered()?, payload))
    });
    register_function("validate", |payload| reply(&super::validate(registered()?, payload, &host)));
    register_function(JUDGE_OPERATION, |payload| reply(&super::verdict(registered()?, payload, &host)));
}

fn registered() -> Result<&'static Policy, &'static str> {
    POLICY.get().copied().ok_or("wapc_init was not called")
}

fn reply(value: &impl Serialize) -> CallResult {
    Ok(serde_json::to_vec(value).map_err(|_| "the reply could not be written")?)
}

fn host(namespace: &str, operation: &str, payload: &[u8]) -> Result<Vec<u8>, String> {
    wapc_guest::host_call("kubewarden", namespace, operation, payload).map_err(|error| error.to_string())
}
