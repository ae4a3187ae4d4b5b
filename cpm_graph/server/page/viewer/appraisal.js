// What a turn's appraisal found, what review and the critic changed, and the form for a what-if.
import { button, h, table, words } from "../dom.js";

export const moved = (number) => `${number > 0 ? "+" : ""}${number.toFixed(2)}`;

export const ratingsOf = (turn) =>
  Object.entries(turn.appraisals).flatMap(([appraiser, made]) =>
    Object.entries(made?.ratings ?? {}).map(([check, rating]) => ({ appraiser, check, ...rating })),
  );

export function feelings(turn) {
  const rows = Object.entries(turn.delta)
    .filter(([, delta]) => Math.abs(delta) >= 0.05)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .map(([label, delta]) => [label, moved(delta), turn.emotions[label].toFixed(2), turn.changes[label]?.cause]);
  return rows.length > 0 ? table(["Emotion", "Delta", "Now", "Cause"], rows) : h("p", "No emotion moved.");
}

export function ratings(turn) {
  const rows = ratingsOf(turn).map((r) => [words(r.check), r.value.toFixed(1), r.reason]);
  const summaries = Object.entries(turn.appraisals).map(([name, made]) => `${name} ${made?.summary ?? "absent"}`);
  return h("details", h("summary", h("strong", "Ratings"), ` ${summaries.join(", ")}`), table(["Check", "Value", "Reason"], rows));
}

function outcomeOf(turn, node, usual) {
  const last = turn.trace.findLast((run) => run.node === node && run.reason !== "kept");
  if (turn.missing[node]) return h("span.fault", `Failed: ${turn.missing[node]}`);
  return last?.status === "done" ? [usual, " ", last.note] : (last?.note ?? "It did not run.");
}

/** The steps that the critic sent back, beside those that stood in the end. */
function revisedSteps(turn) {
  const [first] = turn.trace.filter((run) => run.node === "integration" && run.result);
  const before = first?.result.changes ?? first?.result ?? {};
  const rows = Object.entries(turn.changes)
    .filter(([label, change]) => before[label] && before[label].step !== change.step)
    .map(([label, change]) => [label, moved(before[label].step), moved(change.step)]);
  return rows.length > 0 && table(["Step", "At first", "In the end"], rows);
}

export function corrections(turn) {
  const { review, critic } = turn;
  const amended = review.map((a) => h("li", `${words(a.check)}, ${a.before} to ${a.after}. ${a.reason}`));
  const findings = critic.findings.map((f) => h("li", `Round ${f.round}, to ${f.stage}, on ${f.check}: ${f.feedback}`));
  return [
    h("p", h("strong", "Peer review. "), outcomeOf(turn, "peer_review", `Ratings changed: ${review.length}.`)),
    amended.length > 0 && h("ul", amended),
    h("p", h("strong", "Critic. "), outcomeOf(turn, "critic", `Verdict: ${critic.verdict}. Revisions: ${critic.revisions}.`)),
    findings.length > 0 && h("ul", findings),
    revisedSteps(turn),
  ];
}

export function whatIfForm(turn, rerun) {
  const every = ratingsOf(turn);
  if (every.length === 0) return null;
  const value = h("input", { type: "number", min: 1, max: 5, step: "any", value: every[0].value });
  const option = (name, label) => h("option", { value: name }, label);
  const onchange = () => {
    const chosen = every.find((rating) => rating.check === menu.value);
    [value.disabled, value.value] = [!chosen, chosen?.value ?? ""];
  };
  const menu = h("select", { onchange }, [
    every.map((rating) => option(rating.check, `Set ${words(rating.check)}`)),
    [...new Set(every.map((rating) => rating.appraiser))].map((name) => option(`-${name}`, `Turn ${name} off`)),
  ]);
  const change = () => (value.disabled ? { without: [menu.value.slice(1)] } : { ratings: { [menu.value]: value.value } });
  return h("div.what-if", h("label", "What if", menu), h("label", "To", value), button("Rerun from here", () => rerun(change())));
}

/** Whatever differs between two runs on this turn. */
export function differences(left, right) {
  const numbers = (turn) =>
    new Map([
      ...ratingsOf(turn).map((rating) => [`rating of ${words(rating.check)}`, rating.value]),
      ...Object.entries(turn.delta).map(([label, delta]) => [`delta of ${label}`, delta]),
      ...Object.entries(turn.emotions).map(([label, level]) => [`${label} now`, level]),
    ]);
  const shown = (value) => value && Number(value.toFixed(2)); // so that the row adds up
  const [a, b] = [numbers(left), numbers(right)];
  const rows = [...new Set([...a.keys(), ...b.keys()])]
    .map((name) => [name, shown(a.get(name)), shown(b.get(name))])
    .filter(([, x, y]) => !(Math.abs(x - y) < 0.05))
    .map(([name, x, y]) => [name, x?.toFixed(2) ?? "none", y?.toFixed(2) ?? "none", Number.isNaN(y - x) ? "" : moved(y - x)]);
  return rows.length > 0 ? table(["On this turn", "Left", "Right", "Difference"], rows) : h("p", "The two runs agree on this turn.");
}
