// Two branches of one talk, side by side.
import { api } from "./api.js";
import { h, link, signed, table } from "./dom.js";
import { roundOf } from "./group.js";
import { exchange } from "./session.js";
import { chartOf } from "./talk.js";

// Each kind as a title, its steps with an identity each, and its personas' sessions.
const KINDS = {
  session: (state) => ({
    title: state.scenario.title,
    steps: state.turns.map((turn) => ({ id: turn.id, shown: exchange(state.scenario, turn) })),
    sessions: [state],
  }),
  group: (state) => ({
    title: state.scene.title,
    steps: state.rounds.map((round) => {
      const [[name, index]] = Object.entries(round.utterances[0].heard);
      return { id: state.members[name].turns[index - 1].id, shown: roundOf(state, round) };
    }),
    sessions: Object.values(state.members),
  }),
};

async function feelings(now, before) {
  // Rounded first, so that the figures on the page add up.
  const tenths = (level) => Math.round(10 * level) / 10;
  const rows = Object.entries(now.emotions)
    .map(([label, level]) => [label, tenths(level), tenths(before.emotions[label])])
    .filter(([, a, b]) => a !== b)
    .map(([label, a, b]) => [label, a.toFixed(1), b.toFixed(1), signed(a - b)]);
  const gaps = rows.length > 0 ? table(["At the end", "Rewind", "Earlier", "Gap"], rows) : h("p", "The feelings end the same.");
  return [h("h2", `How ${now.scenario.short_name} felt`), h("div.pair", await chartOf(now.session, before.session), gaps)];
}

function outcome({ scenario, ending }) {
  return ending ? h("p.notice", h("strong", `Ending: ${ending.name}. `), ending.text) : h("p.quiet", `${scenario.short_name} reached no ending.`);
}

export async function compare(me, kind, ...ids) {
  const [now, before] = await Promise.all(ids.map(async (id) => ({ id, ...KINDS[kind](await api("GET", `${kind}s/${id}`)) })));
  const shared = now.steps.filter((step, i) => step.id === before.steps[i]?.id).length;
  const branch = (title, { id, steps, sessions }) => {
    const own = steps.slice(shared).map((step) => step.shown);
    const said = own.length > 0 ? own : h("p.quiet", "Nothing more was said.");
    return h("section", h("h2", link(`${kind}/${id}`, title)), said, sessions.map(outcome));
  };
  const parting = shared > 0 ? `They part after turn ${shared}.` : "They differ from the first line.";
  return h("div.page", [
    h("h1", `Two branches: ${now.title}`),
    h("p", `${parting} The rewind is drawn solid, and the earlier branch dashed.`),
    await Promise.all(now.sessions.map((session, i) => feelings(session, before.sessions[i]))),
    h("div.pair", branch("The rewind", now), branch("The earlier branch", before)),
  ]);
}
