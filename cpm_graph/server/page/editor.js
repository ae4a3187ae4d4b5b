// Write a case. The draft is kept in the browser until it is saved.
import { api } from "./api.js";
import { button, complain, download, fill, go, h, kept } from "./dom.js";
import { Form, showFaults } from "./fields.js";
import { start } from "./home.js";

const CHECK_AFTER_MS = 250;
const CONDITION = "Such as: trust at least 3, anger at most 2. Emotions run from 1 to 5.";
const part = (title, ...fields) => h("section.card", h("h2", title), fields);
const slug = (text) => text.toLowerCase().replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");

function scene(form) {
  const show = (given = "plutchik") => (Array.isArray(given) ? given.map((e) => e.name ?? e).join(", ") : given);
  const described = [form.get(["taxonomy"])].flat();
  const label = (name) => described.find((emotion) => emotion?.name === name) ?? name;
  const read = (text) => {
    const names = text.split(",").map((name) => name.trim()).filter(Boolean);
    return ["plutchik", "ekman", "panas"].includes(text.trim()) ? text.trim() : names.map(label);
  };
  const hint = "plutchik, ekman, panas, or your own, such as: anxiety, guilt, trust";
  return part("The scene", [
    form.field("Title", ["title"]),
    form.field("The learner's role", ["user_role"]),
    form.field("The learner's brief", ["brief"], "textarea"),
    form.field("Setting", ["setting"]),
    form.field("Opening line", ["opening"]),
    form.field("Emotions to track", ["taxonomy"], "input", { show, read, hint }),
    form.byLabel("Emotions at the start", ["emotions"], "Such as: fear 3, trust 2"),
  ]);
}

function persona(form) {
  const at = (...keys) => ["persona", ...keys];
  const hint = "1 is usual.";
  return part("The persona", [
    form.field("Name", at("name")),
    form.field("Role", at("role")),
    form.field("Background", at("background"), "textarea"),
    form.lines("Traits", at("traits")),
    form.field("Speaking style", at("speaking_style")),
    form.lines("Sample lines", at("sample_lines")),
    form.list("Goal", at("goals"), (own) => [form.field("Hope", own("hope")), form.field("Fear", own("fear"))]),
    form.lines("Values", at("values")),
    form.lines("Memories", at("memories")),
    form.byLabel("Resting emotions", at("baseline")),
    form.field("How strongly they react", at("temperament", "reactivity"), "input", { hint }),
    form.field("How long a feeling lasts", at("temperament", "persistence"), "input", { hint }),
  ]);
}

function facts(form) {
  const options = [["", "When asked"], ["freely", "Freely"], ["guarded", "Only once it is earned"]];
  return part("Case facts", form.list("Fact", ["facts"], (own) => [
    form.field("Topic", own("topic"), "input", { hint: "Learners see this, so keep a secret out of it." }),
    form.field("In the persona's words", own("text"), "textarea"),
    form.lines("Questions that ask for it", own("asked_by")),
    form.field("Told", own("disclose"), "select", { options }),
    form.byLabel("Earned when", own("when"), CONDITION),
  ]));
}

function endings(form) {
  return part("Endings", form.list("Ending", ["endings"], (own) => [
    form.field("Ending's name", own("name")),
    form.byLabel("Reached when", own("when"), CONDITION),
    form.field("What happens", own("text")),
    form.field("Not before turn", own("after")),
  ]));
}

function rubric(form, bundled) {
  const box = h("div");
  const show = (given) => (typeof given === "object" ? "own" : (given ?? ""));
  const read = (choice) =>
    choice === "own" ? structuredClone(bundled[form.get(["rubric"])] ?? { name: "My rubric" }) : choice;
  const options = [["", "None"], ...Object.entries(bundled).map(([k, r]) => [k, r.name]), ["own", "My own"]];
  const choice = form.field("Rubric", ["rubric"], "select", { show, read, options });
  const draw = () =>
    fill(box, typeof form.get(["rubric"]) === "object" && [
      form.field("Rubric's name", ["rubric", "name"]),
      form.list("Skill", ["rubric", "items"], (own) => [
        form.field("Skill's name", own("name")),
        form.field("What it is", own("description")),
        form.lines("Lines that show it (three or more)", own("examples")),
      ]),
    ]);
  choice.addEventListener("change", draw);
  return part("The debrief", choice, draw());
}

