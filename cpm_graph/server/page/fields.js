// Form fields that edit one place in a plain object, and show that place's fault.
import { button, fill, h } from "./dom.js";

export class Form {
  constructor(value, onChange) {
    Object.assign(this, { value, onChange });
  }

  get(place) {
    return place.reduce((inner, key) => inner?.[key], this.value);
  }

  set(place, value) {
    const owner = place.slice(0, -1).reduce((inner, key) => (inner[key] ??= {}), this.value);
    if (value === undefined) delete owner[place.at(-1)];
    else owner[place.at(-1)] = value;
    this.onChange();
  }

  /** `show` and `read` turn the stored value into the control's text, and back. */
  field(label, place, tag = "input", { show = (v) => v ?? "", read = (t) => t, hint, options } = {}) {
    const control = h(tag, options?.map(([value, text]) => h("option", { value }, text)));
    control.value = show(this.get(place));
    control.oninput = () => this.set(place, control.value.trim() ? read(control.value) : undefined);
    const parts = [h("label", label, control), hint && h("span.quiet", hint), h("span.fault")];
    return h("div.field", { "data-place": place.join(".") }, parts);
  }

  lines(label, place) {
    const read = (text) => text.split("\n").filter((line) => line.trim());
    return this.field(label, place, "textarea", { show: (v = []) => v.join("\n"), read, hint: "One on each line." });
  }

  /** Labels with values, written as "fear 3, trust at least 2". */
  byLabel(label, place, hint) {
    const range = (value) =>
      typeof value === "object" ? Object.entries(value).map((end) => end.join(" ").replace("_", " ")) : [value];
    const show = (given = {}) =>
      Object.entries(given).flatMap(([name, value]) => range(value).map((v) => `${name} ${v}`)).join(", ");
    const read = (text) => {
      const found = {};
      for (const part of text.split(",").filter((piece) => piece.trim())) {
        const [, name, end, level] = part.trim().match(/^(.*?):?\s*(?:at (least|most)\s*)?([\d.]*)$/);
        found[name] = end ? { ...found[name], [`at_${end}`]: level } : level;
      }
      return found;
    };
    return this.field(label, place, "input", { show, read, hint });
  }

  list(noun, place, fieldsOf) {
    const box = h("div", { "data-place": place.join(".") });
    const change = (items) => {
      this.set(place, items.length > 0 ? items : undefined);
      draw();
      ([...box.children].findLast((child) => child.matches("fieldset")) ?? box).querySelector("input, button").focus();
    };
    const draw = () => {
      const items = this.get(place) ?? [];
      const entries = items.map((_, i) =>
        h("fieldset", { "data-place": [...place, i].join(".") }, [
          h("legend", `${noun} ${i + 1}`),
          fieldsOf((...keys) => [...place, i, ...keys]),
          h("span.fault"),
          button(`Remove ${noun.toLowerCase()} ${i + 1}`, () => change(items.toSpliced(i, 1)), ".small"),
        ]),
      );
      const add = button(`Add ${noun.toLowerCase()}`, () => change([...items, {}]));
      fill(box, entries, h("span.fault"), add);
    };
    draw();
    return box;
  }
}

/** Puts each fault by the nearest field, and returns those that have none. */
export function showFaults(root, faults) {
  const places = new Map([...root.querySelectorAll("[data-place]")].map((e) => [e.dataset.place, e]));
  for (const element of places.values()) mark(element, "");
  return faults.filter(({ place, message }) => {
    const ways = place.map((_, cut) => place.slice(0, place.length - cut).join("."));
    const nearest = places.get(ways.find((way) => places.has(way)));
    if (nearest) mark(nearest, message);
    return !nearest;
  });
}

function mark(element, message) {
  element.querySelector(":scope > .fault").textContent = message;
  element.querySelector(":scope > label > *")?.setAttribute("aria-invalid", Boolean(message));
}
