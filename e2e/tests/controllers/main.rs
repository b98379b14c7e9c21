//! Upstream's own controllers beside the policies. Run them with `make controllers [FILTER=name]`.

mod accidents;
mod audit;
mod backup;
mod class_patches;
mod conversion;
mod flux;
mod foundations;
mod incidents;
mod life;
mod managers;
mod nutanix;
mod old_release;
mod patch_engine;
mod plan;
mod references;
mod schemas;
mod site;
mod tool;
mod trial;

/// Makes two tests of each declaration: the harm without bulkhead, and that rule's answer with it.
macro_rules! confirmations {
    ($($name:ident: $policy:literal $rule:literal on $controller:literal, $harm:literal;)*) => {$(
        mod $name {
            use crate::trial::{Guard, Trial};

            #[test]
            fn harms_without_bulkhead() {
                crate::incidents::$name(&Trial { name: stringify!($name), guard: None });
            }

            #[test]
            fn is_stopped_with_bulkhead() {
                let guard = Some(Guard { policy: $policy, rule: $rule });
                crate::incidents::$name(&Trial { name: stringify!($name), guard });
            }
        }
    )*};
}

include!("confirmations.rs");
