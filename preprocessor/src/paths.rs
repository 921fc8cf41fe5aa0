//! Paths: how they are written in addresses, manifests and `.po` files, and which are not published.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// The hidden names that hosts read.
const FOR_HOSTS: [&str; 4] = [".domains", ".htaccess", ".nojekyll", ".well-known"];

/// The files of editors, merge tools and file managers.
static LITTER: LazyLock<Regex> = LazyLock::new(|| {
    let ending = r"~|#|___|[.-]sw[l-p]|\.(bak|crswap|orig|rej|tmp|save(\.\d+)?)";
    let whole_name = r"^(~\$.*|thumbs\.db|desktop\.ini)";
    Regex::new(&format!("(?i)({ending}|{whole_name})$")).expect("it is valid")
});

/// With `/` on every platform.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// `file` is from the folder of `sources`. That and the book's `root` are canonical.
pub fn is_private(file: &Path, sources: &Path, root: &Path) -> bool {
    // With no source, it is a chapter's page or a part of the theme.
    let Ok(target) = sources.join(file).canonicalize() else {
        return is_litter(file);
    };
    match target.strip_prefix(sources).or(target.strip_prefix(root)) {
        Ok(target) => has_private_name(file) || has_private_name(target),
        Err(_) => true,
    }
}

pub fn has_private_name(file: &Path) -> bool {
    let mut names = file.iter().map(|name| name.to_string_lossy());
    is_litter(file) || names.any(|name| name.starts_with('.') && !FOR_HOSTS.contains(&&*name))
}

fn is_litter(file: &Path) -> bool {
    LITTER.is_match(&file.file_name().unwrap_or_default().to_string_lossy())
}
