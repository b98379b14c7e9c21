//! The plan follows Flux, Argo CD, Fleet and Helm. A test whose name has `with_renderers` needs kubectl, helm or flux.

mod argo_cd;
mod charts;
mod flux;
mod git;
mod kustomize;
mod objects;
mod other_tools;
mod repository;
mod sites;
