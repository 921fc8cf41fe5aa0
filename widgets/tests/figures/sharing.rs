//! What leaves the page: embed code and saved images.

use sliding_widgets::figures::embed;
use sliding_widgets::runtime::Effect;

use crate::support::{Driver, FOURTEEN_FIFTEEN, figure};

fn embed_address(driver: &mut Driver) -> Option<String> {
    match &driver.act("copy-embed", "").effects[..] {
        [Effect::CopyEmbedCode(address)] => Some(address.clone()),
        _ => None,
    }
}

#[test]
fn a_fences_moves_are_embedded_only_with_its_own_board() {
    let mut leap = figure("leap", &[("board", "1 2/3 0"), ("slides", "2 | 3")]);
    let own = "embed.html?board=1,2/3,0&slides=2%20|%203&for=leap";
    assert_eq!(embed_address(&mut leap).unwrap(), own);
    leap.example("?board=0,1/3,2&goal=spiral");
    let other = "embed.html?board=0,1/3,2&goal=spiral&for=leap";
    assert_eq!(embed_address(&mut leap).unwrap(), other);
}

#[test]
fn an_options_text_cannot_end_the_address() {
    let mut board = figure("board", &[("board", "1 2/3 0"), ("ask", "#1 & (2)?")]);
    let address = embed_address(&mut board).unwrap();
    assert!(!address.contains('#'));
    let fields = embed::setup("board", address.split_once('?').unwrap().1).unwrap();
    assert_eq!(fields.get("ask"), Some("#1 & (2)?"));
}

#[test]
fn a_board_that_is_not_whole_has_no_embed_code() {
    let mut checker = figure("checker", &[("board", "1 2/3 0")]);
    assert_eq!(embed_address(checker.keys("3")), None);
}

#[test]
fn an_embed_with_a_damaged_goal_or_option_is_refused() {
    for (kind, query) in [
        ("worksheet", "size=3x3&goal=gap-fi"),
        ("attempt", "board=1,2/3,0&locked=9"),
        ("checker", "board=1,2/3,0&go"),
    ] {
        assert!(embed::setup(kind, query).is_err(), "{query}");
    }
}

#[test]
fn a_saved_image_has_the_verdict_the_sum_and_any_other_goal() {
    let saved = |goal, action| {
        let mut checker = figure("checker", &[("board", FOURTEEN_FIFTEEN), ("goal", goal)]);
        match &checker.act(action, "").effects[..] {
            [Effect::SaveImage(_, svg)] => svg.clone(),
            effects => panic!("{effects:?}"),
        }
    };
    for (goal, words, boards) in [
        ("standard", [">Not solvable<", ">1 + 1 = 2 is even<"], 1),
        ("gap-first", [">Solvable<", ">0 + 4 = 4 is even<"], 2),
    ] {
        let svg = saved(goal, "save-image");
        assert!(words.iter().all(|words| svg.contains(words)), "{svg}");
        assert_eq!(svg.matches(">15<").count(), boards);
        assert!(!saved(goal, "save-board").contains("olvable"));
    }
}
