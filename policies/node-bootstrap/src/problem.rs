//! One reason for which a component cannot start, and the finding that tells of it.

use kit::{Cause, Fault, Rule};

use crate::MAY_NOT_START;
use crate::config::Component;

#[derive(Clone)]
pub struct Problem {
    pub rule: &'static Rule,
    pub component: Component,
    /// The path of the list of settings within the configuration.
    pub section: &'static str,
    /// The path of the setting within the configuration.
    pub path: String,
    /// The flag, gate, plugin, label or file at fault.
    pub name: String,
    /// A clause about the component, such as `it has no flag "x" from 1.33`.
    pub reason: String,
    /// The start of a sentence that goes on with the place, such as `Remove it from`.
    pub fix: String,
    /// A clause that says why the component may start after all.
    pub doubt: Option<&'static str>,
}

/// Where the settings are, as seen from the object that is written.
pub struct Setting<'s> {
    /// The object that holds them. It is empty if they are in the object being written.
    pub holder: &'s str,
    /// Whose machines they are, as in ` of MachineDeployment a/b`. It is empty if they are the written object's.
    pub machines: &'s str,
    pub version: &'s str,
}

impl Problem {
    /// Any change of version makes an old fault new, and so does a change in where the settings come from.
    pub fn fault(
        &self,
        path: impl Into<String>,
        Setting { holder, machines, version }: &Setting<'_>,
    ) -> Fault {
        let Self { rule, component, section, name, reason, fix, doubt, .. } = self;
        let at_version =
            if version.is_empty() { String::new() } else { [" at ", &kit::text::shown(version)].concat() };
        let is_sure = doubt.is_none() && rule.severity == kit::Severity::Deny;
        let outcome = if is_sure { "cannot" } else { "may not" };
        let problem =
            format!("{}{machines} {outcome} start{at_version}, because {reason}", component.title());
        let place = if holder.is_empty() { String::new() } else { [" in ", holder].concat() };
        let remedy = format!("{fix} {section}{place}.");
        let fault = match doubt {
            Some(doubt) if rule.severity == kit::Severity::Deny => {
                MAY_NOT_START.fault(path, problem, format!("{remedy} This is only a warning, since {doubt}."))
            }
            _ => rule.fault(path, problem, remedy),
        };
        fault
            .identified_by(
                [rule.id, section, name, holder, machines, version.trim_start_matches('v')].join(" "),
            )
            .within("")
            .caused_by(Cause::Structure)
    }
}
