//! Works out which fields a patch could change, without applying it.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use kit::json::{Json, Type};

use crate::input::problem::FileName;
use crate::input::yaml;

/// The keys that lead to a field, without the positions in lists.
pub type Keys = Vec<String>;

#[derive(Clone)]
pub struct Patch {
    /// The kind that the patch selects, or empty for any kind.
    kind: String,
    name: String,
    pub fields: Vec<Keys>,
    /// The files whose objects the patch applies to, or `None` for all files.
    files: Option<Arc<HashSet<FileName>>>,
}

impl Patch {
    /// `target` has the `kind` and `name` that Kustomize selects by. `body` is a strategic merge patch, or one
    /// operation of a JSON patch.
    pub fn of(target: Json<'_>, body: Json<'_>) -> Self {
        let mut fields = Vec::new();
        match body.get("path").as_str() {
            Some(pointer) => fields.push(keys_of_pointer(pointer)),
            None => collect_leaves(body.get("spec"), &mut vec!["spec".to_owned()], &mut fields),
        }
        if target.exists() {
            Self::selecting(target, fields)
        } else {
            Self {
                kind: body.text_at("kind").to_owned(),
                name: body.text_at("metadata.name").to_owned(),
                fields,
                files: None,
            }
        }
    }

    pub fn selecting(target: Json<'_>, fields: Vec<Keys>) -> Self {
        // The kind and the name may be regular expressions.
        let literal = |key| {
            Some(target.text_at(key)).filter(|it| !it.contains(['*', '+', '|', '[', '(', '?', '^', '$']))
        };
        let [kind, name] = ["kind", "name"].map(|key| literal(key).unwrap_or_default().to_owned());
        Self { kind, name, fields, files: None }
    }

    /// A wildcard patch, for Helm values that cannot be read. They could set any field of the objects that are rendered
    /// for this file.
    pub fn of_everything_in(file: &FileName) -> Self {
        let files = Some(Arc::new(HashSet::from([file.clone()])));
        Self { kind: String::new(), name: String::new(), fields: vec![vec!["spec".to_owned()]], files }
    }

    pub fn limited_to(self, files: Option<Arc<HashSet<FileName>>>) -> Self {
        Self { files, ..self }
    }
}

/// Lists the patches and replacements of a kustomization. `read` gives the text of a file that it names.
pub fn patches_in(kustomization: Json<'_>, read: impl Fn(&str) -> Option<String>) -> Vec<Patch> {
    let entries =
        ["patches", "patchesStrategicMerge", "patchesJson6902"].map(|key| kustomization.get(key).items());
    let mut patches = Vec::new();
    for entry in entries.into_iter().flatten() {
        let Some(given) = [entry.get("patch"), entry.get("path"), entry].into_iter().find_map(Json::as_str)
        else {
            continue;
        };
        let bodies = yaml::documents(read(given).as_deref().unwrap_or(given));
        patches.extend(bodies.iter().map(|body| Patch::of(entry.get("target"), body.root())));
    }
    for target in kustomization.get("replacements").items().flat_map(|it| it.get("targets").items()) {
        let paths = target.get("fieldPaths").items().filter_map(Json::as_str);
        patches.push(Patch::selecting(
            target.get("select"),
            paths.map(|path| keys_of(path.split('.'))).collect(),
        ));
    }
    patches
}

/// Reads the overlays of a file for ytt. Each may set its fields in any object of the kind that it matches.
pub fn ytt_overlays(text: &str) -> Vec<Patch> {
    let mut patches = Vec::new();
    for overlay in text.split("\n#@overlay/match ").skip(1).chain(text.strip_prefix("#@overlay/match ")) {
        let (matcher, body) = overlay.split_once('\n').unwrap_or_default();
        let mut words = matcher.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let kind = words.by_ref().skip_while(|word| *word != "kind").nth(1).unwrap_or_default().to_owned();
        let mut fields = Vec::new();
        if let Some(body) = yaml::documents(body).first() {
            collect_leaves(body.root().get("spec"), &mut vec!["spec".to_owned()], &mut fields);
        }
        patches.push(Patch { kind, name: String::new(), fields, files: None });
    }
    patches
}

