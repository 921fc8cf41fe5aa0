//! Keeps tables for the next board, within a bound on memory.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::tables::{Purpose, Size, Tables};
use crate::route::cores;

/// The sets of one size that are kept, besides the two of the latest search. Large ones take so
/// much memory that no other is kept.
const SPARE_SETS: usize = 2;

/// The tables of every thread, least recently used first.
#[derive(Default)]
pub struct Cache(Mutex<Vec<Arc<Tables>>>);

impl Cache {
    /// The tables for both views of a board. If another thread is using large tables for another
    /// goal, this waits for it.
    pub fn get(&self, purposes: [Purpose; 2]) -> [Arc<Tables>; 2] {
        loop {
            let mut sets = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if make_room(&mut sets, purposes) {
                return purposes.map(|purpose| take(&mut sets, purpose));
            }
            drop(sets);
            cores::pause();
        }
    }
}

/// Drops the oldest idle sets of the same size, and says whether there is room now.
fn make_room(sets: &mut Vec<Arc<Tables>>, purposes: [Purpose; 2]) -> bool {
    let size = purposes[0].size;
    let is_rival = |set: &Tables| set.purpose.size == size && !purposes.contains(&set.purpose);
    let spare = if size == Size::Large { 0 } else { SPARE_SETS };
    while sets.iter().filter(|set| is_rival(set)).count() > spare {
        let is_idle_rival = |set: &Arc<Tables>| is_rival(set) && Arc::strong_count(set) == 1;
        match sets.iter().position(is_idle_rival) {
            Some(at) => drop(sets.remove(at)),
            None => return size != Size::Large,
        }
    }
    true
}

fn take(sets: &mut Vec<Arc<Tables>>, purpose: Purpose) -> Arc<Tables> {
    let set = match sets.iter().position(|set| set.purpose == purpose) {
        Some(at) => sets.remove(at),
        None => Arc::new(Tables::new(purpose)),
    };
    sets.push(Arc::clone(&set));
    set
}

/// Leaves out the tables, which have millions of entries.
impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
