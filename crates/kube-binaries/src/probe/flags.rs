//! Which flags a component refuses.

use anyhow::{Context, Result};
use regex_lite::Regex;

use super::MADE_UP;
use crate::build::Build;
use crate::help::Names;
use crate::process::output;

/// Flags are parsed in order up to the first fault, so each run goes on from there. The made-up flag at the end keeps
/// the component from starting.
pub fn unknown(build: &Build, component: &str, names: &Names) -> Result<Names> {
    let fault =
        Regex::new(r#"unknown flag: --([\w.-]+)|invalid argument \S+ for \\?"(?:-\w, )?--([\w.-]+)"#)?;
    let all: Vec<&str> = names.iter().map(String::as_str).chain([MADE_UP]).collect();
    let mut rest = &all[..];
    let mut unknown = Names::new();
    while rest.len() > 1 {
        // Zero is a number, a duration, a boolean and a string.
        let arguments: Vec<String> = rest.iter().map(|name| format!("--{name}=0")).collect();
        let text = output(build, component, &arguments)?;
        let strange = || format!("{component} {} names none of the flags:\n{text}", build.version);
        let found = fault.captures(&text).with_context(strange)?;
        let name = found.get(1).or(found.get(2)).with_context(strange)?.as_str().replace('_', "-");
        let position = rest.iter().position(|asked| *asked == name).with_context(strange)?;
        if found.get(1).is_some() && name != MADE_UP {
            unknown.insert(name);
        }
        rest = &rest[position + 1..];
    }
    Ok(unknown)
}
