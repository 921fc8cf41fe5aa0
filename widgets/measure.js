// How tall an embedded figure's frame must be. This travels in tools.js.

/* exported measure */
/** @type {Tools["measure"]} */
async function measure(address) {
  /** A phone's, and those on each side of where a figure changes its layout. */
  const WIDTHS = [340, 630, 750];

  /** For other fonts, which may take one more line. */
  const SPARE = 24;

  /** @type {(width: number) => Promise<number>} */
  function heightAt(width) {
    const frame = Object.assign(document.createElement("iframe"), { src: address, width });
    frame.style.cssText = "position:fixed;visibility:hidden";
    document.body.append(frame);
    return new Promise((done, failed) => {
      addEventListener("message", ({ source, data }) => source === frame.contentWindow && done(data.slidingHeight));
      setTimeout(failed, 10_000);
    }).finally(() => frame.remove());
  }

  return Math.max(...(await Promise.all(WIDTHS.map(heightAt)))) + SPARE;
}
