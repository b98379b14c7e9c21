//! A policy to try the common rules on: a Widget's parts are not called "bad...", and nothing that a
//! Widget uses is deleted.

use bulkhead_kit::json::Document;
use bulkhead_kit::text::quoted;
use bulkhead_kit::*;
use serde_json::{Value, json};

const WIDGET: Kind =
    Kind::group("example.com", &["v1", "v2"], Place::ClusterApi).sibling("Widget", "widgets");
const WIDGETS: Read = Read::list(WIDGET, &["spec"]);
const BAD_PART: Rule = Rule::deny("bad-part", "");
const IN_USE: Rule = Rule::deny("in-use", "");

pub static POLICY: Policy = Policy {
    name: "sample",
    watches: &[Watch::writes(&[WIDGET]), Watch::deletes(&[WIDGET])],
    reads: &[WIDGETS],
    rules: &[BAD_PART, IN_USE],
    settings: &[Setting {
        name: "zones",
        about: "",
        value: SettingType::TextList { format: TextFormat::NAMESPACE },
    }],
    check,
    ..Policy::BASE
};

fn check(review: &Review<'_>) {
    let widget = review.object();
    if review.operation() == Operation::Delete {
        for user in review
            .blockers_where(Query::all(&WIDGETS).having(Key::Field("spec.uses"), widget.name()), |_| true)
        {
            review.report(IN_USE.fault("", format!("{user} uses this"), "Wait."));
        }
        return;
    }
    for part in widget.at("spec.parts").items().filter(|part| part.text().starts_with("bad")) {
        review.report(
            BAD_PART
                .fault(part, format!("{} is bad", quoted(part.text())), "Mend it.")
                .identified_by(part.text()),
        );
    }
}

pub fn widget(name: &str, spec: Value) -> Value {
    json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": name, "namespace": "a"}, "spec": spec})
}

pub fn payload(operation: &str, object: &Value, old: &Value, settings: Value) -> Value {
    let kind = json!({"group": "example.com", "version": "v1", "kind": "Widget"});
    json!({"request": {"operation": operation, "kind": kind, "object": object, "oldObject": old}, "settings": settings})
}

pub fn document(value: &Value) -> Document {
    Document::parse(value.to_string()).unwrap()
}
