// Why the persona felt what they did on one turn.
import { api } from "./api.js";
import { button, capital, complain, fill, h, signed, words } from "./dom.js";

function marked(line, span) {
  const at = line.indexOf(span);
  return at < 0 ? line : [line.slice(0, at), h("mark", span), line.slice(at + span.length)];
}

function section(title, summary, ...content) {
  return h("details", h("summary", h("strong", title), " ", h("span.quiet", summary)), content);
}

function appraisal(turn, name) {
  const made = turn.appraisals[name];
  const ratings = Object.entries(made?.ratings ?? {}).map(([check, { value, reason }]) =>
    h("div.rating", [
      h("span", words(check)),
      h("meter", { min: 1, max: 5, value, "aria-label": words(check) }),
      h("span", value.toFixed(1)),
      h("p.quiet", reason),
    ]),
  );
  const absent = turn.missing[name] ? "failed" : "skipped";
  return section(capital(name), made?.summary ?? absent, ratings, turn.missing[name]);
}

function rawTrace(session, turn) {
  const body = h("div");
  const node = ({ calls, ...run }) =>
    section(run.node, `${run.status}, round ${run.round}, ${calls.length} calls`, [
      h("pre", { tabIndex: 0 }, JSON.stringify({ ...run, calls }, null, 1).replaceAll("\\n", "\n")),
    ]);
  const load = async () =>
    fill(body, (await api("GET", `sessions/${session}/turns/${turn.index}/trace`)).map(node));
  const whole = section("Raw trace", "prompts and answers", body);
  whole.addEventListener("toggle", () => load().catch(complain), { once: true });
  return whole;
}

export function inspect(panel, me, session, turn, rewind) {
  const { trigger, critic, review } = turn;
  const moved = Object.entries(turn.delta).filter(([, by]) => Math.abs(by) >= 0.1);
  moved.sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const byCause = Map.groupBy(moved, ([label]) => turn.changes[label]?.cause ?? "Set by hand.");
  const changes = [...byCause].map(([cause, own]) => {
    const listed = own.map(([label, by]) => `${label} ${signed(by)}`).join(", ");
    return h("li", h("strong", listed), h("div.quiet", cause));
  });
  const amended = review.map((a) => h("p", `${words(a.check)}, ${a.before} to ${a.after}. ${a.reason}`));
  const objections = critic?.findings.map((f) => h("p", `On ${f.check}: ${f.feedback}`));
  const heading = h("h2", { tabIndex: -1 }, `${session.scenario.short_name}, turn ${turn.index}`);
  fill(panel, heading, [
    h("blockquote", marked(turn.input, trigger?.span ?? turn.input)),
    trigger && h("p.quiet", [trigger.event, trigger.grounding, trigger.understanding].join(" ")),
    changes.length > 0 ? h("ul.plain", changes) : h("p", "No emotion moved."),
    rewind && button("Rewind and say it differently", rewind, ".primary"),
    Object.keys(turn.appraisals).map((name) => appraisal(turn, name)),
    section("Peer review", `${review.length} ratings changed`, amended),
    critic && section("Critic", `${critic.verdict}, ${critic.revisions} revisions`, objections),
    me.owner && rawTrace(session.session, turn),
  ]);
  heading.focus();
}
