//! Look-ups through the policy server.
//!
//! A list that cannot start never returns, holds one of the server's workers, and leaves the request to time
//! out in silence. So whatever is known to cause that is ruled out before each list.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use kit::json::{Document, Json};
use kit::probe::Cause;
use kit::{
    Access, Answer, Cluster, DEFINITIONS, ENDPOINT_SLICES, Failure, Key, Kind, LIST_ACROSS_NAMESPACES,
    Matches, ObjectId, Query, Read, Settings,
};
use typed_arena::Arena;

use crate::access::Rbac;
use crate::calls::{Extent, Server};
use crate::definition::Served;
use crate::installed::Installed;
use crate::listing::Listing;
use crate::{HostCall, parse};

pub struct HostCluster<'a> {
    server: Server<'a>,
    settings: Settings<'a>,
    documents: &'a Arena<Document>,
    rbac: Rbac<'a>,
    may_list_definitions: OnceCell<bool>,
    expects_many_kinds: Cell<bool>,
    all_definitions: OnceCell<Answer<Installed<'a>>>,
    served: RefCell<Vec<(Kind, Answer<Served<'a>>)>>,
    lists: RefCell<Vec<List<'a>>>,
}

struct List<'a> {
    read: Read,
    /// The namespace, or `None` for all namespaces.
    namespace: Option<String>,
    answer: Answer<Rc<Listing<'a>>>,
}

impl<'a> HostCluster<'a> {
    pub fn for_request(host: HostCall<'a>, settings: Settings<'a>, documents: &'a Arena<Document>) -> Self {
        Self {
            server: Server(host),
            settings,
            documents,
            rbac: Rbac::new(Server(host), settings),
            may_list_definitions: OnceCell::new(),
            expects_many_kinds: Cell::new(false),
            all_definitions: OnceCell::new(),
            served: RefCell::default(),
            lists: RefCell::default(),
        }
    }

    /// A probe asks about every kind that the policy may ever read, and has the time to be sure of RBAC.
    pub fn for_probe(host: HostCall<'a>, settings: Settings<'a>, documents: &'a Arena<Document>) -> Self {
        let cluster = Self::for_request(host, settings, documents);
        cluster.expect_many_kinds();
        Self { rbac: cluster.rbac.without_role(), ..cluster }
    }

