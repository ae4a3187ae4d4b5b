// What a session and a group share: speech bubbles, the feelings, and the room's layout.
import { api } from "./api.js";
import { capital, fill, fromServer, h, kept, link, signed } from "./dom.js";

const SHOWN_FROM = 0.25;
const MOST_METERS = 4;
const hidden = kept("feelings hidden");

export const sameWords = (a, b) => a.normalize().split(/\s+/).join() === b.normalize().split(/\s+/).join();

export function bubble(kind, who, ...content) {
  return h(`div.bubble.${kind}`, who && h("span.who", capital(who)), content);
}

export function yourLine(you, text, audience = []) {
  return audience.length > 0 ? bubble("you.aside", `${you}, aside to ${audience.join(" and ")}`, text) : bubble("you", you, text);
}

export function moves(turn, whose = "") {
  const moved = Object.entries(turn.delta).filter(([, delta]) => Math.abs(delta) >= SHOWN_FROM);
  moved.sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const chips = moved.slice(0, 3).map(([label, by]) => h("span.chip", `${label} ${signed(by)}`));
  return h("span.feelings", chips.length > 0 && [whose && `${whose}: `, chips]);
}

export function brief(about, who, open) {
  const text = `You are the ${about.user_role}, talking with ${who}. ${about.setting ?? ""}`;
  const parts = [h("summary", "Your brief"), h("p.said", text), about.brief && h("p.said", about.brief)];
  return h("details.brief", { open }, parts);
}

export async function chartOf(id, beside) {
  const html = await api("GET", `sessions/${id}/chart${beside ? `?beside=${beside}` : ""}`);
  return fromServer(html, "figure");
}

export function branchLinks(kind, id, parent, branches) {
  const compare = (a, b, text) => link(`compare/${kind}/${a}/${b}`, text, ".button");
  return [
    parent && compare(id, parent, "Compare branches"),
    branches.map((fork, n) => compare(fork, id, `Compare with rewind ${n + 1}`)),
  ];
}

export function endingNotice(text, debrief) {
  return h("div.notice.ending", h("p", `${text} The conversation is over.`), link(debrief, "Read the debrief", ".button.primary"));
}

/** The room: the talk scrolls by itself, so the feelings and the box to type in stay in view. */
export function room() {
  const [log, charts, inspector] = [h("div.log", { role: "log" }), h("div.feelings"), h("div.inspector")];
  const [whole, strip, meters] = [h("div.room"), h("div.strip.feelings"), new Map()];
  const scroller = h("div.scroller", { tabIndex: 0, role: "region", "aria-label": "The conversation" });
  const apply = (hide) => whole.classList.toggle("no-feelings", hide);
  const onchange = ({ target }) => hidden.set(apply(!target.checked));
  const toggle = h("input", { type: "checkbox", checked: !apply(Boolean(hidden.get())), onchange });
  const toEnd = () => scroller.scrollTo(0, scroller.scrollHeight);

  function feel(who, emotions) {
    const strongest = Object.entries(emotions).sort((a, b) => b[1] - a[1]).slice(0, MOST_METERS);
    const shown = Object.entries(emotions).filter(([label, level]) => level >= 1.1 && strongest.some(([its]) => its === label));
    const bars = shown.map(([label, value]) => h("label", `${label} ${value.toFixed(1)}`, h("meter", { min: 1, max: 5, value })));
    meters.set(who, h("div", h("strong", who), bars.length > 0 ? bars : h("span.quiet", "at rest")));
    fill(strip, [...meters.values()]);
  }

  function build({ title, actions, intro, box }) {
    const heading = h("div.heading", h("h1", title), h("div.actions", actions, h("label.toggle", toggle, "Show feelings")));
    fill(inspector, h("p.quiet", "Choose \u201cWhy?\u201d under a turn to see its causes, or to rewind."));
    fill(scroller, intro, log, box?.inLog);
    new ResizeObserver(() => scroller.querySelector(".bubble.you") && toEnd()).observe(scroller);
    const side = h("aside", { tabIndex: 0, "aria-label": "Feelings" }, inspector, charts);
    return fill(whole, h("section.talk", heading, strip, scroller, box?.below), side);
  }

  return { log, charts, inspector, feel, toEnd, build };
}
