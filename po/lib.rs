//! The guide's translations, which also give any other book its figures in these languages.
//! The folder is a crate because a packaged program can embed only its own crates' files.

/// The text of the `.po` file for a language tag, such as `es-MX`.
pub fn for_language(tag: &str) -> Option<&'static str> {
    let tag = tag.to_lowercase();
    match tag.split('-').collect::<Vec<_>>()[..] {
        ["es", ..] => Some(include_str!("es.po")),
        ["zh"] | ["zh", "cn" | "hans" | "sg", ..] => Some(include_str!("zh-CN.po")),
        _ => None,
    }
}
