//! What a CustomResourceDefinition says about reading its kind.

use kit::json::Json;
use kit::{Answer, Failure, Kind};

#[derive(Clone, Copy)]
pub struct Served<'a> {
    pub version: &'static str,
    /// The `webhook` through which some objects may have to pass to be read in that version.
    pub conversion: Option<Json<'a>>,
}

impl<'a> Served<'a> {
    /// Prefers the storage version, since reading any other needs the provider's conversion webhook to be up.
    pub fn by(definition: Json<'a>, kind: &Kind) -> Answer<Self> {
        let is_served = |flag: &str, name: &str| {
            definition.at("spec.versions").items().any(|version| {
                version.get("name").as_str() == Some(name)
                    && ["served", flag].iter().all(|key| version.get(key).as_bool() == Some(true))
            })
        };
        let newest = |flag| kind.group.versions.iter().copied().rfind(|name| is_served(flag, name));
        let Some(version) = newest("storage").or_else(|| newest("served")) else {
            return Answer::Failed(Failure::UnknownVersions);
        };
        let conversion = definition.at("spec.conversion");
        let converts = conversion.get("strategy").as_str() == Some("Webhook")
            && definition.at("status.storedVersions").items().any(|stored| stored.as_str() != Some(version));
        Answer::Found(Self { version, conversion: converts.then(|| conversion.get("webhook")) })
    }
}
