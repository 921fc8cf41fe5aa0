//! The picture figure's view, a function for each step.

use maud::{Markup, html};
use sliding_core::Analysis;
use sliding_explain::verdict::headline;
use sliding_explain::{Message, msg};

use super::state::{Action, Picture, Step};
use crate::components::board::{BoardView, Mark};
use crate::components::layout::beside;
use crate::components::sizes;
use crate::components::sum::working;
use crate::components::verdict::{Tone, banner};
use crate::runtime::{Grid, RenderMode};

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    let content = match picture.step {
        Step::Crop => cropping(picture, mode),
        Step::Missing => marking(
            picture,
            mode,
            msg::missing_question(),
            msg::missing_help(),
            Step::Twins,
        ),
        Step::Twins => marking(
            picture,
            mode,
            msg::twins_question(),
            msg::twins_help(),
            Step::Arrange,
        ),
        Step::Arrange => arranging(picture, mode),
    };
    html! {
        div.sliding-bar.sliding-controls {
            div.sliding-segments {
                @for step in Step::ALL {
                    (mode.button(Action::GoTo(step), name(step)).pressed(step == picture.step))
                }
            }
        }
        // Keyed, so that a second press of one step's button cannot land on the next step's.
        div.sliding-picture.sliding-numbered[picture.shows_numbers]
            data-key=(picture.step as u8) style=(picture.image.style()) { (content) }
    }
}

fn name(step: Step) -> Message {
    match step {
        Step::Crop => msg::picture(),
        Step::Missing => msg::gap(),
        Step::Twins => msg::twins(),
        Step::Arrange => msg::my_toy(),
    }
}

fn next_button(mode: RenderMode, step: Step) -> Markup {
    html! {
        div.sliding-group.sliding-under { (mode.button(Action::GoTo(step), msg::next()).primary()) }
    }
}

fn cropping(picture: &Picture, mode: RenderMode) -> Markup {
    let shape = picture.toy.shape();
    let preview = html! {
        div.sliding-preview role="img" aria-label=(msg::crop_preview()) {
            div style={ "--columns:" (shape.columns()) ";--rows:" (shape.rows()) } {}
        }
    };
    let status = html! {
        p.sliding-lead { (msg::crop_question()) }
        @if picture.image.has_failed { p.sliding-note { (msg::not_a_picture()) } }
    };
    let rest = html! {
        (picture.image.controls(mode))
        div.sliding-group { (sizes::menus(mode, shape)) }
        (next_button(mode, Step::Missing))
    };
    beside(&preview, html! {}, status, rest)
}

fn marking(
    picture: &Picture,
    mode: RenderMode,
    question: Message,
    help: Message,
    next: Step,
) -> Markup {
    let target = picture.toy.game.now().target();
    let board = BoardView::new(target)
        .name(msg::finished_picture())
        .cut_from(target, &[])
        .input(mode, Grid::Choose, picture.cursor.cell)
        .mark_tiles(Mark::Hint, &picture.toy.twins);
    let status = html! {
        p.sliding-lead { (question) }
        p { (help) }
    };
    beside(&board, html! {}, status, next_button(mode, next))
}

fn arranging(picture: &Picture, mode: RenderMode) -> Markup {
    let toy = &picture.toy;
    let now = toy.game.now();
    let analysis = now.analyse();
    let repair = analysis.repair.filter(|_| toy.is_confirmed);
    let traded = toy.traded.filter(|_| !now.is_solved());
    let board = BoardView::new(now.board())
        .cut_from(now.target(), &toy.twins)
        .input(mode, Grid::Drag, picture.cursor.cell)
        .gliding(toy.game.origins())
        .mark_swap(repair.or(traded))
        .mark_tiles(Mark::Hint, picture.hints.hinted().as_slice())
        .mark(Mark::Hint, picture.in_hand);
    let moves = msg::move_count(toy.game.moves());
    let status = html! {
        @if let Some(present) = picture.hints.present_move(now.board(), &[], moves) {
            (present)
        } @else if toy.is_confirmed {
            @let words = if now.is_solved() { msg::solved() } else { headline(analysis.solvable) };
            (banner(Tone::of(analysis.solvable), words, msg::picture_scope(now.shape())))
            @if repair.is_some() { p { (msg::picture_repair()) } }
            @if traded.is_some() { p { (msg::twins_trade()) } }
        } @else {
            (banner(Tone::Undecided, msg::no_verdict_yet(), msg::arrange_help()))
        }
        (picture.copied.announcement(msg::route_copied(), msg::route_not_copied()))
    };
    let controls = html! {
        @if repair.is_some() {
            (mode.button(Action::Repair, msg::exchange()).name(msg::exchange_pieces()).primary())
        }
        (mode.button(Action::ToggleNumbers, msg::numbers()).pressed(picture.shows_numbers))
    };
    beside(
        &board,
        controls,
        status,
        below_verdict(picture, mode, &analysis),
    )
}

fn below_verdict(picture: &Picture, mode: RenderMode, analysis: &Analysis) -> Markup {
    let toy = &picture.toy;
    let now = toy.game.now();
    let goal = BoardView::new(now.target())
        .name(msg::goal())
        .cut_from(now.target(), &toy.twins);
    html! {
        div.sliding-group.sliding-controls.sliding-under data-key=(toy.is_confirmed) {
            @if !toy.is_confirmed {
                (mode.button(Action::Confirm, msg::it_matches())
                    .name(msg::it_matches_my_toy())
                    .primary())
            }
        }
        div {
            @if toy.is_confirmed && analysis.solvable {
                (picture.hints.buttons(mode, !now.is_solved()))
                (picture.hints.route(mode, &[]))
                div.sliding-group.sliding-controls.sliding-quiet {
                    (picture.hints.rare_controls(mode, !now.is_solved()))
                    @if picture.hints.is_following() { (picture.hints.close_button(mode)) }
                }
            }
        }
        (picture.copied.view(msg::the_route()))
        div {
            @if toy.is_confirmed && picture.shows_numbers {
                (working(now, analysis))
            }
        }
        div.sliding-goal { p { (msg::finished_picture()) } (goal.small()) }
    }
}
