//! Recognises holders, and hands each to the code for its tool. A holder is an object that makes a deployment tool
//! apply other objects, such as a Flux Kustomization or an Argo CD Application.

use std::sync::Arc;

use kit::Object;
use shapes::holders::{
    argo_cd as argo, fleet as fleet_kinds, flux as flux_kinds, giant_swarm as giant_swarm_kinds, hypershift,
    k0rdent,
};
use shapes::rancher;

use super::argo_cd;
use super::cluster_charts::{CLUSTER_DEPLOYMENT, HOSTED_CLUSTER, RANCHER_CLUSTER, Row};
use super::contents::Contents;
use super::fleet;
use super::flux;
use super::giant_swarm;
use super::known::Neighbours;
use super::obstacle::Obstacle;
use super::outline::{Evidence, Outline};
use super::tools::Tools;
use crate::input::fields::value_of;
use crate::input::{Manifest, Name};

#[derive(Clone, Copy)]
pub enum Holder {
    FluxInstance,
    Kustomization,
    HelmRelease,
    ApplicationSet,
    Application,
    GitRepo,
    Bundle,
    App,
    /// The object is itself a cluster.
    Cluster(&'static Row),
}

impl Holder {
    pub fn of(manifest: &Manifest) -> Option<Self> {
        let (name, spec) = (Name::of(manifest.json()), manifest.json().get("spec"));
        let kinds = [
            (flux_kinds::KUSTOMIZATION, Self::Kustomization),
            (flux_kinds::HELM_RELEASE, Self::HelmRelease),
            (argo::APPLICATION_SET, Self::ApplicationSet),
            (argo::APPLICATION, Self::Application),
            (fleet_kinds::GIT_REPO, Self::GitRepo),
            (giant_swarm_kinds::APP, Self::App),
            (hypershift::HOSTED_CLUSTER, Self::Cluster(&HOSTED_CLUSTER)),
        ];
        if name.is(&rancher::CLUSTER) {
            // Deleting an imported cluster removes no machine.
            let has_machines =
                spec.get("rkeConfig").exists() && !Object::inspect(manifest.json(), rancher::is_local);
            has_machines.then_some(Self::Cluster(&RANCHER_CLUSTER))
        } else if name.is(&k0rdent::CLUSTER_DEPLOYMENT) {
            (spec.get("dryRun").as_bool() != Some(true)).then_some(Self::Cluster(&CLUSTER_DEPLOYMENT))
        } else if name.is(&fleet_kinds::BUNDLE) {
            manifest.is_implied().then_some(Self::Bundle)
        } else if (name.group, name.kind) == ("fluxcd.controlplane.io", "FluxInstance") {
            Some(Self::FluxInstance)
        } else {
            kinds.into_iter().find(|(kind, _)| name.is(kind)).map(|(_, holder)| holder)
        }
    }

    /// Whether it applies files of a repository, as opposed to one chart or one cluster.
    pub fn is_sync(self) -> bool {
        !matches!(self, Self::HelmRelease | Self::App | Self::Cluster(_))
    }

    /// Holders with a higher number are followed later, because what they refer to may be yet to be applied.
    pub fn turn(self, neighbours: Neighbours<'_>) -> u8 {
        match self {
            Self::Kustomization => u8::from(flux::lacks_variables(neighbours)),
            Self::HelmRelease | Self::App | Self::Bundle => 2,
            _ => 0,
        }
    }

    /// Names the cluster to which the holder applies its objects, or `None` if that is its own cluster.
    pub fn remote_cluster(self, manifest: &Manifest) -> Option<String> {
        let (object, namespace) = (manifest.json(), Name::of(manifest.json()).namespace);
        let name = match self {
            Self::Kustomization | Self::HelmRelease => flux_kinds::remote_cluster(object),
            Self::Application => {
                return argo::remote_cluster(object).filter(|it| !it.is_empty()).map(str::to_owned);
            }
            Self::GitRepo => (namespace != fleet_kinds::LOCAL_WORKSPACE).then_some("clusters"),
            Self::App => object.at("spec.kubeConfig.secret.name").as_str().filter(|it| !it.is_empty()),
            _ => None,
        };
        name.map(|name| format!("{namespace}/{name}"))
    }

    pub fn follow(self, tools: Tools<'_>, holder: &Arc<Manifest>, neighbours: Neighbours<'_>) -> Contents {
        match self {
            Self::FluxInstance => flux::instance(holder),
            Self::Kustomization => flux::kustomization(tools, holder, neighbours),
            Self::HelmRelease => flux::helm_release(tools, holder, neighbours),
            Self::ApplicationSet => argo_cd::application_set(tools, holder),
            Self::Application => argo_cd::application(tools, holder),
            Self::GitRepo => fleet::git_repo(tools, holder),
            Self::Bundle => fleet::bundle(tools, holder, neighbours),
            Self::App => giant_swarm::app(tools, holder, neighbours),
            Self::Cluster(row) => {
                let obstacle = Obstacle::new("a controller makes its machines", "");
                let (_, shape) = row.read(&value_of(holder.json().get("spec")));
                let outline = Outline {
                    evidence: Evidence::Itself,
                    shape,
                    ..Outline::of_holder(holder, (), &obstacle)
                };
                Contents { outlines: vec![outline], ..Contents::default() }
            }
        }
    }
}
