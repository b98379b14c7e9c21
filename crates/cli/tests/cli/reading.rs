//! The readers, called directly.

use bulkhead::FileName;
use bulkhead::input::{Origin, Reading, Source, read_text};
use kit::{Finding, Severity};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const AWKWARD: &str = include_str!("awkward.yaml");
const HEAD: &str = "apiVersion: v1\nkind: Sample\nmetadata: {name: a}\n";

fn reading(text: &str) -> Reading {
    let (file, place) = (FileName::Stdin, FileName::Stdin);
    Source { file, place, relative: "".into(), is_built: false, text: text.to_owned() }.read("default")
}

fn read(text: &str) -> Value {
    let Reading { manifests, errors, .. } = reading(&read_text(text.as_bytes()).unwrap());
    assert_eq!(errors, []);
    serde_json::from_str(manifests[0].json().source()).unwrap()
}

/// Returns a finding's line number and snippet.
fn place(text: &str, path: &str, line: Option<u32>) -> (u32, String) {
    let Reading { source, manifests, .. } = reading(text);
    let Origin::Text(_, position) = manifests[0].origin else { unreachable!() };
    let [policy, rule, problem, remedy] = Default::default();
    let finding = Finding {
        policy,
        rule,
        severity: Severity::Deny,
        path: path.into(),
        line,
        problem,
        remedy,
        blocker: None,
        grounds: Vec::new(),
        cause: None,
    };
    let location = source.locate(&[(position, &finding)]).remove(0).unwrap();
    (location.line, location.snippet.map(|snippet| snippet.field).unwrap_or_default())
}

/// The expected values are what `kubectl label --local -o json` prints for the file.
#[test]
fn values_are_read_as_kubectl_reads_them() {
    let object = read(AWKWARD);
    let scalars = json!([
        420,
        15,
        31,
        3,
        -16,
        7,
        1000,
        8,
        1.1,
        3,
        1000,
        0.5,
        "1.2.3",
        "12:30",
        "2001-01-01",
        "0x",
        "-inf",
        true,
        false,
        true,
        true,
        "oN",
        "yes",
        null,
        null,
        "12",
        12,
        "hi",
        "5"
    ]);
    assert_eq!(object["scalars"], scalars);
    assert_eq!(object["keys"], json!({"true": 1, "16": 2, "twice": 2}));
    assert_eq!(object["merged"], json!({"a": 1, "b": 1, "c": 3}));
    assert_eq!(
        [&object["quoted"], &object["single"], &object["folded"]],
        ["a\n\tbé c", "it's\ntwo", "one two\nthree"]
    );
}

#[test]
fn what_kubectl_takes_and_the_specification_does_not_is_read() {
    for (written, value) in [
        (r##""x"# note"##, json!("x")),
        ("[a]# note", json!(["a"])),
        ("[apply, -f, -]", json!(["apply", "-f", "-"])),
        ("[-, {a: -}, -]", json!(["-", {"a": "-"}, "-"])),
        (r#""it\'s \\' \'""#, json!(r"it's \' '")),
        ("[${NODES}, ${MORE:=a,b}]", json!(["$(NODES)", "$(MORE__a_b)"])),
    ] {
        assert_eq!(
            read(&format!("---# first\n{HEAD}spec: {written}\n---# next\n"))["spec"],
            value,
            "{written}"
        );
    }
}

#[test]
fn string_data_overrides_data_and_cluster_scoped_kinds_lose_their_namespace() {
    let secret = read(
        "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {a: eA==, b: eA==}, stringData: {b: hi}}",
    );
    assert_eq!((&secret["data"], &secret["stringData"]), (&json!({"a": "eA==", "b": "aGk="}), &Value::Null));
    assert_eq!(
        read("{apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b}}")["metadata"],
        json!({"name": "a"})
    );
}

#[test]
fn a_line_inside_a_text_is_found_in_every_style() {
    for (path, line, expected) in [
        ("quoted", 2, (12, r"b\u00e9 \")),
        ("single", 2, (16, "two")),
        ("folded", 2, (21, "three")),
        ("literal", 2, (24, "one")),
        ("literal", 3, (25, "two")),
        ("literal", 9, (22, "literal")),
    ] {
        let (line, snippet) = place(AWKWARD, path, Some(line));
        assert_eq!((line, snippet.as_str()), expected, "{path}");
    }
}

#[test]
fn a_path_leads_to_the_deepest_part_that_exists() {
    let text = format!("{HEAD}spec:\n  list:\n  - a\n  -\n  - key: b\n    a.b/c: '{{\"x\": 1}}'\n");
    for (path, expected) in [
        ("", (3, "name: a")),
        ("spec.list[0]", (6, "a")),
        ("spec.list[1]", (7, "")),
        ("spec.list[2].absent.more", (8, "key: b")),
        ("spec.list[7]", (5, "list")),
        (r#"spec.list[2]["a.b/c"].x"#, (9, r#"a.b/c: '{"x": 1}'"#)),
    ] {
        let (line, snippet) = place(&text, path, None);
        assert_eq!((line, snippet.as_str()), expected, "{path}");
    }
}

#[test]
fn an_error_is_reported_on_the_line_that_has_it() {
    for key in ["scalars", "keys", "merged", "quoted", "single", "folded", "literal"] {
        let line = AWKWARD.lines().position(|line| line.starts_with(key)).unwrap() + 1;
        // YAML reserves this character.
        let errors = reading(&AWKWARD.replace(&format!("\n{key}:"), &format!("\n@{key}:"))).errors;
        assert_eq!(Vec::from_iter(errors.iter().map(|(_, error)| error.line as usize)), [line], "{key}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_survives_json(key in any::<String>(), text in any::<String>()) {
        let object = json!({"apiVersion": "v1", "kind": "Sample", "metadata": {"name": "a", "namespace": "b"}, "spec": {key: text}});
        prop_assert_eq!(read(&format!("{object:#}")), object);
    }

    #[test]
    fn a_damaged_document_is_read_or_has_an_error_on_its_own_lines(
        at in AWKWARD.find("scalars:").unwrap()..AWKWARD.len(),
        junk in r#"[-:\[\]{}&*!|>'"%@ \n\t]{1,4}"#,
    ) {
        let damaged = format!("{}{junk}{}", &AWKWARD[..at], &AWKWARD[at..]);
        let Reading { manifests, errors, .. } = reading(&format!("{HEAD}---\n{damaged}\n---\n{HEAD}"));
        // The sound documents on either side are read in any case.
        prop_assert_eq!(manifests.len(), if errors.is_empty() { 3 } else { 2 }, "{:?}", errors);
        // An unclosed construct is noticed only at the separator that ends the document.
        let own_lines = 5..=5 + damaged.split('\n').count();
        for (_, error) in errors {
            prop_assert!(own_lines.contains(&(error.line as usize)), "{:?}", error);
        }
    }
}
