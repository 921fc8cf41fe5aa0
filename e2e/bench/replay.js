// The browser's own share of a key: what a figure asks of it is recorded once, then asked again
// with none of the figure's code running. Both functions run in the page.

/**
 * Gives a list that grows by one entry a key: the calls made in the key's own task, and those put off.
 * A call is `[path, name, isSetter, values]`, where no path means the storage.
 */
export function record(figure) {
  const tape = [];
  let calls = [];
  const pathTo = (node) =>
    node === figure ? [] : [...pathTo(node.parentNode), [...node.parentNode.childNodes].indexOf(node)];
  const watched = [
    [Element, ["setAttribute", "removeAttribute", "insertAdjacentHTML", "remove", "innerHTML", "outerHTML"]],
    [Node, ["textContent"]],
    [HTMLElement, ["focus"]],
    [Storage, ["setItem"]],
  ];
  for (const [{ prototype }, names] of watched) {
    for (const name of names) {
      const { set, value } = Object.getOwnPropertyDescriptor(prototype, name);
      const noting = function (...values) {
        if (this === localStorage) calls.push([null, name, false, values]);
        else if (figure.contains(this)) calls.push([pathTo(this), name, Boolean(set), values]);
        return (set ?? value).apply(this, values);
      };
      Object.defineProperty(prototype, name, set ? { set: noting } : { value: noting });
    }
  }
  const startKey = () => {
    const key = { now: (calls = []), later: [] };
    tape.push(key);
    queueMicrotask(() => (calls = key.later));
  };
  document.addEventListener("keydown", startKey, { capture: true });
  return tape;
}

/** Keeps each key from the figure, and answers it from the tape. */
export function replay(figure, tape) {
  // Not `childNodes`, whose live lists would add work of their own.
  const child = (parent, at) => (at === 0 ? parent.firstChild : child(parent, at - 1).nextSibling);
  const make = (calls) => {
    for (const [path, name, isSetter, values] of calls) {
      const target = path?.reduce(child, figure) ?? localStorage;
      if (isSetter) target[name] = values[0];
      else target[name](...values);
    }
  };
  const answer = (key) => {
    key.stopPropagation();
    const { now, later } = tape.shift();
    make(now);
    if (later.length > 0) setTimeout(() => make(later));
  };
  document.addEventListener("keydown", answer, { capture: true });
}
