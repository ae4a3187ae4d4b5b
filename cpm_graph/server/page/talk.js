// What a session and a group share: speech bubbles, the box to type in, and the side panel.
import { newKey, stream } from "./api.js";
import { capital, complain, fill, h, kept, signed, words } from "./dom.js";

const SHOWN_FROM = 0.25;
const hidden = kept("feelings hidden");

export function bubble(kind, who, ...content) {
  return h(`div.bubble.${kind}`, who && h("span.who", capital(who)), content);
}

export function moves(turn, whose = "") {
  const moved = Object.entries(turn.delta).filter(([, delta]) => Math.abs(delta) >= SHOWN_FROM);
  moved.sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const chips = moved.slice(0, 3).map(([label, by]) => h("span.chip", `${label} ${signed(by)}`));
  return h("span.feelings", chips.length > 0 && [whose && `${whose}: `, chips]);
}

export function brief(about, who, open) {
  const text = `You are the ${about.user_role}, talking with ${who}. ${about.setting ?? ""}`;
  const parts = [h("summary", "Your brief"), h("p", text), about.brief && h("p", about.brief)];
  return h("details.brief", { open }, parts);
}

export function layout(heading, talk, charts, inspector) {
  const room = h("div.room");
  const apply = (hide) => room.classList.toggle("no-feelings", hide);
  const onchange = ({ target }) => hidden.set(apply(!target.checked));
  const box = h("input", { type: "checkbox", checked: !apply(Boolean(hidden.get())), onchange });
  const side = h("aside", { "aria-label": "Feelings" }, [
    h("label.toggle", box, "Show feelings as I talk"),
    h("div.feelings", charts),
    inspector,
  ]);
  return fill(room, h("section.talk", heading, talk), side);
}

/**
 * The line being typed is kept, and so is one that was sent, with its key. After a reload that
 * one is sent again, and the server counts it once.
 */
export function composer({ path, you, them, extra, options = () => ({}), onDone }) {
  const [draft, sent] = [kept(`draft ${path}`), kept(`sent ${path}`)];
  const live = h("div.live");
  const status = h("p.quiet.status", { role: "status" });
  const send = h("button.primary", "Send");
  const input = h("textarea", {
    "aria-label": "Your line",
    placeholder: `Speak as the ${you}`,
    rows: 2,
    maxLength: 4000,
    autofocus: true,
    value: draft.get() ?? "",
    oninput: () => draft.set(input.value || null),
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    },
  });

  async function deliver({ body, key }) {
    send.disabled = true;
    complain(null);
    fill(live, bubble("you", you, body.text));
    status.textContent = "Listening\u2026";
    const replies = new Map();
    const hear = ({ type, member = them, text, node }) => {
      if (type === "node") status.textContent = `${member} is taking it in: ${words(node)}\u2026`;
      if (type === "text" && !replies.has(member)) {
        replies.set(member, h("span"));
        live.append(bubble("them", member, replies.get(member)));
      }
      if (type === "text") replies.get(member).append(text);
      if (type === "restart") replies.get(member)?.replaceChildren();
      status.scrollIntoView({ block: "nearest" });
    };
    try {
      await stream(path, body, key, hear);
      await onDone();
      sent.set(null);
    } catch (error) {
      // After any other failure the turn may have been stored, so its key is kept for the retry.
      if (error.status < 500) sent.set(null);
      input.value ||= body.text;
      if (!sent.get()) draft.set(input.value);
      complain(error);
    }
    fill(live);
    status.textContent = "";
    send.disabled = false;
  }

  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text || send.disabled) return;
    const key = sent.get()?.body.text === text ? sent.get().key : newKey();
    sent.set({ body: { text, ...options() }, key });
    draft.set(null);
    input.value = "";
    deliver(sent.get());
  }

  const form = h("form.composer", { onsubmit }, extra, input, send);
  if (sent.get()) deliver(sent.get());
  return { form, parts: [live, status, form] };
}

/** After a rewind, the line that was said waits in the box, to be said differently. */
export const prefill = (path, text) => kept(`draft ${path}`).set(text);
