// The box to type in, and a line's way to the server. Nothing typed is lost, and nothing erased is sent.
import { api, newKey, stream } from "./api.js";
import { button, complain, fill, h } from "./dom.js";
import { draft } from "./drafts.js";
import { outbox } from "./outbox.js";
import { progress } from "./progress.js";
import { bubble, moves, sameWords, yourLine } from "./talk.js";

const GIVE_UP_AFTER_MS = 3000;
const SILENCE = "...";

/** After a rewind, the line that was said waits in the box, to be said differently. */
export function prefill(path, text, audience = "") {
  draft(`draft ${path}`).set(text);
  draft(`audience ${path}`).set(audience);
}

function audienceMenu(path, members) {
  const chosen = draft(`audience ${path}`);
  const option = (value, text) => h("option", { value }, text);
  const menu = h("select", { "aria-label": "Who hears it", onchange: () => chosen.set(menu.value) }, [
    option("", "To everyone"),
    members.map((name) => option(name, `Aside to ${name}`)),
  ]);
  menu.value = chosen.get() ?? "";
  return menu;
}

/** Shows a turn as it comes: the feelings first, and then the reply. */
function listener(live, them, onFeelings) {
  const replies = new Map();
  return (event) => {
    const who = event.member ?? them;
    if (event.type === "feelings") {
      onFeelings(who, event.emotions);
      live.append(h("div.under", moves(event, event.member)));
    }
    if (event.type === "text" && !replies.has(who)) {
      replies.set(who, h("span"));
      live.append(bubble("them", who, replies.get(who)));
    }
    if (event.type === "text") replies.get(who).append(event.text);
    if (event.type === "restart") replies.get(who)?.replaceChildren();
  };
}

/** `said()` lists the user's stored lines, and `refresh(onRead)` reads and shows them again. */
export function composer({ path, you, them, members, said, refresh, onFeelings, onChange }) {
  const [typed, unsent] = [draft(`draft ${path}`), outbox(path)];
  const [live, held, status] = [h("div.live"), h("div"), h("span", { role: "status" })];
  const audience = members && audienceMenu(path, members);
  const send = h("button.primary", "Send");
  const silence = button("Say nothing", () => submit(SILENCE));
  const cancel = Object.assign(h("button.small", { type: "button" }, "Cancel"), { hidden: true });
  const input = h("textarea", {
    "aria-label": "Your line",
    placeholder: `Speak as the ${you}`,
    rows: 2,
    maxLength: 4000,
    autofocus: true,
    value: typed.get() ?? "",
    oninput: keep,
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    },
  });
  let takenBack = null;
  const isStored = (line) => said().slice(line.after).some((text) => sameWords(text, line.body.text));

  const bodyOf = (text) => ({ text, ...(audience && { heard_by: audience.value ? [audience.value] : [] }) });
  const lineOf = (text) => ({ body: bodyOf(text), key: newKey(), after: said().length });

  /** The audience is kept with the words, so that another tab cannot change who hears them. */
  function keep() {
    typed.set(input.value || null);
    audience?.onchange();
  }

  /** What is in the box moves under the talk, as a line that was not sent. */
  function setAside() {
    if (input.value.trim()) unsent.put(lineOf(input.value.trim()));
    input.value = "";
    typed.set(null);
  }

  function takeBack(line) {
    const to = line.body.heard_by?.[0] ?? "";
    if (audience && audience.value !== to) {
      setAside();
      audience.value = to;
    }
    input.value = [input.value, line.body.text].filter(Boolean).join("\n");
    keep();
    takenBack = line;
    drop(line);
    input.focus();
  }

  function drop(line) {
    unsent.remove(line.key);
    showHeld();
  }

  function showHeld() {
    const lines = unsent.all().filter((line) => line.key !== unsent.underWay.get());
    fill(held, lines.map((line) =>
      h("div.unsent", yourLine(you, line.body.text, line.body.heard_by), h("div.under", [
        h("strong.fault", "Not sent."),
        !form.hidden && button("Send again", () => send.disabled || deliver(line), ".small"),
        !form.hidden && button("Edit", () => takeBack(line), ".small"),
        button("Discard", () => drop(line), ".small"),
      ])),
    ));
  }

  function setBusy(key) {
    unsent.underWay.set(key);
    send.disabled = silence.disabled = Boolean(key);
    cancel.hidden = !key;
    showHeld();
  }

  async function deliver(line) {
    const [abort, tell, hear] = [new AbortController(), progress(them), listener(live, them, onFeelings)];
    const report = (event) => {
      const now = tell(event);
      if (status.textContent !== now) status.textContent = now;
    };
    let isCancelled = false;
    cancel.onclick = () => {
      isCancelled = true;
      setTimeout(() => abort.abort(), GIVE_UP_AFTER_MS);
      api("POST", path.replace(/\w+$/, "cancel"), undefined, { "Idempotency-Key": line.key }).catch(complain);
    };
    unsent.put(line);
    setBusy(line.key);
    complain(null);
    fill(live, yourLine(you, line.body.text, line.body.heard_by));
    report();
    onChange();
    const clock = setInterval(report, 1000);
    const error = await stream(path, line.body, { key: line.key, signal: abort.signal }, (event) => {
      report(event);
      hear(event);
      if (event.type !== "waiting") onChange();
    }).catch((failed) => failed);
    clearInterval(clock);
    if (isLeaving) return;
    if (!error) unsent.remove(line.key);
    await refresh(() => fill(live)).catch(complain);
    fill(live);
    status.textContent = "";
    if (error) settle(line, isCancelled ? null : error);
    setBusy(null);
    onChange();
  }

  /** A cancelled key stays cancelled. After any other failure the key is kept for the retry. */
  function settle(line, error) {
    unsent.remove(line.key);
    if (isStored(line)) return;
    const back = error ? line : { ...line, key: newKey() };
    if (input.value || form.hidden || !form.isConnected) unsent.put(back);
    else takeBack(back);
    if (error) complain(error);
    else status.textContent = "Cancelled. Your line is kept.";
  }

  function submit(text) {
    const isRetry = JSON.stringify(takenBack?.body) === JSON.stringify(bodyOf(text));
    deliver(isRetry ? takenBack : lineOf(text));
    takenBack = null;
  }

  function onsubmit(event) {
    event.preventDefault();
    if (!input.value.trim() || send.disabled) return;
    submit(input.value.trim());
    input.value = "";
    typed.set(null);
  }

  function setEnded(hasEnded) {
    form.hidden = hasEnded;
    if (hasEnded) setAside();
    showHeld();
  }

  const form = h("form.composer", { onsubmit }, audience, input, h("div.buttons", send, silence));
  unsent.all().filter(isStored).forEach(drop);
  const resumed = unsent.all().find((line) => line.key === unsent.underWay.get());
  if (resumed) queueMicrotask(() => deliver(resumed));
  else setBusy(null);
  return { setEnded, inLog: [held, live], below: [h("p.quiet.status", status, " ", cancel), form] };
}

// A reload breaks the stream, which is no failure: the next page takes the line up again.
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));
