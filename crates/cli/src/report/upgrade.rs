//! The clusters that could not go to a version of Kubernetes, in words.

use crate::input::problem::counted;
use crate::judging::upgrade::Upgrade;

/// A sentence, and the clusters that it introduces, each with its own lines.
pub struct Section<'a> {
    pub headline: String,
    pub clusters: Vec<(String, &'a [String])>,
}

pub fn sections(upgrade: &Upgrade) -> Vec<Section<'_>> {
    let Upgrade { version, checked, clusters, unchecked } = upgrade;
    let mut sections = Vec::new();
    if *checked > 0 || unchecked.is_empty() {
        let titled = clusters.iter().map(|it| {
            (format!("{}{}", it.cluster, if it.blocked { "" } else { " (in doubt)" }), &it.changes[..])
        });
        sections.push(Section { headline: headline(upgrade), clusters: titled.collect() });
    }
    if !unchecked.is_empty() {
        sections.push(Section {
            headline: format!("{} could not be checked in full:", counted(unchecked.len(), "cluster")),
            clusters: unchecked.iter().map(|it| (it.cluster.to_string(), &it.reasons[..])).collect(),
        });
    }
    if let Some(last) = upgrade.last_known() {
        let headline =
            format!("bulkhead knows Kubernetes up to v1.{last}, so {version} may refuse further settings.");
        sections.push(Section { headline, clusters: Vec::new() });
    }
    sections
}

fn headline(Upgrade { version, checked, clusters, .. }: &Upgrade) -> String {
    let (blocked, all) = (clusters.iter().filter(|it| it.blocked).count(), counted(*checked, "cluster"));
    match (blocked, clusters.len() - blocked) {
        _ if *checked == 0 => {
            format!("No cluster here has a version before {version} that bulkhead can judge.")
        }
        (0, 0) => format!("Of {all}, none has a kubeadm setting that is known to fail at {version}."),
        (_, 0) => format!("Of {all}, {blocked} could not go to {version}:"),
        (_, doubtful) => format!("Of {all}, {blocked} could not go to {version}, and {doubtful} may not:"),
    }
}

pub fn as_text(upgrade: &Upgrade) -> String {
    let mut text = String::new();
    for Section { headline, clusters } in sections(upgrade) {
        text += &format!("{headline}\n");
        for (title, lines) in clusters {
            text += &format!("  {title}\n");
            text.extend(lines.iter().map(|line| format!("    {line}\n")));
        }
    }
    text
}
