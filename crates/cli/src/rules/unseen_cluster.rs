//! A change reaches a cluster, and bulkhead cannot see all that it does there. The plan finds these.

use kit::{Rule, Setting, SettingType, TextFormat};

pub const MAY_BE_DESTROYED: Rule = Rule::warn(
    "cluster-may-be-destroyed",
    "A change might destroy a cluster, because it removes a holder that bulkhead cannot render, or moves the \
     cluster to a different holder.",
);

pub const MAY_CHANGE: Rule = Rule::warn(
    "cluster-may-change",
    "A change alters the inputs of a cluster that bulkhead cannot render, such as the values of a remote chart.",
);

pub const CLUSTER_HOLDERS: Setting = Setting {
    name: "clusterHolders",
    about: "The names of further charts and holders that make a cluster, so that the plan lists them even when it \
        cannot render them. A name may have the wildcards * and ?.",
    value: SettingType::TextList { format: TextFormat::NOT_EMPTY },
};
