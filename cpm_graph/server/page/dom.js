// Building the page. Text only ever becomes a text node, so nobody's words can become markup.

/** h("button.primary", {onclick}, "Send"). Children may be nested lists, and falsy ones drop out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const hasProperties = rest[0]?.constructor === Object;
  for (const [name, value] of Object.entries(hasProperties ? rest.shift() : {})) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Part of a chart or report, which the server has escaped. */
export function fromServer(html, selector) {
  const withoutHead = html.replace(/<head>.*?<\/head>/s, "");
  return new DOMParser().parseFromString(withoutHead, "text/html").querySelector(selector);
}

export function complain(error) {
  const box = document.getElementById("alert");
  const dismiss = h("button", { onclick: () => fill(box) }, "Dismiss");
  fill(box, error && h("p", h("span", error.message), dismiss));
}

/** A button that is busy while its action runs, and reports its failure. */
export function button(label, action, kind = "") {
  const onclick = async ({ currentTarget: own }) => {
    if (own.ariaBusy === "true") return;
    own.ariaBusy = "true";
    complain(null);
    await Promise.resolve().then(action).catch(complain);
    own.ariaBusy = "false";
  };
  return h(`button${kind}`, { type: "button", onclick }, label);
}

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function table(header, rows) {
  const head = h("tr", header.map((name) => h("th", { scope: "col" }, name)));
  return h("div.wide", { tabIndex: 0 }, h("table", head, rows.map((row) => h("tr", row.map((c) => h("td", c))))));
}

export const go = (path) => (location.hash = `#/${path}`);
export const link = (path, text, kind = "") => h(`a${kind}`, { href: `#/${path}` }, text);
export const words = (name) => name.replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const signed = (number) => `${number > 0 ? "+" : ""}${number.toFixed(1)}`;
export const when = (time) =>
  new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** A value that outlives a reload. Setting it to null forgets it. */
export function kept(name, storage = localStorage) {
  return {
    get: () => JSON.parse(storage.getItem(name)),
    set: (value) =>
      value === null ? storage.removeItem(name) : storage.setItem(name, JSON.stringify(value)),
  };
}
