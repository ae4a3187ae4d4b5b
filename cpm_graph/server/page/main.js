// The address decides the view, so a reload comes back to the same place.
import { api } from "./api.js";
import { compare } from "./compare.js";
import { debrief, groupDebrief } from "./debrief.js";
import { button, complain, fill, h, link } from "./dom.js";
import { editor } from "./editor/editor.js";
import { asTrainer, back, join, signIn, signOut } from "./entry.js";
import { group } from "./group.js";
import { home } from "./home.js";
import { ownerToken, role, wasOwner } from "./identity.js";
import { links } from "./links.js";
import { fetching } from "./progress.js";
import { classPage } from "./results.js";
import { session } from "./session.js";
import { talksPage } from "./talks.js";

const DOORS = { join, back, trainer: asTrainer };
const VIEWS = {
  session,
  compare,
  debrief,
  group,
  links,
  "group-debrief": groupDebrief,
  class: classPage,
  talks: talksPage,
  edit: (me, name) => editor({ name }),
  copy: (me, source) => editor({ source }),
};
const POLL_MS = 2000;
let latest = 0;

function showHeader(me) {
  const owners = me?.owner && [link("", "Cases"), link("talks", "Talks"), link("edit", "Editor"), link("links", "Classes")];
  const learners = me?.learner && [link("", `${me.learner}'s attempts`), wasOwner.get() && link("trainer", "Back to the trainer's pages")];
  const maySignOut = me?.learner || (me?.owner && ownerToken.get());
  fill(document.getElementById("nav"), owners, learners, maySignOut && button("Sign out", signOut, ".small"));
  const where = me?.hosted
    ? h("strong.hosted", `What you type is sent to a hosted model, ${me.model}.`)
    : me && "What you type stays on the server's machine.";
  fill(document.getElementById("model"), where);
}

async function watchDownload(own) {
  const gigabytes = await api("GET", "download").catch(() => null);
  if (own !== latest) return;
  fill(document.getElementById("download"), gigabytes && fetching(gigabytes));
  if (gigabytes) setTimeout(watchDownload, POLL_MS, own);
}

async function view(own) {
  const [name, ...parts] = location.hash.slice(2).split("/").map(decodeURIComponent);
  const me = Object.hasOwn(DOORS, name) ? null : await api("GET", "me").catch((error) => error);
  if (own !== latest) return null;
  showHeader(me instanceof Error ? null : me);
  if (!me) return DOORS[name](...parts);
  if (me.status === 401) return signIn(me.message);
  if (me instanceof Error) throw me;
  role.set(me.owner ? "owner" : "learner");
  if (me.owner) wasOwner.set(true);
  watchDownload(own);
  return (Object.hasOwn(VIEWS, name) ? VIEWS[name] : home)(me, ...parts);
}

async function show() {
  const [main, own] = [document.getElementById("main"), ++latest];
  complain(null);
  const content = await view(own).catch((error) => {
    if (own === latest) complain(error);
    return h("div.page.actions", button("Try again", show), link("", "Back to the start"));
  });
  if (own !== latest) return;
  fill(main, content);
  document.title = main.querySelector("h1")?.textContent ?? "Practice room";
  scrollTo(0, 0);
  (main.querySelector(".ending a") ?? main.querySelector("[autofocus]:enabled") ?? main).focus({ preventScroll: true });
}

addEventListener("hashchange", show);
// Someone has signed in or out in another tab.
addEventListener("storage", ({ key }) => key === "learner" && role.get() === "learner" && show());
show();
