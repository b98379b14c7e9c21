//! The states of a check: the new one, the base and the context.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::adopted_roots;
use super::command;
use super::entries::Entries;
use super::input::Input;
use super::known::Written;
use super::memo::Memo;
use super::own_repository::OwnRepository;
use super::reader::Reader;
use super::renamed_roots;
use super::renderers::Renderers;
use super::root_destinations;
use super::stage::{Root, Stage};
use super::tools::Tools;
use super::tree::{Delivery, grow};
use crate::input::Implied;
use crate::input::problem::FileName;
use crate::sources::{Revisions, Sources, resolved};

pub struct States {
    pub input: Input,
    pub base: Option<Input>,
    pub context: Input,
}

/// A revision whose files have been read.
struct Side<'r> {
    reader: &'r Reader,
    entries: Entries<'r>,
    written: Written,
}

impl States {
    /// `of_kubeconfig` is the namespace of the kubeconfig's context, with `--cluster`. Without `follows_holders`, a
    /// holder is only an object.
    pub fn read(args: &Sources, of_kubeconfig: Option<&str>, follows_holders: bool) -> Result<Self> {
        let Revisions { new, base, context, pulled, remotes } = Revisions::open(args)?;
        let reader = |revision| {
            Reader::new(revision, args.namespace.as_deref().or(of_kubeconfig).unwrap_or("default"))
        };
        let (new, base, context, pulled) =
            (reader(new), base.map(reader), reader(context), pulled.map(reader));
        let (renderers, nothing) = (Renderers::new(args.kustomize, args.fetch), HashSet::new());
        let mut tools = Tools {
            reader: &new,
            pulled: pulled.as_ref(),
            renderers: &renderers,
            own: &OwnRepository::default(),
            failed_elsewhere: &nothing,
        };

        let context = Side::of(&context);
        let (roots, skipped) = context.stage(tools, false).roots(&HashSet::new());
        let mut context = Input::new(context.reader, roots, skipped);
        context.sort_troubles(args.kustomize, None);

        let (mut input, mut base) = match &args.render_with {
            Some(line) => {
                ensure!(args.paths.len() == 1 && args.base.len() <= 1, "--render-with takes one folder");
                let base = base.as_ref().map(|reader| {
                    rendered(Tools { reader, ..tools }, line, args.base.first().unwrap_or(&args.paths[0]))
                });
                (
                    rendered(tools, line, &args.paths[0]).context("--render-with")?,
                    base.transpose().context("--render-with, in the base")?,
                )
            }
            None => {
                let (new, base) = (Side::of(&new), base.as_ref().map(Side::of));
                let own = own_repository([&new].into_iter().chain(&base), &remotes);
                tools.own = &own;
                match &base {
                    Some(base) => compared(tools, &new, base, follows_holders),
                    None => {
                        let (roots, skipped) = new.stage(tools, follows_holders).roots(&HashSet::new());
                        (Input::new(new.reader, roots, skipped), None)
                    }
                }
            }
        };
        input.sort_troubles(args.kustomize, base.as_mut());
        Ok(Self { input, base, context })
    }

    pub fn implied(&self) -> Implied {
        Implied::among([&self.input, &self.context].into_iter().chain(&self.base).flat_map(Input::objects))
    }
}

impl<'r> Side<'r> {
    fn of(reader: &'r Reader) -> Self {
        let entries = Entries::of(reader);
        let files = Vec::from_iter(reader.revision.inputs.iter().map(|file| reader.manifests(&file.path)));
        Self { reader, entries, written: Written::among(files.iter().flat_map(|it| &it.objects)) }
    }

    fn stage<'s>(&'s self, tools: Tools<'s>, follows_holders: bool) -> Stage<'s> {
        Stage {
            tools: Tools { reader: self.reader, ..tools },
            entries: &self.entries,
            written: &self.written,
            follows_holders,
            template_folders: Memo::default(),
        }
    }

    fn place_of(&self, path: &Path) -> FileName {
        self.reader.revision.describe(path).place
    }
}

