//! Checks that a ClusterClass's patches work, both for any valid Cluster and for the existing ones.

mod class;
mod cluster;
mod fleet;
mod grounds;
mod rollout;
mod templates;
mod wording;

use kit::{Policy, Review, Rule, Setting, SettingType, Watch};
use shapes::capi::class::{CLUSTERS_OF_CLASSES, GET_CLASS};
use shapes::capi::{CLUSTER, CLUSTER_CLASS};

pub static POLICY: Policy = Policy {
    name: "class-patches",
    summary: "Refuses a ClusterClass whose patches cannot work, and a Cluster for which they fail.",
    watches: || vec![Watch::writes(&[CLUSTER_CLASS, CLUSTER])],
    reads: || [GET_CLASS, CLUSTERS_OF_CLASSES].into_iter().chain(templates::reads()).collect(),
    rules: &[
        ALWAYS_FAILS,
        PATH_MISSING,
        DOES_NOT_RENDER,
        BREAKS_CLUSTER,
        STRANDS_CLUSTER,
        ROLLS_CLUSTERS,
        AWAITS_CHANGE,
        MAY_FAIL,
        UNDECLARED_VARIABLE,
        PRINTS_NO_VALUE,
        NEVER_ENABLED,
        TEMPLATE_IN_VALUE,
        TOO_COMPLEX,
    ],
    settings: &[MAX_ROLLED_CLUSTERS],
    check,
    ..Policy::BASE
};

const MAX_ROLLED_CLUSTERS: Setting = Setting {
    name: "maxRolledClusters",
    about: "In how many running Clusters one update of a ClusterClass may replace machines.",
    value: SettingType::Count { default: 3, max: 1_000_000 },
};

const ALWAYS_FAILS: Rule = Rule::deny(
    "patch-always-fails",
    "A patch's `enabledIf`, template or variable fails for every Cluster that has its target.",
);
const PATH_MISSING: Rule =
    Rule::deny("patch-path-missing", "A patch that always runs needs a path that the stored template lacks.");
const DOES_NOT_RENDER: Rule = Rule::deny(
    "cluster-does-not-render",
    "A patch of its ClusterClass fails for the Cluster that is being written.",
);
const BREAKS_CLUSTER: Rule = Rule::deny(
    "class-breaks-cluster",
    "An update of a ClusterClass makes a patch fail for a Cluster that had no failure, and changes no variable that the patch reads.",
);
const STRANDS_CLUSTER: Rule = Rule::warn(
    "class-strands-cluster",
    "An update of a ClusterClass changes a variable, and a Cluster no longer fits it, or a patch that reads it now fails.",
);
const ROLLS_CLUSTERS: Rule = Rule::warn(
    "class-rolls-clusters",
    "An update of a ClusterClass replaces control-plane or worker machines in more than `maxRolledClusters` running Clusters.",
);
const AWAITS_CHANGE: Rule = Rule::warn(
    "patch-awaits-change",
    "A patch fails on a stored template or ClusterClass that the same Flux Kustomization, Helm release or Argo CD Application may change next.",
);
const MAY_FAIL: Rule = Rule::warn(
    "patch-may-fail",
    "A patch fails for some valid values, under a condition that cannot be worked out, or without the provider's defaults.",
);
const UNDECLARED_VARIABLE: Rule = Rule::warn(
    "undeclared-variable",
    "A patch's template reads a name that no variable can hold, or a builtin that it is not given.",
);
const PRINTS_NO_VALUE: Rule = Rule::warn(
    "prints-no-value",
    "A patch's template prints a variable that is unset, or may be, as `<no value>`.",
);
const NEVER_ENABLED: Rule = Rule::warn(
    "patch-never-enabled",
    "A patch's `enabledIf` cannot print a true, and is not a constant `false`.",
);
const TEMPLATE_IN_VALUE: Rule =
    Rule::warn("template-in-value", "A Go template stands under a patch's `value`, which is never rendered.");
const TOO_COMPLEX: Rule = Rule::warn(
    "patches-too-complex",
    "A ClusterClass or its Clusters are past a limit, so they were checked in part.",
);

fn check(review: &Review<'_>) {
    if review.object().is(&CLUSTER) { cluster::check(review) } else { class::check(review) }
}
