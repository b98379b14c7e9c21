//! A live cluster, of which only what the policies ask for is read.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, anyhow};
use kit::json::{Document, Json};
use kit::{
    Answer, Cluster, DEFINITION, DEFINITIONS, Failure, Index, Kind, Matches, ObjectId, Query, SECRET,
    split_api_version,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, Value};

use super::api::Api;
use super::refusal::Refusal;
use crate::input::kinds::{contract_groups, find_kind, known_kinds};
use crate::input::problem::Problem;
use crate::sources::Sources;

/// A list whose pages have expired is started again this many times.
const RESTARTS: u32 = 3;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
const FORBIDDEN: Failure = Failure::Status(403);
const NOT_FOUND: Failure = Failure::Status(404);
const EXPIRED: Failure = Failure::Status(410);

/// Replies are cached, so that one check sees a consistent cluster.
pub struct Live {
    pub api: Api,
    groups: Document,
    kinds: HashMap<(&'static str, &'static str), Served>,
    /// The cached replies, by request path.
    replies: RefCell<HashMap<String, Result<Json<'static>, Failure>>>,
    /// What could not be read, as `verb resource`, by cause.
    refused: RefCell<BTreeMap<(Failure, String), BTreeSet<String>>>,
    /// Set once the connection is lost, so that no further request waits for its timeout.
    is_lost: Cell<bool>,
}

#[derive(Default)]
struct Served {
    api_version: OnceCell<Answer<String>>,
    listing: OnceCell<Answer<Listing>>,
}

struct Listing {
    objects: Vec<Json<'static>>,
    index: Index<'static>,
}

impl Live {
    /// Returns `None` without `--cluster`.
    pub fn of(sources: &Sources) -> Result<Option<Self>> {
        sources
            .cluster
            .then(|| Self::connect(sources.kubeconfig.as_deref(), sources.kube_context.clone()))
            .transpose()
    }

    pub fn connect(kubeconfig: Option<&Path>, context: Option<String>) -> Result<Self> {
        let api = Api::new(kubeconfig, context)?;
        let groups = api.get("/apis").map_err(|Refusal { failure, cause }| match failure {
            Failure::Status(401) => {
                anyhow!("the cluster at {} does not accept the kubeconfig's credentials", api.server)
            }
            _ => anyhow!("cannot read the cluster at {}: {cause}", api.server),
        })?;
        let kinds = known_kinds().map(|kind| ((kind.group.name, kind.name), Served::default())).collect();
        Ok(Self {
            api,
            groups,
            kinds,
            replies: RefCell::default(),
            refused: RefCell::default(),
            is_lost: Cell::new(false),
        })
    }

    /// The kubeconfig context's namespace.
    pub fn namespace(&self) -> &str {
        &self.api.namespace
    }

