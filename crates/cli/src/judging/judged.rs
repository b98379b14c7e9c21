//! What the policies said of one request.

use kit::{Finding, ObjectId, Operation, Request, Severity, Verdict};

use crate::input::problem::FileName;
use crate::input::yaml::Location;
use crate::input::{Manifest, Origin};

/// A request that some policy watches, and what the policies said.
pub struct Judged {
    pub operation: Operation,
    pub api_version: String,
    pub id: ObjectId,
    pub origin: Origin,
    pub remarks: Vec<Remark>,
    /// The policies and rules that the skip annotation silenced.
    pub silenced: Vec<String>,
    /// The object after a policy's repair, as JSON.
    pub repaired: Option<String>,
    /// The paths of the findings whose field could hold anything, including a credential.
    pub(super) private_paths: Vec<String>,
}

pub struct Remark {
    pub finding: Finding,
    /// The value of the skip annotation that gets past a denial.
    pub way_out: Option<String>,
    /// Whether the object's file shows the field as it was judged. A patch may have changed it.
    pub is_in_file: bool,
    pub location: Option<Location>,
}

impl Judged {
    pub fn new(request: &Request<'_>, origin: &Origin) -> Self {
        Self {
            operation: request.operation,
            api_version: request.subject().text_at("apiVersion").to_owned(),
            id: ObjectId::of(request.subject()),
            origin: origin.clone(),
            remarks: Vec::new(),
            silenced: Vec::new(),
            repaired: None,
            private_paths: Vec::new(),
        }
    }

    pub fn add(&mut self, verdict: Verdict) {
        let remark =
            |finding| Remark { finding, way_out: verdict.way_out.clone(), is_in_file: true, location: None };
        self.remarks.extend(verdict.findings.into_iter().map(remark));
        self.silenced.extend(verdict.skipped);
        self.repaired = verdict.repaired.or(self.repaired.take());
    }

    /// Keeps findings from pointing at a line that a patch has since replaced.
    pub fn compare_with_file(&mut self, manifest: &Manifest) {
        self.remarks.iter_mut().for_each(|it| it.is_in_file = manifest.is_as_written(&it.finding.path));
    }

    pub fn hide_private_values(&mut self) {
        let private = self.remarks.iter_mut().filter(|it| self.private_paths.contains(&it.finding.path));
        private.filter_map(|remark| remark.location.as_mut()).for_each(Location::hide_value);
    }

    /// Returns `None` for an object of the live cluster.
    pub fn file(&self) -> Option<&FileName> {
        match &self.origin {
            Origin::Text(source, _) => Some(&source.file),
            Origin::Backup { archive, .. } => Some(archive),
            Origin::Cluster => None,
        }
    }

    /// Describes the request, as in `CREATE of Secret prism/login`.
    pub fn request(&self) -> String {
        format!("{} of {}", self.operation.name(), self.id)
    }

    /// Words a finding so that it needs no context, for formats that have a single text field.
    pub fn sentence(&self, finding: &Finding) -> String {
        format!("{}: {finding}", self.request())
    }

    pub fn is_denied(&self) -> bool {
        self.remarks.iter().any(Remark::is_denial)
    }
}

impl Remark {
    pub fn is_denial(&self) -> bool {
        self.finding.severity == Severity::Deny
    }

    /// Whether a different order of the requests might avoid the finding. No order helps for a protected Cluster.
    pub fn may_yield_to_order(&self) -> bool {
        self.finding.policy != shapes::protection::POLICY_NAME
    }

    pub fn line(&self) -> Option<u32> {
        self.location.as_ref().map(|location| location.line)
    }

    /// Turns a denial that the right order avoids into a warning.
    pub fn soften(&mut self, remedy: String) {
        self.finding.severity = Severity::Warn;
        self.finding.remedy = remedy;
    }
}
