//! Finds the CRD of a kind in the files, in the cluster or in the context.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use kit::json::Json;
use kit::text::shown;
use kit::{DEFINITION, split_api_version};
use shapes::providers::edits_of;

use super::schema::{Defaulting, Schema};
use crate::applied::Input;
use crate::input::fields::{address_of, all_at, is_kind};
use crate::model::Tree;

const CLUSTER_API: &str = "cluster.x-k8s.io";

pub struct Definitions<'t, 'a> {
    tree: &'t Tree<'a>,
    is_on: bool,
    is_of_live_cluster: bool,
    /// Each group and kind has its CRD, and whether that is only for reference.
    in_files: HashMap<(&'a str, &'a str), (Json<'a>, bool)>,
    /// The API groups for which the files have a mutating webhook.
    mutated_groups: BTreeSet<&'a str>,
    /// Each API version and kind that was asked for has its answer.
    asked: RefCell<HashMap<(String, String), Option<Served<'a>>>>,
}

#[derive(Clone)]
pub struct Served<'a> {
    /// The schema, or the versions that the CRD serves instead of the one that was asked for.
    pub schema: Result<Rc<Schema<'a>>, Vec<&'a str>>,
    /// A clause that says why the API server may have a different version of this CRD.
    pub doubt: Option<&'static str>,
}

impl<'t, 'a> Definitions<'t, 'a> {
    /// `is_of_live_cluster` says whether the tree's objects are sure to go to the cluster of `--cluster`.
    pub fn of(tree: &'t Tree<'a>, unheld: &BTreeSet<usize>, is_on: bool, is_of_live_cluster: bool) -> Self {
        let (mut in_files, mut mutated_groups) = (HashMap::new(), BTreeSet::new());
        let context: BTreeSet<_> = tree.surroundings.context.iter().map(|it| address_of(it.json())).collect();
        if is_on {
            for (name, manifest) in tree.manifests() {
                let object = manifest.json();
                if name.is(&DEFINITION) && !tree.has_differing_copies(name) {
                    let kind = (object.text_at("spec.group"), object.text_at("spec.names.kind"));
                    in_files.insert(
                        kind,
                        (object, [&context, unheld].iter().any(|it| it.contains(&address_of(object)))),
                    );
                } else if name.kind == "MutatingWebhookConfiguration" {
                    let groups = all_at(object, "webhooks.rules.apiGroups").into_iter();
                    mutated_groups.extend(groups.filter_map(|(_, group)| group.as_str()));
                }
            }
        }
        Self { tree, is_on, is_of_live_cluster, in_files, mutated_groups, asked: RefCell::default() }
    }

    pub fn are_absent(&self) -> bool {
        !self.is_on || self.in_files.is_empty() && self.tree.surroundings.live.is_none()
    }

    /// Returns `None` if no CRD with a schema was found.
    pub fn find(&self, api_version: &str, kind: &str) -> Option<Served<'a>> {
        if !self.is_on || self.are_absent() && !api_version.contains(CLUSTER_API) {
            return None;
        }
        let mut asked = self.asked.borrow_mut();
        asked
            .entry((api_version.to_owned(), kind.to_owned()))
            .or_insert_with(|| self.read(api_version, kind))
            .clone()
    }

    fn read(&self, api_version: &str, kind: &str) -> Option<Served<'a>> {
        let (group, version) = split_api_version(api_version);
        let in_files: &HashMap<(&str, &str), _> = &self.in_files;
        let in_files = in_files.get(&(group, kind)).copied();
        // The group of a CRD has a dot.
        let live = if group.contains('.') { self.tree.surroundings.live } else { None };
        let (definition, doubt) = match in_files {
            Some((own, false)) => (own, None),
            _ => match live.and_then(|live| live.definition_of(group, kind)) {
                Some(stored) if self.is_of_live_cluster => (stored, None),
                Some(stored) => {
                    (stored, Some("the object may be applied to a cluster that does not have this CRD"))
                }
                None => (
                    in_files?.0,
                    Some("the CRD is not applied with the object, and may come from a different release"),
                ),
            },
        };
        let served =
            || definition.at("spec.versions").items().filter(|it| it.get("served").as_bool() != Some(false));
        let root = |version: Json<'a>| Some(version.at("schema.openAPIV3Schema")).filter(|it| it.exists());
        let Some(wanted) = served().find(|it| it.text_at("name") == version) else {
            served().find_map(root)?;
            return Some(Served { schema: Err(served().map(|it| it.text_at("name")).collect()), doubt });
        };
        let is_core =
            group == CLUSTER_API || kind.starts_with("Kubeadm") || kind.starts_with("ClusterResourceSet");
        let defaulting = if is_core && version == "v1beta2" {
            Defaulting::Adds
        } else if group.ends_with(CLUSTER_API) || live.is_some() || self.mutated_groups.contains(group) {
            Defaulting::AddsAndDrops
        } else {
            Defaulting::None
        };
        let others = served()
            .filter(|it| it.text_at("name") != version)
            .filter_map(|it| Some((it.text_at("name"), root(it)?)));
        let schema =
            Schema::compile(root(wanted)?, others.collect(), defaulting, edits_of(api_version, kind))?;
        Some(Served { schema: Ok(Rc::new(schema)), doubt })
    }

    /// Gives each kind of Cluster API that was asked for, and whether it has a CRD.
    pub fn coverage(self) -> Vec<(String, bool)> {
        let asked = self.asked.into_inner().into_iter();
        let of_cluster_api = asked.filter(|((api_version, _), _)| api_version.contains(CLUSTER_API));
        of_cluster_api.map(|((_, kind), served)| (shown(&kind).into_owned(), served.is_some())).collect()
    }
}

/// Gives the addresses of the CRDs that no holder applies, in a repository that has holders. People keep such copies for
/// editors and tests, and seldom bring them up to date.
pub fn unheld_definitions(input: &Input) -> BTreeSet<usize> {
    let (held, unheld): (Vec<_>, Vec<_>) = input.deliveries.iter().partition(|it| it.holder.is_some());
    if held.iter().all(|it| it.contents.objects.is_empty()) {
        return BTreeSet::new();
    }
    let objects = unheld.into_iter().flat_map(|it| &it.contents.objects).map(|it| it.manifest.json());
    objects.filter(|it| is_kind(*it, &DEFINITION)).map(address_of).collect()
}

/// Someone who has given some CRDs knows how, so they are told of the others only if they ask for details.
pub fn note_on_missing(coverage: &[(String, bool)], is_verbose: bool) -> Option<String> {
    let missing = BTreeSet::from_iter(
        coverage.iter().filter(|(_, is_covered)| !is_covered).map(|(kind, _)| kind.as_str()),
    );
    let subject = match coverage.iter().any(|(_, is_covered)| *is_covered) {
        _ if missing.is_empty() => return None,
        false => "no CRDs were given, so fields were not checked against their schemas".to_owned(),
        true if is_verbose => {
            format!("no CRD was given for these kinds: {}", Vec::from_iter(missing).join(", "))
        }
        true => return None,
    };
    Some(format!(
        "{subject}. Add --cluster, or save `kubectl get crds -o yaml` to a file and pass it with --context"
    ))
}
