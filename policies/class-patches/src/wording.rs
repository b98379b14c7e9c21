//! The words that findings on a ClusterClass and on a Cluster share.

use kit::text::quoted;
use kit::{Fault, Review};
use shapes::holders::Holder;
use topology::Issue;

use crate::TOO_COMPLEX;

pub fn patch(issue: &Issue<'_>) -> String {
    format!("patch {}", quoted(issue.site.patch))
}

pub fn await_template(holder: Holder<'_>) -> String {
    format!("Unless the same {} is about to change the template, put what is missing into it.", holder.kind())
}

/// Reports an incomplete check, and marks it so that a fault that was missed in an update's old object is not called
/// new.
pub fn partial(review: &Review<'_>, at: String, problem: String) -> Fault {
    review.mark_partial("");
    TOO_COMPLEX
        .fault(at, problem, "Make the patches fewer, smaller or flatter to have all of them checked.")
        .identified_by("")
}
