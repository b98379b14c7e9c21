//! The dotted path of `valueFrom.variable`.

use gotemplate::Step;
use gotemplate::exact::Datum;
use kit::text::quoted;

use crate::issue::VARIABLE;
use crate::{Issue, IssueKind, Site};

/// This is longer than any path that Cluster API allows.
const LONGEST: usize = 1_024;

/// `None` for a path that Cluster API cannot read.
pub(crate) fn steps(path: &str) -> Option<Vec<Step<'_>>> {
    let mut steps = Vec::new();
    for segment in Some(path).filter(|path| path.len() <= LONGEST)?.split('.') {
        // Whatever follows the first index is ignored.
        let (name, index) = match segment.split_once('[') {
            Some((name, rest)) => (name, Some(rest.split_once(']')?.0.parse().ok()?)),
            None => (segment, None),
        };
        if name.contains(']') {
            return None;
        }
        steps.push(name.parse().map_or(Step::Key(name), |index| Step::Either(name, index)));
        steps.extend(index.map(Step::Index));
    }
    Some(steps)
}

/// `None` if there is no such value.
pub(crate) fn look_up(data: &Datum, path: &str) -> Option<Datum> {
    steps(path)?.into_iter().try_fold(data.clone(), |value, step| match (value, step) {
        (Datum::Unknown, _) => Some(Datum::Unknown),
        (Datum::Map(map), Step::Key(name) | Step::Either(name, _)) => {
            Some(map.get(name)).filter(|member| !matches!(member, Datum::Absent))
        }
        (Datum::List(list), Step::Index(index) | Step::Either(_, index)) => list.items.get(index).cloned(),
        _ => None,
    })
}

pub(crate) fn unset<'a>(site: Site<'a>, kind: IssueKind, path: &str) -> Issue<'a> {
    let message = format!("the variable {} is not set", quoted(path));
    Issue { is_about_builtin: path.starts_with("builtin."), ..site.issue(kind, VARIABLE, message) }
}
