//! The format of `removals.tsv` and `cited.tsv`.
//!
//! The columns are sort, component, name, locked value, deny from, warn from and source. The policy searches the
//! lines by halving, so they are sorted bytewise.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::build::minor_of;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub sort: String,
    pub component: String,
    pub name: String,
}

impl Key {
    pub fn new(sort: &str, component: &str, name: &str) -> Self {
        Self { sort: sort.into(), component: component.into(), name: name.into() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub locked_to: Option<bool>,
    pub deny_from: Option<u32>,
    pub warn_from: Option<u32>,
    pub source: String,
}

impl Row {
    pub fn refused_by_binary(minor: u32) -> Self {
        Self { deny_from: Some(minor), source: "binary".into(), ..Self::default() }
    }
}

#[derive(Debug, Default)]
pub struct Table(pub BTreeMap<Key, Row>);

impl Table {
    /// Lines that start with `#` are comments, which only the hand-kept file has.
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut table = Self::default();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let (key, row) =
                parse(line).with_context(|| format!("{} has the row {line:?}", path.display()))?;
            ensure!(table.0.insert(key, row).is_none(), "{} repeats the row {line:?}", path.display());
        }
        Ok(table)
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let version = |minor: Option<u32>| minor.map(|minor| format!("1.{minor}")).unwrap_or_default();
        let line = |(Key { sort, component, name }, row): (&Key, &Row)| {
            let value = row.locked_to.map(|value| value.to_string()).unwrap_or_default();
            let (deny, warn) = (version(row.deny_from), version(row.warn_from));
            format!("{sort}\t{component}\t{name}\t{value}\t{deny}\t{warn}\t{}\n", row.source)
        };
        let mut lines: Vec<String> = self.0.iter().map(line).collect();
        lines.sort();
        fs::write(path, lines.concat()).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Adds what others report, where it is earlier than what a binary showed.
    pub fn cite(&mut self, cited: &Self) -> Result<()> {
        // A row without a version only gives the probes a name that no help lists.
        for (key, citation) in cited.0.iter().filter(|(_, row)| row.deny_from.or(row.warn_from).is_some()) {
            let Some(row) = self.0.get_mut(key).filter(|row| row.deny_from.is_some()) else {
                self.0.insert(key.clone(), citation.clone());
                continue;
            };
            ensure!(row.locked_to == citation.locked_to, "the binaries lock {} to the other value", key.name);
            let shown = row.deny_from;
            let earlier = |minor: Option<u32>| if minor < shown { minor } else { None };
            if earlier(citation.deny_from).or(earlier(citation.warn_from)).is_none() {
                eprintln!("The binaries now show the row of {}, so cited.tsv can drop it.", key.name);
                continue;
            }
            row.deny_from = earlier(citation.deny_from).or(shown);
            row.warn_from = earlier(citation.warn_from);
            row.source = format!("{}, {}", citation.source, row.source);
        }
        Ok(())
    }
}

fn parse(line: &str) -> Result<(Key, Row)> {
    let [sort, component, name, value, deny, warn, source] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("it does not have seven columns");
    };
    let minor = |text: &str| {
        (!text.is_empty()).then(|| minor_of(text).context("a version is unreadable")).transpose()
    };
    let locked_to = (!value.is_empty()).then(|| value.parse()).transpose()?;
    let row = Row { locked_to, deny_from: minor(deny)?, warn_from: minor(warn)?, source: source.into() };
    Ok((Key::new(sort, component, name), row))
}
