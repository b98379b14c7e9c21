//! API servers that tests use one after another, because cleaning one takes far less time than starting one.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::control_plane::ControlPlane;
use crate::inventory::Inventory;
use crate::kubewarden::WEBHOOK_KINDS;
use crate::{Cluster, Engine, eventually, webhooks};

static IDLE: Mutex<Vec<Member>> = Mutex::new(Vec::new());

#[derive(Clone)]
struct Member {
    name: String,
    plane: Arc<ControlPlane>,
    /// Every test finds these objects on the server.
    at_start: Arc<Inventory>,
}

impl Member {
    fn start() -> Self {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let number = STARTED.fetch_add(1, Ordering::Relaxed) + 1;
        let name = Engine::of_this_run().qualified(&format!("pool-{number}"));
        let plane = Arc::new(ControlPlane::start(&name));
        Cluster::on(Arc::clone(&plane), &name).install_kinds("providers");
        let at_start = Arc::new(eventually("every resource can be listed", || Inventory::of(&plane.api)));
        Self { name, plane, at_start }
    }

    fn clean(&self) {
        let api = &self.plane.api;
        // The policy servers have ended, so their webhooks would refuse the deletions that fail closed.
        WEBHOOK_KINDS.iter().for_each(|kind| api.delete(&webhooks::path_of(kind)).unwrap());
        webhooks::wait_until_used(api);
        let changed = eventually("all that the test made has gone", || self.at_start.remove_additions(api));
        assert!(changed.is_empty(), "the test changed {changed:?}: undo that, or use `Stack::bare`");
        self.plane.audit.forget();
    }
}

/// A lease gives a test the sole use of one API server, which then goes back to the pool in its original state.
pub(crate) struct Lease(Member);

impl Lease {
    pub fn take() -> Self {
        let idle = IDLE.lock().unwrap().pop();
        let member = idle.unwrap_or_else(Member::start);
        // The output of a failing test thus says which server's log to read.
        println!("the API server's logs are those of {}", member.name);
        Self(member)
    }

    pub fn plane(&self) -> Arc<ControlPlane> {
        Arc::clone(&self.0.plane)
    }
}

/// The server of a failed test is stopped rather than reused, so that one failure causes no other.
impl Drop for Lease {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.0.clean();
            IDLE.lock().unwrap().push(self.0.clone());
        }
    }
}
