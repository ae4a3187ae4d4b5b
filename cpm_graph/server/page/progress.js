// What a line is waiting for, in words.

const SLOW_AFTER_SECONDS = 30;
// Each event tells of a stage that has ended, so these name the one that follows it.
const AFTER = {
  recall: "is taking in what you said",
  rubric: "is taking in what you said",
  trigger: "is weighing it up",
  peer_review: "is working out how it feels",
  integration: "is checking that feeling",
  critic: "is finding the words",
  response: "is thinking it over",
};

export const fetching = ([done, total]) =>
  `First use: the server is fetching its models, ${done.toFixed(1)} of ${total.toFixed(1)} GB.`;

/** Gives a function from the next event, or none, to a sentence. */
export function progress(them) {
  let [doing, since, waiting] = [`${them} is listening`, Date.now(), {}];
  return (event = {}) => {
    const who = event.member ?? them;
    if (event.type === "waiting") waiting = event;
    else if (event.type) since = Date.now();
    if (event.type === "node" && event.status !== "skipped") doing = `${who} ${AFTER[event.node] ?? AFTER.trigger}`;
    if (event.type === "feelings") doing = `${who} is finding the words`;
    if (event.type === "text") [doing, waiting] = [`${who} is speaking`, {}];
    if (waiting.download) return fetching(waiting.download);
    if (waiting.ahead) return `Others are being answered. You are number ${waiting.ahead} in the queue.`;
    const isSlow = Date.now() - since > SLOW_AFTER_SECONDS * 1000;
    return `${doing}\u2026${isSlow ? " This is taking long. You can wait, or cancel and keep your line." : ""}`;
  };
}
