//! Sliding puzzles on any network of squares, small enough to search whole.

/// Two squares that a tile can slide between.
pub type Link = (usize, usize);

/// The size of each world, which is a set of arrangements that slides connect. That of `start` is
/// first. It has the piece on each square, from 0, and the largest is the gap. Every arrangement is
/// visited, so more than about eight squares take too long.
pub fn world_sizes(start: &[usize], links: &[Link]) -> Vec<usize> {
    let mut is_seen = vec![false; (1..=start.len()).product()];
    let mut sizes = vec![explore(start.into(), links, &mut is_seen)];
    while let Some(next) = is_seen.iter().position(|&is_seen| !is_seen) {
        sizes.push(explore(unrank(next, start.len()), links, &mut is_seen));
    }
    sizes
}

/// Marks the world of one arrangement, and gives its size. The largest number is the gap.
fn explore(start: Vec<usize>, links: &[Link], is_seen: &mut [bool]) -> usize {
    let gap = start.len() - 1;
    let mut size = 0;
    is_seen[rank(&start)] = true;
    let mut unexplored = vec![start];
    while let Some(arrangement) = unexplored.pop() {
        size += 1;
        for &(a, b) in links {
            if arrangement[a] == gap || arrangement[b] == gap {
                let mut next = arrangement.clone();
                next.swap(a, b);
                if !std::mem::replace(&mut is_seen[rank(&next)], true) {
                    unexplored.push(next);
                }
            }
        }
    }
    size
}

/// An arrangement's place among them all, in dictionary order.
fn rank(arrangement: &[usize]) -> usize {
    (0..arrangement.len()).fold(0, |rank, at| {
        let rest = &arrangement[at..];
        rank * rest.len() + rest.iter().filter(|&&other| other < rest[0]).count()
    })
}

fn unrank(mut rank: usize, squares: usize) -> Vec<usize> {
    let mut unused: Vec<usize> = (0..squares).collect();
    let pick = |left: usize| {
        let block: usize = (1..left).product();
        let number = unused.remove(rank / block);
        rank %= block;
        number
    };
    (1..=squares).rev().map(pick).collect()
}
