use gotemplate::{FaultKind, Overlay, Reach, TemplateFault};

use crate::checker;

/// The faults of printing `inner` into a definition of "inner", and of then running `outer` over it.
fn faults(inner: &str, outer: &str) -> Vec<TemplateFault> {
    let mut checker = checker();
    let (inner, outer) = (checker.parse("inner", inner).unwrap(), checker.parse("outer", outer).unwrap());
    let (rendering, mut faults) = checker.render(&inner, "{{ define \"inner\" }}\n", "\n{{ end }}");
    let mut overlay = Overlay::default();
    faults.extend(overlay.add(&mut checker, "inner", Some(&rendering)));
    faults.extend(checker.run(&outer, &overlay));
    faults
}

#[test]
fn a_fault_in_the_output_has_the_line_that_printed_it() {
    let found = faults("{{ .Name }}\n{{- /* two\nlines */}}\n{{ `{{ json . }}` }}", "");
    assert_eq!((found[0].kind, found[0].line, found[0].layer), (FaultKind::UnknownFunction, 4, Some(0)));
    assert!(found[0].is_definite());
}

#[test]
fn the_output_runs_with_the_callers_argument() {
    let inner = "\n{{ `{{` }} .Nope }}";
    assert_eq!(faults(inner, "{{ template \"inner\" }}"), []);
    let found = faults(inner, "{{ template \"inner\" . }}");
    assert_eq!((found[0].kind, found[0].line, found[0].layer), (FaultKind::UnknownField, 2, Some(0)));
}

#[test]
fn each_branch_prints_its_own_text() {
    let open = "{{ if .Note }}{{ `{{ if 1 }}` }}{{ end }}";
    assert_eq!(faults(open, "")[0].reach, Reach::Sometimes);
    assert_eq!(faults(&format!("{open}{{{{ if .Note }}}}{{{{ `{{{{ end }}}}` }}}}{{{{ end }}}}"), ""), []);
}

#[test]
fn unknown_text_is_not_held_against_it() {
    assert_eq!(faults("{{ `{{` }} {{ .Name }} }}", ""), []);
    let found = faults("{{ `{{ if 1 }}` }}{{ `{{ end }}` | b64enc | b64dec }}", "");
    assert_eq!(found[0].reach, Reach::Possibly);
}

#[test]
fn braces_are_followed_through_variables_and_printf() {
    for inner in ["{{ $b := `{{ json . }}` }}{{ .Name }}{{ $b }}", "{{ printf `{{ json . }} %s` .Name }}"] {
        assert!(faults(inner, "")[0].is_definite(), "{inner}");
    }
}

#[test]
fn a_loop_casts_doubt_only_if_its_later_rounds_print_braces() {
    let later = |text: &str| {
        format!(
            "{{{{ `{{{{ if 1 }}}}` }}}}{{{{ range $i, $_ := .Items }}}}{{{{ if $i }}}}{text}{{{{ end }}}}{{{{ end }}}}"
        )
    };
    assert!(faults(&later(","), "")[0].is_definite());
    assert!(!faults(&later("{{ `{{ end }}` }}"), "")[0].is_definite());
}

#[test]
fn a_definition_replaces_the_templates_own_unless_it_is_blank() {
    let outer = "{{ block \"inner\" . }}{{ .Nope }}{{ end }}";
    assert_eq!(faults("text", outer), []);
    assert_eq!(faults(" {{/* blank */}}", outer)[0].kind, FaultKind::UnknownField);
    assert_eq!(faults("{{ with .Note }}text{{ end }}", outer)[0].example.as_deref(), Some(".Note is nil"));
}
