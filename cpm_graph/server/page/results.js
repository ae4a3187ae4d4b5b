// A class's results: learners against skills, facts and endings, and where they lost the persona.
import { api } from "./api.js";
import { button, counted, download, fill, h, link, table, when } from "./dom.js";
import { wayBack } from "./entry.js";
import { everyLink, linkControls } from "./links.js";

const played = (learner) => learner.attempts.filter((attempt) => attempt.new_turns > 0);

function firstAndLatest(learner, show) {
  const own = played(learner);
  return own.length > 1 ? `${show(own[0])} \u2192 ${show(own.at(-1))}` : own.map(show).join("");
}

function overview(results) {
  const columns = [
    results.skills.length > 0 && [`Skills, of ${results.skills.length}`, (a) => a.skills?.length ?? "?"],
    results.facts.length > 0 && [`Facts, of ${results.facts.length}`, (a) => a.facts.length],
    ["Lines that lost them", (a) => a.lost],
    results.endings.length > 0 && ["Ending", (a) => a.ending ?? "none"],
  ].filter(Boolean);
  const rows = results.learners.map((learner) => {
    const latest = played(learner).at(-1);
    const name = latest ? link(`session/${latest.session}`, learner.name) : learner.name;
    return [name, String(played(learner).length), ...columns.map(([, show]) => firstAndLatest(learner, show))];
  });
  return [h("h2", "First attempt \u2192 latest"), table(["Learner", "Attempts", ...columns.map(([title]) => title)], rows)];
}

function grid(title, results, part) {
  const active = results.learners.filter((learner) => played(learner).length > 0);
  const has = (attempt, name) => attempt[part]?.includes(name);
  const mark = (learner, name) => {
    const [first, latest] = [played(learner)[0], played(learner).at(-1)];
    if (!latest[part]) return "?";
    if (has(latest, name)) return h("span.good", first[part] && !has(first, name) ? "Yes, new" : "Yes");
    return h("span.quiet", has(first, name) ? "At first" : "No");
  };
  const share = (name) => h("strong", `${active.filter((learner) => has(played(learner).at(-1), name)).length} of ${active.length}`);
  const rows = active.map((learner) => [learner.name, ...results[part].map((name) => mark(learner, name))]);
  const total = [h("strong", "The class"), ...results[part].map(share)];
  return results[part].length > 0 && rows.length > 0 && [h("h2", title), table(["Learner", ...results[part]], [...rows, total])];
}

function pitfalls(results) {
  const items = results.pitfalls.map((lost) =>
    h("li", [
      link(`session/${lost.session}`, h("q", lost.line)),
      h("div.quiet", `${counted(lost.learners, "learner")} said this or nearly this. It brought ${lost.effect}. ${lost.reason}`),
    ]),
  );
  return items.length > 0 && [h("h2", "Where the class lost the persona"), h("ol.pitfalls", items)];
}

function learnerCard(path, learner, onErased) {
  const issued = h("div");
  const own = `${path}/learners/${learner.id}`;
  const reissue = async () => {
    if (!confirm(`Issue a new code for ${learner.name}? The old one will stop working.`)) return;
    const { token } = await api("POST", `${own}/token`);
    fill(issued, h("p", `Give one of these to ${learner.name}. It is shown only now.`), wayBack(token));
  };
  const erase = async () => {
    if (!confirm(`Delete ${learner.name}'s name and every attempt? That cannot be undone.`)) return;
    await api("DELETE", own);
    await onErased();
  };
  const rows = learner.attempts.map((attempt, n) => [
    link(`session/${attempt.session}`, `Attempt ${n + 1}${attempt.rewound ? ", rewound" : ""}`),
    when(attempt.created),
    String(attempt.turns),
    link(`debrief/${attempt.session}`, "Debrief"),
  ]);
  return h("details.learner", h("summary", learner.name), [
    rows.length > 0 && table(["Attempt", "Started", "Turns", "Review"], rows),
    h("div.actions.spaced", button("Issue a new code", reissue), button("Delete their data", erase)),
    issued,
  ]);
}

export async function classPage(me, id) {
  const made = (await everyLink()).find((each) => each.link === id);
  if (!made) throw new Error("There is no such class.");
  const [path, body, people, status] = [`links/${id}`, h("div"), h("div"), h("p.quiet", { role: "status" })];

  async function showResults() {
    const results = await api("GET", `${path}/results`);
    const parts = [overview(results), grid("Skills in the latest attempt", results, "skills"), grid("Facts in the latest attempt", results, "facts"), pitfalls(results)];
    fill(body, results.learners.length > 0 ? parts : h("p", "Nobody has joined yet."));
    return results;
  }

  // One attempt at a time, so that the tables fill in as the model gets through them.
  async function findSkills(attempts) {
    for (const [n, attempt] of attempts.entries()) {
      status.textContent = `Looking for skills in attempt ${n + 1} of ${attempts.length}\u2026`;
      const { problem } = await api("POST", `sessions/${attempt.session}/debrief`);
      if (problem) throw new Error(problem);
      if (!body.isConnected) return;
      await showResults();
    }
    fill(status);
  }

  async function refresh() {
    const { learners } = await showResults();
    fill(people, learners.length > 0 && [h("h2", "Learners"), learners.map((learner) => learnerCard(path, learner, refresh))]);
    const untagged = learners.flatMap((learner) => learner.attempts).filter((attempt) => !attempt.skills);
    findSkills(untagged).catch((error) => fill(status, `A ? marks skills that are not known yet. ${error.message}`));
  }

  await refresh();
  const csv = async () => download("results.csv", await api("GET", `${path}/results.csv?tag=false`), "text/csv");
  return h("div.page", [
    h("h1", `Class: ${made.title}`),
    linkControls(made, showResults),
    h("div.actions", button("Refresh", refresh), button("Download results.csv", csv)),
    status,
    body,
    people,
    h("p.quiet", "These are a model's estimates. They are for practice, and not for grading."),
  ]);
}
