//! What a provider's webhook and controller do when an object of one kind is edited. Only the command line reads this.

use crate::capi::{BOOTSTRAP, CONTROL_PLANE, INFRASTRUCTURE};

/// Stands for every field in a list of paths.
pub const EVERYTHING: &str = "*";

/// Each list of paths is one text, with spaces between them. A path starts below `spec`, or in a template below
/// `spec.template.spec`, leaves out positions in lists, and covers all that is below it.
pub struct Edits {
    pub group: &'static str,
    /// These too have spaces between them.
    pub kinds: &'static str,
    /// The only API version in which the row is known to hold, or nothing if it holds in all.
    pub version: &'static str,
    /// The webhook refuses any difference in these, even one that sets or removes a field.
    pub refused: &'static str,
    /// The webhook refuses a change to these fields. A controller or a webhook may fill them in, so a field that only
    /// one revision has proves nothing.
    pub fixed: &'static str,
    /// The controller replaces the machines when one of these changes.
    pub rolling: &'static str,
    /// A change to these fields replaces only the machines that joined, so a single-machine control plane might not
    /// roll.
    pub rolling_joined: &'static str,
    /// These count for none of the lists above.
    pub exempt: &'static str,
    /// A field whose path ends like one of these has that value, as JSON, if it is left out.
    pub defaults: &'static [(&'static str, &'static str)],
    /// The CRD requires these, but a mutating webhook fills them in first.
    pub filled_in: &'static str,
    /// A mutating webhook replaces whatever value these have.
    pub overwritten: &'static str,
    /// Whether the controller goes through the minor versions of Kubernetes in between by itself.
    pub takes_version_steps: bool,
}

impl Edits {
    /// Starts a row for kinds that accept every edit.
    pub(super) const fn of(group: &'static str, kinds: &'static str) -> Self {
        Self {
            group,
            kinds,
            version: "",
            refused: "",
            fixed: "",
            rolling: "",
            rolling_joined: "",
            exempt: "",
            defaults: &[],
            filled_in: "",
            overwritten: "",
            takes_version_steps: false,
        }
    }

    pub(super) const fn infrastructure(kinds: &'static str) -> Self {
        Self::of(INFRASTRUCTURE.name, kinds)
    }

    pub(super) const fn control_plane(kinds: &'static str) -> Self {
        Self::of(CONTROL_PLANE.name, kinds)
    }

    pub(super) const fn bootstrap(kinds: &'static str) -> Self {
        Self::of(BOOTSTRAP.name, kinds)
    }

    pub(super) const fn immutable(self) -> Self {
        Self { refused: EVERYTHING, ..self }
    }

    pub(super) const fn refusing(self, refused: &'static str) -> Self {
        Self { refused, ..self }
    }

    pub(super) const fn fixing(self, fixed: &'static str) -> Self {
        Self { fixed, ..self }
    }

    pub(super) const fn rolling_on(self, rolling: &'static str) -> Self {
        Self { rolling, ..self }
    }

    pub(super) const fn except(self, exempt: &'static str) -> Self {
        Self { exempt, ..self }
    }

    pub(super) const fn with_defaults(self, defaults: &'static [(&'static str, &'static str)]) -> Self {
        Self { defaults, ..self }
    }

    pub(super) const fn in_version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Whether one of the paths covers this field, and no exempt path covers it.
    pub fn covers(&self, paths: &str, field: &str) -> bool {
        let is_in = |paths: &str| {
            let holds =
                |path| field.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            paths.split_whitespace().any(|path| path == EVERYTHING || holds(path))
        };
        is_in(paths) && !is_in(self.exempt)
    }
}
