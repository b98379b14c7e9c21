//! Runs Git, Kustomize and Helm.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::input::limits::FILE_BYTES;

/// Returns what the command prints, or `None` if it fails.
///
/// Its errors are discarded, because they may quote a Secret or a decrypting filter's output, and all that bulkhead
/// prints may end up in a pull request or a public log.
pub fn output_of(command: &mut Command) -> io::Result<Option<Vec<u8>>> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::null()).output()?;
    Ok(output.status.success().then_some(output.stdout))
}

/// Works like [`output_of`], but fails past a limit, since a pull request can make the program run or print without
/// end.
pub fn limited_output_of(command: &mut Command, time: Duration) -> io::Result<Option<Vec<u8>>> {
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (stdout, (sender, receiver)) = (child.stdout.take().expect("it is piped"), mpsc::channel());
    thread::spawn(move || {
        let mut output = Vec::new();
        _ = sender.send(stdout.take(FILE_BYTES + 1).read_to_end(&mut output).map(|_| output));
    });
    let output =
        receiver.recv_timeout(time).ok().and_then(Result::ok).filter(|it| it.len() as u64 <= FILE_BYTES);
    if output.is_none() {
        child.kill()?;
    }
    let has_succeeded = child.wait()?.success();
    Ok(if has_succeeded { output } else { None })
}

/// Quotes an argument for a command that a message tells the user to run.
pub fn shell_word(argument: impl AsRef<OsStr>) -> String {
    shlex::try_quote(&argument.as_ref().to_string_lossy()).unwrap_or_default().into_owned()
}
