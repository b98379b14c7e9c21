//! Templates on decoded JSON: checked against a model of it, and rendered with it. `make controllers` compares both
//! with Go.

use std::rc::Rc;

use gotemplate::exact::{Datum, render};
use gotemplate::limits::Budget;
use gotemplate::model::Presence::{Certain, Elsewhere, Narrowed, Optional};
use gotemplate::model::{Key, Model};
use gotemplate::{Checker, Condition, FaultKind, GAP, NoteKind, Reach, Step, syntax};

use crate::DIALECT;

fn checker() -> Checker<'static> {
    let text = Model::Text { may_be_empty: true };
    let item = vec![Key::new("id", Certain, text.clone()), Key::new("tag", Optional, text.clone())];
    let list = Model::List { items: Rc::new(Model::object(item, false)), at_least: 0 };
    let keys = vec![
        Key::new("disks", Certain, list.clone()),
        Key::new("trio", Certain, Model::Narrowed(Rc::new(list))),
        Key::new("ruled", Narrowed, text.clone()),
        Key::new("name", Certain, text.clone()),
        Key::new("size", Certain, Model::Number { may_be_zero: true }),
        Key::new("note", Optional, text.clone()),
        Key::new("other", Elsewhere, text),
        Key::new("free", Optional, Model::Map),
    ];
    Checker::of_model(DIALECT, &Model::object(keys, false))
}

/// Returns whether the template fails for some data, whether it fails for all data, and its first note.
fn inspected(switch: &str, source: &str) -> (bool, bool, Option<NoteKind>) {
    let mut checker = checker();
    let [switch, template] = [switch, source].map(|source| checker.parse("", source).unwrap());
    let condition = checker.inspect_switch(&switch, |output| Some(output == "true")).1;
    let inspection = checker.inspect(&template, condition);
    (!inspection.faults.is_empty(), inspection.always_fails, inspection.notes.first().map(|note| note.kind))
}

fn rendered(source: &str) -> Result<Option<String>, FaultKind> {
    let data = Datum::map([
        ("name", Datum::text("secret")),
        ("size", Datum::Float(3.0)),
        ("zones", Datum::list(vec![Datum::text("b"), Datum::text("a")])),
        ("generated", Datum::text(&GAP.to_string())),
        ("unknown", Datum::Unknown),
    ]);
    let budget = &mut Budget::of(10_000);
    let template = syntax::parse("", source, DIALECT, budget).unwrap();
    render(&template, &data, budget).map(|it| it.text).map_err(|fault| {
        assert!(!fault.message.contains("secret"), "{fault}");
        fault.kind
    })
}

