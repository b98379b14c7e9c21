//! Commands, servers that cannot outlive the tests, and waiting.

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(600);
/// Many attempts start a program, so the pause between them grows, up to this limit.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
pub(crate) const POLL: Duration = Duration::from_millis(300);

/// Tries until it succeeds, and fails the test with the last error if it never does.
#[track_caller]
pub fn eventually<T, E: fmt::Display>(what: &str, attempt: impl FnMut() -> Result<T, E>) -> T {
    within(PATIENCE, what, attempt)
}

#[track_caller]
fn within<T, E: fmt::Display>(
    patience: Duration,
    what: &str,
    mut attempt: impl FnMut() -> Result<T, E>,
) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(error) if start.elapsed() > patience => panic!("gave up waiting until {what}: {error:#}"),
            Err(_) => thread::sleep((start.elapsed() / 4).clamp(POLL / 3, LONGEST_PAUSE)),
        }
    }
}

/// Prints past the test runner's capture.
pub fn announce(text: &str) {
    _ = writeln!(io::stderr(), "e2e: {text}");
}

pub fn on_path(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}

/// Picks a port below the ephemeral range, so that no outgoing connection takes it before the server does.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let next =
        || 20_000 + (process::id() % 120 * 100 + TAKEN.fetch_add(1, Ordering::Relaxed)) as u16 % 12_000;
    std::iter::repeat_with(next).find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
}

/// How a command ended.
pub struct Output {
    command: String,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn is_success(&self) -> bool {
        self.code == Some(0)
    }

    /// Converts the output to a `Result` for [`eventually`].
    pub fn result(self) -> Result<Self, Self> {
        if self.is_success() { Ok(self) } else { Err(self) }
    }

    /// A failed look-up only warns, so without this check a policy that saw nothing would pass for one that
    /// saw no fault.
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert!(self.is_success() && !self.stderr.contains("(lookup-failed)"), "expected success of {self}");
        self
    }

    #[track_caller]
    pub fn succeeds_quietly(self) -> Self {
        assert!(self.is_success() && self.stderr.is_empty(), "expected no warning from {self}");
        self
    }

    #[track_caller]
    pub fn warns(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "expected the warning {text:?} from {self}");
        self.succeeds()
    }

    #[track_caller]
    pub fn fails_with(self, text: &str) -> Self {
        assert!(!self.is_success() && self.stderr.contains(text), "expected {text:?} from {self}");
        self
    }

    /// Whether this policy's webhook refused the request with this text.
    pub fn is_denial(&self, policy: &str, text: &str) -> bool {
        let denial = self.stderr.split_once(".kubewarden.admission\" denied the request");
        let is_its = |before: &str| before.rsplit('"').next().is_some_and(|name| name.contains(policy));
        !self.is_success() && denial.is_some_and(|(before, message)| is_its(before) && message.contains(text))
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds().stdout).unwrap()
    }
}

impl fmt::Display for Output {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{}`, which ended with {:?}:\n{}{}", self.command, self.code, self.stdout, self.stderr)
    }
}

pub trait Run {
    fn run_with(&mut self, input: &str) -> Output;

    fn run(&mut self) -> Output {
        self.run_with("")
    }
}

impl Run for Command {
    fn run_with(&mut self, input: &str) -> Output {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let command = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let spawned = self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child =
            spawned.unwrap_or_else(|error| panic!("cannot run `{command}`: {error}; use `make e2e`"));
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Output {
            command,
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

/// A server, which ends when this is dropped or the tests end.
pub struct Daemon {
    child: Child,
    log: PathBuf,
}

impl Daemon {
    /// Statics are never dropped and a killed test drops nothing, so a shell waits for our end of a pipe to
    /// close. The server takes over the outer shell's process id.
    pub(crate) const LAUNCHER: &str = r#"exec 3<&0; (read -r _ <&3; kill -9 $$) & exec "$@" 3<&- </dev/null"#;

    pub(crate) fn start(launcher: &mut Command, log: &Path) -> Self {
        let file = File::options().create(true).append(true).open(log).unwrap();
        let child = launcher.stdin(Stdio::piped()).stdout(file.try_clone().unwrap()).stderr(file).spawn();
        Self { child: child.unwrap(), log: log.to_owned() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// A debug build of the policy server takes minutes to compile every module on a busy machine.
    #[track_caller]
    pub fn wait_until<E: fmt::Display>(&mut self, mut ready: impl FnMut() -> Result<(), E>) {
        within(PATIENCE * 2, &format!("the server of {} is ready", self.log.display()), || {
            if let Some(status) = self.child.try_wait().unwrap() {
                let log = fs::read_to_string(&self.log).unwrap_or_default();
                let lines: Vec<_> = log.lines().collect();
                let tail = lines[lines.len().saturating_sub(15)..].join("\n");
                panic!("the server of {} ended with {status}:\n{tail}", self.log.display());
            }
            ready()
        });
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // `wait` first closes the pipe, which ends the server.
        _ = self.child.wait();
    }
}
