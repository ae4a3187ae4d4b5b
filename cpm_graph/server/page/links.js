// The links that a trainer has handed out, with the attempts made through each.
import { api } from "./api.js";
import { button, h, link, when } from "./dom.js";
import { attempts } from "./home.js";

function entry(made) {
  const value = `${location.origin}${location.pathname}#/join/${made.link}`;
  const onfocus = ({ target }) => target.select();
  const close = async () => {
    if (!confirm("Close this link? Its learners will no longer get in.")) return;
    await api("DELETE", `links/${made.link}`);
    card.remove();
  };
  const card = h("article.card", [
    h("h2", made.title),
    h("label", `Link, made ${when(made.created)}`, h("input", { readOnly: true, value, onfocus })),
    made.attempts.length > 0
      ? attempts(made.attempts, "Learner", (info) => info.learner)
      : h("p.quiet", "No attempts yet."),
    h("div.actions", button("Close the link", close)),
  ]);
  return card;
}

export async function links() {
  const made = await api("GET", "links");
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const reach = "These addresses work on this machine alone. For others, serve with --host and a token.";
  return h("div.page.narrow", [
    h("h1", "Links and attempts"),
    isLocal && h("p.notice", reach),
    made.length > 0 ? made.map(entry) : h("p", "Choose Share on one of the ", link("", "cases"), "."),
  ]);
}
