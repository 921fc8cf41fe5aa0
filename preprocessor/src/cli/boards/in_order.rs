//! Work on several threads, whose results come back in the order of its items.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};

/// How far the work may run ahead of the oldest result. A slow board then leaves cores idle, and
/// its own search takes them.
const AHEAD_PER_THREAD: usize = 4;

/// The results to come: a channel for each.
pub struct InOrder<U>(Receiver<Receiver<U>>);

impl<U: Send + 'static> InOrder<U> {
    /// Starts the threads. They are never joined, because one may be waiting for input that nobody
    /// wants any more.
    pub fn start<T>(
        threads: NonZeroUsize,
        items: impl Iterator<Item = T> + Send + 'static,
        work: impl FnMut(T) -> U + Clone + Send + 'static,
    ) -> Result<Self> {
        let (queue, results) = mpsc::sync_channel(AHEAD_PER_THREAD * threads.get());
        let shared = Arc::new(Mutex::new((items.fuse(), queue)));
        for _ in 0..threads.get() {
            let shared = Arc::clone(&shared);
            let take = move || {
                // An item joins the queue under the lock that it was taken with.
                let (items, queue) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                let item = items.next()?;
                let (sender, receiver) = mpsc::sync_channel(1);
                queue.send(receiver).ok()?;
                Some((item, sender))
            };
            let mut work = work.clone();
            let run = move || {
                while let Some((item, sender)) = take() {
                    sender.send(work(item)).ok();
                }
            };
            thread::Builder::new()
                .spawn(run)
                .context("cannot start a thread; try a lower --threads")?;
        }
        Ok(Self(results))
    }

    /// The next result. `before_waiting` runs if it is not ready.
    pub fn next(&self, before_waiting: &mut dyn FnMut()) -> Option<U> {
        let result = receive(&self.0, before_waiting)?;
        Some(receive(&result, before_waiting).expect("a thread has panicked"))
    }
}

fn receive<T>(channel: &Receiver<T>, before_waiting: &mut dyn FnMut()) -> Option<T> {
    match channel.try_recv() {
        Err(TryRecvError::Empty) => {
            before_waiting();
            channel.recv().ok()
        }
        ready => ready.ok(),
    }
}
