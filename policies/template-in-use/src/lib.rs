//! Keeps a provider's template from being deleted while a pool, control plane or ClusterClass names it.

use kit::{Deleters, Family, Field, Key, Naming, Object, Policy, Query, Read, Review, Rule, Watch};
use shapes::capi::class::{self, CLASS_NAME, CLASS_NAMESPACE, CLASSES, TEMPLATE_NAME};
use shapes::capi::{
    ALL_CLUSTERS, CLUSTERS, DEPLOYMENT_NAME_LABEL, MACHINE_DEPLOYMENT, MACHINE_DEPLOYMENTS, MACHINE_POOLS,
    MACHINE_SET, POOL_REFERENCES, PROVIDER_GROUPS, TOPOLOGY_OWNED_LABEL, pool_need, refers_to,
};
use shapes::holders::helm;
use shapes::protection::pools::{self, keeps_from_helm, may_follow_its_part};
use shapes::providers::control_planes;

pub static POLICY: Policy = Policy {
    name: "template-in-use",
    summary: "Refuses to delete a provider's template that a pool, a control plane or a ClusterClass in use still names.",
    watches: || {
        vec![Watch::deletes_any(Family { groups: PROVIDER_GROUPS, naming: Naming::EndsIn(&["Template"]) })]
    },
    reads: || {
        let core = [MACHINE_DEPLOYMENTS, SETS, MACHINE_POOLS, CLASSES, CLUSTERS, ALL_CLUSTERS];
        let control_planes = control_planes().map(|control_plane| control_plane.read);
        core.into_iter().chain(pools::READS).chain(control_planes).collect()
    },
    rules: &[NEEDED, SAME_RELEASE, DRAINING],
    deleters: Deleters::EXCEPT_CONTROLLERS,
    check,
    ..Policy::BASE
};

const SETS: Read = Read::list_per_namespace(
    MACHINE_SET,
    &[POOL_REFERENCES[0], POOL_REFERENCES[1], "spec.replicas", "status.replicas"],
);

const NEEDED: Rule = Rule::deny(
    "template-needed",
    "A control plane, a live pool, or the ClusterClass of a live Cluster names the template.",
);
const SAME_RELEASE: Rule = Rule::warn(
    "template-of-helm-pool",
    "Only pools of the template's own Helm release name it, and Helm may be about to delete those too.",
);
const DRAINING: Rule = Rule::warn(
    "template-still-draining",
    "Only a MachineDeployment's earlier MachineSet names the template, and still has replicas.",
);

/// An object that refers to the template, with the referring field.
type User<'a> = (Object<'a>, Field<'a>);

fn check(review: &Review<'_>) {
    let template = review.object();
    // The topology controller deletes its own templates from finalizers, and tries only once after a rotation.
    // HyperShift deletes a NodePool's MachineDeployment only after its templates. Neither may be refused.
    if template.label(TOPOLOGY_OWNED_LABEL).is_some()
        || template.annotation("hypershift.openshift.io/nodePool").is_some()
    {
        return;
    }
    let mut needing = control_planes_naming(review);
    needing.extend(pools_naming(review, |pool| !may_follow_its_part(review, pool)));
    needing.iter().for_each(|user| report_needed(review, user));
    if report_classes(review) || !needing.is_empty() {
        return;
    }
    let leaving = pools_naming(review, |pool| may_follow_its_part(review, pool));
    for (pool, field) in &leaving {
        let problem = format!(
            "{pool}, of the same Helm release, names this template in {}, and stops reconciling if it stays",
            field.path()
        );
        let remedy = "Unless the pool is leaving the chart too, put the template back.";
        review.report(SAME_RELEASE.fault("", problem, remedy).blocked_by(pool));
    }
    if leaving.is_empty() {
        report_draining(review);
    }
}

fn report_needed<'a>(review: &Review<'a>, (user, field): &User<'a>) {
    let problem = format!("{user} names this template in {}, and would stop reconciling", field.path());
    let advice = if user.is_terminating() {
        "Try again when the control plane has gone."
    } else {
        "Name another template there first. If the whole cluster is to go, delete the Cluster first."
    };
    let fault = match keeps_from_helm(review, user) {
        Some(kept) => kept.fault_of_part(review, &NEEDED, &problem, user),
        None => NEEDED.fault("", problem, remedy(review, advice)),
    };
    review.report(helm::rests_on_releases(review, fault.blocked_by(user), user));
}

/// Helm 3 forgets an object whose deletion was refused, and Helm 4 fails the upgrade.
fn remedy(review: &Review<'_>, advice: &str) -> String {
    let in_chart = " To have Helm leave a template behind, annotate it with helm.sh/resource-policy: keep.";
    [advice, helm::release(&review.object()).map_or("", |_| in_chart)].concat()
}

