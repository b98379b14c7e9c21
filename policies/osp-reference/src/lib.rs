//! A pool and its OperatingSystemProfile fit each other.

use kit::text::{quoted, shown};
use kit::{
    Answer, Field, Key, Object, Operation, Policy, Query, Read, Review, Rule, Setting, SettingType,
    TextFormat, Watch,
};
use shapes::kubermatic::{MACHINE_DEPLOYMENT, POOL_PROVIDER_SPEC, PROFILE, provider_spec};

pub static POLICY: Policy = Policy {
    name: "osp-reference",
    summary: "Keeps a pool and its OperatingSystemProfile fitting each other, and a profile in use from being deleted.",
    watches: &[Watch::writes(&[MACHINE_DEPLOYMENT]), Watch::updates(&[PROFILE]), Watch::deletes(&[PROFILE])],
    reads: &[PROFILES, POOLS],
    rules: &[MISSING, MISFIT, NO_LONGER_FITS, IN_USE],
    settings: &[CONTROLLER_NAMESPACE],
    auditable: true,
    check,
    ..Policy::BASE
};
kit::module!(POLICY);

const PROFILES: Read =
    Read::get(PROFILE, &["spec.osName", "spec.supportedCloudProviders", "spec.provisioningUtility"]);
const POOLS: Read = Read::list(MACHINE_DEPLOYMENT, &[POOL_PROVIDER_SPEC]);

const MISSING: Rule = Rule::warn("profile-missing", "A pool names a profile that does not exist yet.");
const MISFIT: Rule = Rule::deny(
    "profile-misfit",
    "A pool's operating system, cloud provider or provisioning utility is not its profile's.",
);
const NO_LONGER_FITS: Rule =
    Rule::deny("profile-no-longer-fits", "An update makes a profile unfit for a live pool that it fitted.");
const IN_USE: Rule = Rule::deny("profile-in-use", "A live pool names the profile being deleted.");

const CONTROLLER_NAMESPACE: Setting = Setting {
    name: "controllerNamespace",
    about: "operating-system-manager's `-namespace`: where a profile is, unless the pool names another.",
    value: SettingType::Text { default: "kube-system", format: TextFormat::NAMESPACE },
};

const NAME_ANNOTATION: &str = "k8c.io/operating-system-profile";
const NAMESPACE_ANNOTATION: &str = "k8c.io/operating-system-profile-namespace";

fn check(review: &Review<'_>) {
    let object = review.object();
    if object.is(&MACHINE_DEPLOYMENT) {
        check_pool(review, object);
    } else if review.operation() == Operation::Delete {
        for (pool, ()) in users(review, &object, |_| Some(())) {
            let problem = format!("{pool} names this profile, and would get no user data for new machines");
            review.report(
                IN_USE
                    .fault("", problem, "Move the pool to another profile, or delete it first.")
                    .blocked_by(&pool),
            );
        }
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
            for misfit in misfits(&pool, &profile).into_iter().filter(|_| !profile.is_malformed()) {
                let problem =
                    format!("{described} {}, so new machines would get no user data", misfit.clause);
                let fault =
                    MISFIT.fault(misfit.in_pool, problem, "Name a profile that fits, or change the pool.");
                review.report(fault.identified_by(format!("{described} {}", misfit.clause)));
            }
        }
        Answer::Absent => {
            let at = pool.at("metadata.annotations").key(NAME_ANNOTATION);
            let problem =
                format!("{described} does not exist, and new machines get no user data until it does");
            review.report(
                MISSING.fault(at, problem, "Check the name, or create the profile.").identified_by(described),
            );
        }
        Answer::Unavailable | Answer::Failed(_) => {}
    }
}

fn check_profile_update<'a>(review: &Review<'a>, profile: Object<'a>) {
    let Some(old) = review.previous().filter(|_| !review.keeps(PROFILES.fields)) else { return };
    let newly_unfit = |pool: Object<'a>| {
        let fitted = misfits(&pool, &old).is_empty() && !old.is_malformed();
        misfits(&pool, &profile).into_iter().next().filter(|_| fitted)
    };
    for (pool, misfit) in users(review, &profile, newly_unfit) {
        let problem = format!("{pool} names this profile, which now {}", misfit.clause);
        let remedy = "Move the pool to another profile first, or make this a new profile.";
        review.report(NO_LONGER_FITS.fault(misfit.in_profile, problem, remedy));
    }
}

/// The namespace and name of the pool's profile. Without the annotation there is nothing to check.
fn named_profile<'a>(review: &Review<'a>, pool: &Object<'a>) -> Option<(&'a str, &'a str)> {
    let annotation = |key| pool.annotation(key).filter(|value| !value.is_empty());
    let namespace = annotation(NAMESPACE_ANNOTATION).unwrap_or(review.settings().text(&CONTROLLER_NAMESPACE));
    Some((namespace, annotation(NAME_ANNOTATION)?))
}

/// The live pools that name the profile and for which `blocks` gives a reason.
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

struct Misfit<'a> {
    in_pool: Field<'a>,
    in_profile: Field<'a>,
    /// Says of the profile what is wrong.
    clause: String,
}

fn misfits<'a>(pool: &Object<'a>, profile: &Object<'a>) -> Vec<Misfit<'a>> {
    let spec = provider_spec(pool);
    let mut misfits = Vec::new();
    if !spec.is_set() {
        return misfits;
    }
    let (system, made_for) = (spec.folded("operatingSystem"), profile.at("spec.osName"));
    let (provider, providers) = (spec.folded("cloudProvider"), profile.at("spec.supportedCloudProviders"));
    if system.text() != made_for.text() {
        let clause = format!("is for {}, not {}", quoted(made_for.text()), quoted(system.text()));
        misfits.push(Misfit { in_pool: system, in_profile: made_for, clause });
    } else {
        misfits.extend(utility_misfit(spec, system, profile.at("spec.provisioningUtility")));
    }
    if !providers.items().any(|listed| listed.key("name").text() == provider.text()) {
        let clause = format!("does not list the cloud provider {}", quoted(provider.text()));
        misfits.push(Misfit { in_pool: provider, in_profile: providers, clause });
    }
    misfits
}

fn utility_misfit<'a>(spec: Field<'a>, system: Field<'a>, in_profile: Field<'a>) -> Option<Misfit<'a>> {
    let (in_pool, needed) = if system.text() == "flatcar" {
        let chosen = spec.folded("operatingSystemSpec.provisioningUtility");
        (chosen, Some(chosen.text()).filter(|name| !name.is_empty()).unwrap_or("ignition"))
    } else {
        (system, "cloud-init")
    };
    // The CRD fills in an unset one. The controller does not compare an empty one.
    let offered = if in_profile.is_set() { in_profile.text() } else { "cloud-init" };
    (!offered.is_empty() && offered != needed).then(|| Misfit {
        in_pool,
        in_profile,
        clause: format!(
            "has the provisioningUtility {}, where the pool needs {}",
            shown(offered),
            shown(needed)
        ),
    })
}
