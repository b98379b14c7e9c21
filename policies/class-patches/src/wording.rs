//! The words that findings on a class and on a Cluster share.

use kit::text::quoted;
use kit::{Fault, Review};
use topology::Issue;

use crate::TOO_COMPLEX;

pub fn patch(issue: &Issue<'_>) -> String {
    format!("patch {}", quoted(issue.site.patch))
}

/// A fault behind this point in an update's old object is then not taken for new.
pub fn partial(review: &Review<'_>, at: String, problem: String) -> Fault {
    review.mark_partial("");
    TOO_COMPLEX
        .fault(at, problem, "Make the patches fewer, smaller or flatter to have all of them checked.")
        .identified_by("")
}
