//! Recognises text in a file that is replaced before it reaches the cluster, such as variables and SOPS values.

/// Whether the text holds a variable that Flux, clusterctl or Kustomize is yet to fill in.
pub fn has_variable(text: &str) -> bool {
    has_variable_in(text, &['{', '('])
}

/// Whether a script, a Go template or its output holds a variable. In those, `$(...)` belongs to the shell.
pub fn has_braced_variable(text: &str) -> bool {
    has_variable_in(text, &['{'])
}

/// Whether the value that will reach the cluster is entirely unknown. A script or a Go template is not, because its
/// faults remain whatever is substituted into it.
pub fn is_unknown(text: &str) -> bool {
    is_encrypted(text) || has_variable(text) && !is_program(text)
}

/// Whether a variable still decides what the Go template of a ClusterClass patch does. Variables in a script outside
/// the template's actions do not count.
pub fn is_unknown_template(template: &str) -> bool {
    let mut actions = template.split("{{").skip(1).map(|rest| rest.split("}}").next().unwrap_or(rest));
    is_encrypted(template)
        || has_braced_variable(template) && (!is_program(template) || actions.any(has_braced_variable))
}

/// Whether a name with a variable in it may turn out to be this other name.
pub fn may_become(name: &str, other: &str) -> bool {
    is_unknown(name) && other.starts_with(fixed_start(name)) && other.ends_with(fixed_end(name))
}

/// Whether a variable, or a patch that renames a spelt-out name, could give an object this other name.
pub fn may_be_renamed_to(name: &str, other: &str) -> bool {
    !is_unknown(name) || may_become(name, other)
}

/// Returns what comes before the first variable of a name.
pub fn fixed_start(name: &str) -> &str {
    name.split('$').next().unwrap_or_default()
}

/// Returns what comes after the last variable of a name.
pub fn fixed_end(name: &str) -> &str {
    name.rsplit(['}', ')']).next().unwrap_or_default()
}

/// Quickly tests a whole document. If this returns false, no text in the document is unknown.
pub fn may_hold_unknown(source: &str) -> bool {
    source.contains('$') || source.contains(ENCRYPTED)
}

/// How a value starts that SOPS has encrypted.
const ENCRYPTED: &str = "ENC[";

fn is_encrypted(text: &str) -> bool {
    text.starts_with(ENCRYPTED)
}

fn is_program(text: &str) -> bool {
    text.trim_end().contains('\n') || text.contains("{{")
}

fn has_variable_in(text: &str, brackets: &[char]) -> bool {
    let starts_name = |it: char| it.is_ascii_alphabetic() || it == '_';
    let mut rests = text.split('$').skip(1);
    rests.any(|rest| {
        // clusterctl also accepts `${ NAME }`.
        let name = rest.strip_prefix('{').map(str::trim_ascii_start).or_else(|| rest.strip_prefix(brackets));
        name.is_some_and(|name| name.starts_with(starts_name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_and_a_template_are_unknown_for_different_texts() {
        for (text, as_value, as_template) in [
            ("a-${ZONE}", true, true),
            ("ENC[AES256_GCM,data:AAAA]", true, true),
            ("${ ZONE }", true, true),
            ("$( date )", false, false),
            ("$(ZONE)", true, false),
            (r#"{{ eq .zone "${ZONE}" }}"#, false, true),
            ("{{ .zone }}-${ZONE}", false, false),
            ("cd ${HOME}\nls", false, false),
            ("${1} costs $5", false, false),
        ] {
            assert_eq!((is_unknown(text), is_unknown_template(text)), (as_value, as_template), "{text}");
        }
    }
}
