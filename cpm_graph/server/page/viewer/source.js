// Where the traces come from: the server, or the saved page itself.
import { api } from "../api.js";

async function unpack(name) {
  const packed = document.getElementById(`data-${name}`)?.textContent;
  if (!packed) throw new Error("That session is not in this file.");
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

const saved = {
  index: () => unpack("index"),
  session: async (id) => (await unpack(`session-${id}`))[0],
  turn: async (id, number) => (await unpack(`session-${id}`))[number],
};

const at = (id) => `sessions/${encodeURIComponent(id)}`;
const served = {
  index: () => api("GET", "sessions"),
  session: (id, secrets) => api("GET", `${at(id)}?secrets=${secrets}`),
  turn: (id, number) => api("GET", `${at(id)}/turns/${number}`),
  whatIf: (id, number, change) => api("POST", `${at(id)}/turns/${number}/what-if`, change),
};

export const source = document.getElementById("data-index") ? saved : served;
