//! Runs a job as its runner would. The commands and their variables come from action.yml and gitlab.yml themselves.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

use super::forge::{Forge, TOKEN};
use crate::support::{Desk, Run, checkout, pool};

#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    GitHub,
    GitLab,
}

pub struct Definition {
    pub inputs: Value,
    /// Each with the expression that gives its value.
    pub variables: BTreeMap<String, String>,
    pub script: String,
    pub reports: Value,
}

impl Host {
    pub fn definition(self) -> Definition {
        let read = |file| fs::read_to_string(checkout(file)).unwrap();
        let parse = |text: &str| serde_saphyr::from_str::<Value>(text).unwrap();
        let text = |value: &Value| value.get("value").unwrap_or(value).as_str().unwrap().to_owned();
        let texts =
            |map: &Value| map.as_object().unwrap().iter().map(|(key, it)| (key.clone(), text(it))).collect();
        if self == Self::GitHub {
            let action = parse(&read("action.yml"));
            let [step] = &action["runs"]["steps"].as_array().unwrap()[..] else {
                panic!("expected one step")
            };
            return Definition {
                inputs: action["inputs"].clone(),
                variables: texts(&step["env"]),
                script: text(&step["run"]),
                reports: Value::Null,
            };
        }
        let template = read("scripts/ci/gitlab.yml");
        let (header, jobs) = template.split_once("\n---\n").unwrap();
        let job = &parse(jobs)["$[[ inputs.comment-id ]]"];
        Definition {
            inputs: parse(header)["spec"]["inputs"].clone(),
            variables: texts(&job["variables"]),
            script: Vec::from_iter(job["script"].as_array().unwrap().iter().map(text)).join("\n"),
            reports: job["artifacts"]["reports"].clone(),
        }
    }

    pub fn expression(self, name: &str) -> String {
        if self == Self::GitHub { format!("${{{{ {name} }}}}") } else { format!("$[[ {name} ]]") }
    }
}

/// A pull request, and the release that checks it. The target branch gains a faulty pool after the branch begins.
pub struct Job {
    pub host: Host,
    pub desk: Desk,
    pub forge: Forge,
    /// These replace the runner's variables.
    pub variables: Vec<(&'static str, &'static str)>,
}

