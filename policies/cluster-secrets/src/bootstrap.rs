//! The Secrets that kubeadm's configuration reads for each new Machine, which waits until they are there.

use kit::json::Json;
use kit::{DerivedKey, Field, Key, Object, Query, Read, Review};
use shapes::capi::{MACHINE_DEPLOYMENTS, POOL_REFERENCES, refers_to};
use shapes::providers::kubeadm::{CONFIG_TEMPLATE, KUBEADM_CONTROL_PLANE};

use crate::BOOTSTRAP_NEEDS_IT;

// These lists span all namespaces, since a list for each namespace with a Secret would start too many watchers.
pub const CONTROL_PLANES: Read = Read::list_all(
    KUBEADM_CONTROL_PLANE,
    &["spec.kubeadmConfigSpec.files.contentFrom", "spec.kubeadmConfigSpec.users.passwdFrom"],
);
pub const TEMPLATES: Read = Read::list_all(
    CONFIG_TEMPLATE,
    &["spec.template.spec.files.contentFrom", "spec.template.spec.users.passwdFrom"],
);

/// Each list in which a control plane or a template names Secrets, and where in an item.
const SOURCES: [(&str, &str); 4] = [
    ("spec.kubeadmConfigSpec.files", "contentFrom.secret.name"),
    ("spec.kubeadmConfigSpec.users", "passwdFrom.secret.name"),
    ("spec.template.spec.files", "contentFrom.secret.name"),
    ("spec.template.spec.users", "passwdFrom.secret.name"),
];

const SECRET_NAME: Key = Key::Derived(&DerivedKey {
    name: "bootstrap Secret",
    values: |object| secret_names(object, Json::at, Json::items).filter_map(Json::as_str).collect(),
});

/// Walks [`SOURCES`] as [`Json`] for the key, or as [`Field`]s for a finding.
fn secret_names<T: Copy, I: Iterator<Item = T>>(
    object: T,
    at: fn(T, &'static str) -> T,
    items: fn(T) -> I,
) -> impl Iterator<Item = T> {
    SOURCES.into_iter().flat_map(move |(list, name)| items(at(object, list)).map(move |item| at(item, name)))
}

pub fn check<'a>(review: &Review<'a>) {
    let secret = review.object();
    let naming = |read| Query::all(read).in_namespace(secret.namespace()).having(SECRET_NAME, secret.name());
    let source = |object: Object<'a>| {
        secret_names(*object, Field::at, Field::items).find(|name| name.text() == secret.name())
    };
    let source_if_live = |object: Object<'a>| {
        let field = source(object)?;
        if object.is_terminating() { None } else { Some(field) }
    };
    for (control_plane, field) in review.blockers(naming(&CONTROL_PLANES), source_if_live) {
        report(review, &control_plane, field, None);
    }
    for (template, field) in review.blockers(naming(&TEMPLATES), source) {
        let [_, path] = POOL_REFERENCES;
        let pools = Query::all(&MACHINE_DEPLOYMENTS).in_namespace(secret.namespace());
        let uses_it = |pool: &Object<'_>| !pool.is_terminating() && refers_to(pool.at(path), &template);
        for pool in review.blockers_where(pools.having(Key::Reference(path), template.name()), uses_it) {
            report(review, &pool, field, Some(&template));
        }
    }
}

fn report<'a>(review: &Review<'a>, user: &Object<'a>, field: Field<'a>, template: Option<&Object<'a>>) {
    let of_template = template.map(|template| format!(" of {template}")).unwrap_or_default();
    let problem = format!("new Machines of {user} would wait for this ({}{of_template})", field.path());
    let remedy = "Take it out of the configuration first, or create it again.";
    review.report(
        BOOTSTRAP_NEEDS_IT
            .fault("", problem, remedy)
            .blocked_by(user)
            .rests_on(template.unwrap_or(user), field),
    );
}
