// Each run of a node: its inputs, prompts, raw answers, repairs and tokens.
import { counted, fill, h, words } from "../dom.js";
import { seconds } from "./graph.js";

function text(title, value) {
  const shown = typeof value === "string" ? value : JSON.stringify(value, null, 1);
  return !["", "{}", "null"].includes(shown) && [h("h5", title), h("pre", { tabIndex: 0 }, shown)];
}

export const tokens = (usage) =>
  `${usage.input_tokens} tokens in (${usage.cached_tokens} cached), ${usage.output_tokens} out`;

function call(made, number) {
  const { prompt } = made;
  const asked = typeof prompt === "string" ? prompt : prompt.map((m) => `[${m.role}]\n${m.content}`).join("\n\n");
  return [
    h("h4", `Call ${number + 1}, to ${made.model}`),
    h("p.quiet", `${seconds(made.seconds)}, ${tokens(made.usage)}, finish: ${made.finish}`),
    made.error && h("p.fault", `${made.error.kind}: ${made.error.message}`),
    text("Prompt", asked),
    text("Settings", made.settings),
    text("Reasoning", made.reasoning),
    text("Raw answer", made.raw),
    text("Next words", made.next_words),
    text("Retries", made.retries.join("\n")),
    text("Repairs", made.repairs.join("\n")),
  ];
}

/** Its body is made when it is first opened, since prompts are long. */
export function nodeRun(run) {
  const repairs = run.calls.flatMap((made) => made.repairs).length;
  const about = [run.status, run.round && `round ${run.round}`, run.calls.length && counted(run.calls.length, "call")];
  const summary = [...about, repairs && counted(repairs, "repair")].filter(Boolean).join(", ");
  const body = h("div");
  const head = h("summary", h("strong", words(run.node)), " ", h(run.status === "failed" ? "span.fault" : "span.quiet", summary));
  const whole = h("details.run", head, body);
  const load = () => fill(body, run.note && h("p", run.note), text("Inputs", run.inputs), run.calls.map(call), text("Result", run.result));
  whole.addEventListener("toggle", load, { once: true });
  return whole;
}
