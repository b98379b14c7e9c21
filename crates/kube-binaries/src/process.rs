//! Runs a binary without a network, and for a limited time.

use std::fs;
use std::io::{BufRead, BufReader, pipe};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::build::Build;

const TIME_LIMIT: Duration = Duration::from_secs(90);

/// It is killed when it is dropped.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
    name: String,
}

pub struct Outcome {
    /// Whether it printed the awaited text, or else exited with success.
    pub succeeded: bool,
    /// Both of its streams.
    pub output: String,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Self> {
        ensure_isolation()?;
        let name = format!("{command:?}");
        let (reader, writer) = pipe()?;
        // Most runs end within a moment, and more threads only make them slower.
        command.env("GOMAXPROCS", "1").env("GOGC", "400");
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let child = command.spawn().with_context(|| format!("cannot start {name}"))?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, lines, name })
    }

    /// Waits until it exits or prints the text. Running out of time is an error, because it proves nothing.
    pub fn wait(&mut self, awaited: Option<&str>) -> Result<Outcome> {
        let deadline = Instant::now() + TIME_LIMIT;
        let mut output = String::new();
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => {
                    output.extend([&line, "\n"]);
                    if awaited.is_some_and(|text| line.contains(text)) {
                        return Ok(Outcome { succeeded: true, output });
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let succeeded = self.child.wait()?.success() && awaited.is_none();
                    return Ok(Outcome { succeeded, output });
                }
                Err(RecvTimeoutError::Timeout) => bail!("{} ran out of time:\n{output}", self.name),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What a program prints before it exits. It runs in a temporary folder, where relative paths lead.
pub fn output(build: &Build, program: &str, arguments: &[String]) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(build.folder()?.join(program));
    command.args(arguments).current_dir(&folder).env_clear();
    command.env("HOME", folder.path()).env("TMPDIR", folder.path());
    Ok(Process::start(command)?.wait(None)?.output)
}

/// These programs listen on every address, and some call a cloud's metadata service.
fn ensure_isolation() -> Result<()> {
    let routes = fs::read_to_string("/proc/self/net/route")?;
    // A kernel without IPv6 lacks this file.
    let ipv6_routes = fs::read_to_string("/proc/self/net/ipv6_route").unwrap_or_default();
    let is_local = |route: &str| route.split_whitespace().any(|column| column == "lo");
    ensure!(
        routes.lines().skip(1).chain(ipv6_routes.lines()).all(is_local),
        "the Kubernetes binaries must run under scripts/isolated"
    );
    Ok(())
}
