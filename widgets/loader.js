// Starts the WebAssembly. The bundler wraps this file in a function that takes `packed`, the
// module gzipped and in base 64 (`fetch` fails on file://), and `bindings`, wasm-bindgen's glue.

async function load() {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const wasm = bindings();
  await wasm({ module_or_path: module });
  wasm.start(typeof path_to_root === "string" ? path_to_root : "");
}

if (document.querySelector("figure.sliding:not([data-static])")) {
  load().catch((error) => {
    // The static figures stay; this gives back the room that was kept for their controls.
    document.documentElement.classList.add("sliding-static");
    console.warn("The sliding figures are not live:", error);
  });
}
