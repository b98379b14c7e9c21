//! What `bulkhead doctor` found, as text or JSON.

use kit::text::{printable, shown};
use serde::Serialize;

use super::fault::Fault;
use super::installed::Installed;
use super::text;
use crate::args::DoctorFormat;
use crate::problem::{MAX_TEXT, counted};
use crate::report::Outcome;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub policies: Vec<Health>,
    faults: Vec<Found>,
    pub unguarded_accounts: Vec<Unguarded>,
    pub own_unguarded_account: Option<Unguarded>,
    pub notes: Vec<String>,
    pub errors: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Health {
    name: String,
    policy: String,
    engine: &'static str,
    mode: String,
    webhook: bool,
    failure_policy: Option<String>,
    pub access: State,
    pub versions: State,
    pub probe: State,
    pub first_probe_milliseconds: Option<u128>,
    pub probe_milliseconds: Option<u128>,
    pub module_version: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Ok,
    Failing,
    Unknown,
}

/// One fault, with every policy that has it.
#[derive(Serialize)]
struct Found {
    id: &'static str,
    policies: Vec<String>,
    problem: String,
    remedy: &'static str,
}

#[derive(Serialize)]
pub struct Unguarded {
    pub account: String,
    pub policies: Vec<String>,
}

impl Health {
    pub fn of(installed: &Installed) -> Self {
        Self {
            name: installed.name.clone(),
            policy: installed.policy.clone(),
            engine: installed.engine,
            mode: installed.mode.clone(),
            webhook: installed.webhook.is_some(),
            failure_policy: installed.webhook.as_ref().map(|it| text(&it["failurePolicy"]).to_owned()),
            access: State::Unknown,
            versions: State::Unknown,
            probe: State::Unknown,
            first_probe_milliseconds: None,
            probe_milliseconds: None,
            module_version: None,
        }
    }

    fn cells(&self) -> [String; 6] {
        let word = |state, ok: &str, failing: &str| match state {
            State::Ok => ok.to_owned(),
            State::Failing => failing.to_owned(),
            State::Unknown => "-".to_owned(),
        };
        let [time, first] =
            [self.probe_milliseconds, self.first_probe_milliseconds].map(Option::unwrap_or_default);
        [
            shown(&self.name).into_owned(),
            match self.failure_policy.as_deref() {
                None => "MISSING",
                Some("Ignore") => "fails open",
                Some(_) => "fails closed",
            }
            .to_owned(),
            shown(&self.mode).into_owned(),
            word(self.access, "ok", "FAILING"),
            word(self.versions, "known", "UNKNOWN"),
            word(self.probe, &format!("{time} ms, at first {first}"), "NO ANSWER"),
        ]
    }
}

impl Report {
    pub fn add(&mut self, fault: Fault, of: Option<&Installed>) {
        let (id, problem, remedy) = fault.describe();
        let name = of.map(|installed| installed.name.clone());
        match self.faults.iter_mut().find(|found| found.problem == problem) {
            Some(found) => found.policies.extend(name),
            None => self.faults.push(Found { id, policies: Vec::from_iter(name), problem, remedy }),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match (self.errors.is_empty(), self.faults.is_empty()) {
            (false, _) => Outcome::CouldNotCheck,
            (true, false) => Outcome::Failed,
            (true, true) => Outcome::Passed,
        }
    }

    pub fn render(&self, format: DoctorFormat) -> String {
        match format {
            DoctorFormat::Json => {
                serde_json::to_string_pretty(self).expect("the report is plain data") + "\n"
            }
            DoctorFormat::Text => {
                self.paragraphs().iter().map(|lines| as_paragraph(lines)).collect::<Vec<_>>().join("\n")
            }
        }
    }

    fn paragraphs(&self) -> Vec<Vec<String>> {
        let mut paragraphs = vec![self.table()];
        for Found { id, policies, problem, remedy } in &self.faults {
            let is_everywhere = policies.len() > 1 && policies.len() == self.policies.len();
            let affected = if is_everywhere { "every policy".to_owned() } else { policies.join(", ") };
            let affected = (!affected.is_empty()).then(|| format!("  in: {affected}"));
            let lines =
                [Some(format!("fault[{id}]: {problem}")), affected, Some(format!("  help: {remedy}"))];
            paragraphs.push(lines.into_iter().flatten().collect());
        }
        let own = self.own_unguarded_account.iter().map(|it| (it, "this command's own account"));
        let accounts = self.unguarded_accounts.iter().map(|it| (it, "the account")).chain(own);
        let mut warnings = Vec::from_iter(accounts.map(|(Unguarded { account, policies }, whose)| {
            format!("warning: from a pod, deletions by {whose} {account} pass {}", policies.join(", "))
        }));
        let help = "  help: Add those that act for people to `guardedAccounts`.";
        warnings.extend((!warnings.is_empty()).then(|| help.to_owned()));
        paragraphs.extend([warnings, self.notes.iter().map(|note| format!("note: {note}")).collect()]);
        if self.errors.is_empty() {
            let answering = self.policies.iter().filter(|it| matches!(it.probe, State::Ok)).count();
            let faults = counted(self.faults.len(), "fault");
            paragraphs.push(vec![format!("{answering} of {} answer; {faults}", self.policies.len())]);
        }
        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs
    }

    fn table(&self) -> Vec<String> {
        let titles = ["POLICY", "WEBHOOK", "MODE", "LOOK-UPS", "VERSIONS", "PROBE"].map(str::to_owned);
        let titles = (!self.policies.is_empty()).then_some(titles);
        let rows: Vec<_> = titles.into_iter().chain(self.policies.iter().map(Health::cells)).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or_default() + 2;
        let line = |row: &[String; 6]| {
            String::from_iter(
                row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}", width(column))),
            )
        };
        rows.iter().map(line).collect()
    }
}

/// Names and reasons come from the cluster, and must stay text.
fn as_paragraph(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [printable(line.trim_end(), 4 * MAX_TEXT), "\n".into()]).collect()
}
