// A conversation with one persona.
import { api } from "./api.js";
import { composer, prefill } from "./composer.js";
import { button, fill, go, h, link } from "./dom.js";
import { draft } from "./drafts.js";
import { inspect } from "./inspector.js";
import { branchLinks, brief, bubble, chartOf, endingNotice, moves, room } from "./talk.js";

const read = (id) => api("GET", `sessions/${id}?secrets=false`);

export function exchange(about, turn, ...below) {
  const speaker = turn.speaker === "user" ? about.user_role : turn.speaker;
  return h("div.exchange", [
    bubble(speaker ? "you" : "event", speaker, turn.typed ?? turn.input),
    turn.reply && bubble("them", about.short_name, turn.reply),
    h("div.under", moves(turn), below),
  ]);
}

export async function rewindSession(id, turn) {
  const fork = await api("POST", `sessions/${id}/forks`, { at: turn.index - 1 });
  prefill(`sessions/${fork.session}/turns`, turn.typed ?? turn.input);
  go(`session/${fork.session}`);
}

const shownComment = (text) => text && h("p.comment.said", h("strong", "Trainer: "), text);

function commentBox(id, index, stored = "") {
  const [whole, typed] = [h("div"), draft(`comment ${id} ${index}`)];
  const input = h("textarea", { maxLength: 4000, oninput: () => typed.set(input.value) });
  const save = async () => {
    const text = input.value.trim();
    await api("PUT", `sessions/${id}/turns/${index}/comment`, { text: text || null });
    typed.set(null);
    rest(text).querySelector("button").focus();
  };
  const edit = (text) => {
    input.value = text;
    fill(whole, h("label", `Your comment on turn ${index}`, input), button("Save the comment", save, ".small"));
    input.focus();
  };
  const rest = (text) => fill(whole, shownComment(text), button(`Comment on turn ${index}`, () => edit(text), ".small"));
  if (typed.get()) edit(typed.get());
  else rest(stored);
  return whole;
}

export async function session(me, id) {
  const [first, context] = await Promise.all([read(id), api("GET", `sessions/${id}/context`)]);
  if (context.group) return location.replace(`#/group/${context.group}`);
  const [about, view] = [first.scenario, room()];
  let state = first;

  function row(turn) {
    const rewind = () => rewindSession(id, turn);
    const onclick = (event) => inspect(view.inspector, { me, session: state, context, turn, rewind, opener: event.target });
    const made = exchange(about, turn, h("button.small", { "aria-label": `Why? Turn ${turn.index}`, onclick }, "Why?"));
    const comment = context.comments[turn.index];
    return fill(made, [...made.children], context.read_only ? commentBox(id, turn.index, comment) : shownComment(comment));
  }

  async function update() {
    // Only new turns are added, so that a screen reader reads just those.
    view.log.append(...state.turns.slice(view.log.querySelectorAll(".exchange").length).map(row));
    view.feel(about.short_name, state.emotions);
    box?.setEnded(Boolean(state.ending));
    if (state.ending && !view.log.querySelector(".ending")) {
      view.log.append(endingNotice(state.ending.text, `debrief/${id}`));
      view.log.querySelector(".ending a").focus();
    }
    view.charts.replaceChildren(await chartOf(id));
  }

  const box = context.read_only ? null : composer({
    path: `sessions/${id}/turns`,
    you: about.user_role,
    them: about.short_name,
    said: () => state.turns.map((turn) => turn.input),
    refresh: async (onRead) => {
      state = await read(id);
      onRead();
      await update();
    },
    onFeelings: view.feel,
    onChange: view.toEnd,
  });
  fill(view.log, about.opening && bubble("them", about.short_name, about.opening));
  await update();
  const whose = context.read_only && h("p.notice", `This is ${context.learner}'s attempt. You can comment on it. Rewinding makes a copy of your own.`);
  return view.build({
    title: about.title,
    actions: [
      link(`debrief/${id}`, "Debrief", ".button"),
      context.read_only && link(`class/${context.link}`, "Class results", ".button"),
      branchLinks("session", id, state.forked_from, context.branches),
    ],
    intro: [whose, brief(about, `${about.persona}, ${about.role}`, state.turns.length === 0)],
    box,
  });
}
