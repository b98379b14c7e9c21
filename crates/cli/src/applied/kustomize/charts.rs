//! The `helmCharts` of a kustomization. bulkhead renders them itself, because Kustomize would download them.

use std::path::Path;

use kit::json::Json;

use crate::applied::contents::Contents;
use crate::applied::helm::{Chart, Release};
use crate::applied::outline::stand_in;
use crate::applied::package::Remote;
use crate::applied::tools::Tools;
use crate::applied::values::Values;
use crate::sources::File;

pub fn render(
    tools: Tools<'_>,
    kustomization: Json<'_>,
    (folder, file): (&Path, &File),
    namespace: &str,
) -> Contents {
    let revision = &tools.reader.revision;
    let home = folder.join(kustomization.at("helmGlobals.chartHome").as_str().unwrap_or("charts"));
    let install = |entry: Json<'_>| {
        let (mut values, mut contents) = (Values::default(), Contents::default());
        let mut add_file = |values: &mut Values, name: &str| {
            tools.add_values_file(
                values,
                revision.file_at(&folder.join(name)).as_deref(),
                name,
                &mut contents,
            );
        };
        entry.get("valuesFile").as_str().into_iter().for_each(|name| add_file(&mut values, name));
        values.add(entry.get("valuesInline"));
        entry
            .get("additionalValuesFiles")
            .items()
            .filter_map(Json::as_str)
            .for_each(|it| add_file(&mut values, it));

        let [name, version, repository] =
            ["name", "version", "repo"].map(|key| entry.text_at(key).to_owned());
        let pulled = [home.join(format!("{name}-{version}")).join(&name), home.join(&name)];
        let local = pulled.iter().find_map(|path| revision.resolve(path).ok());
        let release = entry.get("releaseName").as_str().unwrap_or(&name).to_owned();
        let namespaces = [entry.text_at("namespace"), kustomization.text_at("namespace")];
        let release = Release {
            holder: &stand_in(file, &release),
            name: release,
            chart: local.map_or(Chart::Remote(Remote { name, version, repository }), Chart::Local),
            namespace: namespaces.into_iter().find(|it| !it.is_empty()).unwrap_or(namespace).to_owned(),
            values,
            file: file.clone(),
            obstacle: None,
        };
        contents.add(release.install(tools));
        contents
    };
    kustomization.get("helmCharts").items().map(install).collect()
}
