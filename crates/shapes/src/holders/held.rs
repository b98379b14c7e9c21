//! A Cluster with the holders through which a deletion reaches it.

use kit::{Fault, Object, Review};

use super::holdings::read_of;
use super::kind::Link;
use super::kind_of;
use super::links::takes;

#[derive(Clone)]
pub struct Held<'a> {
    pub cluster: Object<'a>,
    /// The chain from the deleted holder down to the Cluster's direct holder. It is empty if the Cluster itself is
    /// deleted.
    pub holders: Vec<Object<'a>>,
}

impl<'a> Held<'a> {
    /// Gets the objects again, and returns them if deleting each would still delete the next. Lists lag, and a holder
    /// is often detached just before it is deleted. The first holder is not read again.
    pub fn confirmed(&self, review: &Review<'a>) -> Option<Self> {
        let Some((top, between)) = self.holders.split_first() else { return Some(self.clone()) };
        let mut holders = vec![*top];
        let below = |holder: &Object<'a>, listed: &Object<'a>| {
            let now = review.get_beside(listed, read_of(listed)?, listed.name()).found()?;
            takes(review, holder, &now).then_some(now)
        };
        for listed in between {
            holders.push(below(holders.last()?, listed)?);
        }
        Some(Self { cluster: below(holders.last()?, &self.cluster)?, holders })
    }

    /// Names the holders between the deleted one and the Cluster, as ` through A and B`. It is empty if there is none.
    pub fn route(&self) -> String {
        let between = Vec::from_iter(self.holders.iter().skip(1).map(Object::describe));
        if between.is_empty() { String::new() } else { [" through ", &between.join(" and ")].concat() }
    }

    /// Records each field that could break the chain from the deleted holder to the Cluster as a ground of the fault.
    pub fn ground(&self, mut fault: Fault) -> Fault {
        let objects = self.holders.iter().skip(1).chain([&self.cluster]);
        for (holder, object) in self.holders.iter().zip(objects) {
            let Some(kind) = kind_of(holder) else { continue };
            let linking = match kind.link {
                Link::Labels { name, namespace } => [Some(name), namespace],
                Link::Annotation(key) => [Some(key), None],
                Link::SameName | Link::Inside | Link::Resources => [None, None],
            };
            for key in linking.into_iter().flatten().chain(kind.sparing_marks.iter().copied()) {
                for map in ["metadata.labels", "metadata.annotations"] {
                    let mark = object.at(map).key(key);
                    if mark.is_set() {
                        fault = fault.rests_on(object, mark);
                    }
                }
            }
            for path in kind.read.fields.iter().filter(|path| path.starts_with("spec.")) {
                fault = fault.rests_on(holder, *path);
            }
            fault = fault
                .rests_on(holder, "metadata.finalizers")
                .rests_on_name_of(holder)
                .rests_on_name_of(object);
        }
        fault
    }
}
