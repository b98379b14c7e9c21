//! The networks and public addresses in a provider spec.

use kit::json::Type;
use kit::text::quoted;
use kit::{Answer, Fault, Field, Object, Review};
use shapes::kubermatic::{
    MACHINE, MACHINE_DEPLOYMENT, MACHINE_PROVIDER_SPEC, POOL_PROVIDER_SPEC, provider_spec,
};

use crate::variable::{Variable, incomplete_reference};
use crate::{
    BLANK_NETWORK, BROKEN_REFERENCE, NETWORK_REMOVED, NO_ADDRESS, NO_NETWORK, PADDED_NETWORK,
    REPAIRED_TO_NONE, REQUIRE_NETWORK, SOURCE_MISSING, is_blank,
};

/// machine-controller's webhook runs before any policy, and turns a `null` entry into this text.
const DEFAULTED_NULL: &str = "null";

pub struct Pool<'r, 'a> {
    review: &'r Review<'a>,
    networks: Field<'a>,
    public_addresses: [Field<'a>; 2],
    /// Whether the referenced Secrets and ConfigMaps are in the cluster that the policy can read.
    resolves_here: bool,
}

/// What one entry of `networks` resolves to.
enum Network {
    /// The network is usable. The text names it in messages.
    Usable(String),
    Unusable(Fault),
    /// The network may be usable. The fault, if there is one, says why that is not known.
    Unknown(Option<Fault>),
}

pub fn check(review: &Review<'_>) {
    // Most updates scale a pool or touch its metadata.
    if review.keeps(&[POOL_PROVIDER_SPEC, MACHINE_PROVIDER_SPEC]) {
        return;
    }
    let object = review.object();
    let Some(pool) = Pool::of(review, &object) else { return };
    let previous = review.previous().and_then(|previous| Pool::of(review, &previous));
    if previous.as_ref().is_some_and(|previous| previous.has_sources_of(&pool)) {
        return;
    }
    if pool.check_entries() {
        return;
    }
    let lost = previous.as_ref().and_then(Pool::first_usable);
    let lost = if object.is(&MACHINE) { None } else { lost };
    let faults = match (pool.no_address(), lost) {
        (None, None) if pool.is_empty() => [emptiness(&object, &pool, previous.as_ref()), None],
        (no_address, lost) => {
            [no_address, lost.map(|(entry, network)| removed(&pool, &network).rests_on_previous(entry))]
        }
    };
    faults.into_iter().flatten().for_each(|fault| review.report(fault));
}

fn removed(pool: &Pool<'_, '_>, network: &str) -> Fault {
    let problem = format!(
        "this takes away the last usable network, {network}, so new nodes would not join that network"
    );
    NETWORK_REMOVED.fault(pool.networks, problem, "Keep the network, or replace it with a different one.")
}

/// Returns the fault, if any, of a pool that has a public address, lists no network, and has not just lost one.
fn emptiness(object: &Object<'_>, pool: &Pool<'_, '_>, previous: Option<&Pool<'_, '_>>) -> Option<Fault> {
    if previous.is_some_and(Pool::is_empty) {
        return None;
    }
    if previous.is_some_and(|previous| previous.first_usable().is_none()) {
        return Some(REPAIRED_TO_NONE.fault(
            pool.networks,
            "the unusable entries are gone, but now there is no network and new nodes get public addresses only",
            "Give a network name or ID if that is not what you want.",
        ));
    }
    // MachineSets and Machines made by a controller pass, so that an older pool without a network can replace its
    // nodes.
    let is_a_copy = !object.is(&MACHINE_DEPLOYMENT) && object.controller().is_some();
    if is_a_copy { None } else { pool.no_network() }
}

impl<'r, 'a> Pool<'r, 'a> {
    fn of(review: &'r Review<'a>, object: &Object<'a>) -> Option<Self> {
        let spec = provider_spec(object);
        (spec.at_ignoring_case("cloudProvider").text() == "hetzner").then(|| Self::read(review, spec, true))
    }

    pub fn read(review: &'r Review<'a>, provider_spec: Field<'a>, resolves_here: bool) -> Self {
        let spec = provider_spec.at_ignoring_case("cloudProviderSpec");
        let public_addresses =
            [spec.at_ignoring_case("assignPublicIPv4"), spec.at_ignoring_case("assignPublicIPv6")];
        Self { review, networks: spec.at_ignoring_case("networks"), public_addresses, resolves_here }
    }

    pub fn is_empty(&self) -> bool {
        self.networks.json().items().next().is_none()
    }

    /// Reports the faults of each entry, and says whether any may be usable.
    pub fn check_entries(&self) -> bool {
        let mut hopeful = false;
        for entry in self.networks.items() {
            let network = self.network(entry);
            hopeful |= !matches!(network, Network::Unusable(_));
            if let Network::Unusable(fault) | Network::Unknown(Some(fault)) = network {
                self.review.report(fault);
            }
        }
        for address in self.public_addresses {
            if let Variable::InPlace(flag) = Variable::read(address) {
                // A quoted "false" makes machine-controller fail, whether or not there is a network.
                flag.expect(Type::Bool);
            }
        }
        hopeful
    }