/// Reports the ClusterClasses in use that name the template, and returns whether there are any. Each Cluster loads
/// every template of its ClusterClass.
fn report_classes(review: &Review<'_>) -> bool {
    let template = review.object();
    let naming =
        Query::all(&CLASSES).in_namespace(template.namespace()).having(TEMPLATE_NAME, template.name());
    let reference = |class| template_reference(&class, &template);
    let used = |class| {
        Some((reference(class)?, live_clusters_of(review, &class))).filter(|(_, users)| !users.is_empty())
    };
    let classes = review.blockers(naming, used);
    for (class, (field, clusters)) in &classes {
        let path = field.path();
        for cluster in clusters {
            let problem = format!(
                "{class} names this template in {path}, and without it {cluster} could be neither scaled nor upgraded"
            );
            let advice = "Name another template in the ClusterClass first. If the whole cluster is to go, delete the Cluster first.";
            review.report(
                NEEDED.fault("", problem, remedy(review, advice)).blocked_by(cluster).rests_on_name_of(class),
            );
        }
    }
    !classes.is_empty()
}

fn template_reference<'a>(class: &Object<'a>, template: &Object<'_>) -> Option<Field<'a>> {
    class::slots(class.key("spec")).filter_map(|slot| slot.template).find(|it| refers_to(*it, template))
}

/// Looks in the ClusterClass's own namespace first, which usually avoids a list of the whole fleet.
fn live_clusters_of<'a>(review: &Review<'a>, class: &Object<'a>) -> Vec<Object<'a>> {
    let among = |clusters: Query<'_>| {
        let query = clusters.having(CLASS_NAME, class.name()).also_having(CLASS_NAMESPACE, class.namespace());
        review.blockers_where(query, |cluster| !cluster.is_terminating())
    };
    let beside = among(Query::all(&CLUSTERS).in_namespace(class.namespace()));
    if beside.is_empty() { among(Query::all(&ALL_CLUSTERS)) } else { beside }
}

fn report_draining(review: &Review<'_>) {
    for (set, field) in naming(review, &SETS, |set| has_replicas(set) && !is_stand_alone(set)) {
        let problem = format!(
            "{set} names this template in {} and still has replicas; an in-place update needs it",
            field.path()
        );
        let remedy = "If in-place updates are on, keep it until the rollout ends.";
        review.report(DRAINING.fault("", problem, remedy).blocked_by(&set));
    }
}

fn control_planes_naming<'a>(review: &Review<'a>) -> Vec<User<'a>> {
    let template = review.object();
    let mut users = Vec::new();
    for kind in control_planes() {
        for &path in kind.read.fields {
            users.extend(review.blockers(naming_query(&kind.read, path, &template), |user| {
                kind.needed_template(&user)
                    .filter(|field| refers_to(*field, &template) && field.path() == path)
            }));
        }
    }
    users
}

/// The pools that pass `counts` and would stop working without the template.
fn pools_naming<'a>(review: &Review<'a>, counts: impl Fn(&Object<'a>) -> bool) -> Vec<User<'a>> {
    let mut pools = naming(review, &MACHINE_DEPLOYMENTS, &counts);
    pools.extend(naming(review, &MACHINE_POOLS, &counts));
    pools.extend(naming(review, &SETS, |set| has_replicas(set) && is_stand_alone(set) && counts(set)));
    pools
}

/// The live pools of one kind that pass `counts` and name the template.
fn naming<'a>(review: &Review<'a>, read: &Read, counts: impl Fn(&Object<'a>) -> bool) -> Vec<User<'a>> {
    let template = review.object();
    let at = |path| {
        review.blockers(naming_query(read, path, &template), |pool| {
            let field = pool_need(&pool, path, &template)?;
            counts(&pool).then_some(field)
        })
    };
    POOL_REFERENCES.into_iter().flat_map(at).collect()
}

fn naming_query<'q>(read: &'q Read, path: &'static str, template: &'q Object<'_>) -> Query<'q> {
    Query::all(read).in_namespace(template.namespace()).having(Key::Reference(path), template.name())
}

fn has_replicas(set: &Object<'_>) -> bool {
    ["spec.replicas", "status.replicas"].iter().any(|path| set.at(path).integer() > Some(0))
}

fn is_stand_alone(set: &Object<'_>) -> bool {
    set.owner(&MACHINE_DEPLOYMENT).is_none() && set.label(DEPLOYMENT_NAME_LABEL).is_none()
}
