//! Looks up the objects that a finding depends on.

use kit::json::Json;

use crate::input::Name;
use crate::input::problem::FileName;

/// The object that the finding is about, as written in its file.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub object: Json<'a>,
    /// The request's old object.
    pub previous: Json<'a>,
    pub file: &'a FileName,
    pub is_deleted: bool,
}

/// Finds the other objects.
pub trait Objects {
    /// Finds the copy in the files that `user` means.
    fn in_files(&self, user: Json<'_>, name: Name<'_>) -> Option<Json<'_>>;

    /// Finds the object in the cluster, where nothing is left to fill in.
    fn in_cluster(&self, name: Name<'_>, api_version: Option<&str>) -> Option<Json<'_>>;

    /// Returns the file of an object that [`Self::in_files`] found, or `None` if the object is only context.
    fn file_of(&self, object: Json<'_>) -> Option<&FileName>;

    /// Whether some object may turn out to have this name, once the variables in both names are filled in.
    fn may_be_named(&self, name: Name<'_>) -> bool;

    /// Whether the field is unknown in any object in the files that has this kind and namespace.
    fn any_leaves_unknown(&self, like: Name<'_>, path: &str) -> bool;
}

impl<'a> Subject<'a> {
    /// Finds an object in the files, which may be the subject itself.
    pub(super) fn find(self, objects: &'a dyn Objects, name: Name<'_>) -> Option<Json<'a>> {
        if name == Name::of(self.object) { Some(self.object) } else { objects.in_files(self.object, name) }
    }
}
