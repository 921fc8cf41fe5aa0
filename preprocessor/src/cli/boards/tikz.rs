//! A drawing for LaTeX.

use std::collections::BTreeSet;

use sliding_widgets::{Drawing, Ink};

/// The size of a drawing's unit in points, which makes a square 7 mm.
const UNIT: f32 = 0.2;

pub fn document(drawing: &Drawing) -> String {
    let colours: BTreeSet<&str> = drawing.inks.iter().map(|(_, colour)| *colour).collect();
    let mut lines = vec![
        format!("% {}", drawing.title),
        "% Compile this file, or copy its tikzpicture into a document that uses tikz.".into(),
        r"\documentclass[tikz]{standalone}".into(),
        r"\begin{document}".into(),
        format!(r"\begin{{tikzpicture}}[x={UNIT}pt, y=-{UNIT}pt, line join=round]"),
        r"  \tikzset{face/.style={inner sep=0, font=\fontsize{10}{10}\sffamily\bfseries}}".into(),
    ];
    let define = |colour| format!(r"  \definecolor{{c{colour}}}{{HTML}}{{{colour}}}");
    lines.extend(colours.into_iter().map(define));
    let draw = |(ink, colour): &(Ink, &str)| format!("  {};", command(ink, colour));
    lines.extend(drawing.inks.iter().map(draw));
    lines.extend([r"\end{tikzpicture}".into(), r"\end{document}".into()]);
    lines.join("\n")
}

fn command(ink: &Ink, colour: &str) -> String {
    let length = |units: &i32| format!("{:.1}pt", *units as f32 * UNIT);
    match ink {
        Ink::Box {
            corner,
            size,
            radius,
        } => format!(
            r"\fill[c{colour}, rounded corners={}] {} rectangle +{}",
            length(radius),
            point(corner),
            point(size)
        ),
        // Scaled, because TeX's own fonts come in a few sizes only.
        Ink::Text { middle, size, text } => format!(
            r"\node[c{colour}, face, scale={:.2}] at {} {{{}}}",
            *size as f32 * UNIT / 10.0,
            point(middle),
            escape(text)
        ),
        Ink::Line {
            points,
            width,
            is_dashed,
        } => format!(
            r"\draw[c{colour}, line width={}{}] {}",
            length(width),
            if *is_dashed { ", densely dashed" } else { "" },
            path(points)
        ),
        Ink::Triangle(corners) => format!(r"\fill[c{colour}] {} -- cycle", path(corners)),
    }
}

fn point([x, y]: &[i32; 2]) -> String {
    format!("({x},{y})")
}

fn path(points: &[[i32; 2]]) -> String {
    points.iter().map(point).collect::<Vec<_>>().join(" -- ")
}

/// A tile's face is text, and never a command.
fn escape(text: &str) -> String {
    let escaped = |c: char| match c {
        _ if c.is_ascii_punctuation() => format!(r"\symbol{{{}}}", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}
