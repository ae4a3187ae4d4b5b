// The editor's fields: one for everything that a scenario file can hold.
import { h } from "../dom.js";
import { conditions, expectations, levels } from "./conditions.js";

const IN_ONE_PIECE = { hint: "It is spoken in one piece, so a line break is saved as a space." };
const part = (title, ...fields) => h("section.card", h("h2", title), fields);

/** A bundled name or the author's own, which is set aside and not erased while a name is chosen. */
function namedOrOwn(form, label, key, choices, { fresh, fields }) {
  const isOwn = () => typeof form.value[key] === "object";
  return form.menu(label, [key], [...choices, ["own", "My own"]], {
    current: isOwn() ? "own" : (form.value[key] ?? choices[0][0]),
    choose(choice) {
      if (isOwn()) form.set([`_${key}`], form.value[key]);
      form.set([key], choice === "own" ? (form.value[`_${key}`] ?? fresh()) : choice || undefined);
    },
    fields: () => isOwn() && fields(),
  });
}

function scene(form) {
  return part("The scene", [
    form.field("Title", ["title"]),
    form.field("Field of work", ["domain"]),
    form.field("The learner's role", ["user_role"]),
    form.field("The learner's brief", ["brief"], "textarea"),
    form.field("Setting", ["setting"], "textarea"),
    form.field("Opening line", ["opening"]),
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
    form.field("How strongly they react", at("temperament", "reactivity"), "input", { hint }),
    form.field("How long a feeling lasts", at("temperament", "persistence"), "input", { hint }),
  ]);
}

function feelings(form) {
  const sets = [["plutchik", "Plutchik's eight"], ["ekman", "Ekman's six"], ["panas", "The twenty of the PANAS"]];
  const dynamics = [["", "Gradually, and fading with time"], ["paper", "In whole steps"], ["halving", "By halving"]];
  const emotion = (own) => [
    form.field("Emotion's name", own("name")),
    form.field("What it means", own("meaning")),
    form.field("A known emotion that it is like", own("like")),
    form.field("Minutes to fade by half", own("half_life")),
  ];
  return part("Feelings", [
    h("p.quiet", "Each runs from 1, at rest, to 5."),
    namedOrOwn(form, "Emotions to track", "taxonomy", sets, {
      fresh: () => form.labels.map((name) => ({ name })),
      fields: () => form.list("Emotion", ["taxonomy"], emotion),
    }),
    levels(form, "Emotions at the start", ["emotions"]),
    levels(form, "Resting emotions", ["persona", "baseline"]),
    form.field("How they move", ["dynamics"], "select", { choices: dynamics }),
  ]);
}

function told(form, own, rubrics) {
  const isGuarded = () => form.get(own("disclose")) === "guarded";
  const choices = [["", "When asked"], ["freely", "Freely"], ["guarded", "Only once it is earned"]];
  return form.menu("Told", own("disclose"), choices, {
    current: form.get(own("disclose")) ?? "",
    choose(choice) {
      // A condition would make the fact guarded, so it waits aside while the fact is not.
      const [from, to] = choice === "guarded" ? ["_", ""] : ["", "_"];
      for (const key of isGuarded() || choice === "guarded" ? ["when", "requires"] : []) {
        form.set(own(to + key), form.get(own(from + key)));
        form.set(own(from + key), undefined);
      }
      form.set(own("disclose"), choice || undefined);
    },
    fields: () => isGuarded() && conditions(form, own, "Earned when", rubrics),
  });
}

function facts(form, rubrics) {
  return part("Case facts", form.list("Fact", ["facts"], (own) => [
    form.field("Topic", own("topic"), "input", { hint: "Learners see this, so keep a secret out of it." }),
    form.field("In the persona's words", own("text"), "textarea", IN_ONE_PIECE),
    form.lines("Questions that ask for it", own("asked_by")),
    told(form, own, rubrics),
  ]));
}

function endings(form, rubrics) {
  const fields = (own) => [
    form.field("Ending's name", own("name")),
    form.field("What happens", own("text")),
    conditions(form, own, "Reached when", rubrics),
    form.field("Not before turn", own("after")),
  ];
  return part("Endings", form.list("Ending", ["endings"], fields, { isOrdered: true }));
}

function rubric(form, rubrics) {
  const choices = [["", "None"], ...Object.entries(rubrics).map(([key, { name }]) => [key, name])];
  const skill = (own) => [
    form.field("Skill's name", own("name")),
    form.field("What it is", own("description")),
    form.lines("Lines that show it (three or more)", own("examples")),
  ];
  return part("The debrief", namedOrOwn(form, "Rubric", "rubric", choices, {
    fresh: () => structuredClone(rubrics[form.value.rubric] ?? { name: "My rubric" }),
    fields: () => [form.field("Rubric's name", ["rubric", "name"]), form.list("Skill", ["rubric", "items"], skill)],
  }));
}

function scriptLine(form, own) {
  const kind = () => (form.get(own("event")) !== undefined || form.get(own("_kind")) === "event" ? "event" : "say");
  const speech = () => [form.field("The line", own("say"), "textarea", IN_ONE_PIECE), form.field("Said by, if not the learner", own("by"))];
  return [
    form.menu("Kind", own("_kind"), [["say", "Something said"], ["event", "Something that happens"]], {
      current: kind(),
      choose(choice) {
        const [text, was] = [form.get(own(kind())), kind()];
        const [from, to] = choice === "say" ? ["_by", "by"] : ["by", "_by"];
        const changes = { [was]: undefined, [choice]: text, [to]: form.get(own(from)), [from]: undefined, _kind: choice };
        for (const [key, value] of Object.entries(changes)) form.set(own(key), value);
      },
      fields: () => (kind() === "say" ? speech() : form.field("What happens then", own("event"), "textarea", IN_ONE_PIECE)),
    }),
    form.field("A fixed reply", own("reply")),
    form.field("Minutes since the last turn", own("minutes")),
    expectations(form, "Expected", own("expect")),
  ];
}

function script(form) {
  const about = h("p.quiet", "Learners never see it. The command line plays it, to test the case.");
  return part("A script", about, form.list("Turn", ["turns"], (own) => scriptLine(form, own), { isOrdered: true }));
}

export function sections(form, rubrics) {
  return [scene(form), persona(form), feelings(form), rubric(form, rubrics), facts(form, rubrics), endings(form, rubrics), script(form)];
}
