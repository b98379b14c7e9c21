//! Files and folders that may hold credentials, and that only their owner may read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, TempDir};

/// Writes a file of mode 0600. An earlier file is replaced, so that its wider mode does not carry over.
pub fn write(folder: &Path, name: &str, contents: &str) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(contents.as_bytes())?;
    file.persist(folder.join(name))?;
    Ok(())
}

/// A folder of mode 0700, which is removed when this is dropped or when a signal ends the process.
pub struct TemporaryFolder {
    path: PathBuf,
    folder: SharedFolder,
}

/// The thread that handles a signal keeps the lock until the process has ended. The main thread therefore cannot exit
/// during the removal, or go on to report on files that vanished under it.
#[derive(Clone, Default)]
struct SharedFolder(Arc<Mutex<Option<TempDir>>>);

impl SharedFolder {
    fn lock(&self) -> MutexGuard<'_, Option<TempDir>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        let (folder, mut builder) = (SharedFolder::default(), tempfile::Builder::new());
        let mut slot = folder.lock();
        #[cfg(unix)]
        {
            remove_on_signal(folder.clone())?;
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        }
        let path = slot.insert(builder.prefix("bulkhead").tempdir()?).path().to_owned();
        drop(slot);
        Ok(Self { path, folder })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        *self.folder.lock() = None;
    }
}

#[cfg(unix)]
fn remove_on_signal(folder: SharedFolder) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const ATTEMPTS: usize = 100;

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        let folder = folder.lock();
        if let Some(path) = folder.as_ref().map(TempDir::path) {
            // A child process may still be adding files. It cannot add any once the folder is removed.
            _ = (0..ATTEMPTS).any(|_| std::fs::remove_dir_all(path).is_ok() || !path.exists());
        }
        _ = signal_hook::low_level::emulate_default_handler(signal);
    })?;
    Ok(())
}
