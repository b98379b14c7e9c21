//! Works out which Clusters count against the budget, and when the deletion of each began.

use std::cell::{OnceCell, RefCell};

use kit::json::Json;
use kit::{Access, Confirmations, DerivedKey, Key, Object, Query, Read, Review};
use rustc_hash::{FxHashMap, FxHashSet};
use shapes::budget::{self, MIN_AGE_DAYS, POLICY_NAME};
use shapes::capi::{self, pools};
use shapes::clusters;
use shapes::holders::{self, Address, Held, Holdings, address};
use shapes::time::{self, Seconds};

use crate::{MAX_CLUSTERS, MAX_PERCENT, TOO_MANY};

pub const ALL_POOLS: [Read; 2] = [
    Read { access: Access::ListAll, ..pools::READS[0] },
    Read { access: Access::ListAll, ..pools::READS[1] },
];

/// Every terminating object has this field's name in its text, so a search finds them without parsing the fleet.
const DELETION_FIELD: &str = "deletionTimestamp";
const TERMINATING: Key = Key::Derived(&DerivedKey {
    name: "terminating",
    values: |object: Json<'_>| {
        Vec::from_iter((!object.get("metadata").get(DELETION_FIELD).is_null()).then_some(DELETION_FIELD))
    },
});

pub struct Counted<'a> {
    pub held: Held<'a>,
    /// Whether this request itself would delete the Cluster.
    pub is_taken: bool,
    /// The earliest deletion of the Cluster, of a holder, or of the last of its pools.
    pub loss_time: Option<Seconds>,
    /// The nearest holders, on which an annotation could announce the Cluster's deletion.
    pub holders: Vec<Object<'a>>,
}

pub struct Ledger<'r, 'a> {
    review: &'r Review<'a>,
    holdings: &'r Holdings<'r, 'a>,
    pub now: Seconds,
    without_pools: OnceCell<WithoutPools<'a>>,
    long_lived: OnceCell<usize>,
    /// Thousands of Clusters may share a holder that has thousands above it, so each is followed once.
    above: RefCell<FxHashMap<Address<'a>, Above<'a>>>,
}

/// What a holder and those above it mean for its Clusters.
#[derive(Clone)]
struct Above<'a> {
    is_announced: bool,
    earliest_deletion: Option<Seconds>,
    /// The nearest holders, which are read again before a refusal.
    nearest: Vec<Object<'a>>,
}

/// Reading a holder again costs a call to the API server and only makes up for a list's short lag, so few are read.
const HOLDERS_READ_AGAIN: usize = 8;

/// The Clusters whose pools are all terminating, each with the time since when.
type WithoutPools<'a> = FxHashMap<Address<'a>, Seconds>;

impl<'r, 'a> Ledger<'r, 'a> {
    pub fn new(review: &'r Review<'a>, holdings: &'r Holdings<'r, 'a>, now: Seconds) -> Self {
        let (without_pools, long_lived, above) = Default::default();
        Self { review, holdings, now, without_pools, long_lived, above }
    }

    fn is_long_lived(&self, cluster: &Object<'_>) -> bool {
        budget::is_long_lived(cluster, self.review.settings().count(&MIN_AGE_DAYS), self.now)
    }

    /// `None` unless the Cluster is long-lived, is not being moved, and nobody has announced its deletion.
    pub fn counted(&self, held: Held<'a>, is_taken: bool) -> Option<Counted<'a>> {
        let cluster = held.cluster;
        if !self.is_long_lived(&cluster) || self.is_exempt(&cluster) {
            return None;
        }
        let above = self.above(&cluster);
        if above.iter().any(|it| it.is_announced) {
            return None;
        }
        let deletions = above.iter().filter_map(|it| it.earliest_deletion).chain(time::of_deletion(&cluster));
        let loss_time = deletions.chain(self.without_pools().get(&address(&cluster)).copied()).min();
        Some(Counted {
            held,
            is_taken,
            loss_time,
            holders: above.into_iter().flat_map(|it| it.nearest).collect(),
        })
    }

    /// The Clusters and holders that are terminating, and the Clusters whose pools all are.
    pub fn departing(&self) -> Vec<Object<'a>> {
        let mut objects = self.holdings.having(TERMINATING, DELETION_FIELD);
        objects.extend(self.without_pools().keys().filter_map(|cluster| self.holdings.find(cluster)));
        objects
    }

