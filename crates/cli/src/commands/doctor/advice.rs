//! The doctor's advice on unprotected Clusters, with the commands that protect them.

use kit::Kind;
use serde::Serialize;
use shapes::protection::{LABEL, LIFTED, POLICY_NAME};

use crate::commands::args::DoctorArgs;
use crate::input::problem::counted;

/// Up to this many Clusters are labelled one by one, so that no other Cluster is protected by surprise.
const FEW: usize = 5;
const NAMES_PER_COMMAND: usize = 20;
/// How many commands the text shows.
const SHOWN: usize = 5;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub min_age_days: u32,
    pub long_lived: usize,
    /// This count includes `opted_out` and `not_enforced`.
    pub unprotected: usize,
    /// The number of Clusters for which somebody has declined protection.
    pub opted_out: usize,
    /// The number of Clusters that are marked as protected in a namespace where the policy does not refuse.
    pub not_enforced: usize,
    pub commands: Vec<String>,
}

/// The Clusters of one kind in one namespace.
#[derive(Default)]
pub struct Group<'a> {
    pub unmarked: Vec<&'a str>,
    /// Whether a label on the Namespace would reach a short-lived Cluster too, and stop its job from deleting it.
    pub has_short_lived: bool,
}

/// Each group comes with its kind and its namespace.
pub fn commands(groups: &[(&Kind, &str, Group<'_>)], args: &DoctorArgs) -> Vec<String> {
    let is_fleet = groups.iter().map(|(.., group)| group.unmarked.len()).sum::<usize>() > FEW;
    let (whole, in_part): (Vec<_>, Vec<_>) = (groups.iter().filter(|(.., group)| !group.unmarked.is_empty()))
        .partition(|(kind, _, group)| is_fleet && kind.namespaced && !group.has_short_lived);
    let namespaces = Vec::from_iter(whole.iter().map(|(_, namespace, _)| *namespace));
    let mut commands = label(&["namespace"], &namespaces, args);
    for (kind, namespace, group) in in_part {
        let resource = kind.resource_name();
        let target = if kind.namespaced { &["--namespace", namespace, &resource][..] } else { &[&*resource] };
        commands.extend(label(target, &group.unmarked, args));
    }
    commands
}

/// Builds a `kubectl label` command for the same cluster that the doctor was run against.
fn label(target: &[&str], names: &[&str], args: &DoctorArgs) -> Vec<String> {
    let kubeconfig = args.kubeconfig.as_ref().map(|path| path.to_string_lossy());
    let options = [("--kubeconfig", kubeconfig.as_deref()), ("--context", args.kube_context.as_deref())];
    let options =
        Vec::from_iter(options.into_iter().filter_map(|(option, value)| Some([option, value?])).flatten());
    let command = |names: &[&str]| {
        let words = [&["kubectl"], &options[..], &["label"], target, names].concat();
        Some(format!("{} {LABEL}=true", shlex::try_join(words).ok()?))
    };
    names.chunks(NAMES_PER_COMMAND).filter_map(command).collect()
}

impl Advice {
    pub fn lines(&self) -> Vec<String> {
        let Self { min_age_days, long_lived, unprotected, opted_out, not_enforced, commands } = self;
        let (clusters, days) =
            (counted(*long_lived, "long-lived Cluster"), counted(*min_age_days as usize, "day"));
        let mut lines = match (long_lived, unprotected) {
            (0, _) => return Vec::new(),
            (_, 0) => {
                return vec![format!(
                    "Every long-lived Cluster is protected ({long_lived} at least {days} old)."
                )];
            }
            (_, 1) => vec![format!("advice: 1 of {clusters} (at least {days} old) is unprotected")],
            _ => vec![format!("advice: {unprotected} of {clusters} (at least {days} old) are unprotected")],
        };
        if *opted_out > 0 {
            lines.push(format!("  note: {opted_out} opted out with {LABEL}={LIFTED} or bulkhead/skip"));
        }
        if *not_enforced > 0 {
            lines.push(format!(
                "  note: {POLICY_NAME} only monitors, or does not select, {}",
                counted(*not_enforced, "marked Cluster")
            ));
        }
        if !commands.is_empty() {
            lines.push("  help: Put the label into their manifests, or run:".to_owned());
            lines.extend(commands.iter().take(SHOWN).map(|command| format!("    {command}")));
        }
        if commands.len() > SHOWN {
            lines.push(format!("  ... and {} more, which --format json lists", commands.len() - SHOWN));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use shapes::{capi, kubermatic};

    use super::*;
    use crate::commands::args::DoctorFormat;

    const HERE: DoctorArgs = DoctorArgs { kubeconfig: None, kube_context: None, format: DoctorFormat::Text };

    fn group<'a>(unmarked: &[&'a str], has_short_lived: bool) -> Group<'a> {
        Group { unmarked: unmarked.to_vec(), has_short_lived }
    }

    #[test]
    fn a_few_clusters_are_labelled_themselves_in_the_cluster_that_was_asked_about() {
        let args =
            DoctorArgs { kubeconfig: Some("my config".into()), kube_context: Some("a;b".to_owned()), ..HERE };
        assert_eq!(
            commands(&[(&capi::CLUSTER, "fleet", group(&["shop", "$(id)"], false))], &args),
            [
                "kubectl --kubeconfig 'my config' --context 'a;b' label --namespace fleet clusters.cluster.x-k8s.io shop \
              '$(id)' bulkhead/protect=true"
            ]
        );
    }

    #[test]
    fn a_fleet_is_labelled_by_namespace_where_that_reaches_no_short_lived_cluster() {
        let groups = [
            (&capi::CLUSTER, "ci", group(&["runner"], true)),
            (&capi::CLUSTER, "east", group(&["a", "b", "c"], false)),
            (&capi::CLUSTER, "previews", group(&[], true)),
            (&capi::CLUSTER, "west", group(&["d"], false)),
            (&kubermatic::CLUSTER, "", group(&["x7k2p"], false)),
        ];
        assert_eq!(
            commands(&groups, &HERE),
            [
                "kubectl label namespace east west bulkhead/protect=true",
                "kubectl label --namespace ci clusters.cluster.x-k8s.io runner bulkhead/protect=true",
                "kubectl label clusters.kubermatic.k8c.io x7k2p bulkhead/protect=true",
            ]
        );
    }

    #[test]
    fn the_text_stays_short_with_a_namespace_for_each_of_thousands() {
        let names = Vec::from_iter((0..3_000).map(|number| format!("team-{number}")));
        let groups =
            Vec::from_iter(names.iter().map(|name| (&capi::CLUSTER, &**name, group(&["main"], false))));
        let commands = commands(&groups, &HERE);
        assert_eq!(commands.concat().matches("team-").count(), 3_000);
        let lines = Advice { long_lived: 3_000, unprotected: 3_000, commands, ..Advice::default() }.lines();
        assert_eq!((lines.len(), &*lines[7]), (8, "  ... and 145 more, which --format json lists"));
    }
}
