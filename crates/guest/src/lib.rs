//! The shell that makes a policy a Kubewarden module, on the SDK's types. Only `entry` needs Wasm.
//!
//! The request, the settings and the log do not go through the SDK: it builds a `Value` of the whole
//! request, quotes the payload in its errors, and panics if a log call fails.

mod calls;
mod cluster;
#[cfg(any(target_arch = "wasm32", test))]
mod compare;
mod definition;
#[cfg(target_arch = "wasm32")]
pub mod entry;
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

/// A call to the policy server: namespace, operation and payload in; the reply or the error's text out.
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
        let documents = Arena::new();
        return response::allowed_with(probe::answer(
            policy,
            settings,
            &HostCluster::new(host, settings, &documents),
        ));
    }
    let verdict = judge_document(policy, &document, host);
    if let Some(event) = response::log_event(policy, request, &verdict) {
        // A lost log line must not change the answer.
        _ = host("tracing", "log", event.as_bytes());
    }
    response(&verdict, settings)
}

/// Answers [`JUDGE_OPERATION`].
pub fn verdict(policy: &Policy, payload: &[u8], host: HostCall<'_>) -> Option<Verdict> {
    parse(payload).map(|document| judge_document(policy, &document, host))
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

fn judge_document(policy: &Policy, payload: &Document, host: HostCall<'_>) -> Verdict {
    let documents = Arena::new();
    let settings = Settings(payload.root().get("settings"));
    let cluster = HostCluster::new(host, settings, &documents);
    let request = Request::from_admission(payload.root().get("request"));
    request.map(|request| judge(policy, &request, settings, &cluster)).unwrap_or_default()
}