    /// Returns the budget's limit if `count` Clusters exceed it.
    pub fn limit_exceeded_by(&self, count: usize) -> Option<usize> {
        let [max_clusters, max_percent] =
            [MAX_CLUSTERS, MAX_PERCENT].map(|it| self.review.settings().count(&it) as usize);
        if count <= max_clusters {
            return None;
        }
        let long_lived = self.long_lived.get_or_init(|| {
            let fleet = clusters::STATES.iter().flat_map(|read| self.review.listed(Query::all(read)));
            fleet.filter(|cluster| self.is_long_lived(cluster)).count()
        });
        Some(max_clusters.max(long_lived * max_percent / 100)).filter(|limit| count > *limit)
    }

    /// Drops the Clusters that only a stale list counts. An annotation often comes just before the deletion.
    pub fn confirmed(&self, mut counted: Vec<Counted<'a>>) -> Vec<Counted<'a>> {
        let mut confirmations = Confirmations::default();
        counted.retain(|Counted { held, is_taken, holders, .. }| {
            let is_announced = |holder: &Object<'_>| {
                self.holdings.refreshed(holder).is_some_and(|it| self.is_announced_on(&it))
            };
            // The holders come first, since one get of a shared holder may settle thousands of Clusters.
            if !confirmations.are_enough() && holders.iter().any(is_announced) {
                return false;
            }
            let still_counts = |now: Object<'a>| {
                (!self.is_exempt(&now) && (!is_taken || held.confirmed(self.review).is_some())).then_some(())
            };
            holders::read_of(&held.cluster).is_some_and(|read| {
                confirmations.confirm(self.review, read, (held.cluster, ()), still_counts).is_some()
            })
        });
        counted
    }

    /// An entry for each of the Cluster's own holders.
    fn above(&self, cluster: &Object<'a>) -> Vec<Above<'a>> {
        let follow = |holder: &Object<'a>| {
            let chain = self.holdings.with_its_holders(holder);
            Above {
                is_announced: chain.iter().any(|it| self.is_announced_on(it)),
                earliest_deletion: chain.iter().filter_map(time::of_deletion).min(),
                nearest: chain.into_iter().take(HOLDERS_READ_AGAIN).collect(),
            }
        };
        let (mut known, holders) = (self.above.borrow_mut(), self.holdings.direct_holders(cluster));
        holders.iter().map(|it| known.entry(address(it)).or_insert_with(|| follow(it)).clone()).collect()
    }

    fn is_exempt(&self, cluster: &Object<'_>) -> bool {
        clusters::is_being_moved(cluster) || self.is_announced_on(cluster)
    }

    fn is_announced_on(&self, object: &Object<'_>) -> bool {
        self.review.is_skipped_by(object, &[POLICY_NAME, TOO_MANY.id])
    }

    /// Flux deletes the pools of all Clusters before any Cluster, so these are lost although they are not terminating.
    fn without_pools(&self) -> &WithoutPools<'a> {
        self.without_pools.get_or_init(|| {
            let (mut found, mut examined) = (WithoutPools::default(), FxHashSet::default());
            if !self.review.may_have_kind(&capi::CLUSTER) {
                return found;
            }
            let terminating = |read| self.review.listed(Query::all(read).having(TERMINATING, DELETION_FIELD));
            for pool in ALL_POOLS.iter().flat_map(terminating).filter(|pool| pools::replicas(pool) != 0) {
                let cluster = [
                    capi::CLUSTER.group.name,
                    capi::CLUSTER.name,
                    pool.namespace(),
                    pools::cluster_name(&pool),
                ];
                if !examined.insert(cluster) {
                    continue;
                }
                let siblings = pools::siblings(self.review, &ALL_POOLS, &pool);
                if let Some(last) =
                    siblings.iter().try_fold(0, |last, it| Some(time::of_deletion(it)?.max(last)))
                {
                    found.insert(cluster, last);
                }
            }
            found
        })
    }
}
