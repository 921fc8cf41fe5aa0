//! A preview on this machine, which rebuilds and reloads when a source changes.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header};
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_livereload::{LiveReloadLayer, Reloader};

use super::build;
use super::finish::Purpose;
use super::watch::Watch;
use crate::terminal;

/// What there is to see until the book has been built once.
const NOT_BUILT: &str = "<!doctype html><title>Not built</title><body>\
    <p>The book has a mistake, which the terminal shows. This page reloads once it is mended.";

/// Serves until Ctrl+C. `when_ready` is called after the first build.
pub fn serve(root: &Path, listener: TcpListener, when_ready: impl FnOnce()) -> Result<()> {
    build::ensure_book(root)?;
    // The book's own build-dir is left alone, as it may be waiting to be published.
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let site = folder.path().join("site");
    let not_found = folder.path().join("404.html");
    fs::write(&not_found, NOT_BUILT)?;

    let live_reload = LiveReloadLayer::new();
    let mut preview = Preview {
        root: root.into(),
        site: site.clone(),
        not_found: not_found.clone(),
        watch: Watch::new(root)?,
        reloader: live_reload.reloader(),
    };
    preview.rebuild();
    when_ready();
    thread::spawn(move || preview.follow_changes());

    let no_store = HeaderValue::from_static("no-store");
    let app = Router::new()
        .fallback_service(ServeDir::new(site).not_found_service(ServeFile::new(not_found)))
        .layer(live_reload)
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            no_store,
        ));
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::spawn(axum::serve(listener, app).into_future());
        Ok(tokio::signal::ctrl_c().await?)
    })
}

struct Preview {
    root: PathBuf,
    site: PathBuf,
    not_found: PathBuf,
    watch: Watch,
    reloader: Reloader,
}

impl Preview {
    fn follow_changes(mut self) {
        loop {
            self.watch.wait();
            if self.rebuild() {
                terminal::info("Rebuilt.");
            }
        }
    }

    /// A failure is reported, and leaves the last good site.
    fn rebuild(&mut self) -> bool {
        if let Err(error) = self.watch.renew() {
            terminal::warning(&format!("{error:#}"));
        }
        let built = build::build(&self.root, Some(&self.site), Purpose::Preview);
        match &built {
            Ok(_) => {
                fs::copy(self.site.join("404.html"), &self.not_found).ok();
                self.reloader.reload();
            }
            Err(error) => terminal::error(&format!("{error:#}")),
        }
        built.is_ok()
    }
}
