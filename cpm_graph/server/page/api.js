// The server's API.
import { token } from "./identity.js";

const UNREACHABLE = "The server cannot be reached. Nothing was lost: try again.";

const failure = (said, status) => Object.assign(new Error(said.message), { status, type: said.type });

async function request(method, path, body, { headers = {}, signal } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const sent = {
    ...(token() && { Authorization: `Bearer ${token()}` }),
    ...(isJson && { "Content-Type": "application/json" }),
    ...headers,
  };
  const settings = { method, headers: sent, body: isJson ? JSON.stringify(body) : body, signal };
  const response = await fetch(`api/${path}`, settings).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const said = await response.json().catch(() => null);
  throw failure(said?.error ?? { message: `The server answered ${response.status}.` }, response.status);
}

export async function api(method, path, body, headers) {
  const response = await request(method, path, body, { headers });
  const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
  return isJson ? response.json() : response.text();
}

/** Calls `hear` with each event. Sent again under the same key, a turn counts once. */
export async function stream(path, body, { key, signal }, hear) {
  const asked = { ...body, stream: true, progress: true };
  const sent = await request("POST", path, asked, { headers: { "Idempotency-Key": key }, signal });
  const reader = sent.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read().catch(() => ({ done: true }))).done; ) {
    const blocks = (rest + piece.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks.filter((text) => text.startsWith("data: "))) {
      const event = JSON.parse(block.slice(6));
      if (event.type === "error") throw failure(event.error);
      if (event.type === "round" || (event.type === "turn" && !event.member)) return;
      hear(event);
    }
  }
  throw new Error("The connection was cut. Send it again.");
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
