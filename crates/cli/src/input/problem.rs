//! What could not be checked, and the names of files.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use kit::text::printable;

/// This many bytes are more than any path or message that is meant to be read.
pub const MAX_TEXT: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum FileName {
    Stdin,
    Path(Arc<str>),
}

impl FileName {
    pub fn of(path: &Path) -> Self {
        Self::Path(path.strip_prefix(".").unwrap_or(path).to_string_lossy().into())
    }

    pub fn path(&self) -> Option<&str> {
        if let Self::Path(path) = self { Some(path) } else { None }
    }

    /// Formats a position such as `pool.yaml:12`.
    pub fn at(&self, line: Option<u32>) -> String {
        line.map_or_else(|| self.to_string(), |line| format!("{self}:{line}"))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&printable(self.path().unwrap_or("<stdin>"), MAX_TEXT))
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub file: Option<FileName>,
    pub line: Option<u32>,
    pub message: String,
}

impl Problem {
    pub fn general(message: impl AsRef<str>) -> Self {
        Self { file: None, line: None, message: printable(message.as_ref(), MAX_TEXT).into_owned() }
    }

    pub fn in_file(file: &FileName, line: Option<u32>, message: impl AsRef<str>) -> Self {
        Self { file: Some(file.clone()), line, ..Self::general(message) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(formatter, "{}: {}", file.at(self.line), self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
