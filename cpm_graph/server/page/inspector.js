// Why the persona felt what they did on one turn: in plain words, and then in full.
import { api } from "./api.js";
import { button, capital, complain, fill, h, signed, words } from "./dom.js";

// The check whose answer sums up each of the four appraisers.
const CHIEF = { relevance: "goal_relevance", implication: "goal_support", coping: "power", normative: "external_standards" };
const failed = () => h("strong.fault", "Failed");

function marked(line, span) {
  const at = line.indexOf(span);
  return at < 0 ? line : [line.slice(0, at), h("mark", span), line.slice(at + span.length)];
}

function section(title, summary, ...content) {
  return h("details", h("summary", h("strong", title), " ", h("span.quiet", summary)), content);
}

function changes(turn) {
  const moved = Object.entries(turn.delta).filter(([, by]) => Math.abs(by) >= 0.1);
  moved.sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]));
  const why = ([label]) => turn.changes[label]?.plain ?? turn.changes[label]?.cause ?? "Set by hand.";
  const items = [...Map.groupBy(moved, why)].map(([cause, own]) =>
    h("li", h("strong", own.map(([label, by]) => `${label} ${signed(by)}`).join(", ")), h("div", cause)),
  );
  return items.length > 0 ? h("ul.plain", items) : h("p", "No feeling moved.");
}

function question(turn, appraiser, name) {
  const made = turn.appraisals[appraiser.name];
  if (!made) return section(appraiser.question, turn.missing[appraiser.name] ? failed() : "Not asked on this turn");
  const rated = appraiser.checks.filter((check) => made.ratings[check.name]);
  const scales = rated.map((check) => {
    const asked = check.question.replace("the persona", name);
    const bar = h("meter", { min: 1, max: 5, value: made.ratings[check.name].value, "aria-label": asked });
    return h("div.scale", h("p", asked), bar, h("span.quiet", check.levels[0]), h("span.quiet", check.levels[2]));
  });
  const chief = rated.find((check) => check.name === CHIEF[appraiser.name]) ?? rated[0];
  const value = chief && made.ratings[chief.name].value;
  return section(appraiser.question, chief && capital(chief.levels[(value >= 2.4) + (value > 3.6)]), scales);
}

function rawTrace(session, turn) {
  const body = h("div");
  const node = (run) =>
    section(run.node, `${run.status}, round ${run.round}, ${run.calls.length} calls`, [
      h("pre", { tabIndex: 0 }, JSON.stringify(run, null, 1).replaceAll("\\n", "\n")),
    ]);
  const load = async () => fill(body, (await api("GET", `sessions/${session}/turns/${turn.index}/trace`)).map(node));
  const whole = section("Raw trace", "prompts and answers", body);
  whole.addEventListener("toggle", () => load().catch(complain), { once: true });
  return whole;
}

function technical(me, session, turn) {
  const { trigger, critic, review, missing } = turn;
  const stage = (title, node, summary, ...content) => section(title, missing[node] ? failed() : summary, missing[node], content);
  const appraisal = ([name, made]) =>
    stage(capital(name), name, made?.summary ?? "skipped", Object.entries(made?.ratings ?? {}).map(([check, { value, reason }]) =>
      h("p", h("strong", `${words(check)} ${value.toFixed(1)}. `), reason),
    ));
  return section("The technical view", "", [
    h("p.quiet", [trigger.event, trigger.grounding, trigger.understanding].join(" ")),
    Object.entries(turn.appraisals).map(appraisal),
    stage("Peer review", "peer_review", `${review.length} ratings changed`, review.map((a) => h("p", `${words(a.check)}, ${a.before} to ${a.after}. ${a.reason}`))),
    stage("Critic", "critic", `${critic.verdict}, ${critic.revisions} revisions`, critic.findings.map((f) => h("p", `On ${f.check}: ${f.feedback}`))),
    me.owner && rawTrace(session.session, turn),
  ]);
}

export function inspect(panel, { me, session, context, turn, rewind, opener }) {
  const name = session.scenario.short_name;
  const heading = h("h2", { tabIndex: -1 }, `Why ${name} felt this, on turn ${turn.index}`);
  const close = () => {
    panel.classList.remove("open");
    fill(panel);
    opener.focus();
  };
  const lacking = Object.keys(turn.missing).map(words).join(", ");
  panel.classList.add("open");
  panel.onkeydown = ({ key }) => key === "Escape" && close();
  fill(panel, heading, [
    h("div.actions", button("Back to the talk", close), button("Rewind and say it differently", rewind, ".primary")),
    h("blockquote", marked(turn.input, turn.trigger?.span ?? turn.input)),
    lacking && h("p.fault", `Failed on this turn: ${lacking}. The feelings were worked out without that.`),
    changes(turn),
    turn.trigger && [context.appraisers.map((appraiser) => question(turn, appraiser, name)), technical(me, session, turn)],
  ]);
  heading.focus();
}
