// The debrief. It opens at once with all that needs no model, and the skills follow.
import { api } from "./api.js";
import { button, download, fill, fromServer, h, link } from "./dom.js";
import { rewindGroup } from "./group.js";
import { rewindSession } from "./session.js";

async function report(me, id, rewind, back) {
  const [body, status] = [h("div"), h("p.report.status", { role: "status" })];
  const wanted = { tag: false, panas: false, secrets: false };
  let [html, hasSecrets, latest] = ["", false, 0];

  async function load(changes = {}) {
    const [own, query] = [++latest, new URLSearchParams(Object.assign(wanted, changes))];
    const made = await api("POST", `sessions/${id}/report?${query}`);
    if (own !== latest) return;
    [html, hasSecrets] = [made, query.get("secrets") === "true"];
    fill(body, fromServer(html, "article"));
    const point = body.querySelector("[data-rewind]");
    point?.append(button("Rewind to this line", () => rewind(Number(point.dataset.rewind)), ".primary"));
    body.querySelector("[data-problem]")?.append(" ", button("Try again", load, ".small"));
    fill(status);
  }

  async function slowly(doing, changes) {
    fill(status, doing);
    await load(changes).catch((error) => fill(status, error.message, " ", button("Try again", load, ".small")));
  }

  function save() {
    if (hasSecrets && !confirm("This file will hold the facts that were not told. Save it?")) return;
    download(`debrief-${id}.html`, html, "text/html");
  }

  await load();
  if (body.querySelector("[data-untagged]")) slowly("Looking for skills in the lines\u2026", { tag: true });
  const secrets = h("input", { type: "checkbox", onchange: () => slowly("", { secrets: secrets.checked }) });
  const actions = [
    link(back, "Back to the talk", ".button"),
    button("Download", save),
    button("Add a mood questionnaire", () => slowly("Giving the questionnaire\u2026", { panas: true })),
    me.owner && h("label.toggle", secrets, "Show untold facts"),
  ];
  return [h("div.report.actions", actions), status, body];
}

export async function debrief(me, id) {
  const [state, context] = await Promise.all([api("GET", `sessions/${id}`), api("GET", `sessions/${id}/context`)]);
  if (context.group) return location.replace(`#/group-debrief/${context.group}/${id}`);
  return report(me, id, (index) => rewindSession(id, state.turns[index - 1]), `session/${id}`);
}

export async function groupDebrief(me, id, chosen) {
  const state = await api("GET", `groups/${id}`);
  const members = Object.entries(state.members);
  const [name, { session }] = members.find(([, member]) => member.session === chosen) ?? members[0];
  const tabs = members.map(([other, member]) =>
    h("a.button", { href: `#/group-debrief/${id}/${member.session}`, "aria-current": other === name }, `With ${other}`),
  );
  const roundWith = (index) => state.rounds.find((round) => round.utterances.some((said) => said.heard[name] === index));
  const made = await report(me, session, (index) => rewindGroup(id, roundWith(index)), `group/${id}`);
  return [h("nav.report.actions", { "aria-label": "Members" }, tabs), made];
}
