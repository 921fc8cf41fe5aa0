// A static host on loopback, which a test can give a new release or take off the network.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Links lose their `.html`, and each page gains a script. */
const rewritten = (page) => page.replace(/(<a [^>]*href="[^":]*?)\.html/g, "$1").replace("</body>", `<script>/* ${Math.random()} */</script></body>`);

/**
 * Serves `folder` under `path`. Its own 404 page answers for what is missing. It may have the habits of real hosts:
 * `hidesSettings`, `rewritesPages`, `cleansAddresses` (by a redirect), and `failsOn404Page`.
 */
export async function host(folder, path = "/", habits = []) {
  const site = { folder, asked: [] };
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://host");
    site.asked.push(pathname);
    if (habits.includes("cleansAddresses") && pathname.endsWith(".html")) {
      return response.writeHead(308, { location: pathname.replace(/(?<=\/)index\.html$|\.html$/, "") + search }).end();
    }
    const name = join(site.folder, decodeURIComponent(pathname).replace(/\/$/, "/index.html").slice(path.length));
    const isHidden = habits.includes("hidesSettings") && /\/_(headers|redirects)$/.test(pathname);
    const wanted = [name, `${name}.html`].find((file) => pathname.startsWith(path) && !isHidden && existsSync(file));
    const file = wanted ?? join(site.folder, "404.html");
    const isFound = wanted && !(habits.includes("failsOn404Page") && file.endsWith("404.html"));
    const body = habits.includes("rewritesPages") && file.endsWith(".html") ? rewritten(readFileSync(file, "utf8")) : readFileSync(file);
    // As GitHub Pages does, so that a worker must get past the browser's own cache.
    const headers = { "content-type": TYPES[extname(file)] ?? "application/octet-stream", "cache-control": "max-age=600" };
    response.writeHead(isFound ? 200 : 404, { ...headers, "content-encoding": "gzip" }).end(gzipSync(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  const stop = () => new Promise((stopped) => server.close(stopped).closeAllConnections());
  return Object.assign(site, { port, address: `http://127.0.0.1:${port}${path}`, stop });
}
