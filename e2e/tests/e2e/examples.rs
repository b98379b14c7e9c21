//! Every policy's example through kubectl, so that each policy is seen to refuse something.

use std::fs;

use e2e::api::objects;
use e2e::{Release, Stack, checkout};
use serde_json::{Value, json};

pub struct Example {
    pub context: String,
    pub refused: Trial,
    pub accepted: Trial,
}

/// The last object of its file is the one that is judged.
pub struct Trial {
    pub earlier: String,
    pub subject: Value,
    pub is_deletion: bool,
}

impl Example {
    pub fn of(policy: &str) -> Self {
        let file = |name: &str| fs::read_to_string(checkout(&format!("examples/{policy}/{name}.yaml"))).ok();
        let trial = |verdict: &str| {
            let deleted = file(&format!("{verdict}-delete"));
            let is_deletion = deleted.is_some();
            let mut objects = objects(&deleted.or_else(|| file(verdict)).expect(policy));
            let subject = objects.pop().unwrap();
            Trial {
                earlier: objects.iter().map(|object| format!("---\n{object}\n")).collect(),
                subject,
                is_deletion,
            }
        };
        Self {
            context: file("context").unwrap_or_default(),
            refused: trial("refused"),
            accepted: trial("accepted"),
        }
    }
}

impl Trial {
    /// Makes what it needs, and returns the arguments for kubectl.
    fn prepare(&self, stack: &Stack) -> &'static str {
        stack.seed(&self.earlier);
        if self.is_deletion {
            stack.seed(&self.subject.to_string());
            "delete --wait=false -f -"
        } else {
            stack.ensure_namespaces(&self.subject.to_string());
            "create -f -"
        }
    }
}

/// The API server sets a Cluster's age, so this policy refuses nothing new under its default settings.
const NEEDS_OLD_CLUSTERS: &str = "deletion-budget";

fn try_example(stack: &Stack, policy: &str) {
    let Example { context, refused, accepted, .. } = Example::of(policy);
    stack.seed(&context);
    stack.is_refused(refused.prepare(stack), &refused.subject.to_string(), policy, "bulkhead/skip");

    let (arguments, subject) = (accepted.prepare(stack), accepted.subject.to_string());
    // Examples share names, so an earlier object may have to be deleted. Admitted objects are not kept.
    if !accepted.is_deletion {
        stack.kubectl_with("delete --ignore-not-found -f -", &subject).succeeds();
    }
    stack.kubectl_with(&format!("{arguments} --dry-run=server"), &subject).succeeds();
}

#[test]
fn every_policy_refuses_its_bad_example_and_admits_its_good_one() {
    for policy in catalog::policies().filter(|policy| policy.name != NEEDS_OLD_CLUSTERS) {
        try_example(Stack::shared(), policy.name);
    }
}

#[test]
fn the_budget_refuses_its_bad_example_once_new_clusters_count() {
    let stack = Stack::pooled("budget-example");
    stack.install_kinds("holders");
    stack.seed(&Example::of(NEEDS_OLD_CLUSTERS).context);
    let mut values = Release::shared().only(&[NEEDS_OLD_CLUSTERS]);
    values["policies"][NEEDS_OLD_CLUSTERS]["settings"] = json!({"minAgeDays": 0});
    stack.install(&values);
    try_example(&stack, NEEDS_OLD_CLUSTERS);
}
