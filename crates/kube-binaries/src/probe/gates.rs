//! Which feature gates are removed or locked.
//!
//! The table has one row for all components. So a gate counts only if the kubelet and the API server refuse it alike,
//! and no component's help lists it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::{Family, MADE_UP};
use crate::build::{API_SERVER, Build, KUBELET};
use crate::help::{Help, Names};
use crate::process::output;
use crate::table::{Key, Row, Table};

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Unknown,
    LockedTo(bool),
}

type Settings = BTreeMap<String, bool>;

pub fn rows(helps: &[Help], cited: &Table) -> Result<Table> {
    let family = Family { sort: "gate-removed", component: "*", listed: &|help| &help.gates };
    let mut locks = BTreeMap::new();
    let history = family.follow(helps, cited, |help, names| probe(help, names, &mut locks))?;
    let locks = locks.into_iter().map(|(name, row)| (Key::new("gate-locked", "*", &name), row));
    Ok(Table(family.removals(&history).chain(locks).collect()))
}

/// Returns the gates that the build does not know, and brings the locks up to date.
fn probe(help: &Help, names: &Names, locks: &mut BTreeMap<String, Row>) -> Result<Names> {
    let build = help.build;
    for component in [KUBELET, API_SERVER] {
        let refusal = first_refusal(build, component, &[(MADE_UP.into(), true)].into())?;
        ensure!(refusal.is_some(), "{component} {} did not check its gates", build.version);
    }
    locks.retain(|name, _| !help.gates.contains(name));
    let mut open = names - &help.gates;
    let mut unknown = Names::new();
    for value in [true, false] {
        // A known lock gets its own value, so that it costs no run until the gate goes.
        let value_of = |name| locks.get(name).and_then(|row| row.locked_to).unwrap_or(value);
        let mut settings: Settings = open.iter().map(|name| (name.clone(), value_of(name))).collect();
        while let Some((name, refusal)) = first_refusal(build, KUBELET, &settings)? {
            let alone: Settings = settings.remove_entry(&name).into_iter().collect();
            ensure!(
                !alone.is_empty(),
                "the kubelet of {} refuses {name}, which it was not given",
                build.version
            );
            open.remove(&name);
            if first_refusal(build, API_SERVER, &alone)? != Some((name.clone(), refusal)) {
                continue;
            }
            if let Refusal::LockedTo(value) = refusal {
                locks.insert(name, Row { locked_to: Some(value), ..Row::refused_by_binary(build.minor) });
            } else {
                unknown.insert(name);
            }
        }
    }
    Ok(unknown)
}

/// A component names only one gate. If it accepts them all, it stops because it has no kubeconfig or no etcd.
fn first_refusal(build: &Build, component: &str, settings: &Settings) -> Result<Option<(String, Refusal)>> {
    let gates: Vec<String> = settings.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let mut arguments =
        vec!["--cert-dir=certificates".into(), format!("--feature-gates={}", gates.join(","))];
    if component == KUBELET {
        arguments.extend(["--root-dir=root".into(), "--kubeconfig=missing".into()]);
    }
    let text = output(build, component, &arguments)?;
    if let Some(found) = Regex::new(r"unrecognized feature gate: (\w+)")?.captures(&text) {
        return Ok(Some((found[1].into(), Refusal::Unknown)));
    }
    let lock = Regex::new(r"cannot set feature gate (\w+) to \w+, feature is locked to (true|false)")?;
    Ok(lock.captures(&text).map(|found| (found[1].into(), Refusal::LockedTo(&found[2] == "true"))))
}
