//! Random use of every figure. The actions come from each figure's own enum, so none is missed.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sliding_core::Direction;
use sliding_phrase::English;
use sliding_widgets::figures::{KINDS, Kind, named};
use sliding_widgets::formats::{Job, Report};
use sliding_widgets::runtime::{BoardUse, Effect, Event, Grid, Key, RenderMode};
use sliding_words::{Pseudo, with_language};

use crate::model::Model;
use crate::support::{BOARD, Driver, figure, seeded, try_figure};

#[derive(Clone, Debug)]
enum Step {
    /// One of the figure's actions, with a value that it takes, whether or not it is on show.
    AnyAction(Index, Index),
    /// One of the buttons or menus' lines that are on show, which leads deeper.
    ShownAction(Index, Index),
    Event(Box<Event>),
    Example(&'static str),
    Link(&'static str),
    MyBoard,
    Wait,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let cell = || 0..4usize;
    let grid = || {
        select(vec![
            Grid::Board,
            Grid::Goal,
            Grid::Game,
            Grid::Picture(0),
            Grid::Picture(1),
            Grid::Choose,
        ])
    };
    let direction = || select(Direction::ALL.to_vec());
    let key = select(vec![
        Key::Enter,
        Key::Space,
        Key::Backspace,
        Key::Digit(1),
        Key::Digit(3),
    ]);
    let event = prop_oneof![
        3 => (grid(), cell()).prop_map(|(grid, cell)| Event::Square(grid, cell)),
        1 => (cell(), cell()).prop_map(|(from, to)| Event::Drag(from, to)),
        1 => (cell(), [0..1200u32, 0..1200u32]).prop_map(|(at, place)| Event::Handle(at, place)),
        2 => (grid(), direction()).prop_map(|(grid, way)| Event::Key(grid, Key::Arrow(way))),
        2 => (grid(), key).prop_map(|(grid, key)| Event::Key(grid, key)),
        1 => select(vec!["3 1/0 2", "1 2 4 3", "1 1/2 0", "1 2 3 4 5 0"])
            .prop_map(|text| Event::Paste(text.into())),
        1 => select(vec![Event::Tick, Event::Report(Report::Ended)]),
        1 => any::<bool>().prop_map(|succeeded| Event::Copied("1".into(), succeeded)),
    ];
    let boards = || select(vec!["?board=1,0,3,2/", "?board=3,1/0,2&goal=2,0/1,3"]);
    let step = prop_oneof![
        5 => any::<(Index, Index)>().prop_map(|(name, value)| Step::AnyAction(name, value)),
        6 => any::<(Index, Index)>().prop_map(|(name, value)| Step::ShownAction(name, value)),
        8 => event.prop_map(|event| Step::Event(event.into())),
        1 => boards().prop_map(Step::Example),
        1 => prop_oneof![boards(), Just("?board=1,2/3")].prop_map(Step::Link),
        1 => prop_oneof![Just(Step::MyBoard), Just(Step::Wait)],
    ];
    prop::collection::vec(step, 40)
}

/// Values to try with an action. One that is not listed gets numbers and texts.
fn values_for(action: &str) -> Vec<&'static str> {
    let values = match action {
        "goal" => "standard|gap-first|spiral|custom|2,1/3,0",
        "clear" => "|board",
        "key" => "0|1|9|Enter|Backspace|ArrowUp",
        "speed" => "slow|steady|fast",
        "notation" | "meaning" => "tiles|tile-moves|gap-moves",
        "answer" => "solvable|unsolvable|3|4",
        "stage" => "finished|toy-photo|check|arrange|corners|toy-corners|missing|twins",
        "image" | "toy-image" => "|id=1&width=40&height=30&corners=0,0,1000,0,1000,1000,0,1000",
        "run" | "shape" => "|2x2|2x3|3x4",
        "size" => "2|3|4|7|999|3x3|4x4",
        _ => "|0|1|-1|2|3|4|7|12|999|3 1/0 2|1 2 3 4 5 0|<&\">",
    };
    values.split('|').collect()
}

/// Among these is one for every option.
const VALUES: [&str; 15] = [
    "2",
    "yes",
    "no",
    "2x2",
    "4 5",
    "2 1",
    "folded",
    "hidden",
    "repair",
    "hops",
    "gap",
    "total",
    "hexagon",
    "2-5",
    "1 2 3/5 4 0",
];

/// Opens a figure with each option on or off, by the bits of `choices`.
fn open(kind: &Kind, choices: u16) -> Driver {
    let mut options = vec![
        ("board", "1 2 3/5 4 0"),
        ("size", "2x2"),
        ("checker-page", "1"),
        ("play-page", "2"),
    ];
    // A question's options only make sense together.
    let question = [
        ("ask", "1"),
        ("answer", "4"),
        ("wrong", "3"),
        ("replies", "5"),
        ("choices", "6|7"),
        ("values", "3|4"),
    ];
    if kind.name == "question" || (kind.name == "board" && choices >> 14 & 1 == 1) {
        options.extend(&question[..if choices & 1 == 1 { 6 } else { 4 }]);
    }
    options.extend((kind.can_follow() && choices >> 15 == 1).then_some(("yours", "yes")));
    let plain = options.clone();
    let is_single = |name: &&&str| question.iter().all(|(other, _)| other != *name);
    for (bit, &name) in kind.options.iter().filter(is_single).enumerate() {
        let is_taken = |others: &[_], value| {
            try_figure(kind.name, &[others, &[(name, value)]].concat()).is_some()
        };
        let value = VALUES.into_iter().find(|value| is_taken(&plain, value));
        let value = value.unwrap_or_else(|| panic!("list a value for `{name}` in VALUES"));
        // Two options may contradict each other.
        if choices >> bit & 1 == 1 && is_taken(&options, value) {
            options.push((name, value));
        }
    }
    figure(kind.name, &options)
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// Each tag of a view, without its brackets, and the text after it.
fn tags(html: &str) -> impl Iterator<Item = (&str, &str)> {
    html.split('<').filter_map(|piece| piece.split_once('>'))
}

/// The action and value of each button, and of each line of a menu.
fn controls(html: &str) -> Vec<(&str, &str)> {
    let mut controls = Vec::new();
    let mut action = "";
    for (tag, _) in tags(html) {
        action = attribute(tag, "data-action").unwrap_or(action);
        if tag.starts_with("button") && tag.contains("data-action") {
            controls.push((action, attribute(tag, "data-value").unwrap_or("")));
        } else if tag.starts_with("option") {
            controls.push((action, attribute(tag, "value").unwrap_or("")));
        }
    }
    controls
}

fn take(step: &Step, kind: &Kind, driver: &mut Driver) {
    match step {
        Step::AnyAction(name, value) => {
            let name = *name.get(&kind.actions());
            driver.act(name, value.get::<&str>(&values_for(name)));
        }
        Step::ShownAction(name, value) => {
            let html = driver.html();
            let controls = controls(&html);
            let mut names = Vec::from_iter(controls.iter().map(|(name, _)| *name));
            names.dedup();
            // By name first, or a long menu would crowd out the buttons.
            if !names.is_empty() {
                let name = *name.get(&names);
                let named = controls.iter().filter(|(other, _)| *other == name);
                let (_, value) = *value.get(&Vec::from_iter(named));
                driver.act(name, value);
            }
        }
        Step::Event(event) => _ = driver.send(*event.clone()),
        Step::Example(query) => _ = driver.example(query),
        Step::Link(query) => _ = driver.open_link(query),
        Step::MyBoard => _ = driver.restore(BOARD, "v=1&board=2,1/0,3"),
        Step::Wait => _ = driver.wait(),
    }
    if let [Effect::StartJob(Job::Census(shape)), ..] = driver.effects[..]
        && shape.squares() <= 6
    {
        driver.run_job();
    }
}

/// The ASCII words that a view shows or speaks.
fn english(html: &str) -> BTreeSet<String> {
    let mut text = String::new();
    for (tag, after) in tags(html) {
        for name in [
            "aria-label",
            "data-label",
            "data-unit",
            "placeholder",
            "title",
        ] {
            text += attribute(tag, name).unwrap_or("");
        }
        text += after;
    }
    for entity in ["&lt;", "&gt;", "&amp;", "&quot;"] {
        text = text.replace(entity, "");
    }
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The squares and the words, without those that are only news of the last action.
fn lasting(driver: &Driver) -> (String, String) {
    let mut text = driver.text();
    for news in [
        "Undo brings back what was here.",
        "Use my board",
        "Copied.",
        "The search could not run. Check your connection, or try another browser.",
        "Not copied: select it, and copy.",
    ] {
        text = text.replace(news, "");
    }
    (driver.squares(), text)
}

proptest! {
    #![proptest_config(seeded(32, 5))]

    #[test]
    fn whatever_is_pressed_no_figure_panics_and_the_page_follows(steps in steps(), choices: u16) {
        for kind in KINDS {
            let name = kind.name;
            let mut driver = open(kind, choices);
            let still = driver.figure.view(RenderMode::Static).into_string();
            assert!(!still.contains("data-action"), "{name} has a dead control");
            let mut known: BTreeSet<_> = kind.actions().into_iter().collect();
            if driver.figure.follows() {
                known.extend(named("checker").unwrap().actions());
            }
            let mut shown = driver.html();
            let page = Model::of(&shown);
            for step in &steps {
                take(step, kind, &mut driver);
                let view = driver.html();
                assert_eq!(view.matches("role=\"status\"").count(), 1, "{name}");
                for action in tags(&view).filter_map(|(tag, _)| attribute(tag, "data-action")) {
                    assert!(known.contains(action), "{name} shows `{action}`, and ignores it");
                }
                page.patch(&shown, &view);
                assert_eq!(page, Model::of(&view), "{name}");
                assert!(!page.has_a_control_beside_text(), "{name}");
                shown = view;
            }
        }
    }

    #[test]
    fn whatever_is_on_show_survives_a_reload(steps in steps(), choices: u16) {
        for kind in KINDS {
            let mut driver = open(kind, choices);
            for step in &steps {
                take(step, kind, &mut driver);
                let reloaded = driver.reloaded();
                assert_eq!(reloaded.figure.summary(), driver.figure.summary(), "{}", kind.name);
                // A reload pauses whatever is playing, and stops a search.
                let is_searching = kind.name == "census"
                    || ["Reading the", "Searching"].iter().any(|it| driver.text().contains(it));
                if driver.figure.timer().is_none() && !is_searching {
                    let name = kind.name;
                    assert_eq!(lasting(&reloaded), lasting(&driver), "{name}: does each field that shows have a key?");
                }
            }
        }
    }

    #[test]
    fn whatever_replaces_a_board_can_be_undone(steps in steps(), choices: u16) {
        for kind in KINDS.iter().filter(|kind| kind.board == BoardUse::Any) {
            let mut driver = open(kind, choices);
            for step in &steps {
                take(step, kind, &mut driver);
                let before = driver.reloaded();
                let mut replaced = before.reloaded();
                replaced.example("?board=2,3,1/0,4,5/8,7,6");
                assert_ne!(replaced.board(), before.board());
                assert_eq!(lasting(replaced.reloaded().undo()), lasting(&before), "{}", kind.name);
            }
        }
    }

    #[test]
    fn under_the_pseudo_language_no_english_is_left(steps in steps(), choices: u16) {
        for kind in KINDS {
            assert!(!english(&open(kind, choices).html()).is_empty(), "{} has no words", kind.name);
            with_language(&Pseudo, || {
                let mut driver = open(kind, choices);
                let mut left = english(&driver.figure.view(RenderMode::Static).into_string());
                for step in &steps {
                    take(step, kind, &mut driver);
                    left.extend(english(&driver.html()));
                }
                // As by the language switch.
                let mut driver = open(kind, choices);
                for step in &steps {
                    with_language(&English, || take(step, kind, &mut driver));
                    left.extend(english(&driver.reloaded().html()));
                }
                assert!(left.is_empty(), "{} says {left:?}, not from the catalogue", kind.name);
            });
        }
    }
}
