//! Which policies judge, and with what settings: `--policy` and `--settings`.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use kit::json::{Document, Json};
use kit::text::{nearest, quoted};
use kit::{CONTROLLER_ACCOUNTS, GUARDED_ACCOUNTS, Operation, Policy, Setting, Settings, Watch};

use super::catalogue::{Scope, all_policies, scoped_policies};
use crate::input::problem::FileName;
use crate::input::read_file;
use crate::input::yaml::{self, Error, Member, Node, ParsedNode, Reader, Value};

/// Names the chart's other keys. They say how and where policies are installed, which changes no finding.
const CHART_SCHEMA: &str = include_str!("../../../../artifacts/chart/values.schema.json");
const ACCOUNT_LISTS: [&Setting; 2] = [&GUARDED_ACCOUNTS, &CONTROLLER_ACCOUNTS];

pub struct Configured {
    pub policy: &'static Policy,
    pub scope: Scope,
    /// The policy's watches, computed once.
    watches: Vec<Watch>,
    is_enabled: bool,
    settings: Option<Document>,
    /// The chart's lists of accounts for all policies. They change no finding of `check`, which is never a controller.
    pub shared_accounts: Vec<(&'static Setting, Vec<String>)>,
}

impl Configured {
    pub fn judges(&self, operation: Operation, group: &str, kind: &str) -> bool {
        self.watches.iter().any(|watch| watch.covers(operation, group, kind))
    }

    pub fn settings(&self) -> Settings<'_> {
        self.settings.as_ref().map_or(Settings::DEFAULT, |settings| Settings(settings.root()))
    }
}

/// A policy that is named runs even if the settings switch it off.
pub fn select(names: &[String], values_file: Option<&Path>) -> Result<Vec<Configured>> {
    let known = || all_policies().map(|policy| policy.name);
    if let Some(name) = names.iter().find(|name| !known().any(|known| known == *name)) {
        bail!(unknown("policy", name, known()));
    }
    let mut policies: Vec<_> = scoped_policies()
        .map(|(policy, scope)| Configured {
            policy,
            scope,
            watches: (policy.watches)(),
            is_enabled: true,
            settings: None,
            shared_accounts: Vec::new(),
        })
        .collect();
    if let Some(path) = values_file {
        let name = FileName::of(path);
        let text = read_file(path).with_context(|| name.to_string())?;
        configure(&text, &mut policies)
            .map_err(|error| anyhow!("{name}:{}: {}", error.line, error.message))?;
    }
    if names.is_empty() {
        policies.retain(|configured| configured.is_enabled);
        ensure!(policies.iter().any(|it| it.scope != Scope::Restore), "the settings switch every policy off");
    } else {
        policies.retain(|configured| names.iter().any(|name| name == configured.policy.name));
    }
    Ok(policies)
}

pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    format!(
        "unknown {what} {} (did you mean \"{}\"?)",
        quoted(name),
        nearest(name, known).unwrap_or_default()
    )
}

fn configure(text: &str, policies: &mut [Configured]) -> Result<(), Error> {
    let mut documents = Vec::new();
    let mut reader = Reader::new(text);
    for chunk in yaml::chunks(text) {
        reader.read(chunk, &mut |part| {
            if let ParsedNode::Document(root) = part {
                documents.push(root);
            }
        })?;
    }
    let schema = Document::parse(CHART_SCHEMA).expect("the chart's schema is JSON");
    let schema = schema.root();
    for values in &documents {
        for member in members(values, "the settings file")? {
            match &*member.key {
                "policies" => members(&member.node, "`policies`")?
                    .iter()
                    .try_for_each(|it| configure_one(it, schema, policies))?,
                key if let Some(setting) = ACCOUNT_LISTS.into_iter().find(|it| it.name == key) => {
                    let accounts = Document::parse(member.node.to_json()).expect("serde_json writes JSON");
                    let problems = setting.check(accounts.root());
                    if !problems.is_empty() {
                        return Err(Error::at(member.key_span, problems.join("; ")));
                    }
                    let accounts = || accounts.root().items().filter_map(|it| Some(it.as_str()?.to_owned()));
                    let guards =
                        policies.iter_mut().filter(|it| it.policy.deleters.guarded_accounts().is_some());
                    guards.for_each(|it| it.shared_accounts.push((setting, accounts().collect())));
                }
                key if all_policies().any(|policy| policy.name == key) => {
                    return Err(Error::at(member.key_span, format!("{key} belongs under `policies`")));
                }
                _ => tolerate(member, schema)?,
            }
        }
    }
    Ok(())
}

fn configure_one(entry: &Member<'_>, schema: Json<'_>, policies: &mut [Configured]) -> Result<(), Error> {
    let name = &*entry.key;
    let Some(configured) = policies.iter_mut().find(|it| it.policy.name == name) else {
        return Err(Error::at(entry.key_span, unknown("policy", name, all_policies().map(|it| it.name))));
    };
    for member in members(&entry.node, name)? {
        let refused = |message: &str| Error::at(member.key_span, format!("{name}: {message}"));
        match (&*member.key, &member.node.value) {
            ("enabled", Value::Bool(is_enabled)) => configured.is_enabled = *is_enabled,
            ("enabled", Value::Null) => {}
            ("enabled", _) => return Err(refused("enabled must be true or false")),
            ("settings", _) => {
                let settings = Document::parse(member.node.to_json()).expect("serde_json writes JSON");
                Settings(settings.root()).validate(configured.policy).map_err(|message| refused(&message))?;
                configured.settings = Some(settings);
            }
            (key, _)
                if key == "severity"
                    || configured.policy.all_settings().iter().any(|setting| setting.name == key) =>
            {
                return Err(refused(&format!("{key} belongs under `settings`")));
            }
            _ => tolerate(member, schema.at("properties.policies.properties").get(name))?,
        }
    }
    Ok(())
}

fn tolerate(member: &Member<'_>, schema: Json<'_>) -> Result<(), Error> {
    let known = schema.get("properties");
    match known.get(&member.key).exists() {
        true => Ok(()),
        false => {
            Err(Error::at(member.key_span, unknown("key", &member.key, known.members().map(|(key, _)| key))))
        }
    }
}

fn members<'n, 'a>(node: &'n Node<'a>, what: &str) -> Result<&'n [Member<'a>], Error> {
    match node.value {
        Value::Map(_) | Value::Null => Ok(node.members()),
        _ => Err(Error::at(node.span, format!("{what} must be a map"))),
    }
}
