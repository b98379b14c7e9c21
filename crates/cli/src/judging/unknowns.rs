//! A file is not yet what reaches the cluster. A finding that rests on what is still to be filled in is left out.

use std::cell::{Cell, OnceCell};
use std::collections::HashMap;

use kit::json::Json;
use kit::{Finding, ObjectId};

use super::Judged;
use crate::fields::{follow, has_variable, is_program, is_unknown};
use crate::input::Origin;
use crate::patch::{Keys, Patch, overlap};
use crate::tree::{Name, Tree, class};
use crate::tree_rules::{CLUSTER_DESTROYED, TARGET_REMOVED};

/// Admission can only guess whether a class patches a stand-in image.
const STAND_IN_IMAGE: &str = "placeholder-in-template";

pub struct Unknowns<'u, 'a> {
    /// Those of kustomizations that were not built.
    patches: &'u [Patch],
    tree: &'u Tree<'a>,
    patched_by_classes: OnceCell<HashMap<Name<'a>, Vec<Keys>>>,
    has_left_out: Cell<bool>,
}

impl<'u, 'a> Unknowns<'u, 'a> {
    pub fn new(patches: &'u [Patch], tree: &'u Tree<'a>) -> Self {
        Self { patches, tree, patched_by_classes: OnceCell::new(), has_left_out: Cell::new(false) }
    }

    pub fn has_left_out_any(&self) -> bool {
        self.has_left_out.get()
    }

    pub fn apply(&self, judged: &mut Judged, object: Json<'a>) {
        if !matches!(judged.origin, Origin::Text(..)) {
            return;
        }
        judged.remarks.retain(|remark| !self.is_patched_by_class(&remark.finding, object));
        let before = judged.remarks.len();
        judged.remarks.retain_mut(|remark| {
            let finding = &remark.finding;
            if finding.blocker.is_none()
                && ![TARGET_REMOVED.id, CLUSTER_DESTROYED.id].contains(&&*finding.rule)
            {
                return !self.rests_on_unknown(finding, object);
            }
            let is_doubtful = has_variable(&finding.problem)
                || finding.blocker.as_ref().is_some_and(|it| self.may_be_repointed(it));
            if is_doubtful && remark.is_denial() && finding.rule != CLUSTER_DESTROYED.id {
                remark.soften(format!(
                    "{} A variable or a patch that is yet to be applied may change this.",
                    finding.remedy
                ));
            }
            judged.operation == kit::Operation::Delete || !is_doubtful
        });
        self.has_left_out.update(|has| has || judged.remarks.len() < before);
    }

    fn rests_on_unknown(&self, finding: &Finding, object: Json<'_>) -> bool {
        let (value, keys, is_whole_path) = follow(object, &finding.path);
        // Of a field that is missing, `keys` leads to the parent, so a patch to any of its neighbours counts.
        let own = Name::of(object);
        let is_patched = |patch: &Patch| {
            patch.may_select(own.kind, own.name) && patch.fields.iter().any(|written| overlap(written, &keys))
        };
        match value.as_str() {
            _ if !keys.is_empty() && self.patches.iter().any(is_patched) => true,
            Some(text) if is_program(text) => false,
            Some(text) if is_unknown(text) => true,
            _ => has_variable(&finding.problem) || is_whole_path && !keys.is_empty() && holds_unknown(value),
        }
    }

    /// Whether a patch may point one of this object's references elsewhere.
    fn may_be_repointed(&self, user: &ObjectId) -> bool {
        let is_reference = |keys: &Keys| keys.iter().any(|key| key.to_lowercase().ends_with("ref"));
        self.patches
            .iter()
            .any(|patch| patch.may_select(&user.kind, &user.name) && patch.fields.iter().any(is_reference))
    }

    fn is_patched_by_class(&self, finding: &Finding, template: Json<'a>) -> bool {
        finding.rule == STAND_IN_IMAGE && {
            let (_, keys, _) = follow(template, &finding.path);
            let written = self
                .patched_by_classes
                .get_or_init(|| class::patched_templates(self.tree))
                .get(&Name::of(template));
            written.into_iter().flatten().any(|written| overlap(written, &keys))
        }
    }
}

fn holds_unknown(value: Json<'_>) -> bool {
    value.as_str().is_some_and(is_unknown)
        || value.items().chain(value.members().map(|(_, member)| member)).any(holds_unknown)
}
