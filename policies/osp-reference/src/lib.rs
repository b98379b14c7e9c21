//! Checks that a pool and its OperatingSystemProfile fit each other.

mod fit;

use fit::Offer;
use kit::{
    Answer, Deleters, Key, Object, Operation, Policy, Query, Read, Review, Rule, Setting, SettingType,
    TextFormat, Watch,
};
use shapes::kubermatic::{MACHINE_DEPLOYMENT, POOL_PROVIDER_SPEC, PROFILE, STOCK_PROFILES};
use shapes::same_commit;

pub static POLICY: Policy = Policy {
    name: "osp-reference",
    summary: "Keeps a pool and its OperatingSystemProfile fitting each other, and a profile in use from being deleted.",
    watches: || {
        vec![Watch::writes(&[MACHINE_DEPLOYMENT]), Watch::updates(&[PROFILE]), Watch::deletes(&[PROFILE])]
    },
    reads: || vec![PROFILES, POOLS],
    rules: &[MISSING, MISFIT, NO_LONGER_FITS, IN_USE, DEFAULT_IN_USE],
    settings: &[CONTROLLER_NAMESPACE],
    deleters: Deleters::EXCEPT_CONTROLLERS,
    auditable: true,
    check,
    ..Policy::BASE
};

const PROFILES: Read =
    Read::get(PROFILE, &["spec.osName", "spec.supportedCloudProviders", "spec.provisioningUtility"]);
const POOLS: Read = Read::list_all(MACHINE_DEPLOYMENT, &[POOL_PROVIDER_SPEC]);

const MISSING: Rule =
    Rule::warn("profile-missing", "A pool names an OperatingSystemProfile that does not exist yet.");
const MISFIT: Rule = Rule::deny(
    "profile-misfit",
    "A pool's operating system, cloud provider or provisioning utility is not its OperatingSystemProfile's.",
);
const NO_LONGER_FITS: Rule = Rule::deny(
    "profile-no-longer-fits",
    "An update makes an OperatingSystemProfile unfit for a live pool that it fitted.",
);
const IN_USE: Rule =
    Rule::deny("profile-in-use", "A live pool names the OperatingSystemProfile being deleted.");
const DEFAULT_IN_USE: Rule = Rule::warn(
    "default-profile-in-use",
    "A live pool names the default OperatingSystemProfile being deleted, which operating-system-manager normally creates again.",
);

const CONTROLLER_NAMESPACE: Setting = Setting {
    name: "controllerNamespace",
    about: "operating-system-manager's `-namespace`: where an OperatingSystemProfile is, unless the pool names another.",
    value: SettingType::Text { default: "kube-system", format: TextFormat::NAMESPACE },
};

const NAME_ANNOTATION: &str = "k8c.io/operating-system-profile";
const NAMESPACE_ANNOTATION: &str = "k8c.io/operating-system-profile-namespace";

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&MACHINE_DEPLOYMENT) {
        check_pool(review, object);
    } else if review.operation() == Operation::Delete {
        check_profile_deletion(review, object);
    } else {
        check_profile_update(review, object);
    }
}

fn check_pool<'a>(review: &Review<'a>, pool: Object<'a>) {
    let Some((namespace, name)) = named_profile(review, &pool) else { return };
    let same_profile =
        review.previous().is_some_and(|old| named_profile(review, &old) == Some((namespace, name)));
    if same_profile && review.keeps(&[POOL_PROVIDER_SPEC]) {
        return;
    }
    let described = PROFILE.describe(namespace, name);
    match review.get(&PROFILES, namespace, name) {
        Answer::Found(profile) => {
            for misfit in Offer::of(&profile).misfits(&pool) {
                if profile.is_malformed() {
                    break;
                }
                let cause = format!("{described} {}", misfit.clause);
                let problem = format!("{cause}, so new machines would get no user data");
                let fault =
                    MISFIT.fault(misfit.in_pool, problem, "Name a profile that fits, or change the pool.");
                review.report(same_commit::allow_if_changed_next(
                    review,
                    fault.identified_by(cause).rests_on(&profile, misfit.in_profile),
                    &profile,
                ));
            }
        }
        Answer::Absent => {
            let at = pool.at("metadata.annotations").key(NAME_ANNOTATION);
            let problem = format!("{described} does not exist, so new machines get no user data");
            let remedy = "Check the name, or create the profile. operating-system-manager finds it at its next retry, \
                          which can be minutes later.";
            review.report(
                MISSING
                    .fault(at, problem, remedy)
                    .identified_by(described)
                    .rests_on_absence_of(PROFILE.id(namespace, name)),
            );
        }
        Answer::Unavailable | Answer::Failed(_) => {}
    }
}

