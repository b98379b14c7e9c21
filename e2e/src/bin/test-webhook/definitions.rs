//! Caches lists of CRDs until one changes. Modules ask for them before most look-ups, and fetching and parsing their
//! schemas each time would starve the controllers under test.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use e2e::api::{Api, text};
use host::Call;
use kit::Answer;

/// An empty list from the API server's cache, whose version moves whenever a CRD is written.
const VERSION_PROBE: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?resourceVersion=0&fieldSelector=metadata.name=none";

/// Replies by the version and the call that they answer.
#[derive(Default)]
pub struct DefinitionLists(Mutex<HashMap<(String, String), String>>);

impl DefinitionLists {
    /// Passes any other call to `live`, and also a call whose failure `live` has to report.
    pub fn answer(
        &self,
        api: &Api,
        call: &Call,
        live: impl Fn() -> Result<Answer<String>>,
    ) -> Result<Answer<String>> {
        if call.kind != "CustomResourceDefinition" || call.name.is_some() {
            return live();
        }
        let Ok(Some(probe)) = api.get(VERSION_PROBE) else { return live() };
        let key = (text(&probe["metadata"]["resourceVersion"]).to_owned(), format!("{call:?}"));
        if let Some(reply) = self.0.lock().unwrap().get(&key) {
            return Ok(Answer::Found(reply.clone()));
        }
        let answer = live()?;
        if let Answer::Found(reply) = &answer {
            self.0.lock().unwrap().insert(key, reply.clone());
        }
        Ok(answer)
    }
}
