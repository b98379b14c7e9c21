//! The control planes, pools and templates that spell their settings out.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kit::json::Json;
use kit::{Fault, Key, Object, Operation, Query, Read, Review, full_name};
use shapes::capi::{
    MACHINE_DEPLOYMENTS, POOL_REFERENCES, POOL_VERSION, Reference, TOPOLOGY_OWNED_LABEL, has_been_up,
    pool_need,
};
use shapes::holders::{self, Tool};
use shapes::providers::kubeadm::{CONFIG, CONFIG_TEMPLATE, CONTROL_PLANE_TEMPLATE, config_path};

use crate::config::{Config, MAX_PROBLEMS, Machines};
use crate::doubts::with_grounds;
use crate::problem::{Problem, Setting};
use crate::table::Version;

pub const CONFIGS: [Read; 3] = [
    Read::get(CONFIG, &["spec"]),
    Read::get(CONFIG_TEMPLATE, &["spec"]),
    Read::get(CONTROL_PLANE_TEMPLATE, &["spec"]),
];

const CONFIG_REFERENCE: &str = POOL_REFERENCES[1];
pub const MAY_BE_FIXED_NEXT: &str = "the same change may be about to fix the other object";

pub const NOT_OF_KUBEADM: &str = "kubeadm does not bootstrap its machines";

/// Says why a pool's settings cannot be checked.
pub fn gap(review: &Review<'_>, pool: Json<'_>) -> Option<&'static str> {
    let Some((read, reference)) = kubeadm_config_of(pool) else { return Some(NOT_OF_KUBEADM) };
    let config = review.get(read, full_name(pool).0, reference.name).found();
    config.is_none().then_some("its kubeadm configuration was not found")
}

/// Returns the pool's reference to a kubeadm configuration, and how to read that kind.
fn kubeadm_config_of(pool: Json<'_>) -> Option<(&'static Read, Reference<'_>)> {
    let reference = Reference::read(pool.at(CONFIG_REFERENCE))?;
    Some((CONFIGS[..2].iter().find(|read| reference.is(&read.kind))?, reference))
}

pub fn check_control_plane(review: &Review<'_>) {
    let object = review.object();
    if review.keeps(&["spec.kubeadmConfigSpec", "spec.version"]) {
        return;
    }
    let is_running = has_been_up(&object)
        || review.operation() == Operation::Update && review.is_taken_as_running(&object);
    let version = object.json().text_at("spec.version");
    let machines = if is_running { Machines::ControlPlane } else { Machines::NewControlPlane };
    for problem in problems_of(review, &object, machines, Version::parse(version)) {
        let fault = fault_in(review, &object, problem, &Setting { holder: "", machines: "", version }, None);
        review.report(fault.severity_rests_on(&object, "spec.version"));
    }
}

pub fn check_pool(review: &Review<'_>) {
    let pool = review.object();
    let Some((read, reference)) = kubeadm_config_of(pool.json()) else { return };
    let version = pool.json().text_at(POOL_VERSION);
    let is_kept = |old: Object<'_>| {
        Reference::read(old.json().at(CONFIG_REFERENCE)) == Some(reference)
            && old.json().text_at(POOL_VERSION) == version
    };
    if review.previous().is_some_and(is_kept) {
        return;
    }
    let Some(config) = review.get(read, pool.namespace(), reference.name).found() else { return };
    for mut problem in problems_of(review, &config, Machines::Workers, Version::parse(version)) {
        problem.doubt = problem.doubt.or(doubt_of_order(review, &config));
        let setting = Setting { holder: &config.describe(), machines: "", version };
        review.report(fault_in(review, &config, problem, &setting, Some(POOL_VERSION)));
    }
}

