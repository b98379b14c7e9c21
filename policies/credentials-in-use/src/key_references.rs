//! machine-controller's `secretKeyRef`s, which may stand anywhere in a cloud provider's spec.

use std::collections::VecDeque;

use kit::json::{Json, Type, segments};
use kit::{DerivedKey, Field, Key, Object};
use shapes::kubermatic::KeyReference;

const CLOUD_SPEC: &str = "spec.providerSpec.value.cloudProviderSpec";
const REFERENCE: &str = "secretKeyRef";

pub const NAMES: Key =
    Key::Derived(&DerivedKey { name: "Secret name", values: |machine| values_of(machine, "name") });
pub const NAMESPACES: Key =
    Key::Derived(&DerivedKey { name: "Secret namespace", values: |machine| values_of(machine, "namespace") });

/// The first that names the Secret and is complete.
pub fn to<'a>(machine: Object<'a>, secret: &Object<'a>) -> Option<Field<'a>> {
    let mut unread = VecDeque::from([("", machine.at_ignoring_case(CLOUD_SPEC))]);
    while let Some((key, field)) = unread.pop_front() {
        match field.json().value_type() {
            Type::Map if key.eq_ignore_ascii_case(REFERENCE) => {
                let found = KeyReference::read(field);
                if (found.namespace, found.name) == (secret.namespace(), secret.name())
                    && found.missing().is_empty()
                {
                    return Some(field);
                }
            }
            Type::Map => unread.extend(field.members()),
            Type::List => unread.extend(field.items().map(|item| ("", item))),
            _ => {}
        }
    }
    None
}

/// Whether it is the one that machine-controller can take from its environment instead.
pub fn is_token(reference: Field<'_>) -> bool {
    reference.path().to_ascii_lowercase().ends_with("cloudproviderspec.token.secretkeyref")
}

/// This part of every reference, and perhaps of look-alikes: [`to`] has the last word.
fn values_of<'j>(machine: Json<'j>, part: &str) -> Vec<&'j str> {
    let member =
        |map: Json<'j>, key: &str| map.get_ignoring_case(key).map_or(Json::MISSING, |(_, value)| value);
    let (mut unread, mut values) = (vec![segments(CLOUD_SPEC).fold(machine, member)], Vec::new());
    while let Some(value) = unread.pop() {
        for (key, inner) in value.members() {
            if key.eq_ignore_ascii_case(REFERENCE) {
                values.extend(member(inner, part).as_str());
            }
            unread.push(inner);
        }
        unread.extend(value.items());
    }
    values
}