fn own_repository<'s>(sides: impl Iterator<Item = &'s Side<'s>>, remotes: &[String]) -> OwnRepository {
    let files = sides.flat_map(|it| {
        it.reader.revision.inputs.iter().map(|file| (&it.reader.revision, it.reader.manifests(&file.path)))
    });
    let files = Vec::from_iter(files);
    let objects = files
        .iter()
        .flat_map(|(revision, file)| file.objects.iter().map(|it| (*revision, it.manifest.json())));
    OwnRepository::among(objects, remotes)
}

/// Follows both revisions together, because each helps to decide which files are roots in the other.
fn compared(
    tools: Tools<'_>,
    new: &Side<'_>,
    base: &Side<'_>,
    follows_holders: bool,
) -> (Input, Option<Input>) {
    let failed_in = |roots: &[Root<'_>]| -> HashSet<u64> {
        roots
            .iter()
            .flat_map(|root| &root.tree)
            .flat_map(|it| it.contents.failed_builds.iter().copied())
            .collect()
    };
    let (mut old_roots, _) = base.stage(tools, follows_holders).roots(&HashSet::new());
    let old_places: HashSet<_> = old_roots.iter().map(|root| &root.file.place).collect();
    let new_places: HashSet<_> = new.reader.revision.inputs.iter().map(|file| &file.place).collect();
    // A file that the base included and that nothing includes now counts as deleted, although it is still on disk.
    let included =
        old_roots.iter().flat_map(Root::files).chain(&base.entries.mentioned).map(|it| base.place_of(it));
    // A folder that only loses its kustomization or its `fleet.yaml` is applied as plain files, though.
    let is_opened = |root: &&Root<'_>| {
        let is_of_folder =
            !root.tree[0].is_loose || root.file.path.file_stem().is_some_and(|it| it == "fleet");
        is_of_folder && !new_places.contains(&root.file.place)
    };
    let opened: HashSet<_> = old_roots
        .iter()
        .filter(is_opened)
        .filter_map(|it| Path::new(it.file.place.path()?).parent())
        .collect();
    let is_in_opened = |place: &FileName| {
        place.path().is_some_and(|it| Path::new(it).ancestors().any(|it| opened.contains(it)))
    };
    let included = included.filter(|place| !old_places.contains(place) && !is_in_opened(place)).collect();
    let failed_before = failed_in(&old_roots);
    let stage = new.stage(Tools { failed_elsewhere: &failed_before, ..tools }, follows_holders);
    let (mut roots, skipped) = stage.roots(&included);
    let failed_now = failed_in(&roots);
    if !failed_now.is_subset(&failed_before) {
        (old_roots, _) = base
            .stage(Tools { failed_elsewhere: &failed_now, ..tools }, follows_holders)
            .roots(&HashSet::new());
    }

    let dormant = adopted_roots::take_dormant(&mut old_roots, (&roots, new.reader), &new_places);
    adopted_roots::drop_outlines_of_used_files(&mut old_roots, (&roots, new.reader));
    root_destinations::infer(&mut old_roots, (&roots, new.reader));
    root_destinations::infer(&mut roots, (&old_roots, base.reader));
    let (input, mut base) =
        (Input::new(new.reader, roots, skipped), Input::new(base.reader, old_roots, Vec::new()));
    renamed_roots::follow(&mut base.deliveries, &input.deliveries);
    (input, Some(Input { dormant, ..base }))
}

fn rendered(tools: Tools<'_>, line: &str, folder: &Path) -> Result<Input> {
    let (revision, path) = (&tools.reader.revision, resolved(folder));
    if !revision.is_on_disk() && !revision.is_folder(&path) {
        return Ok(Input::default());
    }
    ensure!(path.is_dir(), "{} is not a folder", folder.display());
    let (file, contents) = command::run(tools, line, &path)?;
    let root = Delivery::root(Path::new(""), true, contents);
    let tree = grow(tools, &Written::default(), &file.path, root);
    Ok(Input::new(tools.reader, vec![Root { file: &file, tree }], Vec::new()))
}
