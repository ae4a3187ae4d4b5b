// Write a case. The draft stays in the browser until it is saved, and saving overwrites nothing unseen.
import { api } from "../api.js";
import { button, complain, download, fill, go, h } from "../dom.js";
import { draft } from "../drafts.js";
import { start } from "../home.js";
import { everyLink } from "../links.js";
import { Form, asCase, options, showFaults } from "./form.js";
import { sections } from "./sections.js";

const CHECK_AFTER_MS = 250;
const EMPTY = { case: { persona: {} }, version: null };
const at = (name) => `scenarios/${encodeURIComponent(name)}`;

/** A draft is {value, base}, where `base` is the version that it began from. An old one is bare. */
function draftOf(name) {
  const kept = draft(`case ${name}`);
  return { ...kept, get: () => (kept.get()?.persona ? { value: kept.get(), base: "unknown" } : kept.get()) };
}

/** Whatever is started from or uploaded becomes a new case, and so replaces no saved one. */
function beginWith(value) {
  const fresh = draftOf("");
  if (fresh.get() && !confirm("Replace the new case that you have not saved yet?")) return false;
  fresh.set({ value, base: null });
  return true;
}

function starters(listed, open) {
  const [from, file] = [h("select", options(listed.map((about) => [about.name, about.title]))), h("input")];
  const upload = async () => {
    const value = await api("POST", "cases/read", file.files[0]).finally(() => (file.value = ""));
    if (beginWith(value)) await open();
  };
  const copy = async () => beginWith(await api("GET", at(from.value))) && open();
  Object.assign(file, { type: "file", accept: ".yaml,.yml,.json", onchange: () => upload().catch(complain) });
  return h("div.pair", h("div.inline", h("label", "Start from", from), button("Copy it", copy)), h("label", "Or upload a file", file));
}

async function afterSaving(name) {
  const stale = (await everyLink()).filter((made) => made.scenario === name && made.outdated);
  go(stale.length === 0 ? "" : stale.length === 1 ? `class/${stale[0].link}` : "links");
}

function verdictOf(body, { faults, warnings }) {
  const homeless = showFaults(body, faults).map((fault) => ` ${fault.place.join(".")}: ${fault.message}`);
  const first = body.querySelector(".fault:not(:empty)");
  const jump = first && button("Show", () => first.parentNode.querySelector("input, textarea, select, button").focus(), ".small");
  const summary = faults.length > 0 ? h("strong.fault", `${faults.length} to mend.`) : "The case is sound.";
  return [summary, homeless, " ", jump, " ", warnings];
}

export async function editor({ name = "", source }) {
  const [listed, rubrics] = await Promise.all([api("GET", "scenarios"), api("GET", "rubrics")]);
  const origin = listed.find((about) => about.name === name)?.origin;
  if (source || (origin && origin !== "saved")) {
    beginWith(await api("GET", at(source ?? name)));
    return location.replace("#/edit");
  }
  const kept = draftOf(name);
  if (name && !origin && !kept.get()) throw new Error("There is no such case. It may have been deleted.");
  const latest = () => api("GET", `${at(name)}/versioned`).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
  let saved = name ? await latest() : EMPTY;
  const [body, verdict, conflict] = [h("div"), h("span", { role: "status" }), h("div", { tabIndex: -1 })];
  let [base, timer, checks] = [null, 0, 0];
  const form = new Form({}, () => {
    kept.set({ value: form.value, base });
    clearTimeout(timer);
    timer = setTimeout(() => check().catch(complain), CHECK_AFTER_MS);
  });

  async function check() {
    const own = ++checks;
    const found = await api("POST", "cases/check", asCase(form.value));
    if (own !== checks) return;
    form.update(found.labels);
    fill(verdict, verdictOf(body, found));
  }

  async function open() {
    ({ value: form.value, base } = kept.get() ?? { value: structuredClone(saved.case), base: saved.version });
    fill(body, sections(form, rubrics));
    fill(conflict, name && base !== saved?.version && conflictNotice());
    await check();
  }

  function conflictNotice() {
    const what = saved ? "saved elsewhere after you began this draft" : "deleted, and this draft of it is left";
    return h("div.notice", h("p", `This case was ${what}.`), h("div.actions", [
      button("Save mine as a new case", saveAsNew, ".primary"),
      saved && button("Replace the other with mine", () => save(saved.version)),
      button("Discard mine", discard),
    ]));
  }

  async function saveAsNew() {
    await api("POST", "scenarios", asCase(form.value));
    kept.set(null);
    go("");
  }

  async function save(over) {
    try {
      await api("PUT", at(name), asCase(form.value), { "If-Match": over });
    } catch (error) {
      if (error.status !== 412) throw error;
      kept.set({ value: form.value, base });
      saved = await latest();
      return fill(conflict, conflictNotice()).focus();
    }
    kept.set(null);
    return afterSaving(name);
  }

  function discard() {
    if (!confirm("Discard your changes?")) return null;
    kept.set(null);
    return saved ? open() : go("");
  }

  async function remove() {
    if (!confirm("Delete this case? Its sessions and links stay.")) return;
    await api("DELETE", at(name));
    kept.set(null);
    go("");
  }

  const asFile = async () => download(`${form.value.title ?? "case"}.yaml`, await api("POST", "cases/write", asCase(form.value)), "text/yaml");
  await open();
  return h("div.page.narrow.editor", [
    h("h1", name ? "Edit your case" : "Write a case"),
    conflict,
    starters(listed, name ? () => go("edit") : open),
    h("div.actions.spaced", [
      button("Trial run", () => start({ case: asCase(form.value) })),
      button("Download", asFile),
      button("Discard changes", discard),
      origin && button("Delete", remove),
    ]),
    body,
    h("div.actions.sticky", button("Save", name ? () => save(base) : saveAsNew, ".primary"), verdict),
  ]);
}