export async function editor(me, name = "") {
  const [listed, rubrics] = await Promise.all([api("GET", "scenarios"), api("GET", "rubrics")]);
  const isSaved = listed.some((about) => about.name === name && about.origin === "saved");
  const original = name ? await api("GET", `scenarios/${encodeURIComponent(name)}`) : { persona: {} };
  delete original.turns; // a script's expectations would not survive an edit
  const draft = kept(`case ${name}`);
  const [body, verdict] = [h("div"), h("span", { role: "status" })];
  let timer;
  const form = new Form(draft.get() ?? structuredClone(original), () => {
    draft.set(form.value);
    clearTimeout(timer);
    timer = setTimeout(() => check().catch(complain), CHECK_AFTER_MS);
  });

  async function check() {
    const { faults, warnings } = await api("POST", "cases/check", form.value);
    const homeless = showFaults(body, faults).map((f) => ` ${f.place.join(".")}: ${f.message}`);
    const summary = faults.length > 0 ? `${faults.length} to mend.` : "The case is sound.";
    const first = body.querySelector(".fault:not(:empty)");
    const jump = first && button("Show", () => first.parentNode.querySelector("input, textarea, select").focus(), ".small");
    fill(verdict, h(faults.length > 0 ? "strong.fault" : "span", summary), homeless, " ", jump, warnings);
  }

  async function draw(value) {
    form.value = value;
    fill(body, scene(form), persona(form), facts(form), endings(form), rubric(form, rubrics));
    await check();
  }

  const fileName = () => slug(form.value.title ?? form.value.persona?.name ?? "").slice(0, 56) || "case";
  async function save() {
    let chosen = isSaved ? name : fileName();
    for (let n = 2; !isSaved && listed.some((about) => about.name === chosen); n++) chosen = `${fileName()}-${n}`;
    await api("PUT", `scenarios/${chosen}`, form.value);
    draft.set(null);
    go("");
  }
  async function remove() {
    if (!confirm("Delete this case? Its sessions and links stay.")) return;
    await api("DELETE", `scenarios/${name}`);
    go("");
  }
  async function upload({ target }) {
    try {
      await draw(await api("POST", "cases/read", target.files[0]));
      draft.set(form.value);
    } catch (error) {
      complain(error);
    }
    target.value = "";
  }
  const asFile = async () =>
    download(`${fileName()}.yaml`, await api("POST", "cases/write", form.value), "text/yaml");
  const reset = () => {
    if (!confirm("Discard your changes?")) return;
    draft.set(null);
    return draw(structuredClone(original));
  };

  const from = h("select", { onchange: () => go(`edit/${encodeURIComponent(from.value)}`) }, [
    h("option", { value: "" }, "An empty case"),
    listed.map((about) => h("option", { value: about.name, selected: about.name === name }, about.title)),
  ]);
  await draw(form.value);
  return h("div.page.narrow", [
    h("h1", isSaved ? "Edit your case" : "Write a case"),
    h("div.pair", [
      h("label", "Start from", from),
      h("label", "Or upload a file", h("input", { type: "file", accept: ".yaml,.yml,.json", onchange: upload })),
    ]),
    body,
    h("div.actions.sticky", [
      button("Save", save, ".primary"),
      button("Trial run", () => start({ case: form.value })),
      button("Download", asFile),
      button("Reset", reset),
      isSaved && button("Delete", remove),
      verdict,
    ]),
  ]);
}
