//! The wrapper that makes a policy a Kubewarden module, built on the SDK's types. Only `entry` needs Wasm.
//!
//! The request, the settings and the log do not go through the SDK: it builds a `Value` of the whole request, quotes
//! the payload in its errors, and panics if a log call fails.

mod access;
mod calls;
mod cluster;
#[cfg(any(target_arch = "wasm32", test))]
mod compare;
mod definition;
#[cfg(target_arch = "wasm32")]
pub mod entry;
mod installed;
mod listing;
mod message;
mod probe;
mod response;

use kit::json::Document;
use kit::{Policy, Request, Settings, Verdict, judge};
pub use kubewarden_policy_sdk::response::ValidationResponse;
use kubewarden_policy_sdk::settings::SettingsValidationResponse;
pub use response::response;
use typed_arena::Arena;

use crate::cluster::HostCluster;

/// Besides Kubewarden's operations, a module answers this one: `validate`'s payload in, a [`Verdict`] out.
pub const JUDGE_OPERATION: &str = "bulkhead_judge";
/// A module asks the command line [`kit::Cluster::knows_status`] with this host call. Only a whole change needs it, so
/// the policy server is never asked.
pub const KNOWS_STATUS_OPERATION: &str = "bulkhead_knows_status";

/// A call to the policy server. It takes a namespace, an operation and a payload, and returns the reply or the error's
/// text.
pub type HostCall<'a> = &'a dyn Fn(&str, &str, &[u8]) -> Result<Vec<u8>, String>;

/// Exports a policy's waPC entry.
#[macro_export]
macro_rules! module {
    ($policy:expr) => {
        #[unsafe(no_mangle)]
        pub extern "C" fn wapc_init() {
            $crate::entry::register(&$policy);
        }
    };
}

/// Answers `validate`, and tells the server's log of anything that an operator may alert on.
pub fn validate(policy: &Policy, payload: &[u8], host: HostCall<'_>) -> ValidationResponse {
    let Some(document) = parse(payload) else {
        return response::unreadable(policy);
    };
    let (request, settings) = (document.root().get("request"), Settings(document.root().get("settings")));
    if request.at("kind.kind").as_str() == Some(kit::probe::KIND.name) {
        return response::allowed_with(probe::answer(policy, request.get("object"), settings, host));
    }
    let Some(parsed) = Request::from_admission(request) else { return response::allowed_with(Vec::new()) };
    let verdict = judge_with_host(policy, &parsed, settings, host);
    if let Some(event) = response::log_event(policy, request, &verdict) {
        // A lost log line must not change the answer.
        _ = host("tracing", "log", event.as_bytes());
    }
    response(policy, &parsed, settings, &verdict)
}

/// Answers [`JUDGE_OPERATION`].
pub fn verdict(policy: &Policy, payload: &[u8], host: HostCall<'_>) -> Option<Verdict> {
    let document = parse(payload)?;
    let (request, settings) = (document.root().get("request"), Settings(document.root().get("settings")));
    let verdict =
        Request::from_admission(request).map(|request| judge_with_host(policy, &request, settings, host));
    Some(verdict.unwrap_or_default())
}

/// Answers `validate_settings`.
pub fn validate_settings(policy: &Policy, payload: &[u8]) -> SettingsValidationResponse {
    let message = match parse(payload) {
        Some(settings) => Settings(settings.root()).validate(policy).err(),
        None => Some("the settings are not JSON".to_owned()),
    };
    SettingsValidationResponse { valid: message.is_none(), message }
}

fn parse(bytes: &[u8]) -> Option<Document> {
    Document::parse(simdutf8::basic::from_utf8(bytes).ok()?).ok()
}

fn judge_with_host(
    policy: &Policy,
    request: &Request<'_>,
    settings: Settings<'_>,
    host: HostCall<'_>,
) -> Verdict {
    let documents = Arena::new();
    judge(policy, request, settings, &HostCluster::for_request(host, settings, &documents))
}
