//! Fills an ApplicationSet's parameters into its template, in either of its two languages.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gotemplate::exact::{self, Datum};
use gotemplate::limits::Budget;
use gotemplate::{Dialect, sprig, syntax};
use serde_json::{Map, Value};

const DIALECT: Dialect =
    Dialect { go_minor_version: 26, functions: &[sprig::ADDED_IN_3_3, sprig::FUNCTIONS] };
const STEPS: usize = 1_000_000;

/// The parameters that a generator yields for one Application, in the form that Go templates get.
#[derive(Clone, Default)]
pub struct Parameters {
    pub values: Map<String, Value>,
    /// The name of a generator that bulkhead cannot run, which may set any other parameter.
    pub unknown_generator: Option<String>,
    /// Identifies this Application within its ApplicationSet, even when the parameters' values change.
    pub identity: String,
}

pub struct Filler<'p> {
    parameters: &'p Parameters,
    /// This is `None` unless the ApplicationSet uses Go templates.
    data: Option<Datum>,
    /// Whether a template action could not be evaluated, and was replaced by a variable.
    pub has_guessed: bool,
}

impl<'p> Filler<'p> {
    pub fn new(parameters: &'p Parameters, is_go: bool) -> Self {
        let members = || parameters.values.iter().map(|(key, value)| (key.as_str(), datum(value)));
        let data = match parameters.unknown_generator {
            _ if !is_go => None,
            Some(_) => Some(Datum::open_map(members())),
            None => Some(Datum::map(members())),
        };
        Self { parameters, data, has_guessed: false }
    }

    pub fn fill(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = self.text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.fill(item)),
            Value::Object(members) => {
                for (key, mut member) in std::mem::take(members) {
                    self.fill(&mut member);
                    members.insert(self.text(&key), member);
                }
            }
            _ => {}
        }
    }

    pub fn text(&mut self, template: &str) -> String {
        if let Some(data) = &self.data
            && template.contains("{{")
            && let Some(text) = run(template, data)
        {
            return text;
        }
        let mut parts = template.split("{{");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let Some((action, rest)) = part.split_once("}}") else {
                text.extend(["{{", part]);
                continue;
            };
            let known = match &self.data {
                Some(data) => run(&format!("{{{{{action}}}}}"), data),
                // Argo CD leaves a tag that names no parameter as it is.
                None => self.parameters.get(action.trim()).or_else(|| {
                    self.parameters.unknown_generator.is_none().then(|| format!("{{{{{action}}}}}"))
                }),
            };
            self.has_guessed |= known.is_none();
            text.extend([&known.unwrap_or_else(|| self.variable_for(action)), rest]);
        }
        text
    }

    /// The identity keeps apart the Applications whose names are not known.
    fn variable_for(&self, action: &str) -> String {
        let mut words = action.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        let word = words.rfind(|it| it.starts_with(|it: char| it.is_ascii_alphabetic())).unwrap_or("value");
        match &self.parameters.identity {
            identity if identity.is_empty() => format!("${{{word}}}"),
            identity => format!(
                "${{{word}_{:08x}}}",
                BuildHasherDefault::<DefaultHasher>::new().hash_one(identity) as u32
            ),
        }
    }
}

impl Parameters {
    /// Finds a parameter by the flat name that it has without Go's templates, such as `path.basename` or `path[1]`.
    pub fn get(&self, name: &str) -> Option<String> {
        let name = name.replace('[', ".segments.").replace(']', "");
        let nested = || {
            let mut keys = name.split('.');
            let first = self.values.get(keys.next()?)?;
            keys.try_fold(first, |value, key| {
                value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?))
            })
        };
        match self.values.get(&name).or_else(nested)? {
            Value::String(text) => Some(text.clone()),
            Value::Object(path) => Some(path.get("path")?.as_str()?.to_owned()),
            Value::Array(_) => None,
            other => Some(other.to_string()),
        }
    }
}

fn run(template: &str, data: &Datum) -> Option<String> {
    // Argo CD adds `toYaml`, and JSON is YAML too.
    let (template, budget) = (template.replace("toYaml", "toJson"), &mut Budget::of(STEPS));
    exact::render(&syntax::parse("", &template, DIALECT, budget).ok()?, data, budget).ok()?.text
}

fn datum(value: &Value) -> Datum {
    match value {
        Value::Null => Datum::Null,
        Value::Bool(flag) => Datum::Bool(*flag),
        Value::Number(number) => number.as_f64().map_or(Datum::Unknown, Datum::Float),
        Value::String(text) => Datum::text(text),
        Value::Array(items) => Datum::list(items.iter().map(datum).collect()),
        Value::Object(members) => Datum::map(members.iter().map(|(key, value)| (key.as_str(), datum(value)))),
    }
}
