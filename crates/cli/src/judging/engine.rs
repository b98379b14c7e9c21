//! Runs the chosen policies on one request, as linked code or as Wasm modules.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use kit::{Cluster, Kind, Operation, Request, Settings, Verdict};

use super::catalogue::Scope;
use super::judged::Judged;
use super::settings::Configured;
use crate::input::Origin;
use crate::input::kinds::known_kinds;
use crate::rules::ObjectFaults;

pub struct Engine {
    policies: Vec<Configured>,
    #[cfg(feature = "modules")]
    modules: Option<super::modules::Modules>,
}

impl Engine {
    pub fn new(policies: Vec<Configured>, modules: Option<&Path>) -> Result<Self> {
        anyhow::ensure!(
            cfg!(feature = "modules") || modules.is_none(),
            "this bulkhead was built without --modules; install it with `--features modules`, or leave the \
             option out: the linked policies give the same findings"
        );
        Ok(Self {
            policies,
            #[cfg(feature = "modules")]
            modules: modules.map(super::modules::Modules::new).transpose()?,
        })
    }

    /// The kinds whose creation some chosen admission policy judges.
    pub fn created_kinds(&self) -> Vec<&'static Kind> {
        let is_judged = |kind: &&Kind| {
            let mut policies = self.policies.iter().filter(|it| it.scope == Scope::Admission);
            policies.any(|it| it.judges(Operation::Create, kind.group.name, kind.name))
        };
        known_kinds().filter(is_judged).collect()
    }

    pub fn has(&self, policy: &str) -> bool {
        self.policies.iter().any(|it| it.policy.name == policy)
    }

    pub fn settings_of(&self, policy: &str) -> Settings<'_> {
        self.policies
            .iter()
            .find(|it| it.policy.name == policy)
            .map_or(Settings::DEFAULT, Configured::settings)
    }

    /// `None` if no policy watches the request.
    pub fn judge(
        &self,
        request: &Request<'_>,
        origin: &Origin,
        cluster: &dyn Cluster,
    ) -> Result<Option<Judged>> {
        self.judge_by(|_| true, request, origin, cluster)
    }

    /// Works like [`Self::judge`], but keeps only the verdicts of the policies whose names pass the test.
    pub fn judge_by(
        &self,
        is_asked: impl Fn(&str) -> bool,
        request: &Request<'_>,
        origin: &Origin,
        cluster: &dyn Cluster,
    ) -> Result<Option<Judged>> {
        let is_restore = request.operation == Operation::Create && matches!(origin, Origin::Backup { .. });
        let mut judged = None;
        for configured in self.policies.iter().filter(|it| is_restore || it.scope != Scope::Restore) {
            if configured.judges(request.operation, request.group, request.kind) {
                let judged = judged.get_or_insert_with(|| Judged::new(request, origin));
                if is_asked(configured.policy.name) {
                    judged.add(self.verdict(configured, request, cluster)?);
                }
            }
        }
        Ok(judged)
    }

    /// Adds the faults that the checks of a whole tree found in the request's object.
    pub fn grade(
        &self,
        request: &Request<'_>,
        origin: &Origin,
        ObjectFaults { mut faults, private_paths }: ObjectFaults,
        judged: &mut Option<Judged>,
    ) {
        // A check of the whole tree may extend an admission policy's rule, and so repeat that rule's finding.
        if !faults.is_empty() {
            let remarks = judged.iter().flat_map(|it| &it.remarks);
            let known: HashSet<_> = remarks.map(|it| (&*it.finding.rule, it.finding.path.as_str())).collect();
            faults.retain(|fault| !known.contains(&(fault.rule().id, fault.path())));
        }
        for configured in &self.policies {
            let own = faults
                .extract_if(.., |fault| configured.policy.rules.iter().any(|it| it.id == fault.rule().id));
            let own: Vec<_> = own.collect();
            if !own.is_empty() {
                let verdict =
                    kit::grade_alone(configured.policy, request.subject(), configured.settings(), own);
                judged.get_or_insert_with(|| Judged::new(request, origin)).add(verdict);
            }
        }
        if let Some(judged) = judged {
            judged.private_paths = private_paths;
        }
    }

    fn verdict(
        &self,
        configured: &Configured,
        request: &Request<'_>,
        cluster: &dyn Cluster,
    ) -> Result<Verdict> {
        #[cfg(feature = "modules")]
        if let Some(modules) = &self.modules
            && configured.scope == Scope::Admission
        {
            return modules.judge(configured.policy, request, configured.settings(), cluster);
        }
        Ok(kit::judge(configured.policy, request, configured.settings(), cluster))
    }
}
