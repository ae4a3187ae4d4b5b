// The cases to choose from, or a learner's own case and attempts.
import { api } from "./api.js";
import { button, capital, go, h, link, words } from "./dom.js";
import { wayBack } from "./entry.js";
import { learner } from "./identity.js";
import { talks } from "./talks.js";

export async function start(body) {
  go(`session/${(await api("POST", "sessions", body)).session}`);
}

function card(about, who, actions) {
  const part = h("p.quiet", `You are the ${about.user_role}. ${about.setting ?? ""}`);
  return h("article.card", h("h3", about.title), h("p", who), part, h("div.actions", actions));
}

function scenarioCard(about) {
  const share = async () => go(`class/${(await api("POST", "links", { scenario: about.name })).link}`);
  const name = encodeURIComponent(about.name);
  return card(about, `${about.persona}, ${about.role}`, [
    button("Start", () => start({ scenario: about.name }), ".primary"),
    about.origin === "saved" ? link(`edit/${name}`, "Edit", ".button") : link(`copy/${name}`, "Copy", ".button"),
    button("Share", share),
  ]);
}

function groupCard(about) {
  const begin = async () => go(`group/${(await api("POST", "groups", { scene: about.name })).group}`);
  return card(about, about.members.join(" and "), button("Start", begin, ".primary"));
}

function shelf(title, cards) {
  return cards.length > 0 && h("section", h("h2", capital(words(title))), h("div.cards", cards));
}

async function learnersHome(me) {
  const about = me.scenario;
  return h("div.page.narrow", [
    h("h1", about.title),
    h("p", `You are the ${about.user_role}, talking with ${about.persona}, ${about.role}.`),
    about.brief && h("p.notice.said", about.brief),
    h("p", button("Start an attempt", () => start({}), ".primary")),
    h("section.card", h("h2", "Your way back in"), h("p", "Keep one of these. You need it on another device, or after you sign out."), wayBack(learner.get().token)),
    await talks(me, "Your attempts"),
  ]);
}

export async function home(me) {
  if (!me.owner) return learnersHome(me);
  const [scenarios, scenes] = await Promise.all([api("GET", "scenarios"), api("GET", "group-scenes")]);
  const byDomain = Map.groupBy(scenarios, (about) => (about.origin === "bundled" ? about.domain : "your cases"));
  return h("div.page", [
    h("h1", "Choose a conversation to practise"),
    h("p", "Or carry on one of ", link("talks", "your talks"), "."),
    [...byDomain].map(([domain, own]) => shelf(domain, own.map(scenarioCard))),
    shelf("group scenes", scenes.map(groupCard)),
  ]);
}
