// The cases to choose from, and the attempts so far.
import { api } from "./api.js";
import { button, capital, go, h, link, table, when, words } from "./dom.js";

const RECENT = 12;

export async function start(body) {
  go(`session/${(await api("POST", "sessions", body)).session}`);
}

function card(about, who, actions) {
  const part = h("p.quiet", `You are the ${about.user_role}. ${about.setting ?? ""}`);
  return h("article.card", h("h3", about.title), h("p", who), part, h("div.actions", actions));
}

function scenarioCard(about) {
  const share = async () => {
    await api("POST", "links", { scenario: about.name });
    go("links");
  };
  return card(about, `${about.persona}, ${about.role}`, [
    button("Start", () => start({ scenario: about.name }), ".primary"),
    link(`edit/${encodeURIComponent(about.name)}`, "Edit", ".button"),
    button("Share", share),
  ]);
}

function groupCard(about) {
  const begin = async () => go(`group/${(await api("POST", "groups", { scene: about.name })).group}`);
  return card(about, about.members.join(" and "), button("Start", begin, ".primary"));
}

export function attempts(sessions, heading = "Case", name = (info) => info.title) {
  const rows = sessions.map((info) => [
    [link(`session/${info.id}`, name(info)), info.forked_from && h("span.quiet", " (rewound)")],
    when(info.created),
    String(info.turns),
    link(`debrief/${info.id}`, "Debrief"),
  ]);
  return table([heading, "Started", "Turns", "Review"], rows);
}

function shelf(title, cards) {
  return cards.length > 0 && h("section", h("h2", capital(words(title))), h("div.cards", cards));
}

export async function home(me) {
  const sessions = await api("GET", "sessions");
  if (!me.owner) {
    const about = me.scenario;
    return h("div.page.narrow", [
      h("h1", about.title),
      h("p", `You are the ${about.user_role}, talking with ${about.persona}, ${about.role}.`),
      about.brief && h("p.notice", about.brief),
      button("Start an attempt", () => start({}), ".primary"),
      sessions.length > 0 && [h("h2", "Your attempts"), attempts(sessions)],
    ]);
  }
  const lists = ["scenarios", "group-scenes", "groups"].map((path) => api("GET", path));
  const [scenarios, scenes, groups] = await Promise.all(lists);
  const byDomain = Map.groupBy(scenarios, (about) =>
    about.origin === "bundled" ? about.domain : "your cases",
  );
  const stored = groups.slice(0, RECENT).map((g) => h("li", link(`group/${g.name}`, g.title)));
  const earlier = h("summary", `Carry on an earlier conversation (${sessions.length})`);
  return h("div.page", [
    h("h1", "Choose a conversation to practise"),
    sessions.length > 0 && h("details", earlier, attempts(sessions.slice(0, RECENT)), h("ul", stored)),
    [...byDomain].map(([domain, own]) => shelf(domain, own.map(scenarioCard))),
    shelf("group scenes", scenes.map(groupCard)),
  ]);
}
