// The server's API.
import { kept } from "./dom.js";

// Kept for the tab, so that a trainer can try a link in one and stay the owner in another.
export const token = kept("token", sessionStorage);

async function request(method, path, body, headers = {}) {
  if (token.get()) headers.Authorization = `Bearer ${token.get()}`;
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(`api/${path}`, { method, headers, body }).catch(() => {
    throw new Error("The server cannot be reached. Nothing was lost: try again.");
  });
  if (response.ok) return response;
  const said = await response.json().catch(() => null);
  const message = said?.error?.message ?? `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export async function api(method, path, body) {
  const response = await request(method, path, body);
  const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
  return isJson ? response.json() : response.text();
}

/** Calls `hear` with each event. Sent again under the same key, a turn counts once. */
export async function stream(path, body, key, hear) {
  const sent = await request("POST", path, { ...body, stream: true }, { "Idempotency-Key": key });
  const reader = sent.body.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, last] = ["", null];
  for (let piece; !(piece = await reader.read()).done; ) {
    const blocks = (rest + piece.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks.filter((text) => text.startsWith("data: "))) {
      const event = JSON.parse(block.slice(6));
      if (event.type === "error") throw new Error(event.error.message);
      hear((last = event));
    }
  }
  if (!["turn", "round"].includes(last?.type)) throw new Error("The connection was cut. Send it again.");
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
