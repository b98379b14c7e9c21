//! Runs the chosen policies on one request, as linked code or as Wasm modules.

use std::path::Path;

use anyhow::Result;
use kit::{Cluster, Kind, Operation, Request};

use super::{Judged, RESTORE, Remark};
use crate::input::Origin;
use crate::policies::Configured;

pub struct Engine {
    policies: Vec<Configured>,
    #[cfg(feature = "modules")]
    modules: Option<crate::modules::Modules>,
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
            modules: modules.map(crate::modules::Modules::new).transpose()?,
        })
    }

    /// The kinds whose creation some chosen policy of the catalogue judges.
    pub fn created_kinds(&self) -> Vec<&'static Kind> {
        let is_judged = |kind: &&Kind| {
            let mut policies = self.policies.iter().filter(|it| it.policy.name != RESTORE.name);
            policies.any(|it| it.judges(Operation::Create, kind.group.name, kind.name))
        };
        crate::kinds::all().filter(is_judged).collect()
    }

    /// `None` if no policy watches the request.
    pub fn judge<'a>(
        &self,
        request: &Request<'_>,
        origin: &'a Origin,
        cluster: &dyn Cluster,
    ) -> Result<Option<Judged<'a>>> {
        let is_restore = request.operation == Operation::Create && matches!(origin, Origin::Backup { .. });
        let mut judged = None;
        for configured in &self.policies {
            let policy = configured.policy;
            let applies = is_restore || policy.name != RESTORE.name;
            if !applies || !configured.judges(request.operation, request.group, request.kind) {
                continue;
            }
            let verdict = match () {
                #[cfg(feature = "modules")]
                () if policy.name != RESTORE.name
                    && let Some(modules) = &self.modules =>
                {
                    modules.judge(policy, request, configured.settings(), cluster)?
                }
                () => kit::judge(policy, request, configured.settings(), cluster),
            };
            let judged = judged.get_or_insert_with(|| Judged::new(request, origin));
            let remark = |finding| Remark { finding, way_out: verdict.way_out.clone(), location: None };
            judged.remarks.extend(verdict.findings.into_iter().map(remark));
            judged.silenced.extend(verdict.skipped);
            judged.repaired = verdict.repaired.or(judged.repaired.take());
        }
        Ok(judged)
    }
}
