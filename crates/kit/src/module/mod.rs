//! The shell that makes a policy a Kubewarden module. Only `entry` needs Wasm.

mod context;
#[cfg(target_arch = "wasm32")]
pub mod entry;
mod response;

use serde::Serialize;
use typed_arena::Arena;

use crate::json::Document;
use crate::{Policy, Request, Settings, Verdict, judge};
pub use response::Response;

/// Besides Kubewarden's operations, a module answers this one: `validate`'s payload in, a [`Verdict`] out.
pub const JUDGE_OPERATION: &str = "bulkhead_judge";

/// A call to the policy server: namespace, operation and payload in; the reply or the error's text out.
pub type HostCall<'a> = &'a dyn Fn(&str, &str, &[u8]) -> Result<Vec<u8>, String>;

/// Exports a policy's waPC entry when it is built for Wasm.
#[macro_export]
macro_rules! module {
    ($policy:expr) => {
        #[cfg(target_arch = "wasm32")]
        #[unsafe(no_mangle)]
        pub extern "C" fn wapc_init() {
            $crate::module::entry::register(&$policy);
        }
    };
}

/// Answers `validate`, and tells the server's log of anything that an operator may alert on.
pub fn validate(policy: &Policy, payload: &[u8], host: HostCall<'_>) -> Response {
    let Some(document) = parse(payload) else {
        return Response::unreadable(policy);
    };
    let verdict = judge_document(policy, &document, host);
    if let Some(event) = response::log_event(policy, document.root().get("request"), &verdict) {
        // A lost log line must not change the answer.
        _ = host("tracing", "log", event.as_bytes());
    }
    Response::from(verdict)
}

/// Answers [`JUDGE_OPERATION`].
pub fn verdict(policy: &Policy, payload: &[u8], host: HostCall<'_>) -> Option<Verdict> {
    parse(payload).map(|document| judge_document(policy, &document, host))
}

#[derive(Serialize)]
pub struct SettingsResponse {
    pub valid: bool,
    pub message: Option<String>,
}

/// Answers `validate_settings`.
pub fn validate_settings(policy: &Policy, payload: &[u8]) -> SettingsResponse {
    let message = match parse(payload) {
        Some(settings) => Settings(settings.root()).validate(policy).err(),
        None => Some("the settings are not JSON".to_owned()),
    };
    SettingsResponse { valid: message.is_none(), message }
}

fn parse(bytes: &[u8]) -> Option<Document> {
    Document::parse(simdutf8::basic::from_utf8(bytes).ok()?).ok()
}

fn judge_document(policy: &Policy, payload: &Document, host: HostCall<'_>) -> Verdict {
    let replies = Arena::new();
    let cluster = context::HostCluster::new(host, &replies);
    let settings = Settings(payload.root().get("settings"));
    let request = Request::from_admission(payload.root().get("request"));
    request.map(|request| judge(policy, &request, settings, &cluster)).unwrap_or_default()
}
