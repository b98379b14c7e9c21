//! Checks that an OperatingSystemProfile renders for every machine that may use it.

mod indentation;
mod osm;
mod permissions;
mod report;
mod section;
mod version;

use gotemplate::Checker;
use kit::{Policy, Review, Rule, Setting, SettingType, TextFormat, Watch};
use shapes::kubermatic::{CUSTOM_PROFILE, PROFILE};

use crate::osm::Release;
use crate::report::Reporter;
use crate::section::Section;

pub static POLICY: Policy = Policy {
    name: "osp-renderable",
    summary: "Refuses operating system profiles whose templates operating-system-manager cannot render.",
    watches: || vec![Watch::writes(&[PROFILE, CUSTOM_PROFILE])],
    rules: &[
        TEMPLATE_SYNTAX,
        TEMPLATE_FAILS,
        SECOND_PARSE,
        MISSING_INLINE,
        UNGUARDED_POINTER,
        templating::MAY_FAIL,
        templating::TOO_COMPLEX,
        VERSION_UNCHANGED,
        OCTAL_PERMISSIONS,
        INVALID_MODE,
        BAD_INDENTATION,
    ],
    settings: &[OSM_VERSION],
    auditable: true,
    check,
    ..Policy::BASE
};

const TEMPLATE_SYNTAX: Rule =
    Rule::deny("template-syntax", "A file or sub-template does not parse as a Go template.");
const TEMPLATE_FAILS: Rule = Rule::deny(
    "template-fails",
    "A file or sub-template parses, but cannot be rendered for some machine that the OperatingSystemProfile supports.",
);
const SECOND_PARSE: Rule = Rule::deny(
    "second-parse",
    "What a sub-template prints fails when the controller treats it as a template again.",
);
const MISSING_INLINE: Rule = Rule::deny("missing-inline", "A file has no `content.inline`.");
const UNGUARDED_POINTER: Rule = Rule::warn(
    "unguarded-pointer",
    "A template uses a field that is nil for some machines, without testing it first.",
);
const VERSION_UNCHANGED: Rule = Rule::warn(
    "version-unchanged",
    "A CustomOperatingSystemProfile's spec is edited without a new `spec.version`.",
);
const OCTAL_PERMISSIONS: Rule =
    Rule::warn("octal-permissions", "A file's `permissions` look like a number that YAML read as octal.");
const INVALID_MODE: Rule = Rule::deny(
    "invalid-ignition-mode",
    "A file of an Ignition OperatingSystemProfile has `permissions` below 0 or above 4095.",
);
const BAD_INDENTATION: Rule = Rule::deny(
    "bad-ignition-indentation",
    "A file or unit of an Ignition OperatingSystemProfile begins with a tab, or with more indentation than a later line.",
);

const OSM_VERSION: Setting = Setting {
    name: "osmVersion",
    about: "The release of operating-system-manager whose fields and functions templates may use.",
    value: SettingType::Text {
        default: "v1.11.3",
        format: TextFormat {
            description: "a release from v1.0.0 on, such as v1.8.1",
            pattern: "^v?[1-9][0-9]{0,2}\\.[0-9]{1,3}\\.[0-9]{1,3}$",
            accepts: |text| Release::parse(text).is_some(),
        },
    },
};

fn check(review: &Review<'_>) {
    let Some(release) = Release::parse(review.settings().text(&OSM_VERSION)) else { return };
    let spec = review.object().key("spec");
    let listed = spec.key("supportedCloudProviders").items();
    let mut providers: Vec<_> = listed.map(|provider| provider.key("name").text()).collect();
    providers.sort_unstable();
    providers.dedup();

    let data = osm::data(release, spec.key("osName").text(), &providers);
    let mut checker = Checker::new(release.dialect(), data);
    let mut reporter = Reporter::new(review);
    let is_ignition = spec.key("provisioningUtility").text() == "ignition";
    for name in ["bootstrapConfig", "provisioningConfig"] {
        Section::read(name, spec.key(name), is_ignition).check(review, &mut checker, &mut reporter);
    }
    version::check(review);
}
