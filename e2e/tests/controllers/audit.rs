//! What the API server's audit log says of the policies.

use std::collections::BTreeSet;

use e2e::api::text;
use e2e::eventually;
use serde_json::Value;

use crate::managers::Management;

/// Whatever was refused in the namespace was done later, no look-up failed, and Cluster API's controllers were
/// not refused at all.
#[track_caller]
pub fn assert_no_lasting_refusal(stack: &Management, namespace: &str) {
    // An event is written after its reply.
    let refusals = eventually("every refused request has been carried out", || {
        let mut events = stack.audit_events();
        events.retain(|event| event["objectRef"]["namespace"] == namespace);
        let mut refusals = BTreeSet::new();
        for (index, event) in events.iter().enumerate() {
            assert!(verdict(event, "failed-lookups").is_none(), "a look-up failed: {event}");
            let Some(rule) = verdict(event, "denied") else { continue };
            let requester = text(&event["user"]["username"]);
            let is_controller =
                requester.starts_with("system:serviceaccount:cap") || requester.contains(":capx-");
            assert!(!is_controller, "a controller was refused: {event}");
            if !events[index..].iter().any(|later| carries_out(later, event)) {
                return Err(event.to_string());
            }
            refusals.insert(format!("{requester} on {} ({rule})", text(&event["objectRef"]["resource"])));
        }
        Ok(refusals)
    });
    refusals.iter().for_each(|refusal| println!("refused for a while in {namespace}: {refusal}"));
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
