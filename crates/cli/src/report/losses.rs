//! Reports the Clusters that a deletion would destroy, as text and as data.

use serde::Serialize;

use super::findings::Report;
use crate::input::problem::counted;
use crate::judging::{Loss, Losses};

/// How many Clusters the text names without `--verbose`.
const NAMED: usize = 20;

#[derive(Serialize)]
pub struct Deletion<'a> {
    /// This is false if more Clusters may be deleted than are listed.
    complete: bool,
    pub clusters: &'a [Loss],
    #[serde(skip)]
    caveat: Option<&'static str>,
    #[serde(skip)]
    is_verbose: bool,
}

impl<'a> Deletion<'a> {
    /// Returns `None` without `--delete`.
    pub fn of(report: &'a Report) -> Option<Self> {
        let Losses { clusters, rests_on_files, has_failed_lookups, .. } = report.losses.as_ref()?;
        let caveat = if *has_failed_lookups || !report.account.problems.is_empty() {
            Some("Not everything could be read, so this may leave Clusters out.")
        } else {
            rests_on_files.then_some(
                "Files seldom show everything that is deleted with an object. Add --cluster to ask the \
                    cluster.",
            )
        };
        Some(Self { complete: caveat.is_none(), clusters, caveat, is_verbose: report.account.is_verbose })
    }

    /// Returns a line such as `3 Clusters would go, 1 of them protected`.
    pub fn headline(&self) -> String {
        let (all, protected) = (self.clusters.len(), self.clusters.iter().filter(|it| it.protected).count());
        match (all, protected) {
            (0, _) if self.complete => "No Cluster would go.".to_owned(),
            (0, _) => "No Cluster is known to go.".to_owned(),
            (1, _) | (_, 0) => format!("{} would go:", counted(all, "Cluster")),
            _ => format!("{all} Clusters would go, {protected} of them protected:"),
        }
    }

    pub fn caveat(&self) -> Option<&'static str> {
        self.caveat
    }

    pub fn as_text(&self) -> String {
        let named = if self.is_verbose { self.clusters.len() } else { self.clusters.len().min(NAMED) };
        let rest = self.clusters.len() - named;
        let lines = (self.clusters[..named].iter().map(|loss| format!("  {}", line(loss))))
            .chain((rest > 0).then(|| format!("  ... and {rest} more, which --verbose names")))
            .chain(self.caveat.map(str::to_owned));
        [self.headline()].into_iter().chain(lines).map(|line| line + "\n").collect()
    }
}

/// Returns a line such as `Cluster fleet/shop (protected), through Kustomization flux-system/fleet, then HelmRelease
/// fleet/shop`.
pub fn line(Loss { cluster, protected, holders }: &Loss) -> String {
    let mark = if *protected { " (protected)" } else { "" };
    let route = Vec::from_iter(holders.iter().map(ToString::to_string)).join(", then ");
    if route.is_empty() { format!("{cluster}{mark}") } else { format!("{cluster}{mark}, through {route}") }
}
