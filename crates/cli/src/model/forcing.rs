//! Flux and Argo CD can be told to delete an object and create it again when the API server refuses its update.

use kit::json::Json;

use crate::applied::Input;
use crate::input::Manifest;
use crate::input::fields::address_of;

const OF_ARGO_CD: &str = "Force=true";

/// Whether the object itself asks for that.
pub fn is_marked(object: Json<'_>) -> bool {
    let marks = [object.at("metadata.annotations"), object.at("metadata.labels")];
    let mut of_flux = marks.iter().filter_map(|it| it.get("kustomize.toolkit.fluxcd.io/force").as_str());
    let options = marks[0].get("argocd.argoproj.io/sync-options").as_str();
    of_flux.any(|it| it.eq_ignore_ascii_case("enabled")) || options.is_some_and(|it| it.contains(OF_ARGO_CD))
}

/// Lists the objects whose holder asks for that, in order of address.
pub fn by_holders(input: &Input) -> Vec<&Manifest> {
    let forces = |holder: Json<'_>| {
        holder.at("spec.force").as_bool() == Some(true)
            || holder.at("spec.syncPolicy.syncOptions").items().any(|it| it.as_str() == Some(OF_ARGO_CD))
    };
    let deliveries =
        input.deliveries.iter().filter(|it| it.holder.as_ref().is_some_and(|it| forces(it.json())));
    let mut forced = Vec::from_iter(deliveries.flat_map(|it| &it.contents.objects).map(|it| &*it.manifest));
    forced.sort_unstable_by_key(|it| address_of(it.json()));
    forced
}