#[test]
fn a_missing_key_is_no_error_until_a_function_needs_it() {
    assert_eq!(inspected("true", "{{ .note }}"), (false, false, Some(NoteKind::PrintsNoValue)));
    assert_eq!(inspected("true", "{{ upper .note }}"), (true, false, None));
    assert_eq!(inspected("true", "{{ upper .nmae }}"), (true, true, Some(NoteKind::UnlistedKey)));
    assert_eq!(inspected("true", "{{ gt .size 0 }}"), (true, true, None));
    assert_eq!(
        inspected("true", r#"{{ upper (.note | default "a") }}{{ upper .name }}"#),
        (false, false, None)
    );
}

#[test]
fn a_dict_that_was_changed_may_have_anything_in_it() {
    for test in ["if $d", "with $d", "if and $d true", "if not (empty $d)"] {
        let source = r#"{{ $d := dict }}{{ $_ := set $d "a" 1 }}{{ TEST }}{{ else }}{{ fail "" }}{{ end }}"#;
        assert!(!inspected("true", &source.replace("TEST", test)).1, "{test}");
    }
}

#[test]
fn a_break_in_else_leaves_the_outer_range_running() {
    let source = r#"{{ range list 1 }}{{ range list }}{{ else }}{{ break }}{{ end }}{{ fail "" }}{{ end }}"#;
    assert!(inspected("true", source).1);
}

#[test]
fn a_key_of_other_data_may_be_tested_for() {
    assert_eq!(inspected("true", "{{ or .other .name }}"), (false, false, None));
    assert_eq!(inspected("true", "{{ quote .other }}"), (false, false, Some(NoteKind::ForeignKey)));
}

#[test]
fn a_switch_guards_the_template_behind_it() {
    assert_eq!(inspected("{{ if .note }}true{{ end }}", "{{ upper .note }}"), (false, false, None));
    assert_eq!(inspected(r#"{{ ne .note "" }}"#, "{{ upper .note }}"), (true, false, None));
    assert_eq!(inspected("{{ if .free }}true{{ end }}", "{{ upper .free.a.b }}"), (false, false, None));
    let mut checker = checker();
    let switch = checker.parse("", "{{ .size }}").unwrap();
    assert!(checker.inspect_switch(&switch, |output| Some(output == "true")).1 == Condition::NEVER);
}

#[test]
fn a_switch_guards_the_item_that_it_tests_and_no_other() {
    let misses = |test: &str, index, key| {
        let (mut checker, source) = (checker(), format!("{{{{ if {test} }}}}true{{{{ end }}}}"));
        let switch = checker.parse("", &source).unwrap();
        let condition = checker.inspect_switch(&switch, |output| Some(output == "true")).1;
        checker.misses([Step::Key("disks"), Step::Index(index), Step::Key(key)], condition)
    };
    assert_eq!(misses("(index .disks 0).tag", 0, "tag"), None);
    assert_eq!(misses("(index .disks 2).tag", 2, "tag"), None);
    assert_eq!(misses("(index .disks 2).tag", 1, "id"), None);
    assert_eq!(misses("(index .disks 2).tag", 1, "tag"), Some(Reach::Sometimes));
    assert_eq!(misses("(index .disks 2).tag", 3, "id"), Some(Reach::Sometimes));
    let guarded = "{{ if .disks }}{{ if gt (len .disks) 1 }}{{ (index .disks 1).id }}{{ end }}{{ end }}";
    assert_eq!(inspected("true", guarded), (false, false, None));
}

#[test]
fn no_warning_rests_on_a_lack_that_a_rule_may_forbid() {
    for source in ["{{ .ruled }}", "{{ upper .ruled }}", "{{ (index .trio 2).id }}"] {
        assert_eq!(inspected("true", source), (false, false, None), "{source}");
    }
    assert_eq!(inspected("{{ if .ruled }}true{{ end }}", "{{ upper .note }}"), (true, false, None));
    assert_eq!(
        inspected("true", "{{ if not .ruled }}{{ fail `a` }}{{ end }}{{ fail `b` }}"),
        (true, true, None)
    );
    let misses =
        |key| checker().misses([Step::Key("trio"), Step::Index(2), Step::Key(key)], Condition::ALWAYS);
    assert_eq!(["id", "tag", "none"].map(misses), [None, Some(Reach::Sometimes), Some(Reach::Always)]);
}

#[test]
fn rendering_gives_what_go_gives() {
    for (source, expected) in [
        ("{{ .size }} {{ .none.a }} {{ .zones }}", "3 <no value> [b a]"),
        (r#"{{ range $i, $z := sortAlpha .zones }}{{ $i }}{{ upper $z }}{{ end }}"#, "0A1B"),
        (r#"{{ define "t" }}{{ .k }}{{ end }}{{ template "t" dict "k" (len .zones) }}"#, "2"),
        (
            r#"{{ printf "%s" .size }} {{ ne .none "" }} {{ and .none (upper .none) | not }}"#,
            "%!s(float64=3) true true",
        ),
        ("{{ range list 1 2 }}{{ . }}{{ range list }}{{ else }}{{ break }}{{ end }}x{{ end }}", "1x2x"),
        (r#"{{ splitList "," "b,a" | sortAlpha }}{{ sortAlpha (splitList "," "d,c") }}"#, "[a b][c d]"),
    ] {
        assert_eq!(rendered(source), Ok(Some(expected.to_owned())), "{source}");
    }
    assert_eq!(rendered("{{ gt .size 0 }}"), Err(FaultKind::WrongType));
    assert!(rendered("{{ fail .name }}").is_err() && rendered("{{ semver .name }}").is_err());
}

#[test]
fn what_rests_on_an_unknown_is_unknown_and_never_fails() {
    for source in [
        "{{ .unknown.a }}",
        "{{ if .unknown }}{{ upper .none }}{{ end }}",
        r#"{{ if eq .generated "a" }}{{ upper .none }}{{ end }}"#,
        r#"{{ regexReplaceAll "a" .name "b" }}"#,
        r#"{{ with splitList "," "b,a" }}{{ toStrings . | sortAlpha }}{{ . }}{{ end }}"#,
    ] {
        assert_eq!(rendered(source), Ok(None), "{source}");
    }
    assert_eq!(rendered("a-{{ .generated }}"), Ok(Some(format!("a-{GAP}"))));
}

#[test]
fn rendering_ends_at_its_limits() {
    let doubling = r#"{{ $a := "a" }}{{ range until 99 }}{{ $a = print $a $a }}{{ end }}"#;
    let long_values = [
        r#"{{ $a := list (repeat 9000 "a") }}{{ range until 99 }}{{ has "a" $a }}{{ end }}"#,
        r#"{{ $a := semver (print "1.0.0-" (repeat 9000 "a")) }}{{ range until 99 }}{{ $a.Major }}{{ end }}"#,
        r#"{{ $a := dict (repeat 9000 "a") 1 }}{{ range until 99 }}{{ range $a }}{{ end }}{{ end }}"#,
    ];
    for source in [r#"{{ define "t" }}{{ template "t" }}{{ end }}{{ template "t" }}"#, doubling]
        .into_iter()
        .chain(long_values)
    {
        assert_eq!(rendered(source), Err(FaultKind::TooComplex), "{source}");
    }
}
