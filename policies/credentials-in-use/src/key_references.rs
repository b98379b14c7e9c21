//! machine-controller's `secretKeyRef`s, which may stand anywhere in a cloud provider's spec.

use kit::json::{Json, segments};
use kit::{DerivedKey, Field, Key};
use shapes::kubermatic::{MACHINE_CLOUD_SPEC, SECRET_KEY_REFERENCE};

pub const NAMES: Key =
    Key::Derived(&DerivedKey { name: "Secret name", values: |machine| values_of(machine, "name") });
pub const NAMESPACES: Key =
    Key::Derived(&DerivedKey { name: "Secret namespace", values: |machine| values_of(machine, "namespace") });

/// Whether this reference is the token, which machine-controller can also take from its environment.
pub fn is_token(reference: Field<'_>) -> bool {
    reference.path().to_ascii_lowercase().ends_with("cloudproviderspec.token.secretkeyref")
}

/// Returns this part of every reference. It may include look-alikes, since it only narrows a list.
fn values_of<'j>(machine: Json<'j>, part: &str) -> Vec<&'j str> {
    let member =
        |map: Json<'j>, key: &str| map.get_ignoring_case(key).map_or(Json::MISSING, |(_, value)| value);
    let (mut unread, mut values) = (vec![segments(MACHINE_CLOUD_SPEC).fold(machine, member)], Vec::new());
    while let Some(value) = unread.pop() {
        for (key, inner) in value.members() {
            if key.eq_ignore_ascii_case(SECRET_KEY_REFERENCE) {
                values.extend(member(inner, part).as_str());
            }
            unread.push(inner);
        }
        unread.extend(value.items());
    }
    values
}
