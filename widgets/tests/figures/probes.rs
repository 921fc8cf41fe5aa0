//! The diagnosis of a program.

use sliding_core::{Board, Goal, Puzzle, Shape, Shuffler};
use sliding_lessons::answers::answers;
use sliding_lessons::probes::Suspects;

use crate::support::{Driver, figure};

fn shapes(sizes: &str) -> Vec<Shape> {
    sizes.split(' ').map(|size| size.parse().unwrap()).collect()
}

/// The answers of a program that is given each probe's cells and width.
fn run(diagnose: &mut Driver, program: impl Fn(&[u32], usize) -> bool) -> String {
    let probes = Suspects::default().probes(&shapes("3x3 4x4"));
    let answer = |probe: &Board| program(probe.cells(), probe.shape().columns());
    let answers: Vec<bool> = probes.iter().map(answer).collect();
    diagnose.act("answers", &format!("{answers:?}")).text()
}

fn inversions(cells: &[u32]) -> usize {
    let tiles: Vec<u32> = cells.iter().copied().filter(|&tile| tile != 0).collect();
    let smaller_after = |at: usize| tiles[at..].iter().filter(|&&it| it < tiles[at]).count();
    (0..tiles.len()).map(smaller_after).sum()
}

fn gap(cells: &[u32]) -> usize {
    cells.iter().position(|&tile| tile == 0).unwrap()
}

/// The width rule on a square board, given the gap's row from the top, from 0.
fn rule(inversions: usize, row: usize, width: usize) -> bool {
    match width % 2 {
        1 => inversions.is_multiple_of(2),
        _ => !(inversions + width + row).is_multiple_of(2),
    }
}

fn correct(cells: &[u32], width: usize) -> bool {
    rule(inversions(cells), gap(cells) / width, width)
}

#[test]
fn the_probes_tell_apart_every_two_suspects_that_differ() {
    let suspects = Suspects::default();
    let count = suspects.all().count();
    assert!((100..=128).contains(&count), "{count} suspects");
    let all = shapes("3x3 4x4 5x5 2x2 3x4 4x3");
    // For each suspect, a bit for each other one that some board tells from it.
    let differences = |boards: &[Board], goal| {
        let mut differences = vec![0; count];
        for saying_yes in boards.iter().map(|board| suspects.say(board, goal)) {
            for (at, differs) in differences.iter_mut().enumerate() {
                let others = if saying_yes >> at & 1 == 1 {
                    !saying_yes
                } else {
                    saying_yes
                };
                *differs |= others & (u128::MAX >> (128 - count));
            }
        }
        differences
    };
    let evidence = |goal| -> Vec<Vec<u128>> {
        let of_shape = |&shape: &Shape| {
            let like = Puzzle::solved(shape, Goal::clone(goal)).unwrap();
            let mut shuffler = Shuffler::new(99);
            let sample: Vec<Puzzle> = (0..1000).map(|_| shuffler.any(&like)).collect();
            for puzzle in &sample {
                assert_eq!(
                    suspects.say(puzzle.board(), goal) & 1 == 1,
                    puzzle.is_solvable()
                );
            }
            differences(
                &Vec::from_iter(sample.iter().map(|it| it.board().clone())),
                goal,
            )
        };
        all.iter().map(of_shape).collect()
    };
    let evidence: Vec<_> = Goal::COMMON.iter().map(evidence).collect();
    for choice in 1..1 << all.len() {
        let chosen: Vec<usize> = (0..all.len()).filter(|at| choice >> at & 1 == 1).collect();
        let probes = suspects.probes(&Vec::from_iter(chosen.iter().map(|&at| all[at])));
        assert!(probes.len() <= 40, "{} probes", probes.len());
        for (goal, evidence) in Goal::COMMON.iter().zip(&evidence) {
            let on_any_shape = |at| {
                chosen
                    .iter()
                    .fold(0, |bits, &shape| bits | evidence[shape][at])
            };
            let wanted: Vec<u128> = (0..count).map(|at: usize| on_any_shape(at)).collect();
            assert!(differences(&probes, goal) == wanted, "{chosen:?}, {goal:?}");
        }
    }
}

#[test]
fn programs_written_apart_from_the_mutants_are_named_and_never_cleared() {
    type Program = fn(&[u32], usize) -> bool;
    let programs: [(Program, &str); 5] = [
        (
            |cells, width| correct(cells, width) != (width % 2 == 0),
            "even-width test reversed",
        ),
        (
            |cells, width| rule(inversions(cells), gap(cells).div_ceil(width) + 1, width),
            "rounded up",
        ),
        (
            |cells, width| rule(inversions(&cells[..9]), gap(cells) / width, width),
            "stops at 9 squares",
        ),
        (
            |cells, width| {
                let as_16 = Vec::from_iter(cells.iter().map(|&it| if it == 0 { 16 } else { it }));
                rule(inversions(&as_16), gap(cells) / width, width)
            },
            "as the largest tile",
        ),
        (
            |cells, width| !correct(cells, width),
            "Every answer reversed",
        ),
    ];
    let mut diagnose = figure("diagnose", &[]);
    for (program, name) in programs {
        let finding = run(&mut diagnose, program);
        assert!(
            finding.contains(name) && !finding.contains("No mistake"),
            "{finding}"
        );
    }
    run(&mut diagnose, programs[0].0);
    diagnose
        .says("One of these")
        .says("row from the top, from 1");
    run(&mut diagnose, correct);
    diagnose
        .says("No mistake found")
        .says("Height used for width");
}

#[test]
fn answers_are_read_as_programs_print_them() {
    for text in [
        "[True, false]\n1",
        "Solvable; not solvable; 'yes'",
        "[np.True_, np.False_, np.True_]",
        "array([ True, False,  True])",
        "(3) [true, false, true]",
        "Array(3) [ true, false, true ]",
        "1. true\r\n2. false\r\n3. true",
        "0: true\n1: false\n2: true\nlength: 3",
        "Board 1: 1\nBoard 2: 0\nBoard 3: 1",
        "0    True\n1    False\n2    True\ndtype: bool",
        "1 0\n1",
    ] {
        assert_eq!(answers(text), Ok(vec![true, false, true]), "{text}");
    }
    assert!(
        answers("true maybe")
            .unwrap_err()
            .to_string()
            .contains("maybe")
    );
}

#[test]
fn a_diagnosis_needs_every_answer_and_keeps_them_for_another_goal() {
    let mut diagnose = figure("diagnose", &[]);
    diagnose
        .act("answers", "true false")
        .says("No diagnosis yet");
    run(&mut diagnose, correct);
    diagnose
        .act("goal", "spiral")
        .says("The standard rule, used for another goal");
    let first = Suspects::default().probes(&shapes("3x3 4x4")).remove(0);
    run(diagnose.act("goal", "standard"), |cells, width| {
        correct(cells, width) != (cells == first.cells())
    });
    diagnose
        .says("No known mistake fits")
        .says("Wrong on board 1 ");
}
