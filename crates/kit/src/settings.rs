//! Settings: declared by a policy, checked once at load, and read in place on each request.

use crate::field::describe;
use crate::json::{Json, Type};
use crate::text::{nearest, quoted};
use crate::{Policy, Rule, Severity};

pub struct Setting {
    pub name: &'static str,
    pub about: &'static str,
    pub value: SettingType,
}

pub enum SettingType {
    Flag {
        default: bool,
    },
    /// A whole number from zero to `max`.
    Count {
        default: u32,
        max: u32,
    },
    Text {
        default: &'static str,
        format: TextFormat,
    },
    /// Empty by default.
    TextList {
        format: TextFormat,
    },
}

/// What a text must look like. The chart has only `pattern`, so the two must agree.
pub struct TextFormat {
    /// Such as "a namespace name".
    pub description: &'static str,
    pub pattern: &'static str,
    pub accepts: fn(&str) -> bool,
}

impl TextFormat {
    pub const NOT_EMPTY: Self =
        Self { description: "text that is not empty", pattern: "[\\s\\S]", accepts: |text| !text.is_empty() };

    pub const NAMESPACE: Self = Self {
        description: "a namespace name",
        pattern: "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$",
        accepts: |text| {
            (1..64).contains(&text.len())
                && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
                && !text.starts_with('-')
                && !text.ends_with('-')
        },
    };

    fn check(&self, path: &str, value: Json<'_>) -> Option<String> {
        (!value.as_str().is_some_and(self.accepts)).then(|| refusal(path, self.description, value))
    }
}

pub const ALLOW_SKIP: Setting = Setting {
    name: "allowSkip",
    about: "Whether the annotation `bulkhead/skip`, with the policy's name or rule ids, is honoured.",
    value: SettingType::Flag { default: true },
};

pub const POLICY_MODE: Setting = Setting {
    name: "policyMode",
    about: "The mode that the policy is installed in, for the wording of its messages; the chart fills it in. \
            Without it, a denial is sent as a warning too.",
    value: SettingType::Text {
        default: "",
        format: TextFormat {
            description: "protect or monitor",
            pattern: "^(protect|monitor)?$",
            accepts: |text| matches!(text, "" | "protect" | "monitor"),
        },
    },
};

const SEVERITY: &str = "severity";

/// A policy's settings. A setting that is missing or `null` has its default.
#[derive(Clone, Copy)]
pub struct Settings<'a>(pub Json<'a>);

impl<'a> Settings<'a> {
    pub const DEFAULT: Settings<'static> = Settings(Json::MISSING);

    pub fn flag(self, setting: &Setting) -> bool {
        let default = matches!(setting.value, SettingType::Flag { default: true });
        self.0.get(setting.name).as_bool().unwrap_or(default)
    }

    pub fn count(self, setting: &Setting) -> u32 {
        whole_number(self.0.get(setting.name)).unwrap_or(match setting.value {
            SettingType::Count { default, .. } => default,
            _ => 0,
        })
    }

    pub fn text(self, setting: &Setting) -> &'a str {
        self.0.get(setting.name).as_str().unwrap_or(match setting.value {
            SettingType::Text { default, .. } => default,
            _ => "",
        })
    }

    pub fn list(self, setting: &Setting) -> Vec<&'a str> {
        self.0.get(setting.name).items().filter_map(Json::as_str).collect()
    }

    /// `None` if the rule is off.
    pub(crate) fn severity(self, rule: &Rule) -> Option<Severity> {
        parse_severity(self.0.get(SEVERITY).get(rule.id)).unwrap_or(Some(rule.severity))
    }

    /// Checks the settings, and reports all their errors at once.
    pub fn validate(self, policy: &Policy) -> Result<(), String> {
        let mut problems = Vec::from_iter(expect(Type::Map, "settings", self.0));
        let settings = policy.all_settings();
        let declared = || settings.iter();
        for (name, value) in self.0.members() {
            if name == SEVERITY {
                problems.extend(check_severities(policy, value));
            } else if let Some(setting) = declared().find(|setting| setting.name == name) {
                problems.extend(setting.check(value));
            } else {
                problems.push(unknown(
                    "setting",
                    name,
                    declared().map(|setting| setting.name).chain([SEVERITY]),
                ));
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(problems.join("; ")) }
    }
}

impl Setting {
    /// What its text, or each text of its list, must look like.
    pub fn format(&self) -> Option<&TextFormat> {
        match &self.value {
            SettingType::Flag { .. } | SettingType::Count { .. } => None,
            SettingType::Text { format, .. } | SettingType::TextList { format } => Some(format),
        }
    }

    /// Everything that is wrong with this value.
    pub fn check(&self, value: Json<'_>) -> Vec<String> {
        match &self.value {
            _ if value.is_null() => Vec::new(),
            SettingType::Flag { .. } => Vec::from_iter(expect(Type::Bool, self.name, value)),
            SettingType::Count { max, .. } => match whole_number(value) {
                Some(count) if count <= *max => Vec::new(),
                _ => vec![format!("{} must be a whole number from 0 to {max}", self.name)],
            },
            SettingType::Text { format, .. } => Vec::from_iter(format.check(self.name, value)),
            SettingType::TextList { format } => {
                let items = value.items().enumerate();
                let refused =
                    items.filter_map(|(index, item)| format.check(&format!("{}[{index}]", self.name), item));
                refused.chain(expect(Type::List, self.name, value)).collect()
            }
        }
    }
}

fn whole_number(value: Json<'_>) -> Option<u32> {
    value.as_i64()?.try_into().ok()
}

fn parse_severity(value: Json<'_>) -> Option<Option<Severity>> {
    match (value.as_str(), value.as_bool()) {
        (Some("deny"), _) => Some(Some(Severity::Deny)),
        (Some("warn"), _) => Some(Some(Severity::Warn)),
        // Helm and kubectl read an unquoted `off` as false.
        (Some("off"), _) | (_, Some(false)) => Some(None),
        _ => None,
    }
}

fn check_severities(policy: &Policy, severities: Json<'_>) -> Vec<String> {
    let ids = || policy.all_rules().map(|rule| rule.id);
    let check = |(id, value): (&str, Json<'_>)| {
        if !ids().any(|known| known == id) {
            return Some(unknown("rule", id, ids()));
        }
        let refused = !value.is_null() && parse_severity(value).is_none();
        refused.then(|| refusal(&format!("{SEVERITY}.{id}"), "deny, warn or off", value))
    };
    severities.members().filter_map(check).chain(expect(Type::Map, SEVERITY, severities)).collect()
}

fn expect(wanted: Type, path: &str, value: Json<'_>) -> Option<String> {
    (!value.is_null() && value.value_type() != wanted).then(|| refusal(path, describe(wanted), value))
}

fn refusal(path: &str, wanted: &str, value: Json<'_>) -> String {
    let found = value.as_str().map_or_else(|| describe(value.value_type()).to_owned(), quoted);
    format!("{path} must be {wanted}, not {found}")
}

fn unknown<'n>(what: &str, name: &str, known: impl Iterator<Item = &'n str>) -> String {
    format!(
        "unknown {what} {} (did you mean \"{}\"?)",
        quoted(name),
        nearest(name, known).unwrap_or_default()
    )
}
