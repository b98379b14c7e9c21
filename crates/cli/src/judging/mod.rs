//! Decides which requests the input stands for, and puts each to the policies.

mod change;
mod engine;
mod order;
mod restore;
mod state;
mod sync;

use kit::{Finding, ObjectId, Operation, Request, Severity};

pub use self::change::Change;
pub use self::engine::Engine;
pub use self::restore::{DEFAULT_PRIORITIES, RESTORE, prepare, replay};
pub use self::state::State;
use crate::input::Origin;
use crate::yaml::Location;

/// A request that some policy watches, and what the policies said.
pub struct Judged<'a> {
    pub operation: Operation,
    pub api_version: String,
    pub id: ObjectId,
    pub origin: &'a Origin,
    pub remarks: Vec<Remark>,
    /// The policies and rules that the skip annotation silenced.
    pub silenced: Vec<String>,
    /// The object after a policy's repair, as JSON.
    pub repaired: Option<String>,
}

pub struct Remark {
    pub finding: Finding,
    /// The value of the skip annotation that gets past a denial.
    pub way_out: Option<String>,
    pub location: Option<Location>,
}

impl<'a> Judged<'a> {
    fn new(request: &Request<'_>, origin: &'a Origin) -> Self {
        Self {
            operation: request.operation,
            api_version: request.subject().get("apiVersion").as_str().unwrap_or_default().to_owned(),
            id: ObjectId::of(request.subject()),
            origin,
            remarks: Vec::new(),
            silenced: Vec::new(),
            repaired: None,
        }
    }

    pub fn is_denied(&self) -> bool {
        self.remarks.iter().any(Remark::is_denial)
    }
}

impl Remark {
    pub fn is_denial(&self) -> bool {
        self.finding.severity == Severity::Deny
    }

    pub fn line(&self) -> Option<u32> {
        self.location.as_ref().map(|location| location.line)
    }

    /// For a denial that the right order avoids.
    fn soften(&mut self, remedy: String) {
        self.finding.severity = Severity::Warn;
        self.finding.remedy = remedy;
    }
}
