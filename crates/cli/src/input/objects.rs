//! Finds the Kubernetes objects in a document, and does to them what the API server does before admission.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use kit::{EVENT, Kind, LEASE, SECRET, split_api_version};
use shapes::holders::{argo_cd, flux};

use super::kinds::{contract_groups, find_kind, known_kinds};
use super::yaml::{Chunk, Error, Member, Node, ParsedNode, Reader, Value, drop_overridden};

/// Calls `visit` with each object of the chunk, with `List`s unpacked, and with each error that hides an object.
pub fn for_each<'a>(reader: &mut Reader<'a>, chunk: Chunk, visit: &mut dyn FnMut(Result<Node<'a>, Error>)) {
    // With sorted keys, a list's `kind` comes after its `items`, so untyped items have to wait.
    let mut untyped = Vec::new();
    let read = reader.read(chunk, &mut |part| match part {
        ParsedNode::Item(item, list)
            if item.get("kind").is_none() && list.iter().all(|it| it.key != "kind") =>
        {
            untyped.push(item)
        }
        ParsedNode::Item(item, list) => unpack(item, list, visit),
        ParsedNode::Document(root) => {
            untyped.drain(..).for_each(|item| unpack(item, root.members(), visit));
            unpack(root, &[], visit);
        }
    });
    if let Err(error) = read {
        visit(Err(error));
    }
}

fn unpack<'a>(mut node: Node<'a>, list: &[Member<'a>], visit: &mut dyn FnMut(Result<Node<'a>, Error>)) {
    if node.get("items").is_some_and(|items| matches!(items.value, Value::List(_)))
        && let Some(Node { value: Value::List(items), .. }) = node.remove("items")
    {
        return items.into_iter().for_each(|item| unpack(item, node.members(), visit));
    }
    inherit_type(&mut node, list);
    match is_object(&node) {
        Ok(true) => visit(Ok(node)),
        Ok(false) => {}
        Err(message) => visit(Err(Error::at(node.span, message))),
    }
}

/// The API server leaves the type out of the items of a `SecretList` and its like.
fn inherit_type<'a>(item: &mut Node<'a>, list: &[Member<'a>]) {
    let text = |key| list.iter().find(|member| member.key == key)?.node.value.spelling();
    if item.get("kind").is_none()
        && let (Some(api_version), Some(list_kind)) = (text("apiVersion"), text("kind"))
        && let Some(kind) = list_kind.strip_suffix("List").filter(|kind| !kind.is_empty())
    {
        item.set("apiVersion", Node::added_text(api_version));
        item.set("kind", Node::added_text(kind.to_owned()));
    }
}

/// Charts, kubeconfigs and Kustomizations partly look like objects, so a missing field is an error only if the rest
/// shows that a policy would have read the document.
fn is_object(node: &Node<'_>) -> Result<bool, String> {
    let metadata = node.get("metadata");
    let is_named = metadata.is_some_and(|it| it.text_of("name").or(it.text_of("generateName")).is_some());
    let group = node.text_of("apiVersion").map(|api_version| split_api_version(api_version).0);
    match (group, node.text_of("kind")) {
        (Some("kustomize.config.k8s.io"), _) => Ok(false),
        (Some(group), Some(kind)) if find_kind(group, kind).is_some_and(must_be_whole) => {
            let namespace = metadata.and_then(|metadata| metadata.get("namespace"));
            if namespace.is_some_and(|it| !matches!(it.value, Value::Null | Value::Text(..))) {
                return Err(format!("this {kind}'s metadata.namespace is not text; quote it"));
            }
            match metadata.and_then(|metadata| metadata.get("name")).map(|name| &name.value) {
                _ if is_named => Ok(true),
                Some(Value::Bool(_) | Value::Number(_)) => {
                    Err(format!("this {kind}'s metadata.name is not text; quote it"))
                }
                _ => Err(format!("this {kind} has no metadata.name")),
            }
        }
        (Some(_), Some(_)) => Ok(is_named),
        (Some(group), None) if is_named && is_known_group(group) => Err("this object has no kind".to_owned()),
        (None, Some(kind)) if is_named && is_known_name(kind) => {
            Err(format!("this {kind} has no apiVersion"))
        }
        _ => Ok(false),
    }
}

/// A repository has many fragments of the deployment tools' kinds, such as patches, and few of them concern a Cluster.
fn must_be_whole(kind: &Kind) -> bool {
    ![flux::KUSTOMIZATION, flux::HELM_RELEASE, argo_cd::APPLICATION, argo_cd::APPLICATION_SET, EVENT, LEASE]
        .contains(kind)
}

fn is_known_group(group: &str) -> bool {
    known_kinds()
        .filter(|kind| must_be_whole(kind))
        .map(|kind| &kind.group)
        .chain(contract_groups())
        .any(|known| known.name == group)
}

/// Without its group, an unlisted kind can be recognised only by the providers' naming conventions.
fn is_known_name(kind: &str) -> bool {
    known_kinds().any(|known| known.name == kind && must_be_whole(known))
        || ["MachineTemplate", "ConfigTemplate", "ManagedCluster", "ControlPlane"]
            .iter()
            .any(|it| kind.ends_with(it))
}

pub fn admit(object: &mut Node<'_>, default_namespace: &str) {
    let group = split_api_version(object.text_of("apiVersion").unwrap_or_default()).0;
    let kind = find_kind(group, object.text_of("kind").unwrap_or_default());
    if let Some(metadata) = object.get_mut("metadata") {
        if let (None, Some(prefix)) = (metadata.text_of("name"), metadata.text_of("generateName")) {
            metadata.set("name", Node::added_text(format!("{prefix}xxxxx")));
        }
        if kind.is_some_and(|kind| !kind.namespaced) {
            metadata.remove("namespace");
        } else if metadata.text_of("namespace").is_none() {
            metadata.set("namespace", Node::added_text(default_namespace.to_owned()));
        }
    }
    if kind == Some(&SECRET) {
        encode_string_data(object);
    }
}

fn encode_string_data(secret: &mut Node<'_>) {
    let Some(Node { value: Value::Map(plain), .. }) = secret.remove("stringData") else { return };
    let mut data = secret.get("data").map(|data| data.members().to_vec()).unwrap_or_default();
    data.extend(plain.into_iter().map(|member| {
        let encoded = BASE64_STANDARD.encode(member.node.value.spelling().unwrap_or_default());
        Member { node: Node::added_text(encoded), ..member }
    }));
    drop_overridden(&mut data, true);
    secret.set("data", Node::added(Value::Map(data)));
}
