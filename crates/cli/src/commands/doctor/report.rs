//! What `bulkhead doctor` found, as text or JSON.

use std::collections::BTreeSet;

use kit::probe::Cause;
use kit::text::{printable, shown};
use serde::Serialize;

use super::advice::Advice;
use super::fault::{InstallFault, Place, some_of};
use super::installed::Installed;
use super::probe::Answered;
use super::release::Release;
use super::server::Server;
use crate::commands::args::DoctorFormat;
use crate::input::problem::{MAX_TEXT, counted};
use crate::report::Outcome;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    policies: Vec<Health>,
    replicas: Vec<Replica>,
    faults: Vec<Found>,
    pub unguarded_accounts: Vec<Unguarded>,
    pub own_unguarded_account: Option<Unguarded>,
    /// This is `None` if `protected-cluster` is not installed, or the Clusters could not be counted.
    pub protection: Option<Advice>,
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
    /// Whether some deletions are refused while the server is down, although `failure_policy` is `Ignore`.
    fails_closed_in_part: bool,
    pub access: State,
    pub versions: State,
    pub probe: State,
    pub first_probe_milliseconds: Option<u128>,
    probe_milliseconds: Option<u128>,
    module_version: Option<String>,
}

#[derive(Serialize)]
struct Replica {
    namespace: String,
    pod: String,
    probe: State,
}

/// The variants are in the order in which one overrides another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Unknown,
    Ok,
    Failing,
}

/// One cause, with every policy and pod that it was seen in.
#[derive(Serialize)]
struct Found {
    id: &'static str,
    policies: BTreeSet<String>,
    pods: BTreeSet<String>,
    #[serde(skip)]
    subjects: BTreeSet<String>,
    problem: String,
    remedy: String,
}

#[derive(Serialize)]
pub struct Unguarded {
    pub account: String,
    pub policies: Vec<String>,
}

impl Health {
    fn of(installed: &Installed) -> Self {
        Self {
            name: installed.shown_name().to_owned(),
            policy: installed.policy.clone(),
            engine: installed.engine,
            mode: installed.mode.clone(),
            webhook: installed.webhook.is_some(),
            failure_policy: installed.webhook.as_ref().and_then(|it| it.failure_policy.clone()),
            fails_closed_in_part: installed.has_closed_twin(),
            access: State::Unknown,
            versions: State::Unknown,
            probe: State::Unknown,
            first_probe_milliseconds: None,
            probe_milliseconds: None,
            module_version: None,
        }
    }

    /// Keeps the worst of all answers.
    pub fn record(&mut self, answered: &Answered) {
        self.probe = self.probe.max(State::Ok);
        self.probe_milliseconds = self.probe_milliseconds.max(Some(answered.time.as_millis()));
        self.module_version = Some(answered.version.clone());
    }

    pub fn record_look_ups(&mut self, answered: &Answered) {
        (self.access, self.versions) = (self.access.max(State::Ok), self.versions.max(State::Ok));
        for (cause, _) in &answered.unreadable {
            *(if *cause == Cause::UnknownVersions { &mut self.versions } else { &mut self.access }) =
                State::Failing;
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
                Some("Ignore") if self.fails_closed_in_part => "partly closed",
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
    /// The policy's row, which its twins share.
    pub fn health(&mut self, installed: &Installed) -> &mut Health {
        let known = self.policies.iter().position(|health| health.name == installed.shown_name());
        let index = known.unwrap_or_else(|| {
            self.policies.push(Health::of(installed));
            self.policies.len() - 1
        });
        &mut self.policies[index]
    }

    pub fn add_replica(&mut self, server: &Server, pod: &str, probe: State) {
        self.replicas.push(Replica { namespace: server.namespace.clone(), pod: pod.to_owned(), probe });
    }

    pub fn add(&mut self, fault: InstallFault, place: Place<'_>) {
        let found = self.found(&fault, place.installed, place.subject);
        found.policies.extend(place.installed.map(|installed| installed.shown_name().to_owned()));
        found.pods.extend(place.pod.map(str::to_owned));
    }

    /// Records a fault that belongs to no installed policy. `sibling` is any installed policy, and identifies the
    /// release.
    pub fn add_to_release(&mut self, fault: InstallFault, subject: &str, sibling: Option<&Installed>) {
        self.found(&fault, sibling, Some(subject));
    }

    /// Faults with the same id and the same remedy have one cause.
    fn found(
        &mut self,
        fault: &InstallFault,
        installed: Option<&Installed>,
        subject: Option<&str>,
    ) -> &mut Found {
        let unknown = (Server::without_deployment(""), Release::default());
        let (server, release) = installed.map_or((&unknown.0, &unknown.1), |it| (&it.server, &it.release));
        let (id, remedy) = (fault.id(), fault.remedy(server, release));
        let known = self.faults.iter().position(|found| found.id == id && found.remedy == remedy);
        let index = known.unwrap_or_else(|| {
            let (policies, pods, subjects, problem) = Default::default();
            self.faults.push(Found { id, policies, pods, subjects, problem, remedy });
            self.faults.len() - 1
        });
        let found = &mut self.faults[index];
        found.subjects.extend(subject.map(str::to_owned));
        found.problem = fault.problem(&found.subjects, server);
        found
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
        for Found { id, policies, pods, problem, remedy, .. } in &self.faults {
            let is_everywhere = policies.len() > 1 && policies.len() == self.policies.len();
            let affected = if is_everywhere { "every policy".to_owned() } else { some_of(policies) };
            let mut lines = vec![format!("fault[{id}]: {problem}")];
            for (title, names) in [("in", affected), ("on", some_of(pods))] {
                if !names.is_empty() {
                    lines.push(format!("  {title}: {names}"));
                }
            }
            lines.push(format!("  help: {remedy}"));
            paragraphs.push(lines);
        }
        let own = self.own_unguarded_account.iter().map(|it| (it, "this command's own account"));
        let accounts = self.unguarded_accounts.iter().map(|it| (it, "the account")).chain(own);
        let mut warnings = Vec::from_iter(accounts.map(|(Unguarded { account, policies }, whose)| {
            format!(
                "warning: deletions by {whose} {account} count as a controller's, so they are exempt from {}",
                policies.join(", ")
            )
        }));
        let help = "  help: Add the accounts that act for people to `guardedAccounts`.";
        if !warnings.is_empty() {
            warnings.push(help.to_owned());
        }
        let advice = self.protection.as_ref().map(Advice::lines).unwrap_or_default();
        paragraphs.extend([
            warnings,
            advice,
            self.notes.iter().map(|note| format!("note: {note}")).collect(),
        ]);
        if self.errors.is_empty() {
            let works = |health: &&Health| {
                health.access == State::Ok
                    && self.faults.iter().all(|found| !found.policies.contains(&health.name))
            };
            let (working, all) = (self.policies.iter().filter(works).count(), self.policies.len());
            let probed = self.replicas.iter().filter(|replica| replica.probe != State::Unknown).count();
            let (replicas, faults) = (counted(probed, "replica"), counted(self.faults.len(), "fault"));
            paragraphs
                .push(vec![format!("{working} of {all} policies work in full; {replicas} probed; {faults}")]);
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

/// Names and reasons come from the cluster, so they are escaped.
fn as_paragraph(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [printable(line.trim_end(), 4 * MAX_TEXT), "\n".into()]).collect()
}
