//! The expressions of a label selector.

/// Whether a label with this value, or an absent one, meets the expression. `None` if the expression is invalid.
pub fn meets(label: Option<&str>, operator: &str, values: &[&str]) -> Option<bool> {
    let is_among = label.is_some_and(|label| values.contains(&label));
    match (operator, values.is_empty()) {
        ("In", false) => Some(is_among),
        ("NotIn", false) => Some(!is_among),
        ("Exists", true) => Some(label.is_some()),
        ("DoesNotExist", true) => Some(label.is_none()),
        _ => None,
    }
}
