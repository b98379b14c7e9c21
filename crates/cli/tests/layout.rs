//! The command line's source has layers and no import circle, as `crates/cli/README.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&str; 13] = [
    "input", "sources", "applied", "cluster", "unknowns", "model", "classes", "schemas", "rules", "plan",
    "judging", "report", "commands",
];

type Module = Vec<String>;

/// For each module, its children and the other modules that its code names.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = ignore::Walk::new(&root).map(|entry| entry.unwrap().into_path()).filter(|it| it.is_file());
    let mut sources: BTreeMap<Module, String> = BTreeMap::new();
    for file in files {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.iter().map(|it| it.to_str().unwrap().to_owned()).filter(|it| it != "mod");
        sources.insert(module.collect(), std::fs::read_to_string(file).unwrap());
    }
    sources.retain(|module, _| !["lib", "main"].contains(&module[0].as_str()));

    let imports_of = |module: &Module, source: &str| {
        let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        let words = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it)));
        let named = words.filter_map(|word| {
            let (mut path, rest) = match word.split_once("::")? {
                ("crate", rest) => (Vec::new(), rest),
                ("super", rest) => (module[..module.len() - 1].to_vec(), rest),
                _ => return None,
            };
            path.extend(rest.split("::").map(str::to_owned));
            while !sources.contains_key(&path) {
                path.pop().unwrap_or_else(|| panic!("{module:?} names {word}, which is in no module"));
            }
            Some(path)
        });
        let children = sources.keys().filter(|other| other.starts_with(module)).cloned();
        named.chain(children).filter(|other| other != module).collect()
    };
    sources.iter().map(|(module, source)| (module.clone(), imports_of(module, source))).collect()
}

#[test]
fn a_folder_imports_only_those_before_it() {
    let layer = |module: &Module| LAYERS.iter().position(|it| *it == module[0]).expect(&module[0]);
    let imports = imports();
    assert_eq!(BTreeSet::from_iter(imports.keys().map(layer)).len(), LAYERS.len());
    for (module, imported) in &imports {
        let later = Vec::from_iter(imported.iter().filter(|other| layer(other) > layer(module)));
        assert!(later.is_empty(), "{module:?} imports {later:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut remaining = imports();
    // A module that imports nothing, or that nothing imports, is in no cycle.
    while let Some((outer, _)) = remaining.iter().find(|(module, imported)| {
        imported.iter().all(|it| !remaining.contains_key(it))
            || remaining.values().all(|it| !it.contains(*module))
    }) {
        remaining.remove(&outer.clone());
    }
    assert!(remaining.is_empty(), "these are in a circle: {:?}", remaining.keys());
}
