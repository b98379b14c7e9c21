//! One binary, so that the tests share a cluster. Run them with `make e2e [FILTER=name]`.

mod incidents;
mod kwctl;
mod publishing;
mod signing;