pub fn check_template(review: &Review<'_>) {
    let template = review.object();
    if review.keeps(&["spec"]) {
        return;
    }
    let of_any_version = problems_of(review, &template, Machines::Workers, None);
    // Listing the pools starts a watcher, which is not worth it unless some version has a further problem.
    let are_pools_needed =
        problems_of(review, &template, Machines::Workers, Some(Version::LATEST)).len() > of_any_version.len();
    let known = Vec::from_iter(of_any_version.iter().map(|it| it.rule.id));
    for problem in of_any_version {
        review.report(fault_in(
            review,
            &template,
            problem,
            &Setting { holder: "", machines: "", version: "" },
            None,
        ));
    }
    if !are_pools_needed {
        return;
    }
    // The pools of a template have few versions between them.
    let by_version = RefCell::new(BTreeMap::new());
    let problems_for = |pool: Object<'_>| {
        pool_need(&pool, CONFIG_REFERENCE, &template)?;
        let version = Version::parse(pool.json().text_at(POOL_VERSION))?;
        let find = || {
            let mut problems = problems_of(review, &template, Machines::Workers, Some(version));
            problems.retain(|it| !known.contains(&it.rule.id));
            Rc::new(problems)
        };
        Some(Rc::clone(by_version.borrow_mut().entry(version).or_insert_with(find)))
            .filter(|it| !it.is_empty())
    };
    let query = Query::all(&MACHINE_DEPLOYMENTS).in_namespace(template.namespace());
    let pools =
        review.blockers(query.having(Key::Reference(CONFIG_REFERENCE), template.name()), problems_for);
    let mut told = BTreeSet::new();
    for (pool, problems) in pools {
        // Every tool sends the template first, also when the same change takes the pool back to an older version.
        let may_be_fixed = review.is_dry_run() || holders::may_change_next(review, &pool).is_some();
        // One pool stands for all of its version.
        if !told.insert((Version::parse(pool.json().text_at(POOL_VERSION)), may_be_fixed)) {
            continue;
        }
        let setting = Setting {
            holder: "",
            machines: &[" of ", &pool.describe()].concat(),
            version: pool.json().text_at(POOL_VERSION),
        };
        for problem in problems.iter() {
            let problem = Problem {
                doubt: problem.doubt.or(may_be_fixed.then_some(MAY_BE_FIXED_NEXT)),
                ..problem.clone()
            };
            review.report(fault_in(review, &template, problem, &setting, None));
        }
    }
}

fn problems_of(
    review: &Review<'_>,
    object: &Object<'_>,
    machines: Machines,
    version: Option<Version>,
) -> Vec<Problem> {
    let json = object.json().at(config_path(object.kind()).unwrap_or_default());
    let problems = Config { json, machines, version, is_patched: false }.problems();
    if problems.len() == MAX_PROBLEMS {
        review.mark_partial("");
    }
    problems
}

/// Flux tries every object before it applies any, and Argo CD has no fixed order. Helm sends a pool's template first.
fn doubt_of_order<'a>(review: &Review<'a>, other: &Object<'a>) -> Option<&'static str> {
    let is_of_argo_cd = || holders::may_change_next(review, other).is_some_and(|it| it.tool == Tool::ArgoCd);
    (review.is_dry_run() || is_of_argo_cd()).then_some(MAY_BE_FIXED_NEXT)
}

/// `config` holds the settings. The finding is at the setting, unless `path` gives another field of the written object.
fn fault_in(
    review: &Review<'_>,
    config: &Object<'_>,
    mut problem: Problem,
    setting: &Setting<'_>,
    path: Option<&str>,
) -> Fault {
    if review.object().label(TOPOLOGY_OWNED_LABEL).is_some() {
        problem.doubt = Some("its Cluster's topology writes this object, and would only retry");
    }
    let config_path = config_path(config.kind()).unwrap_or_default();
    let fault =
        problem.fault(path.map_or_else(|| [config_path, &problem.path].join("."), str::to_owned), setting);
    review.with_grounds(fault, |fault| with_grounds(fault, &config.id(), config_path, &problem))
}
