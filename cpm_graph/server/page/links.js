// The links that a trainer has handed out, and the controls of one.
import { api } from "./api.js";
import { button, complain, fill, h, link, table, when } from "./dom.js";
import { copyable } from "./entry.js";

const LOCAL = "This address works on this machine alone. The manual's page on the practice room says how others reach it.";

export const everyLink = () => api("GET", "links?closed=true");

export async function links() {
  const rows = (await everyLink()).map((made) => [
    [link(`class/${made.link}`, made.name), h("div.quiet", `${made.title}, shared ${when(made.created)}`)],
    [made.open ? "Open" : "Closed", made.outdated && h("div.fault", "Its case has changed")],
    String(made.attempts.length),
  ]);
  const none = h("p", "Choose Share on one of the ", link("", "cases"), ".");
  return h("div.page.narrow", h("h1", "Classes"), rows.length > 0 ? table(["Class", "Link", "Attempts"], rows) : none);
}

export function linkControls(first, onChange) {
  const whole = h("section.card");
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  async function change(changes) {
    draw(await api("PATCH", `links/${first.link}`, changes));
    whole.querySelector(changes.name ? "input" : ".actions button").focus();
    await onChange();
  }

  function draw(made) {
    const name = h("input", { value: made.name, required: true, maxLength: 200 });
    const onsubmit = (event) => {
      event.preventDefault();
      change({ name: name.value }).catch(complain);
    };
    const outdated = [
      "You have changed this case since you shared it. Learners still get the old one. ",
      button("Bring the link up to date", () => change({ scenario: made.scenario }), ".small"),
    ];
    return fill(whole, [
      h("form.inline", { onsubmit }, h("label", "Name of the class", name), h("button", "Rename")),
      made.open ? copyable("Link for learners", `${location.origin}${location.pathname}#/join/${made.link}`) : h("p.notice", "The link is closed. Learners cannot get in, and their attempts are kept."),
      made.open && isLocal && h("p.quiet", LOCAL),
      made.outdated && h("p.notice", outdated),
      h("div.actions", button(made.open ? "Close the link" : "Reopen the link", () => change({ open: !made.open }))),
    ]);
  }
  return draw(first);
}
