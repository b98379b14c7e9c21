//! A case that is ready to be run against its policy.

use std::collections::BTreeMap;

use anyhow::Result;
use guest::HostCall;
use host::{Context, Outcome};
use kit::json::{Document, Json};
use kit::{
    Answer, Cluster, DEFINITION, Failure, Index, Matches, Operation, Policy, Query, Read, Request, Settings,
    Verdict,
};
use serde_json::json;

use crate::{Case, Outage, module};

pub struct Scene<'a> {
    policy: &'static Policy,
    case: &'a Case,
    parts: Document,
}

impl<'a> Scene<'a> {
    pub fn new(policy: &'static Policy, case: &'a Case) -> Self {
        let Case { object, old_object, context, stale, settings, options, .. } = case;
        let parts = json!({
            "object": object, "old": old_object, "context": context, "stale": stale, "settings": settings, "options": options,
        });
        Self { policy, case, parts: Document::parse(parts.to_string()).expect("serde_json writes JSON") }
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(self.part("settings"))
    }

    pub fn request(&self) -> Request<'_> {
        let request = match self.case.operation {
            Operation::Create => Request::create(self.part("object")),
            Operation::Update => Request::update(self.part("object"), self.part("old")),
            Operation::Delete => Request::delete(self.part("old")),
        };
        Request {
            user: self.case.user.as_deref().unwrap_or("alice"),
            pod: self.case.pod.as_deref(),
            is_dry_run: self.case.dry_run,
            options: self.part("options"),
            ..request
        }
    }

    /// The other objects, with those that only a list still shows.
    pub fn context(&self) -> impl Iterator<Item = Json<'_>> {
        self.part("stale").items().chain(self.part("context").items())
    }

    /// The verdict of the linked code.
    pub fn linked(&self) -> Verdict {
        kit::judge(self.policy, &self.request(), self.settings(), &self.cluster())
    }

    /// The verdict of the built module.
    pub fn built(&self) -> Result<Verdict> {
        self.with_host(|host| module(self.policy).judge(&self.request(), self.settings(), host))
    }

    /// The built module's answer to the policy server.
    pub fn validate(&self) -> Result<Outcome> {
        self.with_host(|host| self.validate_with(host))
    }

    pub fn validate_with(&self, host: HostCall<'_>) -> Result<Outcome> {
        module(self.policy).call("validate", host::payload(&self.request(), self.settings()).as_bytes(), host)
    }

    /// Calls `act` with a stand-in for the policy server, which answers a module's host calls.
    pub fn with_host<T>(&self, act: impl FnOnce(HostCall<'_>) -> T) -> T {
        let cluster = self.cluster();
        let context = Context::new(self.policy, &cluster);
        act(&|namespace, operation, payload| context.answer(namespace, operation, payload))
    }

    fn part(&self, name: &str) -> Json<'_> {
        self.parts.root().get(name)
    }

    fn cluster(&self) -> Staged<'_> {
        let stored = || self.part("context").items().chain([self.part("old")]);
        let listed = stored().chain(self.part("stale").items()).collect();
        Staged { current: stored().collect(), listed, failures: &self.case.failures }
    }
}

struct Staged<'a> {
    current: Index<'a>,
    listed: Index<'a>,
    failures: &'a BTreeMap<String, Outage>,
}

impl Staged<'_> {
    fn outage<T>(&self, verb: &str, read: &Read) -> Option<Answer<T>> {
        if read.kind.is_custom() && self.failures.contains_key(DEFINITION.name) {
            return Some(Answer::Failed(Failure::NoDefinitions));
        }
        let outage =
            self.failures.get(read.kind.name).or(self.failures.get(&format!("{verb} {}", read.kind.name)));
        outage.map(|outage| outage.answer())
    }
}

impl Cluster for Staged<'_> {
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        self.outage("get", read).unwrap_or_else(|| self.current.get(read, namespace, name))
    }

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        self.outage("list", query.read).unwrap_or_else(|| self.listed.list(query))
    }
}
