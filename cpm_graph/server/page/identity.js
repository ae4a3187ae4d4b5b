// Who this tab is. Learners are remembered on the computer until they sign out, and the trainer
// only in the tab. Each tab keeps its role, so a trainer can try a link beside their own pages.
import { kept } from "./dom.js";

export const PREFIX = "learner-";
export const ownerToken = kept("token", sessionStorage);
export const role = kept("role", sessionStorage);
export const wasOwner = kept("was owner", sessionStorage);
/** The one at the keyboard, as {name, token, link}. */
export const learner = kept("learner");
const everyone = kept("learners");

/** All who have not signed out, so that one who joins never takes away another's way in. */
export const remembered = () => everyone.get() ?? [];
export const forget = (known) => everyone.set(remembered().filter((other) => other.token !== known.token));

export function remember(known) {
  const isSame = (other) => other.token === known.token || (other.link === known.link && other.name === known.name);
  everyone.set([...remembered().filter((other) => !isSame(other)), known]);
}

// Format 1 kept one learner for each link, and a learner's token where the owner's is.
for (const key of Object.keys(localStorage).filter((name) => name.startsWith("learner "))) {
  remember({ ...kept(key).get(), link: key.slice("learner ".length) });
  kept(key).set(null);
}
const inThisTab = remembered().find((known) => known.token === ownerToken.get());
if (inThisTab) {
  learner.set(inThisTab);
  role.set("learner");
  ownerToken.set(null);
}

export const isLearner = () => (role.get() ? role.get() === "learner" : Boolean(learner.get()));

// A learner who has signed out must not pass for the owner of a server that has no token.
export const token = () => (isLearner() ? (learner.get()?.token ?? PREFIX) : ownerToken.get());

export const personalLink = (given) => `${location.origin}${location.pathname}#/back/${given.slice(PREFIX.length)}`;
