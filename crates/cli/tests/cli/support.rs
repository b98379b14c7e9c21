use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run in, which is also the home folder, so that nothing of the user's is read.
pub struct Desk {
    folder: TempDir,
    /// The value of `PATH`.
    programs: String,
}

/// A folder with links to the programs that the tests use. It lacks kubectl and helm, which bulkhead runs if it can.
static WITHOUT_RENDERERS: LazyLock<PathBuf> = LazyLock::new(|| {
    const PROGRAMS: &str = "basename cat chmod cp cut dirname env git grep gzip head ln ls mkdir mkfifo mv rm sed sh sleep stat tar tr uname wc";
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    fs::create_dir_all(&folder).unwrap();
    for name in PROGRAMS.split(' ') {
        let found =
            env::split_paths(&env::var_os("PATH").unwrap()).map(|it| it.join(name)).find(|it| it.is_file());
        _ = std::os::unix::fs::symlink(
            found.unwrap_or_else(|| panic!("{name} is not on PATH")),
            folder.join(name),
        );
    }
    folder
});

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), programs: WITHOUT_RENDERERS.display().to_string() }
    }

    pub fn with_renderers() -> Self {
        Self { programs: env::var("PATH").unwrap(), ..Self::new() }
    }

    pub fn with(self, file: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
        self
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bulkhead"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.folder)
            .env_clear()
            .env("BULKHEAD_MODULE_CACHE", env!("BULKHEAD_MODULE_CACHE"))
            .env("PATH", &self.programs)
            .env("HOME", self.folder.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Runs a line with `sh`, with `bulkhead` on the path and an author for Git.
    pub fn shell(&self, line: &str) -> Run {
        let folder = Path::new(env!("CARGO_BIN_EXE_bulkhead")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), self.programs);
        let author = ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"];
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line])
            .current_dir(&self.folder)
            .env_clear()
            .env("HOME", self.folder.path())
            .env("PATH", path);
        Run::of(shell.envs(author.map(|key| (format!("GIT_{key}"), "test@example.com"))))
    }

    /// Runs `check` with JSON output.
    pub fn check(&self, arguments: &str) -> Run {
        self.run(&format!("check --format json {arguments}"))
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        Run::of(self.command(arguments).stdin(stdin))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    /// Returns standard error without the note about missing CRDs, which nearly every test gets.
    pub fn other_notes(&self) -> String {
        self.stderr.split_inclusive('\n').filter(|line| !line.contains("no CRDs were given")).collect()
    }

    /// Returns each finding as `severity rule OPERATION name`.
    pub fn findings(&self) -> Vec<String> {
        let brief = |it: &Value| {
            let parts = [&it["severity"], &it["rule"], &it["operation"], &it["object"]["name"]];
            parts.map(|part| part.as_str().unwrap()).join(" ")
        };
        self.json()["findings"].as_array().unwrap().iter().map(brief).collect()
    }

    #[track_caller]
    pub fn finds(self, code: i32, findings: &[&str]) -> Self {
        assert_eq!(self.findings(), findings, "{}", self.stderr);
        assert_eq!(self.code, code, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stdout.contains(text) || self.stderr.contains(text), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn cannot_check(self, cause: &str) -> Self {
        assert!(self.code == 2 && self.stderr.contains(cause), "exit code {}: {}", self.code, self.stderr);
        self
    }
}

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// A Hetzner pool whose `networks` are on line 12.
pub fn pool(name: &str, networks: &str) -> String {
    format!(
        "apiVersion: cluster.k8s.io/v1alpha1
kind: Machine
metadata:
  name: {name}
spec:
  providerSpec:
    value:
      cloudProvider: hetzner
      cloudProviderSpec:
        serverType: cx23
        location: hel1
        networks: {networks}
"
    )
}

pub fn blank_pool() -> String {
    pool("a", r#"[""]"#)
}

pub const BLANK: &str = "deny blank-network CREATE a";

pub fn object(api_version: &str, kind: &str, name: &str, spec: Value) -> Value {
    json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "default"}, "spec": spec})
}

pub fn secret() -> Value {
    json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "login", "namespace": "default"}})
}

/// A NutanixCluster that needs the Secret.
pub fn user_of(secret: &str) -> Value {
    let spec = json!({"prismCentral": {"address": "prism", "port": 9440, "credentialRef": {"kind": "Secret", "name": secret}}});
    object("infrastructure.cluster.x-k8s.io/v1beta1", "NutanixCluster", "edge", spec)
}

pub fn cluster(name: &str, spec: Value) -> Value {
    object("cluster.x-k8s.io/v1beta1", "Cluster", name, spec)
}

pub fn documents(objects: &[&Value]) -> String {
    objects.iter().map(|object| format!("---\n{object}\n")).collect()
}
