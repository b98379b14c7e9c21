//! The GitHub Action and the job for GitLab. A test whose name has `with_curl_and_jq` needs those two.

mod forge;
mod job;

use serde_json::{Value, json};

use self::forge::{BOT, OWNER, STRANGER, TOKEN};
use self::job::Host::{GitHub, GitLab};
use self::job::{Host, Job};
use crate::support::{cluster, pool};

const HOSTS: [Host; 2] = [GitHub, GitLab];
const DENIED: &str = r#"[""]"#;
const UNCHANGED: &str = "[old]";
const MARKER: &str = "<!-- bulkhead:bulkhead -->\n";

#[track_caller]
fn has_one_comment(job: &Job, text: &str) {
    let comments = job.comments();
    assert!(matches!(&comments[..], [it] if it.starts_with(MARKER) && it.contains(text)), "{comments:?}");
}

#[test]
fn each_input_reaches_the_scripts_as_a_variable_and_never_as_code() {
    for host in HOSTS {
        let definition = host.definition();
        for name in definition.inputs.as_object().unwrap().keys() {
            let variable = format!("BULKHEAD_{}", name.to_uppercase().replace('-', "_"));
            let expected =
                (name != "stage" && name != "image").then(|| host.expression(&format!("inputs.{name}")));
            assert_eq!(definition.variables.get(&variable), expected.as_ref());
        }
        assert!(!definition.script.contains("${{") && !definition.script.contains("$[["));
    }
    let [github, gitlab] = HOSTS.map(|host| host.definition().inputs);
    for name in ["path", "arguments", "fail-on", "comment-id", "version", "binary"] {
        assert_eq!(github[name]["default"].as_str().unwrap(), gitlab[name]["default"]);
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_one_comment_follows_the_pull_request() {
    for host in HOSTS {
        let job = Job::new(host, UNCHANGED);
        job.run(&[], 0);
        assert!(job.comments().is_empty());
        job.push("a.yaml", &pool("a", DENIED));
        job.run(&[], 1);
        has_one_comment(&job, "**Denied** `blank-network`");
        job.push("a.yaml", &pool("a", UNCHANGED));
        job.run(&[], 0);
        has_one_comment(&job, "0 denials");

        job.push("shop.yaml", &cluster("shop", json!({})).to_string());
        job.run(&[("comment-id", "other --> job")], 0);
        job.run(&[("comment-id", "other --> job")], 0);
        let comments = job.comments();
        assert!(comments.len() == 2 && !comments[0].contains("shop"), "{comments:?}");
        assert!(comments[1].contains("default/shop") && comments[1].matches("-->").count() == 1);
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_the_comment_is_found_on_a_later_page_and_a_copy_is_left_alone() {
    for (host, author) in [(GitHub, BOT), (GitHub, OWNER), (GitLab, OWNER)] {
        let job = Job::new(host, DENIED);
        let mut others = vec![(STRANGER, MARKER.to_owned()); 205];
        others.push((author, format!("> {MARKER}")));
        job.forge.state().is_personal = author == OWNER;
        job.forge.state().comments = [&others[..], &[(author, MARKER.to_owned())]].concat();
        job.run(&[], 1);
        let mut state = job.forge.state();
        assert!(state.comments.pop().unwrap().1.contains("blank-network"));
        assert_eq!(state.comments, others);
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_github_gets_annotations_and_a_summary_even_from_a_fork() {
    let job = Job::new(GitHub, DENIED);
    job.forge.state().refusal = Some(("POST", 403));
    job.run(&[], 1).says("::error file=a.yaml,line=12,").says("a fork gets a read-only token");
    assert!(job.read("summary").contains("1 denial"));
    job.push("shop.yaml", &cluster("shop", json!({})).to_string());
    job.run(&[("path", "shop.yaml")], 0).says("::warning title=bulkhead::The comment was not written.");
    assert!(!job.run(&[("token", "")], 1).stdout.contains("The comment"));
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_gitlab_gets_its_reports_even_without_a_token() {
    let mut job = Job::new(GitLab, DENIED);
    job.variables.push(("BULKHEAD_TOKEN", ""));
    job.push("broken.yaml", "apiVersion: v1\nkind: [x\n");
    job.run(&[], 2).says("blank-network").says("The job has no token.");
    let report = |name| job.read(&format!("work/{}", GitLab.definition().reports[name].as_str().unwrap()));
    assert!(report("junit").contains("<failure"));
    let issues: Vec<Value> = serde_json::from_str(&report("codequality")).unwrap();
    let brief = |it: &Value| json!([it["check_name"], it["severity"], it["location"]]);
    assert_eq!(
        Vec::from_iter(issues.iter().map(brief)),
        [
            json!(["could-not-check", "blocker", {"path": "broken.yaml", "lines": {"begin": 2}}]),
            json!(["hetzner-network/blank-network", "critical", {"path": "a.yaml", "lines": {"begin": 12}}]),
        ]
    );
    assert_ne!(issues[0]["fingerprint"], issues[1]["fingerprint"]);
    assert!(issues[1]["description"].as_str().unwrap().starts_with("UPDATE of Machine default/a: spec."));
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_a_failing_api_changes_no_verdict_and_gets_no_second_comment() {
    for host in HOSTS {
        let job = Job::new(host, DENIED);
        job.run(&[], 1);
        for (text, status) in [("/user", 401), ("/user", 302), ("page=", 500)] {
            job.forge.state().refusal = Some((text, status));
            job.run(&[], 1).says(&format!("HTTP {status}"));
        }
        has_one_comment(&job, "1 denial");
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_a_shallow_checkout_is_deepened_as_far_as_its_base_needs() {
    for host in HOSTS {
        let mut job = Job::new(host, "[new]");
        job.run(&[], 0).says("0 creates, 1 update, 0 deletes");
        assert_eq!(job.shell("git -C work rev-parse --is-shallow-repository"), "true");

        // Without a trial merge, GitLab's pipeline is that of a fast-forward merge train.
        job.push("notes.txt", "The change to the pool is no longer the last commit.");
        job.check_out("topic");
        job.run(&[], 0).says("0 creates, 1 update, 0 deletes");

        job.variables.push(("CI_MERGE_REQUEST_EVENT_TYPE", "detached"));
        job.check_out("topic");
        job.run(&[], 0).says("0 creates, 1 update, 0 deletes");

        job.check_out("topic");
        job.shell("git -C work remote set-url origin \"$PWD/gone\"");
        job.run(&[], 2);
        has_one_comment(&job, "fetch-depth: 0");
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_a_job_that_does_not_see_the_pull_request_fails() {
    let mut job = Job::new(GitHub, DENIED);
    job.check_out("main");
    job.run(&[], 2).says("does not hold the pull request's last commit");

    job.check_out("merge");
    job.variables.push(("GITHUB_EVENT_PATH", "../other.json"));
    job.shell("echo '{}' >other.json");
    job.run(&[], 2).says("not for a pull request");
    let event = json!({"merge_group": {"base_sha": job.shell("git -C origin rev-parse main")}});
    job.shell(&format!("echo '{event}' >other.json"));
    job.run(&[], 1).says("1 denial");
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_what_could_not_be_checked_fails_the_job_and_is_told() {
    for host in HOSTS {
        let job = Job::new(host, UNCHANGED);
        job.run(&[("arguments", "--misspelt")], 2);
        has_one_comment(&job, "    error: unexpected argument '--misspelt'");
        job.program("crashing", "exit 101");
        job.run(&[("binary", "crashing")], 2);
        has_one_comment(&job, "exit code 101");
        job.push("broken.yaml", "apiVersion: v1\nkind: [x\n");
        job.run(&[], 2);
        has_one_comment(&job, "broken.yaml:2");
        has_one_comment(&job, "(exit code 2)");
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_inputs_stay_text_and_the_token_stays_hidden() {
    for host in HOSTS {
        let job = Job::new(host, DENIED);
        let name = "-a $(touch ran) `touch ran` \"*\".yaml";
        job.push(name, "policies: {hetzner-network: {settings: {severity: {blank-network: warn}}}}");
        for program in ["curl", "jq", "git"] {
            let real = job.shell(&format!("command -v {program}"));
            job.program(program, &format!("echo \"$@\" >>\"$HOME/seen\"; exec '{real}' \"$@\""));
        }
        job.program(
            "installed",
            &format!("env >>\"$HOME/seen\"; exec '{}' \"$@\"", env!("CARGO_BIN_EXE_bulkhead")),
        );
        let arguments = format!("--verbose\n\n--settings ./{name}\n--exclude={name}\n");
        let inputs =
            [("arguments", &*arguments), ("path", &format!("a.yaml\n{name}\n")), ("binary", "installed")];
        job.run(&inputs, 0);
        has_one_comment(&job, "**Warning** `blank-network`");
        job.run(&[&inputs[..], &[("fail-on", "warn")]].concat(), 1);
        assert!(!job.desk.path("work/ran").exists() && !job.read("seen").contains(TOKEN));
        assert!(job.forge.state().requests.iter().all(|(request, _)| !request.contains("releases")));
    }
}

#[test]
#[ignore = "needs curl and jq"]
fn with_curl_and_jq_the_release_is_that_of_the_version_and_platform_and_must_match_its_checksum() {
    let job = Job::new(GitHub, UNCHANGED);
    for (machine, input, version, platform) in [
        ("Linux x86_64", "", env!("CARGO_PKG_VERSION"), "linux-amd64"),
        ("Linux aarch64", "v9.1.0", "9.1.0", "linux-arm64"),
        ("Darwin arm64", "9.2.0-rc.1", "9.2.0-rc.1", "darwin-arm64"),
    ] {
        job.program("uname", &format!("echo {machine}"));
        job.run(&[("version", input)], 0);
        let download =
            format!("GET /makers/bulkhead/releases/download/v{version}/bulkhead-{platform}.tar.gz");
        assert!(job.forge.state().requests.contains(&(download, false)));
    }
    job.run(&[("version", "../1")], 2).says("must be a version");
    job.run(&[("binary", "absent")], 2).says("names no installed program");
    job.run(&[("repository", &format!("{}/storage", job.forge.address))], 0);
    job.shell("echo >>release/bulkhead-darwin-arm64.tar.gz");
    job.run(&[], 2);
    has_one_comment(&job, "does not match the checksums");
    job.shell("rm release/SHA256SUMS");
    job.run(&[], 2).says("could not be downloaded");
    job.program("uname", "echo Darwin x86_64");
    job.run(&[], 2).says("No release has a binary for Darwin x86_64.");
}