/// Finds the patches that may select an object without a pass over all of them.
#[derive(Default)]
pub struct PatchIndex<'p> {
    all: ByName<'p>,
    for_any_file: ByName<'p>,
    /// The patches of each kustomization, which all reach the same files.
    kustomizations: Vec<ByName<'p>>,
    /// Maps each file to the positions of the kustomizations that include it.
    by_file: HashMap<&'p FileName, Vec<usize>>,
}

impl<'p> PatchIndex<'p> {
    pub fn of(patches: &'p [Patch]) -> Self {
        let (mut index, mut positions) = (Self::default(), HashMap::new());
        for patch in patches {
            index.all.add(patch);
            let Some(files) = &patch.files else {
                index.for_any_file.add(patch);
                continue;
            };
            let position = *positions.entry(Arc::as_ptr(files)).or_insert_with(|| {
                let position = index.kustomizations.len();
                index.kustomizations.push(ByName::default());
                files.iter().for_each(|file| index.by_file.entry(file).or_default().push(position));
                position
            });
            index.kustomizations[position].add(patch);
        }
        index
    }

    pub fn is_empty(&self) -> bool {
        self.all.named.is_empty() && self.all.for_any_name.is_empty()
    }

    /// Whether a patch that may select the object writes a field that passes the test. Every patch counts if the
    /// object's file is not given.
    pub fn any_writes(
        &self,
        kind: &str,
        name: &str,
        file: Option<&FileName>,
        test: impl Fn(&Keys) -> bool,
    ) -> bool {
        let writes =
            |patch: &Patch| (patch.kind.is_empty() || patch.kind == kind) && patch.fields.iter().any(&test);
        let Some(file) = file else { return self.all.any(name, writes) };
        let including = self.by_file.get(file).into_iter().flatten().map(|&it| &self.kustomizations[it]);
        including.chain([&self.for_any_file]).any(|patches| patches.any(name, writes))
    }
}

/// A patch matches if its target name contains the object's name, since Kustomize may have added a prefix or suffix.
#[derive(Default)]
struct ByName<'p> {
    for_any_name: Vec<&'p Patch>,
    named: Vec<&'p Patch>,
    /// An index of the target names' substrings, built lazily for each name length.
    parts_by_length: RefCell<HashMap<usize, ByPart>>,
}

/// Maps a substring to the positions of the patches whose target names contain it.
type ByPart = HashMap<String, Vec<usize>>;

impl<'p> ByName<'p> {
    fn add(&mut self, patch: &'p Patch) {
        if patch.name.is_empty() { &mut self.for_any_name } else { &mut self.named }.push(patch);
    }

    fn any(&self, name: &str, test: impl Fn(&Patch) -> bool) -> bool {
        let mut parts_by_length = self.parts_by_length.borrow_mut();
        let parts = parts_by_length.entry(name.len()).or_insert_with(|| self.parts(name.len()));
        let named = parts.get(name).into_iter().flatten().map(|&position| self.named[position]);
        named.chain(self.for_any_name.iter().copied()).any(test)
    }

    fn parts(&self, length: usize) -> ByPart {
        let mut parts = ByPart::new();
        for (position, patch) in self.named.iter().enumerate() {
            for part in (0..patch.name.len()).filter_map(|start| patch.name.get(start..start + length)) {
                parts.entry(part.to_owned()).or_default().push(position);
            }
        }
        parts
    }
}

pub fn keys_of_pointer(pointer: &str) -> Keys {
    keys_of(pointer.split('/'))
}

pub fn keys_of<'k>(steps: impl Iterator<Item = &'k str>) -> Keys {
    let is_position =
        |step: &&str| step.starts_with('[') || step.bytes().all(|it| b"0123456789-*".contains(&it));
    steps.filter(|step| !is_position(step)).map(|key| key.replace("~1", "/").replace("~0", "~")).collect()
}

/// Whether one field is the other, or holds it.
pub fn overlap(written: &Keys, field: &[&str]) -> bool {
    written.iter().zip(field).all(|(one, other)| one == other)
}

fn collect_leaves(value: Json<'_>, keys: &mut Keys, leaves: &mut Vec<Keys>) {
    if value.value_type() != Type::Map {
        if value.exists() {
            leaves.push(keys.clone());
        }
        return;
    }
    for (key, member) in value.members() {
        keys.push(key.to_owned());
        collect_leaves(member, keys, leaves);
        keys.pop();
    }
}
