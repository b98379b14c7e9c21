use gotemplate::limits::{MAX_FAULTS, MAX_NESTING};
use gotemplate::{FaultKind, Overlay, TemplateFault};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{DIALECT, checker};

/// Runs the check on half of a test thread's stack, which must be enough even without optimisation.
fn check_on_small_stack(source: String) -> Vec<TemplateFault> {
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    thread.spawn(move || checker().check(&source)).unwrap().join().unwrap()
}

#[track_caller]
fn assert_too_complex(source: String) {
    let faults = check_on_small_stack(source);
    assert!(!faults.is_empty());
    assert!(
        faults.iter().all(|fault| fault.kind == FaultKind::TooComplex && !fault.is_definite()),
        "{faults:?}"
    );
}

fn nest(open: &str, middle: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), middle, &close.repeat(depth)].concat()
}

#[test]
fn nesting_is_checked_up_to_the_limit() {
    let shapes: [fn(usize) -> String; 4] = [
        |depth| nest("{{ if $.Note }}", "{{ $.Nope }}", "{{ end }}", depth),
        |depth| nest("{{ range list 1 }}", "{{ $.Nope }}", "{{ end }}", depth),
        |depth| format!("{{{{ {} }}}}", nest("and 1 (", ".Nope", ")", depth)),
        |depth| format!("{{{{ {} }}}}", nest("now.Add (", ".Nope", ")", depth)),
    ];
    for shape in shapes {
        assert_eq!(check_on_small_stack(shape(MAX_NESTING))[0].kind, FaultKind::UnknownField);
        assert_too_complex(shape(MAX_NESTING + 1));
    }
}

#[test]
fn a_chain_of_else_if_is_not_nesting() {
    let arms = "{{ else if eq .Name \"x\" }}".repeat(1000);
    assert_eq!(check_on_small_stack(format!("{{{{ if .Note }}}}{arms}{{{{ end }}}}")), []);
}

fn chain_of_templates(length: usize, body: &str) -> String {
    let define = |n: usize| {
        format!("{{{{ define \"{n}\" }}}}{}{{{{ end }}}}", body.replace("NEXT", &(n + 1).to_string()))
    };
    let last = format!("{{{{ define \"{length}\" }}}}{{{{ end }}}}{{{{ template \"0\" . }}}}");
    (0..length).map(define).chain([last]).collect()
}

#[test]
fn calls_that_go_too_deep_or_multiply_are_too_complex() {
    let deep = format!("{{{{ and 1 {} }}}}", nest("(and 1 ", "1", ")", 90));
    assert_too_complex(chain_of_templates(500, "{{ template \"NEXT\" . }}"));
    assert_too_complex(chain_of_templates(100, &format!("{deep}{{{{ template \"NEXT\" . }}}}")));
    assert_too_complex(chain_of_templates(40, "{{ template \"NEXT\" . }}{{ template \"NEXT\" . }}"));
}

#[test]
fn a_condition_that_mixes_too_much_is_too_complex() {
    let links = "{{ $x = and $x (not .Extra) }}".repeat(2000);
    assert_too_complex(format!(
        "{{{{ $x := not .Note }}}}{links}{{{{ if and $x .Note }}}}{{{{ .Nope }}}}{{{{ end }}}}"
    ));
}

#[test]
fn values_that_grow_without_bound_are_dropped() {
    let steps = "{{ $list = list $list $list }}{{ $text = print $text $text }}".repeat(1000);
    let faults = check_on_small_stack(format!("{{{{ $list := 1 }}}}{{{{ $text := \"a\" }}}}{steps}"));
    assert!(faults.iter().all(|fault| fault.kind == FaultKind::TooComplex), "{faults:?}");
}

#[test]
fn the_work_limit_covers_all_of_a_checkers_templates() {
    let (mut checker, source) = (checker(), "{{ . }}".repeat(5_000));
    let checked = (0..100).take_while(|_| checker.check(&source).is_empty()).count();
    assert!((1..100).contains(&checked));
    assert_eq!(checker.check("{{ .Nope }}")[0].kind, FaultKind::TooComplex);
}

#[test]
fn faults_are_capped() {
    let faults = checker().check(&"{{ .Nope }}\n".repeat(500));
    assert_eq!((faults.len(), faults[MAX_FAULTS].kind), (MAX_FAULTS + 1, FaultKind::TooComplex));
}

#[rustfmt::skip]
const OPERANDS: &[&str] = &[
    ".", "$", ".Note", ".Address.Town", ".Items", ".Region", ".Extra", ".Nope", "$x", "nil", "0", "-1", "3", "1.5",
    "9223372036854775807", "\"\"", "\"{{\"", "`}}é`", "(list 1 .)", "(dict \"a\" $)",
];

fn pipeline() -> impl Strategy<Value = String> {
    let functions: &[&str] = Vec::from_iter(DIALECT.names()).leak();
    select(OPERANDS).prop_map(String::from).prop_recursive(3, 8, 3, move |inner| {
        let arguments = prop::collection::vec(inner, 0..4);
        (select(functions), arguments)
            .prop_map(|(name, arguments)| format!("({name} {})", arguments.join(" ")))
    })
}

fn template() -> impl Strategy<Value = String> {
    let pipeline = pipeline().boxed();
    let action = (select(&["", "$x = ", "template \"t\" "][..]), pipeline.clone())
        .prop_map(|(start, pipeline)| format!("{{{{ {start}{pipeline} }}}}\n"));
    let body = action.prop_recursive(2, 8, 2, move |inner| {
        let keyword = select(&["if", "with", "range", "range $x, $y :="][..]);
        (keyword, pipeline.clone(), inner.clone(), inner).prop_map(|(keyword, pipeline, yes, no)| {
            format!("{{{{ {keyword} {pipeline} }}}}{yes}{{{{ else }}}}{no}{{{{ end }}}}")
        })
    });
    body.prop_map(|body| format!("{{{{ block \"t\" . }}}}{{{{ $x := 1 }}}}{body}{{{{ end }}}}"))
}

/// Asserts that both parses and both runs finish, and that every fault points to a line of the source.
fn assert_answers(source: &str) {
    let mut checker = checker();
    let faults = match checker.parse("", source) {
        Err(fault) => vec![*fault],
        Ok(template) => {
            let (rendering, mut faults) = checker.render(&template, "{{ define \"t\" }}", "{{ end }}");
            let mut overlay = Overlay::default();
            faults.extend(overlay.add(&mut checker, "t", Some(&rendering)));
            faults.extend(checker.run(&template, &overlay));
            faults
        }
    };
    assert!(faults.iter().all(|fault| (1..=source.split('\n').count()).contains(&fault.line)), "{faults:?}");
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_template_gets_an_answer(source in template()) {
        assert_answers(&source);
    }

    #[test]
    fn any_text_gets_an_answer(source in r#"(\{\{|\}\}|\{\{- | -\}\}|/\*|\*/|[ \n"'`\\.$():=,|0-9a-fipx_+-]|\PC){0,24}"#) {
        assert_answers(&source);
        assert_answers(&format!("{{{{ {source} }}}}"));
    }
}
