// A conversation with several personas.
import { api } from "./api.js";
import { composer, prefill } from "./composer.js";
import { fill, go, h, link, signed } from "./dom.js";
import { inspect } from "./inspector.js";
import { branchLinks, brief, bubble, chartOf, endingNotice, moves, room, yourLine } from "./talk.js";

const read = (id) => api("GET", `groups/${id}?secrets=false`);

export async function rewindGroup(id, round) {
  const fork = await api("POST", `groups/${id}/forks`, { at: round.index - 1 });
  prefill(`groups/${fork.group}/rounds`, round.utterances[0].text, round.heard_by?.[0]);
  go(`group/${fork.group}`);
}

/** `extra(name, turn)` goes under each line that a member heard. */
export function roundOf(state, round, extra = () => null) {
  const hearer = ([name, index]) => {
    const turn = state.members[name].turns[index - 1];
    return h("div.under", moves(turn, name), extra(name, turn), turn.ending && h("strong", turn.ending.text));
  };
  const spoken = ({ speaker, text }) => {
    if (speaker === "user") return yourLine(state.scene.user_role, text, round.heard_by);
    return round.heard_by ? bubble("them.aside", `${speaker}, aside`, text) : bubble("them", speaker, text);
  };
  return h("div.exchange", round.utterances.map((said) => [spoken(said), Object.entries(said.heard).map(hearer)]));
}

export async function group(me, id) {
  let state = await read(id);
  const [about, view] = [state.scene, room()];
  const context = await api("GET", `sessions/${Object.values(state.members)[0].session}/context`);

  const row = (round) =>
    roundOf(state, round, (name, turn) => {
      const rewind = () => rewindGroup(id, round);
      const onclick = (event) => inspect(view.inspector, { me, session: state.members[name], context, turn, rewind, opener: event.target });
      return h("button.small", { onclick }, `${name}: why?`);
    });

  async function chart([name, { session }]) {
    const seen = Object.entries(state.impressions[name]).map(([other, value]) => `${other === "user" ? "you" : other} ${signed(value)}`);
    return [h("h2", name), await chartOf(session), seen.length > 0 && h("p.quiet", `Impressions: ${seen.join(", ")}`)];
  }

  async function update() {
    const members = Object.entries(state.members);
    view.log.append(...state.rounds.slice(view.log.querySelectorAll(".exchange").length).map(row));
    for (const [name, member] of members) view.feel(name, member.emotions);
    const hasEnded = members.every(([, member]) => member.ending);
    box.setEnded(hasEnded);
    if (hasEnded && !view.log.querySelector(".ending")) {
      view.log.append(endingNotice("Everyone has left.", `group-debrief/${id}`));
      view.log.querySelector(".ending a").focus();
    }
    fill(view.charts, await Promise.all(members.map(chart)));
  }

  const box = composer({
    path: `groups/${id}/rounds`,
    you: about.user_role,
    them: "Everyone",
    members: about.members,
    said: () => state.rounds.map((round) => round.utterances[0].text),
    refresh: async (onRead) => {
      state = await read(id);
      onRead();
      await update();
    },
    onFeelings: view.feel,
    onChange: view.toEnd,
  });
  await update();
  return view.build({
    title: about.title,
    actions: [link(`group-debrief/${id}`, "Debrief", ".button"), branchLinks("group", id, state.forked_from, state.branches)],
    intro: brief(about, about.members.join(" and "), state.rounds.length === 0),
    box,
  });
}
