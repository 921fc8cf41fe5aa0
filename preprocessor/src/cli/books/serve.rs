//! `serve`: previews a book in a browser, and says where.

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::build::show_mdbook_warnings;
use crate::{site, terminal};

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

pub fn run(options: &Options) -> Result<()> {
    show_mdbook_warnings();
    let port = options.port;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with --port"))?;
    let address = format!("http://{}/", listener.local_addr()?);
    site::serve(&options.dir, listener, || {
        terminal::info(&format!("Serving at {address} until Ctrl+C"));
        if options.open && opener::open_browser(&address).is_err() {
            terminal::warning("cannot open a browser");
        }
    })
}
