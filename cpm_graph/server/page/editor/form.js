// Form fields that edit one place in a plain object, and show that place's fault.
import { button, fill, h } from "../dom.js";

export const options = (pairs) => pairs.map(([value, text = value]) => h("option", { value }, text));

/** Keys that start with "_" hold what a menu has set aside. They stay in the draft alone. */
export const asCase = (value) => JSON.parse(JSON.stringify(value, (key, part) => (key.startsWith("_") ? undefined : part)));

export class Form {
  /** The emotions that the case tracks, as the server last read them. */
  labels = [];
  #watchers = new Map();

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

  /** Draws now, and again whenever `update` finds that `read` gives something new. */
  watch(element, read, draw) {
    this.#watchers.set(element, { read, draw, last: JSON.stringify(read()) });
    draw(read());
    return element;
  }

  update(labels) {
    this.labels = labels.length > 0 ? labels : this.labels;
    for (const [element, watcher] of this.#watchers) {
      const now = JSON.stringify(watcher.read());
      if (watcher.last !== now) watcher.draw(watcher.read());
      watcher.last = now;
      watcher.wasShown ||= element.isConnected;
      if (watcher.wasShown && !element.isConnected) this.#watchers.delete(element);
    }
  }

  /** `show` and `read` turn the stored value into the control's text, and back. */
  field(label, place, tag = "input", { show = (v) => v ?? "", read = (t) => t, hint, choices } = {}) {
    const control = h(tag, choices && options(choices));
    control.value = show(this.get(place));
    control.oninput = () => this.set(place, control.value.trim() ? read(control.value) : undefined);
    return this.part(place, h("label", label, control), hint && h("span.quiet", hint));
  }

  part(place, ...content) {
    return h("div.field", { "data-place": place.join(".") }, content, h("span.fault"));
  }

  /** A menu that decides which fields follow it. `choose` changes the case, and `fields` makes them. */
  menu(label, place, choices, { current, choose, fields }) {
    const [control, below] = [h("select", options(choices)), h("div", fields())];
    control.value = current;
    control.oninput = () => {
      choose(control.value);
      fill(below, fields());
    };
    return [this.part(place, h("label", label, control)), below];
  }

  lines(label, place) {
    const read = (text) => text.split("\n").filter((line) => line.trim());
    return this.field(label, place, "textarea", { show: (v = []) => v.join("\n"), read, hint: "One on each line." });
  }

  list(noun, place, fieldsOf, { blank = () => ({}), isOrdered = false } = {}) {
    const [box, name] = [h("div", { "data-place": place.join(".") }), noun.toLowerCase()];
    const change = (items, focused) => {
      this.set(place, items.length > 0 ? items : undefined);
      draw();
      (box.querySelectorAll(":scope > fieldset")[focused] ?? box).querySelector("input, select, textarea, button").focus();
    };
    const draw = () => {
      const items = this.get(place) ?? [];
      const raise = (i) => change(items.toSpliced(i - 1, 2, items[i], items[i - 1]), i - 1);
      const entries = items.map((_, i) =>
        h("fieldset", { "data-place": [...place, i].join(".") }, [
          h("legend", `${noun} ${i + 1}`),
          fieldsOf((...keys) => [...place, i, ...keys]),
          h("span.fault"),
          h("div.actions", [
            button(`Remove ${name} ${i + 1}`, () => change(items.toSpliced(i, 1), i - 1), ".small"),
            isOrdered && i > 0 && button(`Move ${name} ${i + 1} up`, () => raise(i), ".small"),
          ]),
        ]),
      );
      fill(box, entries, h("span.fault"), button(`Add ${name}`, () => change([...items, blank()], items.length)));
    };
    draw();
    return box;
  }
}

/** Puts each fault by the nearest field, and returns those that have none. */
export function showFaults(root, faults) {
  const places = new Map([...root.querySelectorAll("[data-place]")].toReversed().map((e) => [e.dataset.place, e]));
  for (const element of root.querySelectorAll("[data-place]")) mark(element, "");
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
