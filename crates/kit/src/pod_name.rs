//! Tells a long-running pod from a short-lived one by its name, which is all that a request says about the pod.
//!
//! The forms are data, so that the modules and the chart's `matchConditions` follow from one declaration.

use std::ops::RangeInclusive;

/// A way in which Kubernetes names pods.
struct Form {
    /// The runs of characters with which such a name ends.
    ending: &'static [Run],
    /// Whether nothing comes before those runs.
    is_whole_name: bool,
}

/// A set of characters, and how many of them may come in a row.
struct Run(&'static str, RangeInclusive<usize>);

const DASH: Run = Run("-", 1..=1);

const LONG_RUNNING: [Form; 3] = [
    // A Deployment's template hash is a 32-bit decimal number with its digits mapped to these characters. A
    // CronJob's minute starts with 2 or 3 until 2046, so it does not match.
    Form {
        ending: &[DASH, Run("456789bcdf", 6..=10), DASH, Run("abcdefghijklmnopqrstuvwxyz0123456789", 5..=5)],
        is_whole_name: false,
    },
    // A StatefulSet's pod ends in its ordinal. Allowing more digits would also match the hashes of Argo Workflows.
    Form { ending: &[DASH, Run("0123456789", 1..=2)], is_whole_name: false },
    // A generated name is cut to 58 characters before its random end, and so can lose a Deployment's hash.
    Form {
        ending: &[
            Run("abcdefghijklmnopqrstuvwxyz0123456789.-", 58..=58),
            Run("bcdfghjklmnpqrstvwxz2456789", 5..=5),
        ],
        is_whole_name: true,
    },
];

/// A name for which [`is_long_running`] holds.
pub const EXAMPLE: &str = "controller-7db5894b8f-sf89q";

/// Whether the pod is named as a Deployment or a StatefulSet names its pods.
pub fn is_long_running(pod: &str) -> bool {
    LONG_RUNNING.iter().any(|form| {
        let before = form.ending.iter().rev().try_fold(pod.as_bytes(), |rest, Run(characters, count)| {
            let run =
                rest.iter().rev().take(*count.end()).take_while(|it| characters.as_bytes().contains(it));
            let length = run.count();
            if count.contains(&length) { rest.get(..rest.len() - length) } else { None }
        });
        before.is_some_and(|before| before.is_empty() || !form.is_whole_name)
    })
}

/// The regular expression that matches the names for which [`is_long_running`] holds.
pub fn long_running_pattern() -> String {
    let run = |Run(characters, count): &Run| format!("[{characters}]{{{},{}}}", count.start(), count.end());
    let form = |form: &Form| {
        let start = if form.is_whole_name { "^" } else { "" };
        format!("{start}{}$", String::from_iter(form.ending.iter().map(run)))
    };
    LONG_RUNNING.each_ref().map(form).join("|")
}
