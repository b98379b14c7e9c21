//! The clusters that could not go to a version of Kubernetes, in words.

use crate::input::problem::counted;
use crate::judging::upgrade::{Hindered, Upgrade};

pub fn headline(Upgrade { version, checked, clusters }: &Upgrade) -> String {
    let (blocked, all) = (clusters.iter().filter(|it| it.blocked).count(), counted(*checked, "cluster"));
    match (blocked, clusters.len() - blocked) {
        _ if *checked == 0 => {
            format!("No cluster here has a version before {version} that bulkhead can judge.")
        }
        (0, 0) => format!("No kubeadm setting is known to keep any of {all} from {version}."),
        (_, 0) => format!("Of {all}, {blocked} could not go to {version}:"),
        (_, doubtful) => format!("Of {all}, {blocked} could not go to {version}, and {doubtful} may not:"),
    }
}

pub fn title(Hindered { cluster, blocked, .. }: &Hindered) -> String {
    format!("{cluster}{}", if *blocked { "" } else { " (in doubt)" })
}

pub fn as_text(upgrade: &Upgrade) -> String {
    let cluster = |it: &Hindered| {
        format!(
            "  {}\n{}",
            title(it),
            String::from_iter(it.changes.iter().map(|change| format!("    {change}\n")))
        )
    };
    format!("{}\n{}", headline(upgrade), String::from_iter(upgrade.clusters.iter().map(cluster)))
}
