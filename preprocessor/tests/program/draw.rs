//! `draw`. Its pictures are rendered in `e2e/compat/draw.spec.js`.

use crate::support::{EIGHT_SEVEN, has, run};

fn draw(arguments: &[&str]) -> String {
    let run = run(&[&["draw"], arguments].concat(), "");
    assert_eq!(run.status, 0, "{}", run.err);
    run.out
}

fn faces(svg: &str) -> String {
    let texts = svg
        .split("</text>")
        .filter_map(|part| part.rsplit_once('>'));
    texts.map(|(_, face)| face.trim()).collect()
}

#[test]
fn a_board_is_drawn_and_with_moves_a_strip() {
    assert_eq!(faces(&draw(&[EIGHT_SEVEN])), "12345687");
    assert_eq!(faces(&draw(&["1 2/3 _", "--moves", "2 1"])), "123132132");
    assert_ne!(
        draw(&[EIGHT_SEVEN, "--highlight", "7 8"]),
        draw(&[EIGHT_SEVEN])
    );
}

#[test]
fn tikz_is_a_whole_document() {
    let tikz = draw(&[EIGHT_SEVEN, "--format", "tikz"]);
    has(
        &tikz,
        &[r"\documentclass[tikz]{standalone}", r"\end{document}"],
    );
    assert_eq!(tikz.matches(r"\node").count(), 8);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    run(&["draw", "1 1/2 _"], "").fails_with(&["1 is repeated"]);
    run(&["draw", EIGHT_SEVEN, "--moves", "1"], "").fails_with(&["1 is not a tile beside the gap"]);
    run(&["draw", EIGHT_SEVEN, "--highlight", "9"], "").fails_with(&["no tile 9"]);
    let large = run(&["shuffle", "--width", "13"], "").out;
    run(&["draw"], large).fails_with(&["12 a side"]);
}
