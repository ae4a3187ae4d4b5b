// A conversation with several personas.
import { api } from "./api.js";
import { fill, go, h, link, signed } from "./dom.js";
import { inspect } from "./inspector.js";
import { chartOf } from "./session.js";
import { brief, bubble, composer, layout, moves, prefill } from "./talk.js";

export async function group(me, id) {
  const [log, charts, panel] = [h("div.log", { role: "log" }), h("div"), h("div.inspector")];
  let state = await api("GET", `groups/${id}`);
  const about = state.scene;

  const rewind = (round) => async () => {
    const fork = await api("POST", `groups/${id}/forks`, { at: round.index - 1 });
    prefill(`groups/${fork.group}/rounds`, round.utterances[0].text);
    go(`group/${fork.group}`);
  };

  function hearer(round, [name, index]) {
    const member = state.members[name];
    const turn = member.turns[index - 1];
    const onclick = () => inspect(panel, me, member, turn, rewind(round));
    const ending = turn.ending && h("span", turn.ending.text);
    return h("div.under", moves(turn, name), h("button.small", { onclick }, `${name}: why?`), ending);
  }

  const row = (round) =>
    h("div.exchange", round.utterances.map(({ speaker, text, heard }) => [
      speaker === "user" ? bubble("you", about.user_role, text) : bubble("them", speaker, text),
      Object.entries(heard).map((entry) => hearer(round, entry)),
    ]));

  async function member([name, { session }]) {
    const seen = Object.entries(state.impressions[name]).map(
      ([other, value]) => `${other === "user" ? "you" : other} ${signed(value)}`,
    );
    const impressions = seen.length > 0 && h("p.quiet", `Impressions: ${seen.join(", ")}`);
    return [h("h2", name, " ", link(`debrief/${session}`, "Debrief")), await chartOf(session), impressions];
  }

  async function update() {
    log.append(...state.rounds.slice(log.children.length).map(row));
    fill(charts, await Promise.all(Object.entries(state.members).map(member)));
  }

  const to = h("select", { "aria-label": "Who hears it" }, [
    h("option", { value: "" }, "To everyone"),
    about.members.map((name) => h("option", { value: name }, `Aside to ${name}`)),
  ]);
  const box = composer({
    path: `groups/${id}/rounds`,
    you: about.user_role,
    extra: to,
    options: () => ({ heard_by: to.value ? [to.value] : [] }),
    onDone: async () => {
      state = await api("GET", `groups/${id}`);
      await update();
    },
  });
  await update();
  const talk = [brief(about, about.members.join(" and "), !state.rounds.length), log, box.parts];
  return layout(h("div.heading", h("h1", about.title)), talk, charts, panel);
}
