//! The cores that a solver and its clones may use.
//!
//! Each search in progress occupies one. A search borrows those that are left over, so many boards
//! at once get a core each, and a single hard board gets them all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// A page has no threads, and this leaves their code out of its download.
const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

#[derive(Debug)]
pub(super) struct Cores {
    count: usize,
    busy: AtomicUsize,
}

/// Frees its core when it is dropped.
pub(super) struct Busy<'a>(&'a Cores);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.busy.fetch_sub(1, Relaxed);
    }
}

impl Cores {
    pub fn new(count: usize) -> Self {
        Self {
            count,
            busy: AtomicUsize::new(0),
        }
    }

    /// Counts the calling thread as busy.
    pub fn occupy(&self) -> Busy<'_> {
        self.busy.fetch_add(1, Relaxed);
        Busy(self)
    }

    /// Whether a search has started since the cores were lent, so that a helper should leave.
    pub fn is_crowded(&self) -> bool {
        self.busy.load(Relaxed) > self.count
    }

    /// Runs `own` on this thread. Each time that it calls for help, `help` starts on every idle
    /// core. The work must get done without any helper.
    pub fn share(&self, own: &mut dyn FnMut(&dyn Fn()), help: &(dyn Fn() + Sync)) {
        if !HAS_THREADS || self.count == 1 {
            return own(&|| {});
        }
        thread::scope(|scope| {
            own(&|| {
                for _ in self.busy.load(Relaxed)..self.count {
                    let busy = self.occupy();
                    let helper = move || {
                        help();
                        drop(busy);
                    };
                    if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
                        break;
                    }
                }
            });
        });
    }
}

impl Default for Cores {
    fn default() -> Self {
        Self::new(1)
    }
}

/// Lets other threads get on for a moment.
pub(super) fn pause() {
    if HAS_THREADS {
        thread::sleep(Duration::from_millis(5));
    }
}