    /// Returns a fault if a pool without a usable network has no public address either.
    pub fn no_address(&self) -> Option<Fault> {
        if !self.public_addresses.iter().all(|address| self.is_off(*address)) {
            return None;
        }
        let fault = NO_ADDRESS.fault(
            self.networks,
            "there is no usable network, and assignPublicIPv4 and assignPublicIPv6 are both off, so the \
             servers would have no address",
            "Give a network name or ID, or turn a public address on.",
        );
        Some(self.public_addresses.iter().fold(fault, |fault, address| match Variable::read(*address) {
            Variable::Kept(source) => source.allow_if_changed_next(self.review, fault),
            Variable::InPlace(_) => fault,
        }))
    }

    /// Returns a fault if the settings require a network. Call it for a pool that has none.
    pub fn no_network(&self) -> Option<Fault> {
        self.review.settings().flag(&REQUIRE_NETWORK).then(|| {
            NO_NETWORK.fault(
                self.networks,
                "there is no network, so the nodes would reach each other over public addresses only",
                "Give a network name or ID, or set requireNetwork to false in the policy's settings.",
            )
        })
    }

    fn has_sources_of(&self, other: &Self) -> bool {
        let sources = |pool: &Self| pool.public_addresses.into_iter().chain([pool.networks]).map(Field::json);
        sources(self).zip(sources(other)).all(|(own, others)| own.equals(others))
    }

    /// Returns the first usable entry, and the name of its network for a message.
    fn first_usable(&self) -> Option<(Field<'a>, String)> {
        self.networks.items().find_map(|entry| match self.network(entry) {
            Network::Usable(name) => Some((entry, name)),
            _ => None,
        })
    }

    fn network(&self, entry: Field<'a>) -> Network {
        match entry.json().value_type() {
            Type::Number => return Network::Usable(quoted(entry.json().source())),
            Type::Bool | Type::List => {
                entry.mistyped("a name, an ID or a map");
                return Network::Unknown(None);
            }
            Type::Null | Type::String | Type::Map => {}
        }
        let source = match Variable::read(entry) {
            Variable::InPlace(name) if !is_blank(name.text()) && name.text() != DEFAULTED_NULL => {
                return named(entry, name.text(), quoted(name.text()));
            }
            Variable::InPlace(name) if name.is_set() && name.json().as_str().is_none() => {
                return Network::Unknown(None);
            }
            Variable::InPlace(_) => return Network::Unusable(blank(entry)),
            Variable::Kept(_) if !self.resolves_here => return Network::Unknown(None),
            Variable::Kept(source) => source,
        };
        let broken = |state| {
            let remedy = "Put a network name or ID there, or refer to another key.";
            let fault = BROKEN_REFERENCE
                .fault(entry, format!("{source} is {state}"), remedy)
                .identified_by(source.to_string());
            if source.may_change_next(self.review) {
                Network::Unknown(Some(source.allow_if_changed_next(self.review, fault)))
            } else {
                Network::Unusable(fault)
            }
        };
        match source.value(self.review) {
            Answer::Found(None) => broken(
                "absent, so machine-controller's webhook refuses a MachineDeployment or Machine that refers to that \
                 key",
            ),
            Answer::Found(Some(name)) if is_blank(&name) => {
                broken("blank, so machine-controller would retry this pool for ever")
            }
            Answer::Found(Some(name)) => named(entry, &name, format!("the one in {source}")),
            Answer::Absent => {
                let problem = format!("the network is to come from {source}, which does not exist");
                let remedy =
                    "Create it first, or machine-controller refuses the MachineDeployment or Machine.";
                Network::Unknown(Some(
                    SOURCE_MISSING
                        .fault(entry, problem, remedy)
                        .identified_by(source.to_string())
                        .rests_on_absence_of(source.id()),
                ))
            }
            Answer::Unavailable | Answer::Failed(_) => Network::Unknown(None),
        }
    }

    /// A public address is on unless it is set to false.
    fn is_off(&self, address: Field<'a>) -> bool {
        match Variable::read(address) {
            Variable::InPlace(flag) => flag.json().as_bool() == Some(false),
            Variable::Kept(source) => {
                let value = self.resolves_here.then(|| source.value(self.review).found()).flatten().flatten();
                value.is_some_and(|value| shapes::go::is_false(&value))
            }
        }
    }
}

/// `description` stands for the name in messages, since a Secret's value is never shown.
fn named(entry: Field<'_>, name: &str, description: String) -> Network {
    if name.trim() == name {
        return Network::Usable(description);
    }
    let problem = format!(
        "the network's name, {description}, begins or ends with white space, which machine-controller sends to \
         Hetzner as part of the name"
    );
    let remedy = "Remove the white space. If `echo` added a line break, use `echo -n`.";
    Network::Unknown(Some(PADDED_NETWORK.fault(entry, problem, remedy).identified_by(description)))
}

fn blank(entry: Field<'_>) -> Fault {
    let (cause, remedy) = match incomplete_reference(entry) {
        Some((reference, missing)) => {
            (format!("{reference} lacks {} and is ignored", missing.join(" and ")), "Complete the reference.")
        }
        None if entry.json().as_str() == Some(DEFAULTED_NULL) => {
            ("the entry is null".to_owned(), "Give a network name or ID.")
        }
        None => ("the network name is empty".to_owned(), "Give a network name or ID."),
    };
    let problem = format!("{cause}, so machine-controller would retry this pool for ever");
    // All blank entries share one identity, so moving one, or changing `""` to null, is not a new fault.
    BLANK_NETWORK.fault(entry, problem, remedy).identified_by("")
}
