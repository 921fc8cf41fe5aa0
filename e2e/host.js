// A static host on loopback, which a test can give a new release or take off the network.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves `folder` under `path`. Its own 404 page answers for what is missing. */
export async function host(folder, path = "/") {
  const site = { folder, asked: [] };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    site.asked.push(pathname);
    const wanted = join(site.folder, pathname.replace(/\/$/, "/index.html").slice(path.length));
    const isFound = pathname.startsWith(path) && existsSync(wanted);
    const file = isFound ? wanted : join(site.folder, "404.html");
    // As GitHub Pages does, so that a worker must get past the browser's own cache.
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "max-age=600" };
    response.writeHead(isFound ? 200 : 404, { ...headers, "content-encoding": "gzip" }).end(gzipSync(readFileSync(file)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  const stop = () => new Promise((stopped) => server.close(stopped).closeAllConnections());
  return Object.assign(site, { port, address: `http://127.0.0.1:${port}${path}`, stop });
}
