//! `serve`: a preview on this machine, which rebuilds and reloads when a source changes.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::{fs, thread};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header};
use tower_http::services::{ServeDir, ServeFile};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_livereload::{LiveReloadLayer, Reloader};

use super::build::show_mdbook_warnings;
use crate::site::{self, Purpose, Watch};
use crate::terminal;

/// What there is to see until the book has been built once.
const NOT_BUILT: &str = "<!doctype html><title>Not built</title><body>\
    <p>The book has a mistake, which the terminal shows. This page reloads once it is mended.";

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port on this machine; 0 takes any that is free
    #[arg(short, long, value_name = "N", default_value_t = 3000)]
    port: u16,
    /// Opens the site in a browser
    #[arg(short, long)]
    open: bool,
}

/// Serves until Ctrl+C. A mistake in the book is reported, and does not end it.
pub fn run(options: &Options) -> Result<()> {
    show_mdbook_warnings();
    let (root, port) = (&options.dir, options.port);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with --port"))?;
    let address = format!("http://{}/", listener.local_addr()?);
    site::ensure_book(root)?;
    // The book's own build-dir is left alone, as it may be waiting to be published.
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let site = folder.path().join("site");
    let not_found = folder.path().join("404.html");
    fs::write(&not_found, NOT_BUILT)?;

    let live_reload = LiveReloadLayer::new();
    let mut preview = Preview {
        root: root.clone(),
        site: site.clone(),
        not_found: not_found.clone(),
        watch: Watch::new(root)?,
        reloader: live_reload.reloader(),
    };
    preview.rebuild();
    terminal::info(&format!("Serving at {address} until Ctrl+C"));
    if options.open && opener::open_browser(&address).is_err() {
        terminal::warning("cannot open a browser");
    }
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
        let built = site::build(&self.root, Some(&self.site), Purpose::Preview);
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
