// The address decides the view, so a reload comes back to the same place.
import { api, token } from "./api.js";
import { complain, fill, h, link } from "./dom.js";
import { editor } from "./editor.js";
import { join, signIn } from "./entry.js";
import { group } from "./group.js";
import { home } from "./home.js";
import { links } from "./links.js";
import { compare, debrief } from "./review.js";
import { session } from "./session.js";

const VIEWS = { session, compare, debrief, group, edit: editor, links };
let latest = 0;

function showHeader(me) {
  const pages = me?.owner && [link("", "Cases"), link("edit", "Editor"), link("links", "Links")];
  fill(document.getElementById("nav"), pages, me?.learner && link("", `${me.learner}'s attempts`));
  const where = me?.hosted
    ? h("strong.hosted", `What you type is sent to a hosted model, ${me.model}.`)
    : me && "What you type stays on the server's machine.";
  fill(document.getElementById("model"), where);
}

async function view() {
  const [name, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
  if (name === "join") return join(parts[0]);
  let me;
  try {
    me = await api("GET", "me");
  } catch (error) {
    if (error.status === 401) return signIn(token.get() && error.message, show);
    throw error;
  } finally {
    showHeader(me);
  }
  return (Object.hasOwn(VIEWS, name) ? VIEWS[name] : home)(me, ...parts);
}

async function show() {
  const [main, own] = [document.getElementById("main"), ++latest];
  complain(null);
  const content = await view().catch((error) => {
    complain(error);
    return h("p.page", link("", "Back to the start"));
  });
  if (own !== latest) return;
  fill(main, content);
  document.title = main.querySelector("h1")?.textContent ?? "Practice room";
  scrollTo(0, 0);
  (main.querySelector("[autofocus]:enabled") ?? main).focus({ preventScroll: true });
}

addEventListener("hashchange", show);
show();
