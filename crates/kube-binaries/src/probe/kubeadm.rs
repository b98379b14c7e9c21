//! Which of its own gates kubeadm refuses.

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::build::{Build, KUBEADM};
use crate::help::Names;
use crate::process::output;

pub fn unknown(build: &Build, names: &Names) -> Result<Names> {
    let fault = Regex::new(r"unrecognized feature-gate key: (\w+)")?;
    let mut rest = names.clone();
    loop {
        let gates: Vec<String> = rest.iter().map(|name| format!("{name}=true")).collect();
        let mut arguments = ["config", "images", "list"].map(String::from).to_vec();
        // Without a version it would ask the internet for one.
        arguments.push(format!("--kubernetes-version=v{}", build.version));
        arguments.push(format!("--feature-gates={}", gates.join(",")));
        let text = output(build, KUBEADM, &arguments)?;
        if !fault.captures(&text).is_some_and(|found| rest.remove(&found[1])) {
            ensure!(text.contains("/kube-apiserver:"), "kubeadm {} lists no images:\n{text}", build.version);
            return Ok(names - &rest);
        }
    }
}
