//! Makes the table by following each name through the builds, from the first that knows it to the first that does not.

mod flags;
mod gates;
mod kubeadm;
mod plugins;

use std::collections::BTreeMap;
use std::thread;

use anyhow::Result;

use crate::build::{API_SERVER, Build, COMPONENTS, KUBEADM};
use crate::help::{Help, Names};
use crate::table::{Key, Row, Table};

/// No build knows this name, so its refusal shows that a probe got as far as the check.
const MADE_UP: &str = "MadeUpForTheProbe";

pub fn table(cited: &Table) -> Result<Table> {
    let helps = Build::all().iter().map(Help::of).collect::<Result<Vec<_>>>()?;
    let (gates, others) = thread::scope(|scope| {
        let gates = scope.spawn(|| gates::rows(&helps, cited));
        let others = rows_of_names(&helps, cited);
        (gates.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), others)
    });
    let mut table = others?;
    table.0.extend(gates?.0);
    table.cite(cited)?;
    let spoken_of = table.0.values().flat_map(|row| [row.deny_from, row.warn_from]).flatten();
    let last = spoken_of.chain(Build::all().iter().map(|build| build.minor)).max();
    table.0.insert(Key::new("version", "*", "last"), Row { deny_from: last, ..Row::default() });
    Ok(table)
}

fn rows_of_names(helps: &[Help], cited: &Table) -> Result<Table> {
    let mut table = Table::default();
    for component in COMPONENTS {
        let family = Family { sort: "flag", component, listed: &|help| &help.flags[component] };
        let history =
            family.follow(helps, cited, |help, names| flags::unknown(help.build, component, names))?;
        table.0.extend(history.known.iter().map(|name| (family.key(name), Row::default())));
        table.0.extend(family.removals(&history));
    }
    let family = Family { sort: "plugin", component: API_SERVER, listed: &|help| &help.plugins };
    let history = family.follow(helps, cited, |help, names| plugins::unknown(help.build, names))?;
    table.0.extend(family.removals(&history));
    let family = Family { sort: "kubeadm-gate", component: KUBEADM, listed: &|help| &help.kubeadm_gates };
    let history = family.follow(helps, cited, |help, names| kubeadm::unknown(help.build, names))?;
    table.0.extend(family.removals(&history));
    Ok(table)
}

/// The names of one sort and one component.
struct Family<'a> {
    sort: &'a str,
    component: &'a str,
    listed: &'a dyn Fn(&Help) -> &Names,
}

#[derive(Default)]
struct History {
    known: Names,
    /// With the first minor version that refused each.
    removed: BTreeMap<String, u32>,
}

impl Family<'_> {
    /// `unknown` says which of some names a build refuses.
    fn follow(
        &self,
        helps: &[Help],
        cited: &Table,
        mut unknown: impl FnMut(&Help, &Names) -> Result<Names>,
    ) -> Result<History> {
        // A cited name that no help lists may be a hidden one, so each build is asked until one knows it.
        let mut unseen: Names = (cited.0.keys())
            .filter(|key| self.includes(key))
            .filter(|key| !helps.iter().any(|help| (self.listed)(help).contains(&key.name)))
            .map(|key| key.name.clone())
            .collect();
        let mut history = History::default();
        for help in helps {
            history.known.extend((self.listed)(help).iter().cloned());
            if !help.build.is_probed() {
                continue;
            }
            eprintln!("Probing {} for {} {}.", help.build.version, self.sort, self.component);
            let asked = &history.known | &unseen;
            let refused = unknown(help, &asked)?;
            for name in &history.known & &refused {
                history.removed.entry(name).or_insert(help.build.minor);
            }
            history.known = &asked - &refused;
            unseen = &unseen - &history.known;
            // The table cannot say that a name came back, and must not deny one that works.
            history.removed.retain(|name, _| !history.known.contains(name));
        }
        // A name that is cited without a version and that every build refuses is older than all of them.
        let first = helps.iter().find(|help| help.build.is_probed()).map(|help| help.build.minor);
        let is_undated = |name: &String| {
            cited.0.get(&self.key(name)).is_some_and(|row| row.deny_from.or(row.warn_from).is_none())
        };
        history.removed.extend(unseen.into_iter().filter(is_undated).filter_map(|name| Some((name, first?))));
        Ok(history)
    }

    /// A gate that is cited as locked is followed with the other gates.
    fn includes(&self, key: &Key) -> bool {
        let sort = if key.sort == "gate-locked" { "gate-removed" } else { &key.sort };
        sort == self.sort && key.component == self.component
    }

    fn key(&self, name: &str) -> Key {
        Key::new(self.sort, self.component, name)
    }

    fn removals(&self, history: &History) -> impl Iterator<Item = (Key, Row)> {
        history.removed.iter().map(|(name, &minor)| (self.key(name), Row::refused_by_binary(minor)))
    }
}
