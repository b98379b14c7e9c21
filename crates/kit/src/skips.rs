//! The skip annotation, which turns findings off for one object.

use crate::text::{MAX_SENTENCE, distinct, printable};
use crate::{ALLOW_SKIP, Fault, SKIP_ANNOTATION, Settings};

/// The names in the skip annotation, or `None` if the settings disable the annotation.
pub(crate) struct Skips<'a>(Option<Vec<&'a str>>);

impl<'a> Skips<'a> {
    /// This is more than the number of policies and rules together.
    const MAX_NAMES: usize = 200;

    pub fn of(annotation: Option<&'a str>, settings: Settings<'_>) -> Self {
        let names = || annotation.unwrap_or_default().split(',').map(str::trim_ascii);
        let is_name = |name: &&str| (1..64).contains(&name.len());
        Self(settings.flag(&ALLOW_SKIP).then(|| names().take(Self::MAX_NAMES).filter(is_name).collect()))
    }

    pub fn lists(&self, name: &str) -> bool {
        self.0.as_ref().is_some_and(|names| names.contains(&name))
    }

    /// Records that the fault depends on the skip annotation, if the object has one and the settings honour it.
    pub fn ground(&self, fault: Fault) -> Fault {
        match &self.0 {
            Some(names) if !names.is_empty() => {
                fault.rests_on_own(["metadata.annotations[\"", SKIP_ANNOTATION, "\"]"].concat())
            }
            _ => fault,
        }
    }

    /// The annotation's value with these rules added, so that following the hint undoes no earlier skip.
    pub fn extended(&self, denied: impl Iterator<Item = &'a str>) -> Option<String> {
        let rules = distinct(denied);
        if rules.is_empty() {
            return None;
        }
        let listed = self.0.as_ref()?;
        let names: Vec<_> = listed.iter().copied().chain(rules).collect();
        Some(printable(&names.join(","), MAX_SENTENCE).into_owned())
    }
}
