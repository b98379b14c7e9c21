//! The settings of a Cluster with a ClusterClass are those of the class's templates, as its patches leave them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kit::json::{Document, Json};
use kit::text::quoted;
use kit::{Confirmations, Fault, Object, Operation, Review, full_name, split_api_version};
use shapes::capi::class::{CLUSTERS_OF_CLASSES, GET_CLASS, POOLS, class_name, class_namespace, clusters_of};
use shapes::holders::{self, Tool};
use shapes::providers::kubeadm::config_path;
use topology::{Budget, Class, Cluster, MAX_STEPS, Role, Slot, Target};

use crate::config::{Config, MAX_PROBLEMS, Machines};
use crate::objects::{CONFIGS, MAY_BE_FIXED_NEXT, NOT_OF_KUBEADM};
use crate::problem::{Problem, Setting};
use crate::table::Version;

const VERSION: &str = "spec.topology.version";
/// This is a quarter of what the policy server's default timeout allows.
const MAX_FLEET_STEPS: usize = 8 * MAX_STEPS;
const BYTES_IN_A_STEP: usize = 8;
pub const DEFERRED: &str = "topology.cluster.x-k8s.io/defer-upgrade";
/// This holds the later pools of the list back too.
pub const HELD: &str = "topology.cluster.x-k8s.io/hold-upgrade-sequence";

/// A problem of a Cluster's control plane or of one of its pools.
struct Found<'a> {
    problem: Problem,
    template: Object<'a>,
    /// This is empty for the control plane.
    pool: String,
}

struct Renderer<'r, 'a> {
    review: &'r Review<'a>,
    class: Class<'a>,
    namespace: &'a str,
    control_plane: Machines,
    /// The templates that were needed in an API version other than the stored one.
    converted: RefCell<BTreeMap<[String; 2], Option<Object<'a>>>>,
    /// Says why some of the last Cluster's settings are unknown.
    gap: Cell<Option<&'static str>>,
}

/// Says why some settings of a Cluster with a ClusterClass cannot be checked.
pub fn gap(review: &Review<'_>, cluster: Json<'_>) -> Option<&'static str> {
    let (namespace, name) = full_name(cluster);
    let class = review.get(&GET_CLASS, class_namespace(cluster).unwrap_or(namespace), class_name(cluster)?);
    let Some(class) = class.found() else { return Some("its ClusterClass was not found") };
    let renderer = Renderer::new(review, &class, Machines::ControlPlane);
    if !renderer.class.slots().iter().any(is_of_kubeadm) {
        return Some(NOT_OF_KUBEADM);
    }
    renderer.problems(Cluster { spec: cluster.get("spec"), namespace, name }, &mut Budget::of(MAX_STEPS));
    renderer.gap.get()
}

pub fn check_cluster(review: &Review<'_>) {
    let cluster = review.object();
    let Some(name) = class_name(cluster.json()) else { return };
    if review.keeps(&["spec.topology"]) {
        return;
    }
    let namespace = class_namespace(cluster.json()).unwrap_or(cluster.namespace());
    let Some(class) = review.get(&GET_CLASS, namespace, name).found() else { return };
    let control_plane = if review.operation() == Operation::Create {
        Machines::NewControlPlane
    } else {
        Machines::ControlPlane
    };
    let renderer = Renderer::new(review, &class, control_plane);
    let inputs =
        Cluster { spec: cluster.json().get("spec"), namespace: cluster.namespace(), name: cluster.name() };
    let budget = &mut Budget::of(MAX_STEPS);
    let problems = renderer.problems(inputs, budget);
    if problems.len() >= MAX_PROBLEMS || budget.is_spent() {
        review.mark_partial("");
    }
    for found in problems {
        // Flux has applied the commit's ClusterClass by now. Helm and Argo CD may send the Cluster first.
        let may_get_class = holders::may_change_next(review, &class).is_some_and(|it| it.tool != Tool::Flux);
        let machines =
            if found.pool.is_empty() { String::new() } else { format!(" of pool {}", quoted(&found.pool)) };
        review.report(found.fault(review, [&class, &cluster], (VERSION, &machines), may_get_class));
    }
}

