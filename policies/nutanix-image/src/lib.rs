//! Checks that a Nutanix machine names an image that can be found.

mod lookup;
mod pattern;

use kit::text::{nearest, quoted};
use kit::{Cause, Field, Policy, Review, Rule, Setting, SettingType, TextFormat, Watch};
use shapes::capi::TOPOLOGY_OWNED_LABEL;
use shapes::providers::nutanix::{MACHINE, MACHINE_TEMPLATE};

pub static POLICY: Policy = Policy {
    name: "nutanix-image",
    summary: "Refuses Nutanix machines whose image is a placeholder, is malformed, or is not in your catalogue.",
    watches: || vec![Watch::writes(&[MACHINE, MACHINE_TEMPLATE])],
    rules: &[
        PLACEHOLDER,
        PLACEHOLDER_IN_TEMPLATE,
        INVALID_REFERENCE,
        BROKEN_LOOKUP,
        UNLISTED,
        CASE_DIFFERS,
        templating::MAY_FAIL,
        templating::TOO_COMPLEX,
    ],
    settings: &[IMAGE_NAMES, IMAGE_UUIDS],
    auditable: true,
    check,
    ..Policy::BASE
};

const PLACEHOLDER: Rule = Rule::deny(
    "placeholder-image",
    "A machine, or a template that topology made, still has a stand-in for its image.",
);
const PLACEHOLDER_IN_TEMPLATE: Rule = Rule::warn(
    "placeholder-in-template",
    "A template that topology did not make has a stand-in for its image, which is right only if a ClusterClass patches it.",
);
const INVALID_REFERENCE: Rule = Rule::deny(
    "invalid-image-reference",
    "A machine has both or neither of `image` and `imageLookup`, a `type` without its field, a malformed uuid, or a data source without one.",
);
const BROKEN_LOOKUP: Rule = Rule::deny(
    "broken-image-lookup",
    "`imageLookup.format` does not render, or not to a regular expression.",
);
const UNLISTED: Rule =
    Rule::deny("unlisted-image", "An image's name, uuid or lookup matches nothing in the catalogue.");
const CASE_DIFFERS: Rule = Rule::warn(
    "image-case-differs",
    "An image's name, uuid or lookup matches the catalogue only if case is ignored.",
);

const IMAGE_NAMES: Setting = Setting {
    name: "imageNames",
    about: "The names of the images in Prism Central. Empty turns the check of names and lookups off.",
    value: SettingType::TextList { format: TextFormat::NOT_EMPTY },
};
const IMAGE_UUIDS: Setting = Setting {
    name: "imageUUIDs",
    about: "Their uuids. Empty turns the check of uuids off.",
    value: SettingType::TextList { format: TextFormat::NOT_EMPTY },
};

/// What the stock templates and the provider's defaulting webhook put where no image was given.
const STAND_INS: [&str; 4] = ["placeholder-image", "PLACEHOLDER", "00000000-0000-0000-0000-000000000000", ""];

const FAILS: &str = "so the machine would fail for good";

fn check(review: &Review<'_>) {
    let object = review.object();
    let spec = object.at(if object.is(&MACHINE) { "spec" } else { "spec.template.spec" });
    // A machine with a provider ID already has its VM, and its image is not looked up again.
    if review.is_or_was(|machine| machine.is(&MACHINE) && !machine.at("spec.providerID").text().is_empty()) {
        return;
    }
    let fields = ["image", "imageLookup", "dataDisks"].map(|key| spec.key(key).path());
    if review.keeps(&fields.each_ref().map(String::as_str)) {
        return;
    }
    let (image, lookup) = (spec.key("image"), spec.key("imageLookup"));
    match (image.is_set(), lookup.is_set()) {
        (true, false) => check_image(review, image),
        (false, true) => lookup::check(review, lookup),
        (both, _) => {
            let problem = if both {
                "image and imageLookup are both set"
            } else {
                "neither image nor imageLookup is set"
            };
            review.report(INVALID_REFERENCE.fault(image, problem, "Give exactly one of them."));
        }
    }
    for source in
        spec.key("dataDisks").items().map(|disk| disk.key("dataSource")).filter(|source| source.is_set())
    {
        let uuid = source.key("uuid");
        if uuid.text().is_empty() {
            let problem = format!("a data source is found by uuid alone and this has none, {FAILS}");
            let fault = INVALID_REFERENCE.fault(uuid, problem, "Use type uuid, and give the image's uuid.");
            review.report(fault.distinguished_by(source.key("name").text()));
        } else {
            report_malformed_uuid(review, uuid);
        }
    }
}

