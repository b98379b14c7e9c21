//! What the API server's audit log says of the policies.

use std::collections::BTreeSet;

use e2e::api::text;
use e2e::{Stack, eventually};
use serde_json::Value;

use crate::managers::Management;

/// Asserts that whatever was refused in the namespace was done later, no policy crashed or failed to look something up,
/// and the providers' controllers were not refused at all. Returns each refusal as `requester on resource (rule)`.
#[track_caller]
pub fn assert_no_lasting_refusal(stack: &Management, namespace: &str) -> BTreeSet<String> {
    // An event is written after its reply.
    eventually("every refused request has been carried out", || {
        let (events, mut refusals) = (stack.audit_events(namespace), BTreeSet::new());
        assert!(!events.is_empty(), "the audit log has nothing of {namespace}");
        for (index, event) in events.iter().enumerate() {
            assert_judged_soundly(event);
            let Some(refusal) = refusal(event) else { continue };
            if !events[index..].iter().any(|later| carries_out(later, event)) {
                return Err(event.to_string());
            }
            refusals.insert(refusal);
        }
        Ok(refusals)
    })
}

/// Asserts that no policy crashed, failed to look something up or refused a provider's controller.
#[track_caller]
pub fn assert_judged_soundly(event: &Value) {
    assert!(verdict(event, "failed-lookups").is_none(), "a look-up failed: {event}");
    match refusal(event) {
        // Cluster API and its providers name their accounts `capi-`, `capx-` and so on.
        Some(refusal) => assert!(!refusal.starts_with("cap"), "a controller was refused: {event}"),
        None => {
            let message = text(&event["responseStatus"]["message"]);
            assert!(!message.contains(".kubewarden.admission"), "a policy gave no verdict: {event}");
        }
    }
}

/// A denial by any of the policy's webhooks counts.
pub fn is_denied_by(event: &Value, policy: &str) -> bool {
    let is_its = |key: &String| key.contains(policy) && key.ends_with(".kubewarden.admission/denied");
    event["annotations"].as_object().is_some_and(|all| all.keys().any(is_its))
}

/// `wanted` is the start of a refusal, in the form that [`assert_no_lasting_refusal`] returns.
#[track_caller]
pub fn wait_for_refusal(stack: &Management, namespace: &str, wanted: &str) {
    eventually(&format!("the audit log has a refusal of {wanted}"), || {
        stack
            .audit_events(namespace)
            .iter()
            .filter_map(refusal)
            .find(|it| it.starts_with(wanted))
            .ok_or("it has none")
    });
}

/// Waits until the account has, from now on, asked to delete each object that `remaining` still names.
#[track_caller]
pub fn wait_for_attempts_to_delete(
    stack: &Stack,
    namespace: &str,
    account: &str,
    resource: &str,
    remaining: impl Fn() -> BTreeSet<String>,
) {
    // These timestamps have a fixed width, so they compare as text.
    let earlier = stack.audit_events(namespace);
    let start = earlier.iter().map(|it| text(&it["stageTimestamp"])).max().unwrap_or_default();
    eventually(&format!("{account} has tried to delete all {resource}"), || {
        let events = stack.audit_events(namespace);
        let tried: BTreeSet<_> = events
            .iter()
            .filter(|it| text(&it["requestReceivedTimestamp"]) > start && requester(it) == account)
            .filter(|it| it["verb"] == "delete" && it["objectRef"]["resource"] == resource)
            .map(|it| text(&it["objectRef"]["name"]).to_owned())
            .collect();
        remaining().is_subset(&tried).then_some(()).ok_or(format!("it has tried {tried:?}"))
    });
}

/// A service account's name comes without its namespace.
fn requester(event: &Value) -> &str {
    text(&event["user"]["username"]).rsplit(':').next().unwrap_or_default()
}

fn refusal(event: &Value) -> Option<String> {
    let resource = text(&event["objectRef"]["resource"]);
    Some(format!("{} on {resource} ({})", requester(event), verdict(event, "denied")?))
}

fn verdict<'e>(event: &'e Value, outcome: &str) -> Option<&'e str> {
    let suffix = format!(".kubewarden.admission/{outcome}");
    event["annotations"]
        .as_object()?
        .iter()
        .find(|(key, _)| key.ends_with(&suffix))
        .map(|(_, rules)| text(rules))
}

fn carries_out(later: &Value, refused: &Value) -> bool {
    let has_same = |key: &str| later["objectRef"][key] == refused["objectRef"][key];
    let deletes_all = later["verb"] == "deletecollection" && refused["verb"] == "delete";
    ["apiGroup", "resource"].into_iter().all(has_same)
        && (deletes_all || later["verb"] == refused["verb"] && has_same("name"))
        && later["responseStatus"]["code"].as_u64().is_some_and(|code| code < 300)
}