fn check_profile_deletion<'a>(review: &Review<'a>, profile: Object<'a>) {
    let is_default = STOCK_PROFILES.contains(&profile.name())
        && profile.namespace() == review.settings().text(&CONTROLLER_NAMESPACE);
    let (rule, remedy) = if is_default {
        (
            &DEFAULT_IN_USE,
            "operating-system-manager creates a default profile again at once. If it runs with \
             -disable-default-osps, create the profile again yourself.",
        )
    } else {
        (&IN_USE, "Move the pool to another profile, or delete it first.")
    };
    for (pool, ()) in users(review, &profile, |_| Some(())) {
        let problem = format!(
            "{pool} names this OperatingSystemProfile, without which its join token is not renewed, so within an hour its new \
             machines could not join the cluster"
        );
        let fault = rule.fault("", problem, remedy).blocked_by(&pool);
        review.report(same_commit::allow_if_pruned_first(review, fault, Some(&pool)));
    }
}

fn check_profile_update<'a>(review: &Review<'a>, profile: Object<'a>) {
    let Some(old) = review.previous() else { return };
    if review.keeps(PROFILES.fields) {
        return;
    }
    let (before, after) = (Offer::of(&old), Offer::of(&profile));
    let newly_unfit = |pool: Object<'a>| {
        let fitted = before.misfits(&pool).is_empty() && !old.is_malformed() && !profile.is_malformed();
        let misfit = after.misfits(&pool).into_iter().next();
        if fitted { misfit } else { None }
    };
    for (pool, misfit) in users(review, &profile, newly_unfit) {
        let problem = format!("{pool} names this OperatingSystemProfile, which now {}", misfit.clause);
        let remedy = "Move the pool to another profile first, or make this a new profile.";
        let fault = NO_LONGER_FITS
            .fault(misfit.in_profile, problem, remedy)
            .blocked_by(&pool)
            .rests_on(&pool, misfit.in_pool);
        review.report(same_commit::allow_if_changed_next(review, fault, &pool));
    }
}

/// The namespace and name of the pool's OperatingSystemProfile. Without the annotation there is nothing to check.
fn named_profile<'a>(review: &Review<'a>, pool: &Object<'a>) -> Option<(&'a str, &'a str)> {
    let annotation = |key| pool.annotation(key).filter(|value| !value.is_empty());
    let namespace = annotation(NAMESPACE_ANNOTATION).unwrap_or(review.settings().text(&CONTROLLER_NAMESPACE));
    Some((namespace, annotation(NAME_ANNOTATION)?))
}

/// The live pools that name the OperatingSystemProfile and for which `blocks` gives a reason.
fn users<'a, T>(
    review: &Review<'a>,
    profile: &Object<'a>,
    blocks: impl Fn(Object<'a>) -> Option<T>,
) -> Vec<(Object<'a>, T)> {
    let named = Some((profile.namespace(), profile.name()));
    review.blockers(Query::all(&POOLS).having(Key::Annotation(NAME_ANNOTATION), profile.name()), |pool| {
        (!pool.is_terminating() && named_profile(review, &pool) == named).then(|| blocks(pool)).flatten()
    })
}
