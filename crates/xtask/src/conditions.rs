//! The `matchConditions` that follow from a policy's declaration, in CEL.
//!
//! Where an expression has `%[1]s` and `%[2]s`, the chart puts the guarded accounts and the controllers' accounts, each
//! as the alternatives of a regular expression.

use kit::pod_name::long_running_pattern;
use kit::{
    CASCADERS, Condition, Family, MOVE_ANNOTATION, Naming, POD_NAME_KEY, SERVICE_ACCOUNT_PREFIX,
    SKIP_ANNOTATION,
};

/// The webhook's rule can name only a family's groups.
pub fn in_family(Family { groups, naming }: Family) -> Condition {
    let (negation, suffixes) = match naming {
        Naming::EndsIn(suffixes) => ("", suffixes),
        Naming::DoesNotEndIn(suffixes) => ("!", suffixes),
    };
    let groups = list(&Vec::from_iter(groups.iter().map(|group| group.name)));
    let named = format!("{negation}{}.exists(suffix, request.kind.kind.endsWith(suffix))", list(suffixes));
    Condition { name: "in-contract", expression: format!("!(request.kind.group in {groups}) || {named}") }
}

/// Holds unless the request is a controller's deletion, as [`kit::Deleters`] decides it.
pub fn not_a_controller() -> String {
    let account = format!("request.userInfo.username.replace('{SERVICE_ACCOUNT_PREFIX}', '', 1)");
    let pods = format!("request.userInfo.extra['{POD_NAME_KEY}']");
    format!(
        "request.operation != 'DELETE' || !has(request.userInfo.extra) || !('{POD_NAME_KEY}' in request.userInfo.extra) \
         || size({pods}) == 0 || {account}.matches('^(%[1]s)$') \
         || !({pods}[0].matches('{}') || {account}.matches('^(%[2]s)$'))",
        long_running_pattern()
    )
}

/// Holds for the deletions that are refused while the server is down, given the policy's own condition.
///
/// It leaves out requesters that cannot wait for the server, and objects that a person has marked, with any value.
pub fn fails_closed(of_policy: &str) -> String {
    let annotations = "oldObject.metadata.annotations";
    format!(
        "request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) \
         && !(has({annotations}) && {}.exists(key, key in {annotations})) \
         && !(request.userInfo.username in {}) && ({}) && ({of_policy})",
        list(&[SKIP_ANNOTATION, MOVE_ANNOTATION]),
        list(&CASCADERS),
        not_a_controller(),
    )
}

fn list(texts: &[&str]) -> String {
    format!("['{}']", texts.join("', '"))
}

#[cfg(test)]
mod tests {
    use kit::pod_name::is_long_running;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};
    use regex_lite::Regex;

    use super::*;

    /// If the chart and the modules disagreed about a pod, whether its deletions are checked would be left to chance.
    #[test]
    fn the_chart_and_the_modules_agree_on_which_pods_are_long_running() {
        let pattern = Regex::new(&long_running_pattern()).unwrap();
        let names = prop_oneof![
            "[a-z-]{0,4}-?[3-9bcdf]{4,12}-?[a-z0-9]{4,6}",
            "[a-z0-9-]{0,4}-?[0-9a]{0,3}",
            "[a-z0-9.-]{57,59}[bcdfz1-9]{5}",
        ];
        let config = Config {
            cases: 4_000,
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(1),
            ..Config::default()
        };
        let outcome = TestRunner::new(config).run(&names, |name| {
            prop_assert_eq!(pattern.is_match(&name), is_long_running(&name), "{}", name);
            Ok(())
        });
        assert!(outcome.is_ok(), "{outcome:?}");
    }
}
