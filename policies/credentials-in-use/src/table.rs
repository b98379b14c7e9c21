//! What a row of the provider table says, and the declarations that follow from the rows.

use kit::{Kind, Object, Read, Rule, SECRET, Setting};
use shapes::capi::GET_CLUSTER;

use crate::IN_USE;
use crate::providers::ROWS;

/// A kind that refers to credentials.
pub struct Row {
    pub read: Read,
    pub references: &'static [Reference],
    /// An identity only passes a need on, and is itself guarded. Any other row is a consumer.
    pub is_identity: bool,
    /// Whether an object of this kind has any use for what it refers to.
    pub holds: fn(&Object<'_>) -> bool,
}

impl Row {
    /// `fields` must cover all that the references and `holds` read.
    pub const fn consumer(
        kind: Kind,
        fields: &'static [&'static str],
        references: &'static [Reference],
    ) -> Self {
        Self { read: Read::list(kind, fields), references, is_identity: false, holds: |_| true }
    }

    pub const fn identity(
        kind: Kind,
        fields: &'static [&'static str],
        references: &'static [Reference],
    ) -> Self {
        Self { is_identity: true, ..Self::consumer(kind, fields, references) }
    }

    pub const fn only_while(self, holds: fn(&Object<'_>) -> bool) -> Self {
        Self { holds, ..self }
    }
}

pub struct Reference {
    pub target: Kind,
    pub name: Name,
    /// Ignored for a cluster-scoped target.
    pub namespace: Namespace,
    /// A field, and the values for which the reference counts. The empty one stands for unset.
    pub condition: Option<(&'static str, &'static [&'static str])>,
    /// What the provider puts on the target while it needs it.
    pub finalizers: &'static [&'static str],
    /// The provider deletes the target when it can no longer retry, so that delete must never be refused.
    pub deleted_last: bool,
    pub rule: &'static Rule,
}

pub enum Name {
    At(&'static str),
    /// In any of machine-controller's `secretKeyRef`s below this path, which give their own namespace.
    AnyKeyReference(&'static str),
}

pub enum Namespace {
    Own,
    At(&'static str),
    AtOrOwn(&'static str),
    AtAndOwn(&'static str),
    Controller(&'static Setting),
}

impl Reference {
    pub const fn to(target: Kind, name: &'static str) -> Self {
        Self {
            target,
            name: Name::At(name),
            namespace: Namespace::Own,
            condition: None,
            finalizers: &[],
            deleted_last: false,
            rule: &IN_USE,
        }
    }

    pub const fn secret(name: &'static str) -> Self {
        Self::to(SECRET, name)
    }

    pub const fn any_secret_below(path: &'static str) -> Self {
        Self { name: Name::AnyKeyReference(path), ..Self::secret("") }
    }

    pub const fn within(self, namespace: Namespace) -> Self {
        Self { namespace, ..self }
    }

    pub const fn when(self, path: &'static str, values: &'static [&'static str]) -> Self {
        Self { condition: Some((path, values)), ..self }
    }

    pub const fn held_by(self, finalizers: &'static [&'static str]) -> Self {
        Self { finalizers, ..self }
    }

    pub const fn deleted_last(self) -> Self {
        Self { deleted_last: true, ..self }
    }

    pub const fn reported_as(self, rule: &'static Rule) -> Self {
        Self { rule, ..self }
    }
}

/// Every row's kind, and the Cluster, to see whether it is paused.
pub const READS: [Read; ROWS.len() + 1] = {
    let mut reads = [GET_CLUSTER; _];
    let mut row = 0;
    while row < ROWS.len() {
        reads[row] = ROWS[row].read;
        row += 1;
    }
    reads
};

const IDENTITY_COUNT: usize = {
    let (mut count, mut row) = (0, 0);
    while row < ROWS.len() {
        count += ROWS[row].is_identity as usize;
        row += 1;
    }
    count
};

pub const IDENTITIES: [Kind; IDENTITY_COUNT] = {
    let mut kinds = [SECRET; _];
    let (mut count, mut row) = (0, 0);
    while row < ROWS.len() {
        if ROWS[row].is_identity {
            kinds[count] = ROWS[row].read.kind;
            count += 1;
        }
        row += 1;
    }
    kinds
};

#[cfg(test)]
mod tests {
    use kit::Operation;

    use super::*;
    use crate::POLICY;

    #[test]
    fn every_target_is_watched_and_every_path_is_within_its_rows_masks() {
        for row in ROWS {
            for reference in row.references {
                let Kind { group, name, .. } = reference.target;
                assert!(POLICY.watched(Operation::Delete, group, name).is_some(), "{name} is not watched");
                let (Name::At(name) | Name::AnyKeyReference(name)) = reference.name;
                let namespace = match reference.namespace {
                    Namespace::At(path) | Namespace::AtOrOwn(path) | Namespace::AtAndOwn(path) => Some(path),
                    Namespace::Own | Namespace::Controller(_) => None,
                };
                for path in
                    [Some(name), namespace, reference.condition.map(|(path, _)| path)].into_iter().flatten()
                {
                    let covers = |mask: &&str| path == *mask || path.starts_with(&format!("{mask}."));
                    assert!(
                        row.read.fields.iter().any(covers),
                        "{}: {path} is masked out",
                        row.read.kind.name
                    );
                }
            }
        }
    }
}