/// Only a problem that the Cluster did not have under the old ClusterClass counts.
pub fn check_class<'a>(review: &Review<'a>) {
    let (class, inputs) =
        (review.object(), ["spec.controlPlane", "spec.workers", "spec.variables", "spec.patches"]);
    let Some(old) = review.previous() else { return };
    if review.keeps(&inputs) {
        return;
    }
    let [new, old] = [class, old].map(|it| Renderer::new(review, &it, Machines::ControlPlane));
    if !new.class.slots().iter().any(is_of_kubeadm) {
        return;
    }
    // The command line has no timeout to keep.
    let mut steps_left = if review.is_at_admission() { MAX_FLEET_STEPS } else { usize::MAX };
    let mut by_inputs = BTreeMap::new();
    let mut first_new_problem = |cluster: Object<'a>| {
        let spec = cluster.json().get("spec");
        let inputs = Cluster { spec, namespace: "", name: "" };
        let find = || {
            let budget = &mut Budget::of(steps_left.min(2 * MAX_STEPS));
            let (share, mut found) = (budget.left(), new.problems(inputs, budget));
            if !found.is_empty() {
                let before = old.problems(inputs, budget);
                let is_complete = before.len() < MAX_PROBLEMS && !budget.is_spent();
                let known = BTreeSet::from_iter(before.iter().map(Found::identity));
                found.retain(|it| is_complete && !known.contains(&it.identity()));
            }
            steps_left -= share - budget.left();
            found.into_iter().min_by_key(|it| it.problem.doubt.is_some()).map(Rc::new)
        };
        (!cluster.is_terminating()).then(|| by_inputs.entry(inputs_of(spec)).or_insert_with(find).clone())?
    };
    let (query, mut confirmations) = (clusters_of(&class), Confirmations::default());
    for listed in review.listed(query) {
        let Some(found) = first_new_problem(listed) else { continue };
        let as_it_is = |now: Object<'a>| query.matches(now.json()).then(|| first_new_problem(now))?;
        let Some((cluster, found)) =
            confirmations.confirm(review, &CLUSTERS_OF_CLASSES, (listed, found), as_it_is)
        else {
            continue;
        };
        let machines = [" of ", &cluster.describe()].concat();
        let may_get_cluster = holders::may_change_next(review, &cluster).is_some();
        let fault = found.fault(review, [&class, &cluster], ("spec", &machines), may_get_cluster);
        review.report(fault.blocked_by(&cluster));
    }
}

/// Clusters that agree in these get the same settings. Their names are left unknown.
fn inputs_of(spec: Json<'_>) -> Vec<&str> {
    let topology = spec.get("topology");
    let pools = POOLS.iter().flat_map(|(_, list)| topology.get("workers").get(list).items());
    let of_pools =
        pools.flat_map(|it| ["name", "class", "variables", "metadata"].map(|key| it.get(key).source()));
    let shared = ["version", "variables", "controlPlane"].map(|key| topology.get(key).source());
    shared.into_iter().chain([spec.get("clusterNetwork").source()]).chain(of_pools).collect()
}

fn is_of_kubeadm(slot: &Slot<'_>) -> bool {
    CONFIGS[1..].iter().any(|read| read.kind.is(split_api_version(slot.api_version).0, slot.kind))
}

impl<'r, 'a> Renderer<'r, 'a> {
    fn new(review: &'r Review<'a>, class: &Object<'a>, control_plane: Machines) -> Self {
        let (converted, gap) = Default::default();
        Self {
            review,
            class: Class::read(class.json()),
            namespace: class.namespace(),
            control_plane,
            converted,
            gap,
        }
    }

