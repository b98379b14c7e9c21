//! The providers' files as data for the table of what is covered.

use kit::Kind;
use serde_json::{Value, json};
use shapes::providers::{CredentialUser, EVERYTHING, Edits, Name, PROVIDERS, Provider, edits};

pub fn data() -> Value {
    json!({"providers": Vec::from_iter(PROVIDERS.iter().map(provider)), "edits": Vec::from_iter(edits().map(edit))})
}

fn edit(row: &Edits) -> Value {
    let listed = |paths: &str| {
        let code = |path| if path == EVERYTHING { "everything".to_owned() } else { format!("`{path}`") };
        Vec::from_iter(paths.split_whitespace().map(code)).join(", ")
    };
    let version = if row.version.is_empty() { String::new() } else { format!(" in {}", row.version) };
    json!({
        "kinds": Vec::from_iter(row.kinds.split_whitespace()).join(", ") + &version,
        "refused": listed(&[row.refused, row.fixed].join(" ")),
        "rolling": listed(row.rolling),
        "exempt": listed(row.exempt),
    })
}

fn provider(provider: &Provider) -> Value {
    let (repository, commit) = provider.source;
    let control_planes = provider.control_planes.iter().map(|control_plane| {
        row(
            &control_plane.read.kind,
            control_plane.read.fields.iter().map(|path| format!("`{path}`")).collect(),
        )
    });
    let users = provider.credential_users.iter().filter(|user| !user.references.is_empty());
    json!({
        "name": provider.name,
        "repository": repository,
        "commit": commit,
        "controlPlanes": control_planes.collect::<Vec<_>>(),
        "holders": users.map(|user| row(&user.read.kind, references(user))).collect::<Vec<_>>(),
        "classTemplates": provider.class_templates.iter().map(|kind| kind.name).collect::<Vec<_>>(),
        "note": provider.note,
    })
}

fn row(kind: &Kind, fields: Vec<String>) -> Value {
    json!({"kind": kind.name, "versions": kind.group.versions, "fields": fields.join("<br>")})
}

/// One line for each field, with the kinds that it can name.
fn references(user: &CredentialUser) -> Vec<String> {
    let field = |name: Name| match name {
        Name::At(path) => format!("`{}`", path.trim_end_matches(".name")),
        Name::AnyKeyReference => "any `secretKeyRef` in its `cloudProviderSpec`".to_owned(),
        Name::InEach(map, reference) => format!("`{map}.*.{reference}`"),
        Name::InItems { list, member, .. } => format!("`{list}[].{member}`"),
    };
    let by_field = user.references.chunk_by(|one, other| field(one.name) == field(other.name));
    by_field
        .map(|references| {
            let targets: Vec<_> = references.iter().map(|reference| reference.target.name).collect();
            let severity = if references[0].is_mirrored { " (a warning)" } else { "" };
            format!("{}: {}{severity}", field(references[0].name), targets.join(", "))
        })
        .collect()
}
