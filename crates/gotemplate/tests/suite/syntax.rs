use gotemplate::syntax::Node;
use gotemplate::{Dialect, FaultKind, sprig};

use crate::{DIALECT, checker, checker_for, only_fault};

#[test]
fn accepts_what_go_accepts() {
    for source in [
        "}} {\n{ {{-3}} {{- -3 -}} {{/**/}} {{- /* {{ */ -}}",
        "{{ 0x_1F }} {{ 0o17 }} {{ 1_0.5e+1_0 }} {{ 0x1.8p-2 }} {{ 089i }} {{ 1+2i }} {{ -0 }} {{ 1. }}",
        r#"{{ '\'' }} {{ '\377' }} {{ 'é' }} {{ "\xff\u00e9\101" }} {{ `\d` }}"#,
        "{{ $größe٣ := 1 }}{{ $größe٣ }}{{ $1 := $1 }}{{ $x = 1 }}",
        "{{ 1 | print | }}{{ (1) 2 }}{{ now.Unix }}{{if(1)}}{{else if(2)}}{{end}}",
        "{{ range $a, $a }}{{ with 1 }}{{ break }}{{ else with 2 }}{{ continue }}{{ end }}{{ end }}",
        r#"{{ define "a" }}x{{ end }}{{ define "a" }} {{ end }}{{ if 1 }}{{ block "b" 1 }}{{ end }}{{ end }}"#,
    ] {
        assert_eq!(checker().parse("", source).err(), None, "{source}");
    }
}

#[test]
fn refuses_what_go_refuses_on_the_same_line() {
    for (source, line) in [
        ("a\n{{ .Name\n\n", 4),
        ("{{ if 1 }}\n\n", 3),
        ("\n{{/* a\n*/ }}", 2),
        ("{{ `a\nb", 1),
        ("{{ \"a\nb\" }}", 1),
        ("{{ (1\n-}}", 1),
        ("{{ (1\n}}", 2),
        ("{{ $x\n}}", 2),
        ("{{ print $x\n}}", 1),
        ("{{ 1 |\n2\n}}", 3),
        ("{{ else\n}}", 2),
        ("{{ define \"a\" }}x{{ end }}{{ define \"a\" }}\ny{{ end }}\n", 2),
        ("{{ range 1 }}{{ block \"a\" 1 }}{{ break }}{{ end }}{{ end }}", 1),
        ("{{ if 1 }}{{ define \"a\" }}{{ end }}{{ end }}", 1),
        ("{{ if 1 }}{{ else with 2 }}{{ end }}", 1),
    ] {
        assert_eq!(checker().parse("", source).expect_err(source).line, line, "{source}");
    }
    for operand in [
        "089",
        "1__0",
        "1_",
        "0x",
        "0x1.8",
        "0b2",
        "1e999",
        "1+2",
        "0x1i",
        "+9223372036854775808",
        "100Mi",
        "''",
        "'ab'",
        r#""\'""#,
        r#""\400""#,
        r#""\ud800""#,
        "$a²",
        ".Ⅳ",
        "\"a\".b",
        "..Name",
        "print(1)",
        "1)",
    ] {
        let source = format!("{{{{ {operand} }}}}");
        assert_eq!(checker().parse("", &source).expect_err(&source).kind, FaultKind::Syntax, "{source}");
    }
}

#[test]
fn a_definition_may_not_clash_with_the_template_itself() {
    let source = r#"{{ define "a" }}x{{ end }}y"#;
    assert!(checker().parse("a", source).is_err());
    assert!(checker().parse("b", source).is_ok());
}

#[test]
fn else_with_needs_go_1_23() {
    let source = "{{ with 1 }}{{ else with 2 }}{{ end }}";
    assert!(checker_for(22).parse("", source).is_err());
    assert!(checker_for(23).parse("", source).is_ok());
}

#[test]
fn unknown_names_get_a_suggestion() {
    for (source, suggestion) in [
        ("{{ toJSON 1 }}", Some("`toJson`")),
        ("{{ True }}", Some("`true`")),
        ("{{ $total := 1 }}{{ $totl }}", Some("`$total`")),
        ("{{ .address }}", Some("`Address`")),
        ("{{ with .Name }}{{ .Count }}{{ end }}", Some("`$.Count`")),
        (r#"{{ define "mirror" }}{{ end }}{{ template "mirorr" }}"#, Some("`mirror`")),
        ("{{ .Retire }}", None),
        ("{{ ansible_hostname }}", None),
    ] {
        assert_eq!(only_fault(source).suggestion.as_deref(), suggestion, "{source}");
    }
}

#[test]
fn messages_are_short_and_hold_no_control_characters() {
    let message = only_fault(&format!("{{{{ \"\u{1b}[2J{} }}}}", "x".repeat(5000))).message;
    assert!(message.len() < 150 && !message.contains(char::is_control), "{message}");
}

#[test]
fn the_tree_tells_plain_fields_from_other_actions() {
    let template =
        checker().parse("", "a {{- .Name }}{{ .A.B }}{{ .A | print }}{{ $x := .A }}{{ . }}").unwrap();
    assert!(matches!(template.body[0], Node::Text("a")));
    let fields: Vec<_> = template.body.iter().map(Node::plain_field).collect();
    assert_eq!(fields, [None, Some("Name"), None, None, None, None]);
}

#[test]
fn every_function_in_the_tables_can_be_found() {
    assert!(sprig::FUNCTIONS.is_sorted_by_key(|function| function.name));
    assert!(Dialect::BUILTINS.names().is_sorted());
    assert!(DIALECT.names().all(|name| DIALECT.function(name).is_some()));
    assert!(Dialect::BUILTINS.function("lower").is_none());
}
