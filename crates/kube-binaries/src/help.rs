//! The names that a build's help lists. It hides some that still work, so it only gives candidates.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::build::{API_SERVER, Build, COMPONENTS, KUBEADM};
use crate::process::output;

pub type Names = BTreeSet<String>;

pub struct Help {
    pub build: &'static Build,
    /// By component.
    pub flags: BTreeMap<&'static str, Names>,
    /// Those of all components together.
    pub gates: Names,
    pub kubeadm_gates: Names,
    pub plugins: Names,
}

impl Help {
    pub fn of(build: &'static Build) -> Result<Self> {
        let flag = Regex::new(r"^ {2,6}(?:-\w, )?--([\w.-]+)")?;
        let gate = Regex::new(r"^ +(?:kube:)?(\w+)=true\|false \(")?;
        let plugin_list = Regex::new(
            r"^ +--enable-admission-plugins .*Comma-delimited list of admission plugins: ([\w, ]+)",
        )?;
        let (mut flags, mut gates, mut plugins) = (BTreeMap::new(), Names::new(), Names::new());
        for component in COMPONENTS {
            let text = output(build, component, &["--help".into()])?;
            let names: Names = captured(&flag, &text).map(|name| name.replace('_', "-")).collect();
            ensure!(!names.is_empty(), "{component} {} lists no flags:\n{text}", build.version);
            flags.insert(component, names);
            gates.extend(captured(&gate, &text).map(String::from));
            if component == API_SERVER {
                plugins.extend(
                    captured(&plugin_list, &text).flat_map(|list| list.split(", ")).map(String::from),
                );
            }
        }
        ensure!(!gates.is_empty() && !plugins.is_empty(), "{} lists no gates or no plugins", build.version);
        let text = output(build, KUBEADM, &["init".into(), "--help".into()])?;
        let kubeadm_gates = captured(&gate, &text).map(String::from).collect();
        Ok(Self { build, flags, gates, kubeadm_gates, plugins })
    }
}

fn captured<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(|line| Some(pattern.captures(line)?.get(1)?.as_str()))
}
