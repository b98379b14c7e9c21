//! What the policies share: the declaration, the request, findings, settings and look-ups.
//!
//! A policy is a [`Policy`] whose `check` reads a [`Review`] and reports [`Fault`]s. [`judge`] runs it and
//! applies the rules that every policy keeps, so a check says only what is wrong.

mod access;
pub mod cel;
mod collection;
mod confirmations;
mod context;
mod declaration;
mod fault;
mod field;
mod ground;
mod index;
mod judge;
mod kind;
mod listed;
mod lookup;
mod object;
pub mod pod_name;
pub mod probe;
mod read;
mod repair;
mod request;
mod requester;
mod review;
mod rule;
pub mod rules;
pub mod selector;
mod settings;
mod skips;
pub mod text;
pub mod unfilled;
mod verdict;
mod watch;

pub use access::{DEFINITIONS, ENDPOINT_SLICES, OWN_ROLE, SERVER_ACCOUNT, SERVER_ROLE};
pub use collection::Collection;
pub use confirmations::{Confirmations, NAMED_BLOCKERS};
pub use declaration::{Condition, FailsClosed, LabelledNamespaces, METADATA_SECTION, Policy};
pub use fault::Fault;
pub use field::{Field, push_key, without_indices};
pub use ground::{Cause, ClassCause, ClassFault, Ground};
pub use index::Index;
pub use json;
pub use judge::{grade_alone, judge};
pub use kind::{
    CLUSTER_ROLE, CONFIG_MAP, ClusterType, DEFINITION, ENDPOINT_SLICE, EVENT, Group, Kind, LEASE, Migration,
    NAMESPACE, SECRET,
};
pub use listed::Listed;
pub use lookup::{Answer, Cluster, DerivedKey, Failure, Key, Matches, Query, full_name};
pub use object::{MOVE_ANNOTATION, Object, ObjectId, Owner, RESTORE_LABEL, SKIP_ANNOTATION};
pub use read::{Access, Grant, LIST_ACROSS_NAMESPACES, Read};
pub use repair::Edit;
pub use request::{Operation, POD_NAME_KEY, Request, WHOLE_CHANGE_KEY, split_api_version};
pub use requester::{
    CASCADERS, CONTROLLER_ACCOUNTS, DEPLOYMENT_TOOLS, Deleters, GUARDED_ACCOUNTS, NAMESPACE_CONTROLLER,
    SERVICE_ACCOUNT_PREFIX,
};
pub use review::Review;
pub use rule::{Rule, Severity};
pub use settings::{ALLOW_SKIP, POLICY_MODE, Setting, SettingType, Settings, TextFormat};
pub use verdict::{Finding, Verdict};
pub use watch::{Family, Naming, Watch};
