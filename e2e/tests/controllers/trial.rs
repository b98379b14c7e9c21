//! One run of an incident, either without bulkhead or with it.

use serde_json::Value;

use crate::managers::{Management, World};
use crate::site::Site;

pub struct Trial {
    pub name: &'static str,
    pub guard: Option<Guard>,
}

pub struct Guard {
    pub policy: &'static str,
    pub rule: &'static str,
}

impl Trial {
    pub fn management(&self) -> &'static Management {
        let world = World::shared();
        if self.guard.is_some() { &world.guarded } else { &world.unguarded }
    }

    /// Starts a site with these values of the chart.
    pub fn running_site(&self, values: Value) -> Site {
        Site::running(self.management(), self.name, values)
    }

    /// Makes the mistake with kubectl, and returns whether it was admitted. With bulkhead, the rule must refuse it.
    #[track_caller]
    pub fn gets_through(&self, site: &Site, arguments: &str, input: &str) -> bool {
        let arguments = format!("-n {} {arguments}", site.namespace);
        match &self.guard {
            Some(Guard { policy, rule }) => {
                site.stack.is_refused(&arguments, input, policy, &format!("({rule})"))
            }
            None => site.stack.kubectl_with(&arguments, input).succeeds(),
        }
        .is_success()
    }
}
