// Getting in and out: with the owner's token, a class's link, or a learner's own code.
import { api } from "./api.js";
import { button, complain, h, link } from "./dom.js";
import { PREFIX, forget, isLearner, learner, ownerToken, personalLink, remember, remembered, role, wasOwner } from "./identity.js";

const reload = () => dispatchEvent(new HashChangeEvent("hashchange"));
// Mail and chat programs put quotes, spaces and other dashes into what is pasted.
const pasted = (text) => text.replace(/[\s"'`\u2018-\u201f\u00ab\u00bb\u200b]/g, "").replace(/[\u2010-\u2015]/g, "-");

export function copyable(label, value) {
  return h("label", label, h("input", { readOnly: true, value, onfocus: ({ target }) => target.select() }));
}

export const wayBack = (token) => [copyable("Code", token.slice(PREFIX.length)), copyable("Personal link", personalLink(token))];

function ask(label, submit, properties, action) {
  const input = h("input", { required: true, autocomplete: "off", ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    complain(null);
    action(input.value.trim()).catch(complain);
  };
  return h("form.card", { onsubmit }, h("label", label, input), h("button.primary", submit));
}

function whoHas(token) {
  if (/[^ -~]/.test(token)) throw new Error("That holds a letter that no token or code has. Type it again.");
  return api("GET", "me", undefined, { Authorization: `Bearer ${token}` });
}

function carryOn(to = "#/") {
  if (location.hash === to) reload();
  else location.replace(to);
}

/** The server is asked first, so a wrong code replaces nobody. */
async function enter(token, to) {
  const me = await whoHas(token);
  learner.set({ name: me.learner, token, link: me.link });
  remember(learner.get());
  role.set("learner");
  carryOn(to);
}

function carryOnAs(people, to) {
  const buttons = people.map((known) => button(`Carry on as ${known.name}`, () => enter(known.token, to), ".primary"));
  return buttons.length > 0 && h("div.actions.spaced", buttons);
}

function asToken(text) {
  const code = pasted(text).replace(/^.*#\/back\//, "").replace(PREFIX, "");
  const groups = code.replaceAll("-", "").length === 16 && code.toLowerCase().match(/\w{4}/g);
  return PREFIX + (groups ? groups.join("-") : code);
}

const codeForm = (to) => ask("Been here before? Enter your code", "Go to my attempts", { autocapitalize: "off" }, (code) => enter(asToken(code), to));

export async function back(code) {
  const error = await enter(asToken(code)).catch((failed) => failed);
  return error && h("div.page.narrow", h("h1", "Sign in"), h("p.notice", error.message), codeForm());
}

export function signOut() {
  const known = isLearner() && learner.get();
  if (known && !confirm(`To come back you will need your code: ${known.token.slice(PREFIX.length)}\n\nSign out?`)) return;
  if (known) {
    forget(known);
    learner.set(null);
  }
  // Whoever comes next must not find a trainer who tried the link in this tab.
  ownerToken.set(null);
  wasOwner.set(null);
  carryOn(known ? `#/join/${known.link}` : "#/");
}

export function asTrainer() {
  role.set("owner");
  location.replace("#/");
}

/** For a request that was refused. It comes back to the same address. */
export function signIn(problem) {
  const known = isLearner() && learner.get();
  const owner = async (given) => {
    const isAsGiven = !/[^ -~]/.test(given) && (await whoHas(given).catch(() => false));
    await whoHas(isAsGiven ? given : pasted(given));
    ownerToken.set((isAsGiven ? given : pasted(given)) || null);
    role.set("owner");
    reload();
  };
  const tokenForm = ask("Trainers: the server's token", "Sign in", { type: "password", required: false }, owner);
  return h("div.page.narrow", [
    h("h1", known ? `Hello, ${known.name}` : "Sign in"),
    known && [h("p.notice", problem), h("div.actions.spaced", button("Try again", reload), button("Sign out", signOut))],
    carryOnAs(remembered().filter(({ token }) => token !== known?.token), location.hash || "#/"),
    codeForm(location.hash || "#/"),
    known ? link("trainer", "I am the trainer") : [h("p", "New learners open the link that their trainer gave them."), tokenForm],
  ]);
}

export function join(id) {
  const people = remembered().filter((known) => known.link === id);
  // It is this browser's own access that opens the work. A name alone never does.
  const byName = async (name) => {
    const known = people.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (known && (await whoHas(known.token).catch(() => false))) return enter(known.token);
    const { token } = await api("POST", `links/${encodeURIComponent(id)}/learners`, { name, unique: true });
    return enter(token);
  };
  return h("div.page.narrow", [
    h("h1", "Join the practice"),
    h("p", "Your trainer will see your name and your attempts. On a shared computer, sign out when you leave."),
    carryOnAs(people),
    ask("Your name", "Join", { maxLength: 200, autofocus: true }, byName),
    codeForm(),
    link("trainer", "I am the trainer"),
  ]);
}
