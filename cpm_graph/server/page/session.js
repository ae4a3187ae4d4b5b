// A conversation with one persona.
import { api } from "./api.js";
import { fill, fromServer, go, h, link } from "./dom.js";
import { inspect } from "./inspector.js";
import { brief, bubble, composer, layout, moves, prefill } from "./talk.js";

export async function chartOf(id, beside) {
  const html = await api("GET", `sessions/${id}/chart${beside ? `?beside=${beside}` : ""}`);
  return fromServer(html, "figure");
}

export function exchange(about, turn, ...below) {
  const speaker = turn.speaker === "user" ? about.user_role : turn.speaker;
  return h("div.exchange", [
    bubble(speaker ? "you" : "event", speaker, turn.input),
    turn.reply && bubble("them", about.short_name, turn.reply),
    h("div.under", moves(turn), below),
  ]);
}

export async function session(me, id) {
  const [log, chart, panel] = [h("div.log", { role: "log" }), h("div"), h("div.inspector")];
  let state = await api("GET", `sessions/${id}`);
  const about = state.scenario;

  const rewind = (turn) => async () => {
    const fork = await api("POST", `sessions/${id}/forks`, { at: turn.index - 1 });
    prefill(`sessions/${fork.session}/turns`, turn.input);
    go(`session/${fork.session}`);
  };

  function row(turn) {
    const onclick = () => inspect(panel, me, state, turn, rewind(turn));
    const label = { "aria-label": `Inspect turn ${turn.index}`, onclick };
    return exchange(about, turn, h("button.small", label, "Why?"));
  }

  async function update() {
    // Only new turns are added, so that a screen reader reads just those.
    log.append(...state.turns.slice(log.querySelectorAll(".exchange").length).map(row));
    if (state.ending) log.append(h("p.notice", `${state.ending.text} The conversation is over.`));
    box.form.hidden = Boolean(state.ending);
    fill(chart, await chartOf(id));
  }

  const box = composer({
    path: `sessions/${id}/turns`,
    you: about.user_role,
    them: about.short_name,
    onDone: async () => {
      state = await api("GET", `sessions/${id}`);
      await update();
    },
  });
  fill(log, about.opening && bubble("them", about.short_name, about.opening));
  await update();
  fill(panel, h("p.quiet", "Choose \u201cWhy?\u201d under a turn to see its causes, or to rewind."));
  const heading = h("div.heading", h("h1", about.title), [
    state.forked_from && link(`compare/${id}/${state.forked_from}`, "Compare branches", ".button"),
    link(`debrief/${id}`, "Debrief", ".button"),
  ]);
  const who = `${about.persona}, ${about.role}`;
  return layout(heading, [brief(about, who, !state.turns.length), log, box.parts], chart, panel);
}