    fn problems<'c>(&'c self, cluster: Cluster<'c>, budget: &mut Budget) -> Vec<Found<'a>> {
        let (class, mut found): (&Class<'c>, _) = (&self.class, Vec::new());
        if !class.slots().iter().any(is_of_kubeadm) {
            return found;
        }
        let (version, held_back) =
            (Version::parse(cluster.spec.text_at("topology.version")), held_back(cluster.spec));
        let targets = class.targets(cluster, budget).unwrap_or_default();
        self.gap.set(targets.is_empty().then_some("its variables or pools do not fit its ClusterClass"));
        for target in targets.iter().filter(|it| is_of_kubeadm(&it.slot)) {
            if found.len() >= MAX_PROBLEMS {
                break;
            }
            let Some(template) = self.template(&target.slot) else {
                self.gap.set(Some("a template of its ClusterClass was not found"));
                continue;
            };
            let Some(document) = self.rendered(class, target, &template, budget) else {
                self.gap.set(Some("a patch of its ClusterClass fails, or takes too long"));
                continue;
            };
            let is_control_plane = target.slot.role == Role::ControlPlane;
            let path = config_path(template.kind()).unwrap_or_default();
            let config = Config {
                json: document.root().at(path),
                machines: if is_control_plane { self.control_plane } else { Machines::Workers },
                version: if held_back.contains(target.pool) { None } else { version },
                is_patched: true,
            };
            if config.is_partly_unknown(document.root(), path) {
                self.gap.set(Some("bulkhead cannot tell what the patches of its ClusterClass produce"));
            }
            found.extend(config.problems().into_iter().map(|problem| Found {
                problem,
                template,
                pool: target.pool.to_owned(),
            }));
        }
        found
    }

    fn template(&self, slot: &Slot<'_>) -> Option<Object<'a>> {
        let read = CONFIGS.iter().find(|read| read.kind.name == slot.kind)?;
        let stored = self.review.get(read, self.namespace, slot.name).found()?;
        let version = split_api_version(slot.api_version).1;
        if stored.json().text_at("apiVersion") == slot.api_version
            || !read.kind.group.versions.contains(&version)
        {
            return Some(stored);
        }
        // Cluster API patches a template in the API version that the ClusterClass names.
        let mut converted = self.converted.borrow_mut();
        let entry = converted.entry([slot.kind, slot.name].map(str::to_owned));
        entry.or_insert_with(|| self.review.convert(read, &stored, version)).or(Some(stored))
    }

    /// The answer is `None` if a patch fails, which `class-patches` reports, or if the work limit is reached.
    fn rendered<'c>(
        &self,
        class: &Class<'c>,
        target: &Target<'c>,
        template: &Object<'a>,
        budget: &mut Budget,
    ) -> Option<Document> {
        let templates = |_: &Slot<'_>| Some(template.json());
        let text = if class.patches_for(&target.slot, budget).is_empty() {
            template.json().get("spec").source().to_owned()
        } else {
            let rendering = topology::render(class, target, &templates, budget);
            if rendering.issues.iter().any(|it| it.is_failure()) {
                return None;
            }
            rendering.into_spec(&target.slot, &templates).to_string()
        };
        budget
            .spend(text.len() / BYTES_IN_A_STEP)
            .then(|| Document::parse([r#"{"spec":"#, &text, "}"].concat()).ok())?
    }
}

/// Names the pools that keep an older version, which the Cluster does not show.
fn held_back(spec: Json<'_>) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for (_, list) in POOLS {
        let mut is_held = false;
        for pool in spec.at("topology.workers").get(list).items() {
            let annotations = pool.at("metadata.annotations");
            is_held |= annotations.get(HELD).exists();
            if is_held || annotations.get(DEFERRED).exists() {
                names.insert(pool.text_at("name"));
            }
        }
    }
    names
}

impl<'a> Found<'a> {
    fn identity(&self) -> [String; 4] {
        [self.problem.rule.id, self.problem.section, &self.problem.name, &self.pool].map(str::to_owned)
    }

    fn fault(
        &self,
        review: &Review<'a>,
        [class, cluster]: [&Object<'a>; 2],
        (path, machines): (&str, &str),
        may_get_other: bool,
    ) -> Fault {
        let Self { problem, template, .. } = self;
        let may_be_fixed =
            may_get_other || review.is_dry_run() || holders::may_change_next(review, template).is_some();
        let problem =
            Problem { doubt: problem.doubt.or(may_be_fixed.then_some(MAY_BE_FIXED_NEXT)), ..problem.clone() };
        let holder = format!("the templates or patches of {class}");
        let fault = problem
            .fault(path, &Setting { holder: &holder, machines, version: cluster.json().text_at(VERSION) });
        review.with_grounds(fault, |fault| {
            fault
                .severity_rests_on(class, "spec")
                .severity_rests_on(template, "spec")
                .severity_rests_on(cluster, "spec.topology")
        })
    }
}
