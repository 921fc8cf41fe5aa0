//! Work on several threads, whose results come back in the order of its items.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};

/// How far the work may run ahead of the oldest result. A slow board then leaves cores idle, and
/// its own search takes them.
const AHEAD_PER_THREAD: usize = 4;

/// The items to come, and a queue that has a channel for each taken item's result.
type Shared<I, U> = Mutex<(I, SyncSender<Receiver<U>>)>;

/// Maps the items on so many threads. Those are never joined, because one may be waiting for input
/// that nobody wants any more.
pub fn map<T, U: Send + 'static>(
    threads: NonZeroUsize,
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl FnMut(T) -> U + Clone + Send + 'static,
) -> Result<impl Iterator<Item = U>> {
    let (queue, results) = mpsc::sync_channel(AHEAD_PER_THREAD * threads.get());
    let shared = Arc::new(Mutex::new((items.fuse(), queue)));
    for _ in 0..threads.get() {
        let (shared, mut work) = (Arc::clone(&shared), work.clone());
        let started = thread::Builder::new().spawn(move || {
            while let Some((item, sender)) = take(&shared) {
                sender.send(work(item)).ok();
            }
        });
        started.context("cannot start a thread; try a lower --threads")?;
    }
    Ok(Results {
        queue: results,
        awaited: None,
        ready: None,
    })
}

/// The next item, and where to send its result. It joins the queue under the same lock.
fn take<I: Iterator, U>(shared: &Shared<I, U>) -> Option<(I::Item, SyncSender<U>)> {
    let (items, queue) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
    let item = items.next()?;
    let (sender, receiver) = mpsc::sync_channel(1);
    queue.send(receiver).ok()?;
    Some((item, sender))
}

/// Looks one result ahead, without waiting, so that `size_hint` can promise one that is ready.
struct Results<U> {
    queue: Receiver<Receiver<U>>,
    /// The next result's channel, if it has been taken from the queue.
    awaited: Option<Receiver<U>>,
    ready: Option<U>,
}

impl<U> Iterator for Results<U> {
    type Item = U;

    fn next(&mut self) -> Option<U> {
        let channel = self.awaited.take().or_else(|| self.queue.recv().ok())?;
        let result = self.ready.take().or_else(|| channel.recv().ok());
        self.awaited = self.queue.try_recv().ok();
        self.ready = self.awaited.as_ref().and_then(|next| next.try_recv().ok());
        Some(result.expect("a thread has panicked"))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.is_some().into(), None)
    }
}
