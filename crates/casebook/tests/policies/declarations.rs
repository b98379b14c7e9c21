//! What must hold of every policy's declaration, page and module.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use bulkhead_casebook::{module, root};
use kit::{Access, Operation, SECRET, Watch};

#[test]
fn the_catalogue_has_every_policy_folder_and_each_has_an_example() {
    let names: BTreeSet<_> = catalog::policies().map(|policy| policy.name.to_owned()).collect();
    for parent in ["policies", "examples"] {
        let paths = fs::read_dir(root().join(parent)).unwrap().map(|entry| entry.unwrap().path());
        let folders = paths
            .filter(|path| path.is_dir())
            .map(|path| path.file_name().unwrap().to_str().unwrap().to_owned());
        assert_eq!(folders.collect::<BTreeSet<_>>(), names, "in {parent}/");
    }
}

#[test]
fn a_name_in_the_skip_annotation_means_one_thing() {
    let rules = catalog::policies().flat_map(|policy| policy.all_rules()).map(|rule| (rule.id, rule.summary));
    let mut meanings = BTreeMap::new();
    for (name, meaning) in rules.chain(catalog::policies().map(|policy| (policy.name, policy.summary))) {
        assert!(
            name.split('-').all(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase())),
            "{name}"
        );
        assert_eq!(*meanings.entry(name).or_insert(meaning), meaning, "{name} is used twice");
    }
}

#[test]
fn reads_are_ones_that_the_policy_server_can_serve() {
    for policy in catalog::policies() {
        for read in policy.all_reads() {
            let name = format!("{} of {}", read.kind.name, policy.name);
            assert!(read.kind != SECRET || read.access == Access::Get, "{name}: Secrets are never listed");
            assert!(
                read.kind.namespaced || read.access != Access::ListPerNamespace,
                "{name} has no namespace"
            );
            assert!(!read.fields.is_empty(), "{name} has no masks");
            for mask in read.fields {
                let hidden = read.fields.iter().any(|other| other.starts_with(&format!("{mask}.")));
                assert!(!hidden, "{name}: a longer mask cancels {mask}");
            }
        }
    }
}

#[test]
fn a_kind_is_the_same_wherever_it_is_declared() {
    let mut kinds = BTreeMap::new();
    for policy in catalog::policies() {
        let watched = (policy.watches)().into_iter().flat_map(|watch| watch.kinds);
        for kind in watched.chain(policy.all_reads().into_iter().map(|read| read.kind)) {
            let shape = (kind.plural, kind.group.versions, kind.namespaced, kind.group.cluster_type);
            assert_eq!(*kinds.entry((kind.group.name, kind.name)).or_insert(shape), shape, "{}", kind.name);
        }
    }
}

#[test]
fn a_policy_that_watches_creates_of_cluster_api_may_read_what_tells_of_a_move() {
    for policy in catalog::policies() {
        let creates =
            (policy.watches)().into_iter().filter(|watch| watch.operations.contains(&Operation::Create));
        for group in creates.flat_map(|watch| Vec::from_iter(watch.groups().copied())) {
            if group.name.ends_with("cluster.x-k8s.io") {
                assert!(group.migration.is_some(), "{} of {}", group.name, policy.name);
                assert!(
                    policy.grants().iter().any(|grant| grant.kind == shapes::capi::CLUSTER),
                    "{}",
                    policy.name
                );
            }
        }
    }
}

#[test]
fn an_auditable_policy_watches_single_versions_and_does_not_mutate() {
    for policy in catalog::policies().filter(|policy| policy.auditable) {
        let single = (policy.watches)().iter().flat_map(Watch::groups).all(|group| group.versions.len() == 1);
        assert!(single && !policy.mutating, "{}", policy.name);
    }
}

#[test]
fn every_page_has_the_usual_headings() {
    for entry in catalog::ENTRIES {
        let title = format!("# {}", entry.policy.name);
        for heading in [&title, "## Rules", "## What it lets through", "## What admission cannot prevent"] {
            assert!(
                entry.page.lines().any(|line| line == heading),
                "{} lacks {heading:?}",
                entry.policy.name
            );
        }
    }
}

#[test]
fn every_module_is_annotated_and_speaks_the_protocol() {
    for policy in catalog::policies() {
        let metadata = module(policy).metadata().unwrap();
        assert_eq!(metadata["protocolVersion"], "v1");
        assert_eq!(metadata["annotations"]["io.kubewarden.policy.title"], policy.name);
        assert_eq!(metadata["mutating"], policy.mutating);
        assert_eq!(
            module(policy).call("protocol_version", b"", &|_, _, _| unreachable!()).unwrap().reply,
            br#""v1""#
        );
    }
}
