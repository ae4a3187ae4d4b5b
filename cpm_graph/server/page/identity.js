// Who this tab is. A learner is remembered on the computer until they sign out, and the trainer
// only in the tab. Each tab keeps its role, so a trainer can try a link beside their own pages.
import { kept } from "./dom.js";

export const PREFIX = "learner-";
export const ownerToken = kept("token", sessionStorage);
export const role = kept("role", sessionStorage);
export const wasOwner = kept("was owner", sessionStorage);
/** {name, token, link} */
export const learner = kept("learner");

export const isLearner = () => (role.get() ? role.get() === "learner" : Boolean(learner.get()));

// A learner who has signed out must not pass for the owner of a server that has no token.
export const token = () => (isLearner() ? (learner.get()?.token ?? PREFIX) : ownerToken.get());

export const personalLink = (given) => `${location.origin}${location.pathname}#/back/${given.slice(PREFIX.length)}`;
