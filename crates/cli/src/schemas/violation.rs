//! One way in which an object departs from its schema.

use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use kit::text::{first_few, shown};
use kit::{push_key, without_indices};
use serde_json::Value;

const VALUES_NAMED: usize = 8;

pub struct Violation {
    pub sort: Sort,
    /// These lead to the field, even to one that is missing.
    pub steps: Vec<Step>,
    /// A clause about "this field". It never quotes the value, which may be a secret.
    pub problem: String,
    /// A clause that says why the API server may accept it after all.
    pub doubt: Option<&'static str>,
    /// Whether the value is an empty text, list or map, or 0.
    pub is_empty: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sort {
    Unknown,
    Missing,
    Invalid,
}

#[derive(Clone)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl Violation {
    pub(super) fn new(sort: Sort, steps: Vec<Step>, problem: impl Into<String>) -> Self {
        Self { sort, steps, problem: problem.into(), doubt: None, is_empty: false }
    }

    pub fn path(&self) -> String {
        let mut path = String::new();
        for step in &self.steps {
            match step {
                Step::Key(key) => push_key(&mut path, key),
                Step::Index(index) => path += &format!("[{index}]"),
            }
        }
        path
    }

    pub fn keys(&self) -> Vec<&str> {
        self.steps
            .iter()
            .filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None })
            .collect()
    }

    /// This is equal for one fault in two revisions, though its place in a list may change.
    pub fn identity(&self) -> (String, String) {
        (without_indices(&self.path()), self.problem.clone())
    }
}

/// Words an error about a value.
pub(super) fn problem_of(kind: &Kind, value: &Value) -> Option<String> {
    let demand = match kind {
        Kind::Type { kind: TypeKind::Single(wanted) } => return Some(mistyped([*wanted].into_iter(), value)),
        Kind::Type { kind: TypeKind::Multiple(wanted) } => return Some(mistyped(wanted.iter(), value)),
        Kind::Enum { options } => {
            let options = options.as_array()?.iter().map(|it| shown(&it.to_string()).into_owned());
            format!("be one of {}", first_few(options, VALUES_NAMED))
        }
        Kind::MinItems { limit: 1 } | Kind::MinLength { limit: 1 } | Kind::MinProperties { limit: 1 } => {
            "not be empty".to_owned()
        }
        Kind::MinItems { limit } | Kind::MinProperties { limit } => format!("have at least {limit} entries"),
        Kind::MaxItems { limit } | Kind::MaxProperties { limit } => {
            format!("have no more entries than {limit}")
        }
        Kind::MinLength { limit } => format!("have at least {limit} characters"),
        Kind::MaxLength { limit } => format!("have no more characters than {limit}"),
        Kind::Minimum { limit } => format!("be at least {limit}"),
        Kind::Maximum { limit } => format!("be at most {limit}"),
        Kind::ExclusiveMinimum { limit } => format!("be more than {limit}"),
        Kind::ExclusiveMaximum { limit } => format!("be less than {limit}"),
        _ => return None,
    };
    Some(format!("this field must {demand}"))
}

fn mistyped(wanted: impl Iterator<Item = jsonschema::JsonType>, value: &Value) -> String {
    use jsonschema::JsonType as Type;
    let name = |sort| match sort {
        Type::Array => "a list",
        Type::Boolean => "a boolean",
        Type::Integer => "an integer",
        Type::Null => "null",
        Type::Number => "a number",
        Type::Object => "a map",
        Type::String => "a string",
    };
    format!(
        "this field must be {}, but is {}",
        Vec::from_iter(wanted.map(name)).join(" or "),
        name(Type::from(value))
    )
}
