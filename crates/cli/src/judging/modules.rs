//! The built Wasm modules of a folder.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use host::{Context, Module};
use kit::{Cluster, Policy, Request, Settings, Verdict};

pub struct Modules {
    folder: PathBuf,
    /// A module is compiled on its first request, since compiling takes longer than most checks.
    loaded: RefCell<HashMap<&'static str, Module>>,
}

impl Modules {
    pub fn new(folder: &Path) -> Result<Self> {
        ensure!(
            folder.is_dir(),
            "--modules {}: no such folder; `make build` makes artifacts/wasm",
            folder.display()
        );
        Ok(Self { folder: folder.to_owned(), loaded: RefCell::default() })
    }

    pub fn judge(
        &self,
        policy: &'static Policy,
        request: &Request<'_>,
        settings: Settings<'_>,
        cluster: &dyn Cluster,
    ) -> Result<Verdict> {
        let mut loaded = self.loaded.borrow_mut();
        let module = match loaded.entry(policy.name) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(Module::load(&self.folder.join(format!("{}.wasm", policy.name)))?)
            }
        };
        let context = Context::new(policy, cluster);
        module
            .judge(request, settings, &|namespace, operation, payload| {
                context.answer(namespace, operation, payload)
            })
            .with_context(|| format!("the module of {} failed", policy.name))
    }
}
