//! A compiled module. Each call gets a new instance, as on the policy server.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use guest::{HostCall, JUDGE_OPERATION};
use kit::{METADATA_SECTION, Request, Settings, Verdict};
use wasmtime::{Cache, CacheConfig, Config, Engine, InstancePre, Strategy};

use crate::payload;
use crate::wapc::{self, Exchange};

/// Names a folder, by its absolute path, in which to keep compiled modules for other processes.
pub const CACHE_VARIABLE: &str = "BULKHEAD_MODULE_CACHE";

/// The policy server uses Cranelift, which is too slow in an unoptimised build. Both compilers count the same fuel.
const COMPILER: Strategy = if cfg!(debug_assertions) { Strategy::Winch } else { Strategy::Cranelift };

pub struct Module {
    linked: InstancePre<Exchange>,
    metadata: Option<serde_json::Value>,
}

/// The reply to one call, and what it cost.
pub struct Outcome {
    pub reply: Vec<u8>,
    /// The instructions from instantiation to the reply, as wasmtime's fuel counts them.
    pub instructions: u64,
    pub memory_bytes: usize,
}

impl Module {
    pub fn load(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::compile(&bytes).with_context(|| format!("{} is not a waPC module", path.display()))
    }

    pub fn compile(bytes: &[u8]) -> Result<Self> {
        let cache = |folder| Cache::new(CacheConfig::new().with_directory(folder).clone());
        let cache = std::env::var_os(CACHE_VARIABLE).map(cache).transpose()?;
        let engine = Engine::new(Config::new().strategy(COMPILER).consume_fuel(true).cache(cache))?;
        let module = wasmtime::Module::from_binary(&engine, bytes)?;
        Ok(Self { linked: wapc::linker(&engine)?.instantiate_pre(&module)?, metadata: metadata(bytes)? })
    }

    /// The Kubewarden metadata, if the module is annotated.
    pub fn metadata(&self) -> Option<&serde_json::Value> {
        self.metadata.as_ref()
    }

    /// Calls a waPC operation. An error is what the policy server would turn into a denial.
    pub fn call(&self, operation: &str, payload: &[u8], host: HostCall<'_>) -> Result<Outcome> {
        wapc::call(&self.linked, operation, payload, host, wapc::MAX_INSTRUCTIONS)
    }

    /// What [`kit::judge`] gives, from the module instead of the linked code.
    pub fn judge(
        &self,
        request: &Request<'_>,
        settings: Settings<'_>,
        host: HostCall<'_>,
    ) -> Result<Verdict> {
        // Outside admission there is no timeout, and a policy may try a ClusterClass on every Cluster.
        let fuel = if request.is_at_admission() { wapc::MAX_INSTRUCTIONS } else { u64::MAX };
        let payload = payload(request, settings);
        let outcome = wapc::call(&self.linked, JUDGE_OPERATION, payload.as_bytes(), host, fuel)?;
        serde_json::from_slice::<Option<Verdict>>(&outcome.reply)?
            .ok_or_else(|| anyhow!("the module could not read the request"))
    }
}

/// If several sections have this name, the first one counts, as on the policy server.
fn metadata(bytes: &[u8]) -> Result<Option<serde_json::Value>> {
    for section in wasmparser::Parser::new(0).parse_all(bytes) {
        if let wasmparser::Payload::CustomSection(section) = section?
            && section.name() == METADATA_SECTION
        {
            return Ok(Some(serde_json::from_slice(section.data()).context("its metadata is not JSON")?));
        }
    }
    Ok(None)
}
