//! Whether an OperatingSystemProfile fits a pool, as operating-system-manager decides it.

use kit::text::{quoted, shown};
use kit::{Field, Object};
use shapes::kubermatic::provider_spec;

/// What an OperatingSystemProfile supports. It is read once, however many pools it is compared with.
pub struct Offer<'a> {
    system: (Field<'a>, &'a str),
    utility: (Field<'a>, &'a str),
    providers: (Field<'a>, Vec<&'a str>),
}

pub struct Misfit<'a> {
    pub in_pool: Field<'a>,
    pub in_profile: Field<'a>,
    /// A clause that says what is wrong, with the OperatingSystemProfile as its subject.
    pub clause: String,
}

impl<'a> Offer<'a> {
    pub fn of(profile: &Object<'a>) -> Self {
        let [system, utility, providers] =
            ["spec.osName", "spec.provisioningUtility", "spec.supportedCloudProviders"]
                .map(|path| profile.at(path));
        Self {
            system: (system, system.text()),
            // The CRD defaults the provisioning utility to cloud-init.
            utility: (utility, if utility.is_set() { utility.text() } else { "cloud-init" }),
            providers: (providers, providers.items().map(|listed| listed.key("name").text()).collect()),
        }
    }

    pub fn misfits(&self, pool: &Object<'a>) -> Vec<Misfit<'a>> {
        let spec = provider_spec(pool);
        let mut misfits = Vec::new();
        if !spec.is_set() {
            return misfits;
        }
        let (system, provider) =
            (spec.at_ignoring_case("operatingSystem"), spec.at_ignoring_case("cloudProvider"));
        let ((in_profile, made_for), (providers, listed)) = (self.system, &self.providers);
        if system.text() == made_for {
            misfits.extend(self.utility_misfit(spec, system));
        } else {
            let clause = format!("is for {}, not {}", quoted(made_for), quoted(system.text()));
            misfits.push(Misfit { in_pool: system, in_profile, clause });
        }
        if !listed.contains(&provider.text()) {
            let clause = format!("does not list the cloud provider {}", quoted(provider.text()));
            misfits.push(Misfit { in_pool: provider, in_profile: *providers, clause });
        }
        misfits
    }

    fn utility_misfit(&self, spec: Field<'a>, system: Field<'a>) -> Option<Misfit<'a>> {
        let (in_pool, needed) = if system.text() == "flatcar" {
            let chosen = spec.at_ignoring_case("operatingSystemSpec.provisioningUtility");
            (chosen, Some(chosen.text()).filter(|name| !name.is_empty()).unwrap_or("ignition"))
        } else {
            (system, "cloud-init")
        };
        let (in_profile, offered) = self.utility;
        // The controller skips the comparison if the OperatingSystemProfile's value is empty.
        (!offered.is_empty() && offered != needed).then(|| Misfit {
            in_pool,
            in_profile,
            clause: format!(
                "has the provisioningUtility {}, where the pool needs {}",
                shown(offered),
                shown(needed)
            ),
        })
    }
}
