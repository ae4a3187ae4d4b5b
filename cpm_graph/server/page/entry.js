// Getting in: with the owner's token, or through a learner's link.
import { api, token } from "./api.js";
import { complain, h, kept } from "./dom.js";

function ask(title, about, label, properties, action) {
  const input = h("input", { required: true, autofocus: true, ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    action(input.value.trim()).catch(complain);
  };
  const parts = [h("h1", title), h("p", about), h("label", label, input)];
  return h("form.page.narrow", { onsubmit }, parts, h("button.primary", "Continue"));
}

export function signIn(problem, reload) {
  const about = problem || "Enter the server's token. Learners open their trainer's link instead.";
  return ask("Sign in", about, "Token", { type: "password" }, async (given) => {
    token.set(given);
    await reload();
  });
}

export function join(link) {
  const earlier = kept(`learner ${link}`);
  const enter = (given) => {
    token.set(given);
    location.replace("#/");
  };
  const about = "Your trainer will see your name and your attempts.";
  const form = ask("Join the practice", about, "Your name", { maxLength: 200 }, async (name) => {
    const joined = await api("POST", `links/${encodeURIComponent(link)}/learners`, { name });
    earlier.set({ name, token: joined.token });
    enter(joined.token);
  });
  // Asked and not assumed, because a classroom's computers are shared.
  const known = earlier.get();
  const back = { type: "button", onclick: () => enter(known.token) };
  if (known) form.append(" ", h("button", back, `I am ${known.name}`));
  return form;
}
