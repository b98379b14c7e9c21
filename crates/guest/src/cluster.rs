//! Look-ups through the policy server.
//!
//! A list that cannot start never returns, holds one of the server's workers, and leaves the request to time
//! out in silence. So whatever is known to cause that is ruled out before each list.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use kit::json::{Document, Json};
use kit::probe::Cause;
use kit::{
    Access, Answer, Cluster, DEFINITIONS, ENDPOINT_SLICES, Failure, Key, Kind, LIST_ACROSS_NAMESPACES,
    Matches, Query, Read, SERVER_ACCOUNT, Settings,
};
use typed_arena::Arena;

use crate::calls::{Extent, Server};
use crate::definition::Served;
use crate::listing::Listing;
use crate::parse;

const FORBIDDEN: Failure = Failure::Status(403);

pub struct HostCluster<'a> {
    server: Server<'a>,
    settings: Settings<'a>,
    documents: &'a Arena<Document>,
    may_list_definitions: OnceCell<bool>,
    served: RefCell<Vec<(Kind, Answer<Served<'a>>)>>,
    lists: RefCell<Vec<List<'a>>>,
}

struct List<'a> {
    read: Read,
    /// `None` for all.
    namespace: Option<String>,
    answer: Answer<Rc<Listing<'a>>>,
}

impl<'a> HostCluster<'a> {
    pub fn new(host: crate::HostCall<'a>, settings: Settings<'a>, documents: &'a Arena<Document>) -> Self {
        let (may_list_definitions, served, lists) = Default::default();
        Self { server: Server(host), settings, documents, may_list_definitions, served, lists }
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

    /// From a list of that one definition. A list of all would have the server parse every schema in the
    /// cluster, once for each request that comes before it is ready.
    fn definition(&self, kind: &Kind) -> Answer<Json<'a>> {
        let unreadable = Answer::Failed(Failure::NoDefinitions);
        if !*self.may_list_definitions.get_or_init(|| self.may_list(&DEFINITIONS, "v1") == Answer::Found(()))
        {
            return unreadable;
        }
        let name = kind.resource_name();
        let reply = self.server.list(&DEFINITIONS, "v1", Extent::Named(&name));
        let list = match reply.and_then(|reply| self.keep(&reply)) {
            Answer::Found(list) => list,
            // An outage has another remedy than a lack of access.
            Answer::Failed(outage) if Cause::from(outage) == Cause::Other => return Answer::Failed(outage),
            _ => return unreadable,
        };
        let is_named = |item: &Json<'a>| item.at("metadata.name").as_str() == Some(&name);
        list.get("items").items().find(is_named).map_or(Answer::Unavailable, Answer::Found)
    }

    /// `Found` unless RBAC is known to forbid the list. Without `watch` it would start, and then never change.
    fn may_list(&self, read: &Read, version: &str) -> Answer<()> {
        let account = self.settings.text(&SERVER_ACCOUNT);
        let verbs = if account.is_empty() { &[][..] } else { &["list", "watch"] };
        for verb in verbs {
            match self.server.can(account, verb, &read.kind) {
                Answer::Found(false) => return self.failed_if_granted(read, version, FORBIDDEN),
                // The server may not even ask, as when its whole role is missing. A get tells the next best thing.
                Answer::Failed(FORBIDDEN) => {
                    let answer = self.get_absent(read, version);
                    return if answer.is_absent() { Answer::Found(()) } else { answer };
                }
                _ => {}
            }
        }
        Answer::Found(())
    }

    /// A kind that the operator has not granted has no RBAC either, and is passed over in silence.
    fn failed_if_granted<T>(&self, read: &Read, version: &str, failure: Failure) -> Answer<T> {
        if self.get_absent(read, version) == Answer::Unavailable {
            Answer::Unavailable
        } else {
            Answer::Failed(failure)
        }
    }

    /// A get of what is not there, which unlike a list cannot hang.
    fn get_absent(&self, read: &Read, version: &str) -> Answer<()> {
        self.server.get(read, version, "default", "bulkhead-probe").map(drop)
    }

    /// A webhook that is reached by URL has no endpoints to go by, and counts as down.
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
        let namespace = query.namespace.filter(|_| {
            read.access == Access::ListPerNamespace && !self.settings.flag(&LIST_ACROSS_NAMESPACES)
        });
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
            Access::Get => self.served(&read.kind).and_then(|served| self.get_absent(read, served.version)),
            Access::ListAll | Access::ListPerNamespace => self.listable_version(read).map(drop),
        }
    }

    fn listable_version(&self, read: &Read) -> Answer<&'static str> {
        let permitted = self.served(&read.kind).and_then(|it| self.may_list(read, it.version).map(|()| it));
        permitted.and_then(|served| match served.conversion.is_some_and(|webhook| !self.may_be_up(webhook)) {
            true => self.failed_if_granted(read, served.version, Failure::NoConversion),
            false => Answer::Found(served.version),
        })
    }

    fn start_list(&self, read: &Read, namespace: Option<&str>) -> Answer<Listing<'a>> {
        self.listable_version(read).and_then(|version| {
            let extent = namespace.map_or(Extent::All, Extent::Namespace);
            self.server.list(read, version, extent).and_then(|reply| {
                let listing = Listing::new(reply, &read.kind, namespace.is_some(), self.documents);
                listing.map_or(Answer::Failed(Failure::Other), Answer::Found)
            })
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

    fn list(&self, query: &Query<'_>) -> Answer<Matches<'_>> {
        self.listing(query).map(|listing| listing.list(query))
    }

    fn has_any(&self, query: &Query<'_>) -> Answer<bool> {
        self.listing(query).map(|listing| listing.has_any(query))
    }
}
