// Emotions with a level, a range or a direction, and all else that a fact or an ending can wait for.
import { button, fill, h } from "../dom.js";
import { options } from "./form.js";

const ENDS = [["at_least", "is at least"], ["at_most", "is at most"]];
const WAYS = [["up", "goes up"], ["down", "goes down"], ["same", "stays the same"], ["not_up", "does not go up"], ["not_down", "does not go down"]];

// How each kind is stored by label, and what its rows of [label, choice, level] hold.
const LEVELS = {
  rowsOf: (label, level) => [[label, "", level]],
  stored: ([, , level]) => level,
  blank: ["", 3],
};
const RANGES = {
  choices: ENDS,
  rowsOf: (label, range) => (Object.keys(range).length > 0 ? Object.entries(range) : [["at_least", 1]]).map((end) => [label, ...end]),
  stored: ([, end, level], earlier) => ({ ...earlier, [end]: level }),
  blank: ["at_least", 3],
};
const MOVES = { choices: WAYS, rowsOf: (label, way) => [[label, way]], stored: ([, way]) => way, blank: ["up"] };

function byLabel(form, kind, title, place, adding) {
  const rows = Object.entries(form.get(place) ?? {}).flatMap((entry) => kind.rowsOf(...entry));
  const body = h("div");
  const store = () => {
    const value = {};
    for (const row of rows) value[row[0]] = kind.stored(row, value[row[0]]);
    form.set(place, rows.length > 0 ? value : undefined);
  };

  function controls(row, n) {
    const bind = (control, i, name) => {
      control.setAttribute("aria-label", `${title}, ${name} ${n + 1}`);
      control.value = row[i];
      control.oninput = () => {
        row[i] = control.value;
        store();
      };
      return control;
    };
    const menu = h("select");
    const offer = (labels) => {
      fill(menu, options([...new Set([...labels, row[0]])].map((label) => [label])));
      [menu.value] = row;
    };
    const remove = button("Remove", () => change(() => rows.splice(n, 1)), ".small");
    return h("div.row", [
      bind(form.watch(menu, () => form.labels, offer), 0, "emotion"),
      kind.choices && bind(h("select", options(kind.choices)), 1, "test"),
      row.length > 2 && bind(h("input", { type: "number", min: 1, max: 5, step: "any" }), 2, "level"),
      remove,
    ]);
  }

  function change(edit) {
    edit();
    store();
    draw();
    (body.querySelector(".row:last-of-type select") ?? body.lastChild).focus();
  }

  function draw() {
    const unused = () => form.labels.find((label) => rows.every(([its]) => its !== label)) ?? form.labels[0];
    return fill(body, rows.map(controls), button(adding, () => change(() => rows.push([unused(), ...kind.blank])), ".small"));
  }
  return form.part(place, h("div", title), draw());
}

export const levels = (form, title, place) => byLabel(form, LEVELS, title, place, "Add an emotion");
export const expectations = (form, title, place) => byLabel(form, MOVES, title, place, "Add an expectation");

/** `requires` must go when its last key does, since even an empty one guards a fact. */
function need(form, own, key, value) {
  const rest = Object.entries({ ...form.get(own("requires")), [key]: value }).filter(([, part]) => String(part) !== "");
  form.set(own("requires"), rest.length > 0 ? Object.fromEntries(rest) : undefined);
}

function ticks(form, own, key, title, offered) {
  const box = h("div.ticks", { role: "group", "aria-label": title });
  const chosen = () => form.get(own("requires", key)) ?? [];
  const tick = (name) => {
    const onchange = ({ target }) => need(form, own, key, target.checked ? [...chosen(), name] : chosen().filter((its) => its !== name));
    return h("label.toggle", h("input", { type: "checkbox", checked: chosen().includes(name), onchange }), name);
  };
  const draw = (names) => {
    const every = [...new Set([...names, ...chosen()])].filter(Boolean);
    fill(box, every.length > 0 && [h("div", title), every.map(tick)]);
  };
  return form.part(own("requires", key), form.watch(box, offered, draw));
}

export function conditions(form, own, title, rubrics) {
  const skills = () => (rubrics[form.value.rubric] ?? form.value.rubric)?.items?.map((item) => item.name) ?? [];
  const topics = () => (form.value.facts ?? []).map((fact) => fact.topic).filter((topic) => topic !== form.get(own("topic")));
  const turns = h("input", { type: "number", min: 1, value: form.get(own("requires", "turns")) ?? "" });
  turns.oninput = () => need(form, own, "turns", turns.value);
  return [
    byLabel(form, RANGES, title, own("when"), "Add a condition"),
    ticks(form, own, "skills", "And the learner has shown", skills),
    ticks(form, own, "facts", "And these facts have been told", topics),
    form.part(own("requires", "turns"), h("label", "And this turn has been reached", turns)),
  ];
}