    /// Asking for a kind that is not there would cost a live call and an error in the log, every time.
    fn served(&self, kind: &Kind) -> Answer<Served<'a>> {
        if !kind.is_custom() {
            return Answer::Found(Served { version: "v1", conversion: None });
        }
        if let Some((_, known)) = self.served.borrow().iter().find(|(known, _)| known == kind) {
            return *known;
        }
        let answer = self.definition(kind).and_then(|definition| Served::by(definition, kind));
        self.served.borrow_mut().push((*kind, answer));
        answer
    }

    /// A list of one CRD is the cheapest to read, but each such list starts a permanent watcher, even if the CRD does
    /// not exist. So a request that asks about many kinds reads the list of all CRDs.
    fn definition(&self, kind: &Kind) -> Answer<Json<'a>> {
        let name = kind.resource_name();
        let find_in =
            |installed: &Installed<'a>| installed.find(&name).map_or(Answer::Unavailable, Answer::Found);
        if self.expects_many_kinds.get() {
            self.all_definitions.get_or_init(|| self.definitions(Extent::All)).as_ref().and_then(find_in)
        } else {
            self.definitions(Extent::Named(&name)).as_ref().and_then(find_in)
        }
    }

    fn definitions(&self, extent: Extent<'_>) -> Answer<Installed<'a>> {
        let may_list = || self.rbac.may_list(&DEFINITIONS, "v1") == Answer::Found(());
        if !*self.may_list_definitions.get_or_init(may_list) {
            return Answer::Failed(Failure::NoDefinitions);
        }
        match self.fetch(&DEFINITIONS, "v1", extent) {
            Answer::Found(listing) => Answer::Found(Installed::new(listing)),
            // An outage is reported as such, because it needs a different fix than missing access does.
            Answer::Failed(outage) if Cause::from(outage) == Cause::Other => Answer::Failed(outage),
            _ => Answer::Failed(Failure::NoDefinitions),
        }
    }

    /// A webhook that is reached by URL has no endpoints to check, and is assumed to be down.
    fn may_be_up(&self, webhook: Json<'_>) -> bool {
        let service = webhook.at("clientConfig.service");
        let (Some(namespace), Some(name)) = (service.get("namespace").as_str(), service.get("name").as_str())
        else {
            return false;
        };
        let of_service = Key::Label("kubernetes.io/service-name");
        let query = Query::all(&ENDPOINT_SLICES).in_namespace(namespace).having(of_service, name);
        let is_ready = |endpoint: Json<'_>| endpoint.at("conditions.ready").as_bool() != Some(false);
        let slices = self.list(&query).found();
        slices.is_none_or(|slices| slices.iter().any(|slice| slice.get("endpoints").items().any(is_ready)))
    }

    fn listing(&self, query: &Query<'_>) -> Answer<Rc<Listing<'a>>> {
        let read = query.read;
        let namespace = match query.namespace {
            Some(namespace)
                if read.access == Access::ListPerNamespace
                    && !self.settings.flag(&LIST_ACROSS_NAMESPACES) =>
            {
                Some(namespace)
            }
            _ => None,
        };
        let is_this = |list: &&List<'a>| list.read == *read && list.namespace.as_deref() == namespace;
        if let Some(list) = self.lists.borrow().iter().find(is_this) {
            return list.answer.clone();
        }
        let answer = self.start_list(read, namespace).map(Rc::new);
        let namespace = namespace.map(str::to_owned);
        self.lists.borrow_mut().push(List { read: *read, namespace, answer: answer.clone() });
        answer
    }

    /// Whether the look-up would work, without starting a list.
    pub fn can_read(&self, read: &Read) -> Answer<()> {
        match read.access {
            Access::Get => self.served(&read.kind).and_then(|it| self.server.get_absent(read, it.version)),
            Access::ListAll | Access::ListPerNamespace => self.listable_version(read).map(drop),
        }
    }

    fn listable_version(&self, read: &Read) -> Answer<&'static str> {
        let permitted =
            self.served(&read.kind).and_then(|it| self.rbac.may_list(read, it.version).map(|()| it));
        permitted.and_then(|served| match served.conversion.is_some_and(|webhook| !self.may_be_up(webhook)) {
            true => self.server.failed_if_granted(read, served.version, Failure::NoConversion),
            false => Answer::Found(served.version),
        })
    }

    fn start_list(&self, read: &Read, namespace: Option<&str>) -> Answer<Listing<'a>> {
        let extent = namespace.map_or(Extent::All, Extent::Namespace);
        self.listable_version(read).and_then(|version| self.fetch(read, version, extent))
    }

    fn fetch(&self, read: &Read, version: &str, extent: Extent<'_>) -> Answer<Listing<'a>> {
        self.server.list(read, version, extent).and_then(|reply| {
            let is_of_one_namespace = matches!(extent, Extent::Namespace(_));
            let listing = Listing::new(reply, &read.kind, is_of_one_namespace, self.documents);
            listing.map_or(Answer::Failed(Failure::Other), Answer::Found)
        })
    }

    fn keep(&self, reply: &[u8]) -> Answer<Json<'a>> {
        let kept = parse(reply).map(|document| self.documents.alloc(document).root());
        kept.map_or(Answer::Failed(Failure::Other), Answer::Found)
    }
}

impl Cluster for HostCluster<'_> {
    fn get(&self, read: &Read, namespace: &str, name: &str) -> Answer<Json<'_>> {
        let reply = self.served(&read.kind).and_then(|it| self.server.get(read, it.version, namespace, name));
        reply.and_then(|reply| self.keep(&reply))
    }

    fn get_in_version(
        &self,
        read: &Read,
        version: &str,
        (namespace, name): (&str, &str),
    ) -> Answer<Json<'_>> {
        self.server.get(read, version, namespace, name).and_then(|reply| self.keep(&reply))
    }

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        self.listing(query).map(|listing| listing.list(query))
    }

    fn has_any(&self, query: &Query<'_>) -> Answer<bool> {
        self.listing(query).map(|listing| listing.has_any(query))
    }

    fn may_have_kind(&self, kind: &Kind) -> bool {
        !matches!(self.served(kind), Answer::Unavailable)
    }

    fn expect_many_kinds(&self) {
        self.expects_many_kinds.set(true);
    }

    fn knows_status(&self, object: &ObjectId) -> bool {
        self.server.knows_status(object)
    }
}
