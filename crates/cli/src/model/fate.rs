//! What the tools do with an object of the base that its holder no longer applies.

use std::sync::Arc;

use kit::json::Json;
use shapes::holders::Removal;
use shapes::holders::argo_cd::APPLICATION;
use shapes::holders::removal::{is_kept_by_any_sync, when_deleted, when_dropped};

use super::sides::Sides;
use crate::applied::{Delivery, Gap, Obstacle};
use crate::input::fields::is_kind;
use crate::input::{Manifest, Name};

#[derive(Clone)]
pub enum Fate {
    Deleted,
    /// Argo CD deletes it when a person asks for a sync with pruning.
    DeletedOnRequest,
    /// The text says who keeps it, as a clause.
    Stays(&'static str),
    /// The object may still be in a source that bulkhead cannot read, or that is missing from the repository.
    Unknown {
        obstacle: Arc<Obstacle>,
        is_absent: bool,
    },
}

const KEPT_BY_MARK: &str = "Flux or Argo CD is told to keep";
const KEPT_BY_HOLDER: &str = "the holder does not prune, or is told to keep";

impl Fate {
    fn of(removal: Removal) -> Self {
        match removal {
            Removal::Deleted => Self::Deleted,
            Removal::DeletedOnRequest => Self::DeletedOnRequest,
            Removal::Stays => Self::Stays(KEPT_BY_HOLDER),
        }
    }

    pub(super) fn of_stray() -> Self {
        let obstacle = Obstacle::new(
            "no holder in the repository applies its file",
            "If the file is an example or a leftover, nothing happens. If something else syncs it, check that you \
             mean to delete it.",
        );
        Self::Unknown { obstacle, is_absent: true }
    }

    fn in_gap(gap: &Gap) -> Self {
        Self::Unknown { obstacle: Arc::clone(&gap.obstacle), is_absent: gap.is_absence }
    }

    pub fn is_deletion(&self) -> bool {
        matches!(self, Self::Deleted | Self::DeletedOnRequest)
    }
}

impl Sides<'_> {
    /// Returns the fate of an object that this delivery applied in the base. `object` is `None` for a cluster that is
    /// only outlined, which has no marks.
    pub fn fate(&self, delivery: usize, object: Option<&Manifest>) -> Fate {
        let (old, now) = (&self.old.deliveries[delivery], self.successor(delivery));
        let json = object.map_or(Json::MISSING, Manifest::json);
        let hidden = || object.and_then(|object| self.new.hides(now, object)).map(Fate::in_gap);
        let Some((holder, parent)) = old.holder.as_ref().zip(old.parent) else {
            return match hidden() {
                _ if is_kept_by_any_sync(json) => Fate::Stays(KEPT_BY_MARK),
                None if old.is_stray => Fate::of_stray(),
                hidden => hidden.unwrap_or(Fate::Deleted),
            };
        };
        if let Some(Delivery { holder: Some(holder), contents, .. }) = now.map(|it| &self.new.deliveries[it])
        {
            // Argo CD's automatic sync does not empty an Application unless `allowEmpty` is set.
            let waits = contents.objects.is_empty()
                && contents.outlines.is_empty()
                && is_kind(holder.json(), &APPLICATION)
                && holder.json().at("spec.syncPolicy.automated.allowEmpty").as_bool() != Some(true);
            return hidden().unwrap_or_else(|| match when_dropped(holder.json(), json) {
                Removal::Deleted if waits => Fate::DeletedOnRequest,
                removal => Fate::of(removal),
            });
        }
        // A HelmRelease that stays, and names a different release, uninstalls the old one.
        let of_holder = if self.is_still_applied(parent, holder) {
            Fate::Deleted
        } else {
            self.fate(parent, Some(holder))
        };
        match when_deleted(holder.json(), json) {
            Removal::Stays if of_holder.is_deletion() => Fate::Stays(KEPT_BY_HOLDER),
            _ => of_holder,
        }
    }

    /// For an object that the new state still has, returns the holder that may delete it, or a holder above it, before
    /// another takes it over. `is_still_applied` says whether the same holder applies it in the new state.
    pub fn handed_over_by(
        &self,
        delivery: usize,
        object: Option<&Manifest>,
        is_still_applied: bool,
    ) -> Option<usize> {
        let old = &self.old.deliveries[delivery];
        let (holder, parent) = old.holder.as_ref().zip(old.parent)?;
        if !is_still_applied {
            return matches!(self.fate(delivery, object), Fate::Deleted).then_some(delivery);
        }
        let takes_it =
            when_deleted(holder.json(), object.map_or(Json::MISSING, Manifest::json)) == Removal::Deleted;
        takes_it.then(|| self.handed_over_by(parent, Some(holder), self.is_still_applied(parent, holder)))?
    }

    pub fn is_still_applied(&self, delivery: usize, object: &Manifest) -> bool {
        self.successor(delivery).is_some_and(|now| self.new.applies(now, Name::of(object.json())))
    }
}
