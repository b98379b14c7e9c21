//! A home folder of its own for every command, so that none reads the user's kubeconfig or credentials.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::pki::PKI;
use crate::process::Daemon;

pub struct Sandbox {
    name: String,
    folder: TempDir,
}

impl Sandbox {
    /// The name becomes part of its servers' log file names.
    pub fn new(name: &str) -> Self {
        let sandbox = Self { name: name.to_owned(), folder: TempDir::with_prefix(name).unwrap() };
        sandbox.write("ca.pem", &PKI.authority);
        sandbox.write("tls.pem", &PKI.certificate);
        sandbox.write("tls.key", &PKI.key);
        // Kubewarden's binaries reject this before they use the network, and go on without Sigstore.
        sandbox.write("no-sigstore.json", "{}");
        sandbox
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Runs in the sandbox's folder, and trusts only the tests' own certificate authority.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env_clear()
            .env("PATH", env::var_os("PATH").unwrap_or_default())
            .envs(
                [host::CACHE_VARIABLE, "GOGC"]
                    .into_iter()
                    .filter_map(|name| Some((name, env::var_os(name)?))),
            )
            .env("HOME", self.folder.path())
            .env("TMPDIR", self.folder.path())
            .env("KUBECONFIG", self.path("kubeconfig"))
            .env("DOCKER_CONFIG", self.path("docker"))
            .env("SSL_CERT_FILE", self.path("ca.pem"));
        command
    }

    /// A program and its arguments, split at white space.
    pub fn line(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = self.command(words.next().unwrap());
        command.args(words);
        command
    }

    /// A command for [`Self::start`].
    pub fn launcher(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.command("sh");
        command.args(["-c", Daemon::LAUNCHER, "sh"]).arg(program);
        command
    }

    pub fn start(&self, server: &str, launcher: &mut Command) -> Daemon {
        Daemon::start(launcher, &self.log(server))
    }

    /// A log is outside the sandbox, so that it is still there after a failure. Each suite names a folder of its own.
    pub fn log(&self, server: &str) -> PathBuf {
        let logs = checkout(&env::var("BULKHEAD_LOGS").unwrap_or_else(|_| "target/e2e-logs".to_owned()));
        fs::create_dir_all(&logs).unwrap();
        logs.join(format!("{}-{server}.log", self.name))
    }
}

/// A path in the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// A file in `examples`.
pub fn example(file: &str) -> String {
    read(checkout("examples").join(file))
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()))
}

pub fn fixture(name: &str) -> String {
    read(checkout("e2e/fixtures").join(name))
}

/// One of the workspace's binaries, all of which `make e2e` builds.
pub fn built(binary: &str) -> PathBuf {
    // A test runs from target/debug/deps.
    env::current_exe().unwrap().ancestors().nth(2).unwrap().join(binary)
}
