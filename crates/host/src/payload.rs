//! The payload of `validate`.

use kit::json::string;
use kit::{POD_NAME_KEY, Request, Settings, WHOLE_CHANGE_KEY, split_api_version};
use serde_json::json;

/// Builds the payload as the policy server does, which leaves out null fields.
pub fn payload(request: &Request<'_>, settings: Settings<'_>) -> String {
    let subject = request.subject();
    let version = split_api_version(subject.text_at("apiVersion")).1;
    let mut head = json!({
        "uid": "00000000-0000-0000-0000-000000000000",
        "kind": {"group": request.group, "version": version, "kind": request.kind},
        // The audit scanner puts the kind here too, which is why no policy reads it.
        "resource": {"group": request.group, "version": version, "resource": request.kind},
        "operation": request.operation,
        "userInfo": {"username": request.user},
    });
    if let Some(pod) = request.pod {
        head["userInfo"]["extra"] = json!({POD_NAME_KEY: [pod]});
    }
    if request.is_whole_change {
        head[WHOLE_CHANGE_KEY] = true.into();
    }
    if request.is_dry_run {
        head["dryRun"] = true.into();
    }
    let mut text = head.to_string();
    text.pop();
    if !request.namespace.is_empty() {
        text.extend([r#","namespace":"#, &string(request.namespace)]);
    }
    for (key, value) in [
        ("name", subject.at("metadata.name")),
        ("object", request.object),
        ("oldObject", request.old_object),
        ("options", request.options),
    ] {
        if !value.is_null() {
            text.extend([",\"", key, "\":", value.source()]);
        }
    }
    let settings = if settings.0.is_null() { "{}" } else { settings.0.source() };
    format!(r#"{{"request":{text}}},"settings":{settings}}}"#)
}
