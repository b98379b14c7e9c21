//! `list` and `explain`, for every policy and every rule.

use std::collections::BTreeSet;

use casebook::{Case, Scene};
use catalog::explanation::{self, COMMON, Explanations};
use serde_json::Value;

use crate::support::Desk;

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn listed() -> Value {
    Desk::new().run("list --format json").json()
}

/// Gives what `explain --format json` says of each rule.
fn explained() -> Vec<Value> {
    let (desk, list) = (Desk::new(), listed());
    let policies = items(&list["policies"]).map(|policy| &policy["name"]);
    let names = policies.chain(items(&list["commonRules"]).map(|rule| &rule["id"]));
    let pages = names.map(|name| desk.run(&format!("explain {} --format json", text(name))).json());
    pages.flat_map(|page| Vec::from_iter(items(&page["rules"]).cloned())).collect()
}

#[track_caller]
fn assert_no_relative_link(page: &str) {
    let prose = page.split("\n```").step_by(2);
    for target in prose.flat_map(|piece| piece.split("](").skip(1)) {
        assert!(target.starts_with("https://"), "{}", target.lines().next().unwrap());
    }
    assert!(!page.contains("../"), "{page}");
}

#[test]
fn the_list_is_the_same_as_text_and_as_json() {
    let (lines, list) = (Desk::new().run("list").stdout, listed());
    assert_eq!(lines.lines().count(), items(&list["policies"]).count());
    for (line, policy) in lines.lines().zip(items(&list["policies"])) {
        assert!(
            line.starts_with(text(&policy["name"])) && line.ends_with(text(&policy["summary"])),
            "{line}"
        );
    }
    let in_admission = items(&list["policies"]).filter(|policy| policy["admission"] == true);
    assert!(in_admission.map(|policy| text(&policy["name"])).eq(catalog::policies().map(|it| it.name)));
}

#[test]
fn the_rules_that_are_explained_are_those_that_exist() {
    let list = listed();
    let owners = items(&list["policies"]).map(|policy| (text(&policy["name"]), &policy["rules"]));
    let owners = owners.chain([(COMMON, &list["commonRules"])]);
    let rules = owners.flat_map(|(owner, rules)| items(rules).map(move |rule| (owner, text(&rule["id"]))));
    let explanations: Explanations = serde_json::from_str(explanation::JSON).unwrap();
    let entries =
        explanations.iter().flat_map(|(owner, rules)| rules.keys().map(move |id| (&**owner, &**id)));
    let (rules, entries) = (BTreeSet::from_iter(rules), BTreeSet::from_iter(entries));
    let unmatched = Vec::from_iter(rules.symmetric_difference(&entries));
    assert!(
        unmatched.is_empty(),
        "fix these in rules.yaml or crates/cli/rules, and run `make generate`: {unmatched:?}"
    );
}

#[test]
fn a_rule_s_page_has_its_own_reason_its_examples_and_the_ways_out() {
    let (desk, rules) = (Desk::new(), explained());
    assert_eq!(BTreeSet::from_iter(rules.iter().map(|rule| text(&rule["why"]))).len(), rules.len());
    let unwrapped = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    for rule in &rules {
        let page = desk.run(&format!("explain {}", text(&rule["id"]))).stdout;
        assert_no_relative_link(&page);
        let page = unwrapped(&page);
        let fields = "/summary /why /releases /refused/message /refused/about /refused/files/0/text \
                      /accepted/about /accepted/files/0/text /waysOut/annotation /waysOut/setting";
        for part in fields.split(' ').map(|field| rule.pointer(field).unwrap()).chain(items(&rule["reports"]))
        {
            assert!(page.contains(&unwrapped(text(part))), "{} lacks {part}", rule["id"]);
        }
    }
    desk.run("explain blank-network")
        .says("blank-network (deny), a rule of hetzner-network\n")
        .says("Give a network name or ID.")
        .says("machine-controller/issues/943");
    desk.run("explain blank-netwrk").cannot_check(r#"did you mean "blank-network"?"#);
}

#[test]
fn a_policy_s_page_has_no_relative_link() {
    let desk = Desk::new();
    for policy in catalog::policies() {
        let page = desk.run(&format!("explain {}", policy.name)).stdout;
        assert!(page.starts_with(&format!("# {}\n", policy.name)) && !page.contains("<!--"), "{page}");
        assert_no_relative_link(&page);
    }
}

/// Gives the example's findings as rule, severity and message.
fn findings_of(example: &Value) -> Vec<[String; 3]> {
    let Some(command) = example["command"].as_str() else {
        let path = text(&example["files"][0]["name"]);
        let policy = catalog::find(path.split('/').nth(1).unwrap()).unwrap().policy;
        let case: Case =
            serde_saphyr::from_str(&std::fs::read_to_string(casebook::root().join(path)).unwrap()).unwrap();
        let findings = Scene::new(policy, &case).linked().findings.into_iter();
        return findings
            .map(|it| {
                [
                    it.rule.clone(),
                    it.severity.name().into(),
                    format!("{}. {}", it.located_problem(), it.remedy),
                ]
            })
            .collect();
    };
    let files = items(&example["files"]);
    let desk = files.fold(Desk::new(), |desk, file| desk.with(text(&file["name"]), text(&file["text"])));
    let run = desk.shell(&format!("{} --format json", command.trim_end()));
    assert!(run.code < 2, "{command}: {}", run.stderr);
    let finding = |it: &Value| {
        let message = match text(&it["path"]) {
            "" => text(&it["message"]).to_owned(),
            path => format!("{path}: {}", text(&it["message"])),
        };
        [text(&it["rule"]).into(), text(&it["severity"]).into(), message]
    };
    items(&run.json()["findings"]).map(finding).collect()
}

#[test]
fn each_refused_example_gets_its_message_and_each_accepted_one_passes() {
    for rule in explained() {
        let expected =
            [&rule["id"], &rule["severity"], &rule["refused"]["message"]].map(|it| text(it).to_owned());
        let found = findings_of(&rule["refused"]);
        assert!(found.contains(&expected), "expected {expected:#?}, found {found:#?}");
        let found = findings_of(&rule["accepted"]);
        let passes = found.iter().all(|[id, severity, _]| *id != expected[0] && severity != "deny");
        assert!(passes, "the accepted example of {} gets {found:#?}", rule["id"]);
    }
}
