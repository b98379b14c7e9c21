//! The facts that a finding depends on. The command line uses them to decide whether the finding still holds once a
//! file's variables are filled in. No message shows them.

use serde::{Deserialize, Serialize};

use crate::{Kind, Object, ObjectId};

/// Something that a finding depends on ("rests on") besides the field at its own path: with a different value there,
/// the finding might not hold. A path is written like a finding's, and includes everything below it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    /// The finding rests on a field of the object that is written or deleted.
    Own(String),
    /// It rests on all that the Go template in a field of that object prints.
    Output(String),
    /// It rests on a field of the object that an update replaces.
    Previous(String),
    /// It rests on a field of this object.
    Field(ObjectId, String),
    /// A field of this object decides only whether the finding is a denial or a warning.
    Severity(ObjectId, String),
    /// It rests on the name and the namespace of this object, which claims the same thing or blocks a deletion.
    Name(ObjectId),
    /// It holds only while there is no such object.
    Absence(ObjectId),
    /// It rests on a field of every object of one kind in one namespace. The id has no name.
    FieldOfAll(ObjectId, String),
}

/// The sort of fault, where a caller treats one differently from the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    WrongType,
    LookupFailed,
    /// The finding rests on the keys and the types at its path, whatever the texts below it turn out to be.
    Structure,
    /// A template has a placeholder value, which is correct if a ClusterClass patches that field.
    StandIn,
    /// The fault is in a ClusterClass's patches or variables. The finding's path only says where to show it.
    Class(Box<ClassCause>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassCause {
    pub class: ObjectId,
    /// The Cluster that was tried. `None` for a fault of the ClusterClass alone.
    pub cluster: Option<ObjectId>,
    pub sort: ClassFault,
    /// Whether the topology controller is sure to stop at it.
    pub is_failure: bool,
    /// The path of the field in the ClusterClass, or the name of the refused variable.
    pub subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassFault {
    /// The output of a Go template is not YAML.
    NotYaml,
    /// An operation needs a path that the template lacks.
    PathMissing,
    /// Any other fault of a Go template, a variable's path or a value.
    Expression,
    /// The Cluster's variable does not fit the ClusterClass.
    VariableRefused,
}

impl From<&Object<'_>> for ObjectId {
    fn from(object: &Object<'_>) -> Self {
        object.id()
    }
}

impl Kind {
    /// The id of an object of this kind, which need not exist.
    pub fn id(&self, namespace: &str, name: &str) -> ObjectId {
        ObjectId {
            group: self.group.name.to_owned(),
            kind: self.name.to_owned(),
            namespace: if self.namespaced { namespace } else { "" }.to_owned(),
            name: name.to_owned(),
        }
    }
}
