// Looking back: two branches side by side, and the debrief.
import { api } from "./api.js";
import { button, download, fill, fromServer, h, link, signed, table } from "./dom.js";
import { chartOf, exchange } from "./session.js";

export async function compare(me, ...ids) {
  const [now, before] = await Promise.all(ids.map((id) => api("GET", `sessions/${id}`)));
  const shared = now.turns.filter((turn, i) => turn.id === before.turns[i]?.id).length;
  const branch = (title, state) => {
    const own = state.turns.slice(shared).map((turn) => exchange(state.scenario, turn));
    const heading = h("h2", link(`session/${state.session}`, title));
    return h("section", heading, own.length > 0 ? own : h("p.quiet", "Nothing more was said."));
  };
  const rows = Object.entries(now.emotions)
    .map(([label, level]) => [label, level, before.emotions[label]])
    .filter(([, a, b]) => Math.abs(a - b) >= 0.05)
    .map(([label, a, b]) => [label, a.toFixed(1), b.toFixed(1), signed(a - b)]);
  return h("div.page", [
    h("h1", `Two branches: ${now.scenario.title}`),
    h("p", `They part after turn ${shared}. This one is drawn solid, and the earlier one dashed.`),
    h("div.pair", await chartOf(...ids), table(["At the end", "This", "Earlier", "Gap"], rows)),
    h("div.pair", branch("This branch", now), branch("The earlier branch", before)),
  ]);
}

export async function debrief(me, id) {
  const body = h("div", h("p.report", { role: "status" }, "Reading your lines\u2026"));
  let html;
  async function load(query = "") {
    html = await api("POST", `sessions/${id}/report${query}`);
    fill(body, fromServer(html, "article"));
    save.hidden = false;
  }
  const save = button("Download", () => download(`debrief-${id}.html`, html, "text/html"));
  save.hidden = true;
  load().catch((error) => fill(body, h("p.report", { role: "alert" }, error.message)));
  const actions = [
    link(`session/${id}`, "Back to the talk", ".button"),
    button("Add the PANAS", () => load("?panas=true")),
    save,
  ];
  return [h("div.report.actions", actions), body];
}