fn check_image(review: &Review<'_>, image: Field<'_>) {
    let (value, catalogue) = match image.key("type").text() {
        "name" => (image.key("name"), &IMAGE_NAMES),
        "uuid" => (image.key("uuid"), &IMAGE_UUIDS),
        other => {
            let problem = format!("the type is {}, {FAILS}", quoted(other));
            return review.report(INVALID_REFERENCE.fault(
                image.key("type"),
                problem,
                "Make it name or uuid.",
            ));
        }
    };
    if !value.is_set() {
        let problem = format!("the type says to use this field, which is missing, {FAILS}");
        return review.report(INVALID_REFERENCE.fault(value, problem, "Set it, or change the type."));
    }
    let is_by_uuid = catalogue.name == IMAGE_UUIDS.name;
    if report_stand_in(review, value) || is_by_uuid && report_malformed_uuid(review, value) {
        return;
    }
    let (wanted, listed) = (value.text(), review.settings().list(catalogue));
    if listed.contains(&wanted) {
        return;
    }
    let Some(closest) = nearest(wanted, listed.iter().copied()) else { return };
    let (shown, setting) = (quoted(wanted), catalogue.name);
    let fault = match listed.iter().find(|listed| listed.eq_ignore_ascii_case(wanted)) {
        Some(listed) => {
            let problem =
                format!("{shown} is in {setting} only as {}, and Prism may not find it", quoted(listed));
            CASE_DIFFERS.fault(value, problem, "Spell it as listed.")
        }
        None => UNLISTED.fault(
            value,
            format!(
                "{shown} is not in the policy's {setting}; a machine whose image is not found fails for good"
            ),
            format!("The nearest is {}. If the image is new, add it there.", quoted(closest)),
        ),
    };
    review.report(fault.distinguished_by(wanted));
}

/// Reports the value if it is a placeholder, and returns true in that case.
fn report_stand_in(review: &Review<'_>, value: Field<'_>) -> bool {
    if !STAND_INS.contains(&value.text()) {
        return false;
    }
    let (object, problem) =
        (review.object(), format!("{} is a stand-in and names no image", quoted(value.text())));
    // A ClusterClass might patch this template, which cannot be seen from the template itself.
    review.report(if object.is(&MACHINE) || object.label(TOPOLOGY_OWNED_LABEL).is_some() {
        PLACEHOLDER.fault(
            value,
            format!("{problem}, {FAILS}"),
            "Set the image, or the variable that it comes from.",
        )
    } else {
        PLACEHOLDER_IN_TEMPLATE
            .fault(value, problem, "Set the image, unless a ClusterClass patches this template.")
            .caused_by(Cause::StandIn)
    });
    true
}

/// Reports the uuid if it is malformed, and returns true in that case.
fn report_malformed_uuid(review: &Review<'_>, uuid: Field<'_>) -> bool {
    let text = uuid.text();
    let fits = |(index, byte): (usize, u8)| {
        if [8, 13, 18, 23].contains(&index) { byte == b'-' } else { byte.is_ascii_hexdigit() }
    };
    if text.len() == 36 && text.bytes().enumerate().all(fits) {
        return false;
    }
    let problem = format!("{} is not a uuid, {FAILS}", quoted(text));
    let fault = INVALID_REFERENCE.fault(uuid, problem, "Copy the uuid from Prism Central.");
    review.report(fault.distinguished_by(text));
    true
}