impl Job {
    /// The branch's `a.yaml` has these networks.
    pub fn new(host: Host, networks: &str) -> Self {
        let mut desk = Desk::with_renderers()
            .with("origin/a.yaml", pool("a", "[old]"))
            .with("later.yaml", pool("later", r#"[""]"#))
            .with("built/dist/install.yaml", "")
            .with("built/dist/bulkhead-0.tgz", "");
        // A release holds a script that starts the real program, which would take long to compress.
        for platform in ["linux-amd64", "linux-arm64", "darwin-arm64"] {
            let script = format!("#!/bin/sh\nexec '{}' \"$@\"\n", env!("CARGO_BIN_EXE_bulkhead"));
            desk = desk.with(&format!("built/bulkhead-{platform}/bulkhead"), script);
        }
        let job = Self { host, forge: Forge::start(desk.path("release")), desk, variables: Vec::new() };
        job.shell(&format!(
            "source='{}' && \"$source/scripts/pack-release\" built release && mkdir -p bin temp source/scripts
            cp -R \"$source/scripts/ci\" source/scripts && cp \"$source/Cargo.toml\" source
            git config --global url.\"file://$PWD/source\".insteadOf {}/makers/bulkhead
            cd source && git init -q && git add . && git commit -qm source && git tag pinned
            cd ../origin && git init -qb main && git add . && git commit -qm first && git tag first
            git checkout -qb topic && git commit -q --allow-empty -m begin
            git checkout -q main && cp ../later.yaml . && git add . && git commit -qm later",
            checkout("").display(),
            job.forge.address,
        ));
        job.push("a.yaml", &pool("a", networks));
        job
    }

    #[track_caller]
    pub fn shell(&self, lines: &str) -> String {
        let run = self.desk.shell(&format!("set -e\n{lines}"));
        assert_eq!(run.code, 0, "{}", run.stderr);
        run.stdout.trim().to_owned()
    }

    /// Adds a commit to the branch, and checks out its trial merge.
    pub fn push(&self, file: &str, contents: &str) {
        self.shell("git -C origin checkout -q topic");
        fs::write(self.desk.path("origin").join(file), contents).unwrap();
        self.shell(
            "cd origin; git add .; git commit -q --allow-empty -m change
            git checkout -qB merge main; git merge -q --no-ff -m merge topic",
        );
        self.check_out("merge");
    }

    pub fn check_out(&self, branch: &str) {
        self.shell(&format!(
            "rm -rf work; git clone -q --depth 1 --branch {branch} \"file://$PWD/origin\" work"
        ));
    }

    /// Puts a script in front of the program of that name.
    pub fn program(&self, name: &str, script: &str) {
        fs::write(self.desk.path("bin").join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        self.shell("chmod +x bin/*");
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.desk.path(file)).unwrap()
    }

    pub fn comments(&self) -> Vec<String> {
        self.forge.state().comments.iter().map(|(_, text)| text.clone()).collect()
    }

    /// Every run also checks the exit code, and where the token went.
    #[track_caller]
    pub fn run(&self, inputs: &[(&str, &str)], code: i32) -> Run {
        let definition = self.host.definition();
        let mut command = Command::new("bash");
        command
            .args(["-eo", "pipefail", "-c", &definition.script])
            .current_dir(self.desk.path("work"))
            .env_clear()
            .env("HOME", self.desk.path(""))
            .env("TMPDIR", self.desk.path("temp"))
            .env("PATH", format!("{}:{}", self.desk.path("bin").display(), env::var("PATH").unwrap()));
        self.add_runner_variables(&mut command);
        let values = self.values(&definition, inputs);
        command.envs(definition.variables.iter().map(|(name, expression)| (name, &values[expression])));
        let run = Run::of(command.envs(self.variables.iter().copied()));

        let log = format!("{}{}", run.stdout, run.stderr);
        assert!(run.code == code && !log.contains(TOKEN), "exit code {}: {log}", run.code);
        for (request, has_token) in &self.forge.state().requests {
            assert_eq!(
                *has_token,
                request.contains(" /github/") || request.contains(" /gitlab/"),
                "{request}"
            );
        }
        run
    }

    /// Gives the value of each expression that a definition may use.
    fn values(&self, definition: &Definition, inputs: &[(&str, &str)]) -> BTreeMap<String, String> {
        let expression = |name: &str| self.host.expression(name);
        let repository = format!("{}/makers/bulkhead", self.forge.address);
        let required = [("repository", &*repository), ("ref", "pinned")];
        let mut values =
            BTreeMap::from([(expression("github.action_repository"), "makers/bulkhead".to_owned())]);
        for (name, input) in definition.inputs.as_object().unwrap() {
            let find = |all: &[(&str, &str)]| all.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
            let default = input["default"].as_str().map(|it| it.replace("${{ github.token }}", TOKEN));
            values.insert(
                expression(&format!("inputs.{name}")),
                find(inputs).or(default).or(find(&required)).unwrap(),
            );
        }
        assert!(inputs.iter().all(|(name, _)| definition.inputs.get(name).is_some()));
        values
    }

    fn add_runner_variables(&self, command: &mut Command) {
        let [first, topic] =
            ["first", "topic"].map(|it| self.shell(&format!("git -C origin rev-parse {it}")));
        let address = &self.forge.address;
        if self.host == Host::GitLab {
            command
                .env("BULKHEAD_TOKEN", TOKEN)
                .env("CI_API_V4_URL", format!("{address}/gitlab"))
                .env("CI_MERGE_REQUEST_PROJECT_ID", "42")
                .env("CI_MERGE_REQUEST_IID", "7")
                .env("CI_MERGE_REQUEST_EVENT_TYPE", "merged_result")
                .env("CI_MERGE_REQUEST_TARGET_BRANCH_SHA", &first)
                .env("CI_MERGE_REQUEST_DIFF_BASE_SHA", first);
            return;
        }
        // The event's base may be older than the commit that GitHub merged with.
        let event = json!({"pull_request": {"number": 7, "base": {"sha": first}, "head": {"sha": topic}}});
        fs::write(self.desk.path("event.json"), event.to_string()).unwrap();
        fs::write(self.desk.path("summary"), "").unwrap();
        command
            .env("GITHUB_ACTION_PATH", self.desk.path("source"))
            .env("GITHUB_API_URL", format!("{address}/github"))
            .env("GITHUB_SERVER_URL", address)
            .env("GITHUB_REPOSITORY", "team/fleet")
            .env("GITHUB_EVENT_PATH", self.desk.path("event.json"))
            .env("GITHUB_STEP_SUMMARY", self.desk.path("summary"))
            .env("RUNNER_TEMP", self.desk.path("temp"));
    }
}
