//! What must hold of every provider's file.

use std::collections::BTreeSet;

use bulkhead_casebook::Case;
use kit::{Kind, Operation, split_api_version};
use serde_json::Value;
use shapes::providers::{Name, Namespace, PROVIDERS, credential_users};

fn control_planes() -> impl Iterator<Item = Kind> {
    PROVIDERS.iter().flat_map(|provider| provider.control_planes).map(|it| it.read.kind)
}

fn is_of(object: &Value, kind: &Kind) -> bool {
    let text = |key| object[key].as_str().unwrap_or_default();
    kind.is(split_api_version(text("apiVersion")).0, text("kind"))
}

#[test]
fn each_kind_has_one_row() {
    for kinds in [Vec::from_iter(credential_users().map(|it| it.read.kind)), control_planes().collect()] {
        let mut seen = BTreeSet::new();
        for kind in kinds {
            assert!(seen.insert((kind.name, kind.namespaced)), "{} has two rows", kind.name);
        }
    }
}

#[test]
fn every_target_is_watched_and_every_path_is_within_its_row_s_masks() {
    let policy = catalog::find("credentials-in-use").unwrap().policy;
    for (user, reference) in
        credential_users().flat_map(|it| it.references.iter().map(move |reference| (it, reference)))
    {
        let Kind { group, name, .. } = reference.target;
        let is_watched =
            (policy.watches)().iter().any(|watch| watch.covers(Operation::Delete, group.name, name));
        assert!(is_watched, "{name} is not watched");
        let name = match reference.name {
            Name::At(path) => Some(path.to_owned()),
            Name::InItems { list, member, .. } => Some(format!("{list}.{member}")),
            Name::AnyKeyReference | Name::InEach(..) => None,
        };
        let namespace = match reference.namespace {
            Namespace::At(path) | Namespace::AtOrOwn(path) | Namespace::AtAndOwn(path) => Some(path),
            Namespace::Own | Namespace::PrefixOrOwn(_) => None,
            Namespace::Controller(setting) => {
                assert!(
                    policy.settings.iter().any(|it| it.name == setting.name),
                    "{} is no setting",
                    setting.name
                );
                None
            }
        };
        for path in
            [name.as_deref(), namespace, reference.condition.map(|(path, _)| path)].into_iter().flatten()
        {
            let covers = |mask: &&str| path == *mask || path.starts_with(&format!("{mask}."));
            assert!(user.read.fields.iter().any(covers), "{}: {path} is masked out", user.read.kind.name);
        }
    }
}

#[test]
fn every_provider_that_is_read_has_a_case() {
    let cases =
        ["credentials-in-use", "template-in-use"].map(|name| Case::all(catalog::find(name).unwrap().policy));
    let objects: Vec<_> = cases.into_iter().flat_map(Result::unwrap).flat_map(|case| case.context).collect();
    for provider in PROVIDERS {
        let control_planes = provider.control_planes.iter().map(|it| it.read.kind);
        let kinds: Vec<_> =
            provider.credential_users.iter().map(|it| it.read.kind).chain(control_planes).collect();
        let has_case = objects.iter().any(|object| kinds.iter().any(|kind| is_of(object, kind)));
        assert!(has_case || kinds.is_empty() && !provider.note.is_empty(), "{}", provider.name);
    }
}
