//! Long work, done in a Worker. A job and its reports are query strings.

use sliding_core::{Puzzle, Solver};

use crate::working::listed;
use crate::{Effect, Setup, link};

pub fn shortest(puzzle: &Puzzle) -> Effect {
    Effect::Work(Some(format!("{}&job=shortest", link::query(puzzle))))
}

/// Does a job. The last report has a `done` field.
pub fn run(job: &str, report: &mut dyn FnMut(&str)) {
    let Ok(reading) = Setup::from_query(job).reading() else { return report("done=") };
    let mut bound = 0;
    let route = Solver::new().shortest(&reading.puzzle, &mut |route| {
        if std::mem::replace(&mut bound, route.lower_bound) != route.lower_bound {
            report(&format!("bound={bound}"));
        }
        true
    });
    match route {
        Ok(route) if route.is_shortest() => report(&format!("route={}&done=", listed(&route.tiles, ","))),
        _ => report("done="),
    }
}
