//! The Go type into which machine-controller decodes a MachineSet's spec. One set that does not fit it fails the
//! list of them all. The API server checks the set's own metadata, and drops a status that is written with it.

use kit::json::Type;
use kit::{Field, Review};
use shapes::go;

use GoType::{Bool, Int32, Int64, ManagedFields, Slice, Struct, Text, TextMap, Time};

enum GoType {
    Text,
    Bool,
    Int32,
    Int64,
    /// `metav1.Time`
    Time,
    /// `map[string]string`
    TextMap,
    /// `[]metav1.ManagedFieldsEntry`, whose items are not parsed with the rest of the object.
    ManagedFields,
    Slice(&'static GoType),
    /// The decoder ignores any other key, including one that differs only in case.
    Struct(&'static [(&'static str, GoType)]),
}

const MACHINE_SET_SPEC: GoType = Struct(&[
    ("replicas", Int32),
    ("minReadySeconds", Int32),
    ("deletePolicy", Text),
    ("selector", LABEL_SELECTOR),
    ("template", Struct(&[("metadata", OBJECT_META), ("spec", MACHINE_SPEC)])),
]);

const LABEL_SELECTOR: GoType = Struct(&[
    ("matchLabels", TextMap),
    ("matchExpressions", Slice(&Struct(&[("key", Text), ("operator", Text), ("values", Slice(&Text))]))),
]);

const MACHINE_SPEC: GoType = Struct(&[
    ("metadata", OBJECT_META),
    ("taints", Slice(&Struct(&[("key", Text), ("value", Text), ("effect", Text), ("timeAdded", Time)]))),
    // `providerSpec.value` is kept as raw JSON.
    ("providerSpec", Struct(&[("valueFrom", Struct(&[("machineClass", MACHINE_CLASS_REFERENCE)]))])),
    ("versions", Struct(&[("kubelet", Text), ("controlPlane", Text)])),
    ("configSource", Struct(&[("configMap", CONFIG_MAP_SOURCE)])),
    ("providerID", Text),
]);

const MACHINE_CLASS_REFERENCE: GoType = Struct(&[
    ("apiVersion", Text),
    ("kind", Text),
    ("namespace", Text),
    ("name", Text),
    ("uid", Text),
    ("resourceVersion", Text),
    ("fieldPath", Text),
    ("provider", Text),
]);

const CONFIG_MAP_SOURCE: GoType = Struct(&[
    ("namespace", Text),
    ("name", Text),
    ("uid", Text),
    ("resourceVersion", Text),
    ("kubeletConfigKey", Text),
]);

const OBJECT_META: GoType = Struct(&[
    ("name", Text),
    ("generateName", Text),
    ("namespace", Text),
    ("selfLink", Text),
    ("uid", Text),
    ("resourceVersion", Text),
    ("generation", Int64),
    ("creationTimestamp", Time),
    ("deletionTimestamp", Time),
    ("deletionGracePeriodSeconds", Int64),
    ("labels", TextMap),
    ("annotations", TextMap),
    ("ownerReferences", Slice(&OWNER_REFERENCE)),
    ("finalizers", Slice(&Text)),
    ("managedFields", ManagedFields),
]);

const OWNER_REFERENCE: GoType = Struct(&[
    ("apiVersion", Text),
    ("kind", Text),
    ("name", Text),
    ("uid", Text),
    ("controller", Bool),
    ("blockOwnerDeletion", Bool),
]);

/// `fieldsV1` is kept as raw JSON.
const MANAGED_FIELDS_ENTRY: GoType = Struct(&[
    ("manager", Text),
    ("operation", Text),
    ("apiVersion", Text),
    ("time", Time),
    ("fieldsType", Text),
    ("subresource", Text),
]);

/// Notes each field that Go could not decode. `kit` reports them as `wrong-type`.
pub fn expect_spec<'a>(review: &Review<'a>, spec: Field<'a>) {
    expect(review, spec, &MACHINE_SET_SPEC);
}

/// This recurses only as deep as the type goes.
fn expect<'a>(review: &Review<'a>, field: Field<'a>, wanted: &GoType) {
    // Go decodes `null` into every type.
    if !field.is_set() {
        return;
    }
    match wanted {
        Text => field.expect(Type::String),
        Bool => field.expect(Type::Bool),
        Int32 | Int64 => {
            let is_wide = field.integer().is_some_and(|number| i32::try_from(number).is_err());
            if is_wide && matches!(wanted, Int32) {
                field.mistyped("an integer of 32 bits");
            }
        }
        Time => {
            if !field.json().as_str().is_some_and(go::is_time) {
                field.mistyped("a time in the form 2006-01-02T15:04:05Z");
            }
        }
        TextMap => field.members().for_each(|(_, value)| value.expect(Type::String)),
        ManagedFields => expect(review, review.with_skipped_items(field), &Slice(&MANAGED_FIELDS_ENTRY)),
        Slice(element) => field.items().for_each(|item| expect(review, item, element)),
        Struct(members) => members.iter().for_each(|(key, member)| expect(review, field.key(key), member)),
    }
}