    pub fn find(&self, id: &ObjectId) -> Option<Json<'_>> {
        self.look_up(id).found()
    }

    pub fn look_up(&self, id: &ObjectId) -> Answer<Json<'_>> {
        match find_kind(&id.group, &id.kind) {
            Some(kind) => self.get(kind, &id.namespace, &id.name),
            None if contract_groups().any(|group| group.name == id.group) => self.get_unlisted(id, None),
            None => Answer::Unavailable,
        }
    }

    /// Gets an object of any kind, in the given API version or else the preferred one.
    pub fn get_unlisted(&self, id: &ObjectId, wanted: Option<&str>) -> Answer<Json<'_>> {
        let mut served = self.resources(&id.group, &id.kind).map_while(Result::ok);
        let Some((api_version, resource)) = served.find(|(it, _)| wanted.is_none_or(|wanted| it == wanted))
        else {
            return Answer::Unavailable;
        };
        let is_cluster_scoped = resource.get("namespaced").as_bool() == Some(false);
        let namespace = if is_cluster_scoped { None } else { Some(&*id.namespace) };
        self.object(&api_version, resource.text_at("name"), namespace, &id.name)
    }

    /// Gets the CRD of any kind that has one.
    pub fn definition_of(&self, group: &str, kind: &str) -> Option<Json<'_>> {
        let (_, resource) = self.resources(group, kind).next()?.ok()?;
        let name = format!("{}.{group}", resource.text_at("name"));
        self.object("apiextensions.k8s.io/v1", DEFINITION.plural, None, &name).found()
    }

    /// Custom kinds are served from one list, which saves many requests for a fleet. Core kinds are fetched one by one.
    pub fn get(&self, kind: &Kind, namespace: &str, name: &str) -> Answer<Json<'_>> {
        if kind.is_custom()
            && let Answer::Found(listing) = self.listing(kind)
        {
            return listing.index.find(kind, namespace, name).map_or(Answer::Absent, Answer::Found);
        }
        self.api_version(kind).and_then(|api_version| {
            self.object(api_version, kind.plural, kind.namespaced.then_some(namespace), name)
        })
    }

    fn object(
        &self,
        api_version: &str,
        plural: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> Answer<Json<'_>> {
        let escaped = |text| utf8_percent_encode(text, ESCAPED);
        let scope =
            namespace.map(|namespace| format!("/namespaces/{}", escaped(namespace))).unwrap_or_default();
        let path = format!("{}{scope}/{}/{}", root(api_version), escaped(plural), escaped(name));
        let resource = [plural, split_api_version(api_version).0].join(".");
        match self.cached(path, &format!("get {}", resource.trim_end_matches('.'))) {
            Ok(object) => Answer::Found(object),
            Err(NOT_FOUND) => Answer::Absent,
            Err(failure) => Answer::Failed(failure),
        }
    }

    pub fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        // Policies list CRDs only to learn what is served, and discovery already tells that without any RBAC grant.
        if *query.read == DEFINITIONS {
            return Answer::Found(Matches::default());
        }
        self.listing(&query.read.kind).and_then(|listing| listing.index.list(query))
    }

    /// Returns the objects that can be read. [`Live::account`] reports the rest.
    pub fn all(&self, kind: &Kind) -> Vec<Json<'_>> {
        self.listing(kind).found().map(|listing| listing.objects.clone()).unwrap_or_default()
    }

    /// Reports what could not be read. A lack of rights is the user's choice and gives a note; any other cause is an
    /// error.
    pub fn account(&self) -> (Vec<String>, Vec<Problem>) {
        let (mut notes, mut problems) = (Vec::new(), Vec::new());
        for ((failure, cause), requests) in self.refused.take() {
            let requests = Vec::from_iter(requests).join(", ");
            match failure {
                FORBIDDEN => notes.push(format!(
                    "not allowed to {requests}; the checks that need those objects were left out"
                )),
                _ => problems.push(Problem::general(format!("could not {requests}: {cause}"))),
            }
        }
        (notes, problems)
    }

    fn listing(&self, kind: &Kind) -> Answer<&Listing> {
        if *kind == SECRET {
            return Answer::Unavailable;
        }
        let Some(served) = self.kinds.get(&(kind.group.name, kind.name)) else {
            return Answer::Unavailable;
        };
        served
            .listing
            .get_or_init(|| {
                let listing =
                    self.api_version(kind).and_then(|api_version| self.read_pages(kind, api_version));
                show_progress("");
                listing.map(|objects| Listing { index: objects.iter().copied().collect(), objects })
            })
            .as_ref()
    }

    fn read_pages(&self, kind: &Kind, api_version: &str) -> Answer<Vec<Json<'static>>> {
        let resource = kind.resource_name();
        let collection = format!("{}/{}", root(api_version), kind.plural);
        let (mut token, mut objects, mut restarts) = (None, Vec::new(), 0);
        loop {
            show_progress(&format!("listing {resource}: {}", objects.len()));
            let page = match self.send(|api| api.page(&collection, token.take())) {
                Ok(page) => page,
                // The snapshot that the pages come from has been compacted away.
                Err(Refusal { failure: EXPIRED, .. }) if restarts < RESTARTS => {
                    (objects, restarts) = (Vec::new(), restarts + 1);
                    continue;
                }
                Err(Refusal { failure: NOT_FOUND, .. }) => return Answer::Unavailable,
                Err(refusal) => {
                    return Answer::Failed(self.note_refusal(refusal, &format!("list {resource}")));
                }
            };
            objects.extend(
                page.root().get("items").items().filter_map(|item| typed(item, api_version, kind)).map(keep),
            );
            match page.root().at("metadata.continue").as_str() {
                None | Some("") => return Answer::Found(objects),
                Some(next) => token = Some(next.to_owned()),
            }
        }
    }

    /// The first version, in the server's order of preference, that has the kind and that the policies know.
    pub fn api_version(&self, kind: &Kind) -> Answer<&str> {
        let Some(served) = self.kinds.get(&(kind.group.name, kind.name)) else { return Answer::Unavailable };
        served.api_version.get_or_init(|| self.discover(kind)).as_ref().map(String::as_str)
    }

    fn discover(&self, kind: &Kind) -> Answer<String> {
        if kind.group.name.is_empty() {
            return Answer::Found("v1".to_owned());
        }
        let mut answer = Answer::Unavailable;
        for served in self.resources(kind.group.name, kind.name) {
            match served {
                Ok((api_version, _)) if kind.group.versions.contains(&split_api_version(&api_version).1) => {
                    return Answer::Found(api_version);
                }
                Ok(_) => answer = Answer::Failed(Failure::UnknownVersions),
                Err(failure) => return Answer::Failed(failure),
            }
        }
        if let Answer::Failed(failure) = answer {
            _ = self.note_refusal(failure.into(), &format!("read {}", kind.resource_name()));
        }
        answer
    }

    /// Each API version that has the kind, in the server's order of preference, with its entry in discovery.
    fn resources(
        &self,
        group: &str,
        kind: &str,
    ) -> impl Iterator<Item = Result<(String, Json<'static>), Failure>> {
        let served =
            self.groups.root().get("groups").items().find(|it| it.get("name").as_str() == Some(group));
        let versions = served.into_iter().flat_map(|served| served.get("versions").items());
        versions.filter_map(move |version| {
            let api_version =
                format!("{group}/{}", utf8_percent_encode(version.get("version").as_str()?, ESCAPED));
            let is_wanted = |resource: &Json<'_>| {
                resource.get("kind").as_str() == Some(kind)
                    && resource.get("name").as_str().is_some_and(|name| !name.contains('/'))
            };
            match self.cached(root(&api_version), &format!("discover {api_version}")) {
                Ok(reply) => reply.get("resources").items().find(is_wanted).map(|it| Ok((api_version, it))),
                Err(NOT_FOUND) => None,
                Err(failure) => Some(Err(failure)),
            }
        })
    }

    fn cached(&self, path: String, purpose: &str) -> Result<Json<'static>, Failure> {
        let request = |path: &String| {
            self.send(|api| api.get(path)).map(keep).map_err(|refusal| self.note_refusal(refusal, purpose))
        };
        *self.replies.borrow_mut().entry(path).or_insert_with_key(request)
    }

    fn send(&self, request: impl FnOnce(&Api) -> Result<Document, Refusal>) -> Result<Document, Refusal> {
        let reply = if self.is_lost.get() { Err(Failure::NoConnection.into()) } else { request(&self.api) };
        reply.inspect_err(|refusal| self.is_lost.set(refusal.failure == Failure::NoConnection))
    }

    fn note_refusal(&self, Refusal { failure, cause }: Refusal, purpose: &str) -> Failure {
        if failure != NOT_FOUND {
            self.refused.borrow_mut().entry((failure, cause)).or_default().insert(purpose.to_owned());
        }
        failure
    }
}

pub fn root(api_version: &str) -> String {
    format!("/{}/{api_version}", if api_version.contains('/') { "apis" } else { "api" })
}

/// Adds the item's type, which lists of built-in kinds leave out, and trims the bulky `managedFields`.
fn typed(item: Json<'_>, api_version: &str, kind: &Kind) -> Option<Document> {
    let mut object: Map<String, Value> = serde_json::from_str(item.source()).ok()?;
    object.get_mut("metadata")?.as_object_mut()?.remove("managedFields");
    object.extend([("apiVersion".to_owned(), api_version.into()), ("kind".to_owned(), kind.name.into())]);
    Document::parse(serde_json::to_string(&object).ok()?).ok()
}

/// Leaks the document, since it is needed until the process ends.
fn keep(document: Document) -> Json<'static> {
    Box::leak(Box::new(document)).root()
}

/// Replaces the terminal's current line.
fn show_progress(text: &str) {
    let mut stderr = std::io::stderr();
    if stderr.is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb") {
        _ = write!(stderr, "\r\x1b[K{text}");
    }
}
