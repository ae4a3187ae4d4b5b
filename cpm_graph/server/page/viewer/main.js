// The trace viewer: sessions on the left, and one run or two on the right.
import { complain, fill, h } from "../dom.js";
import { differences } from "./appraisal.js";
import { sessionList } from "./list.js";
import { address, place } from "./place.js";
import { runPanel } from "./run.js";
import { source } from "./source.js";

const main = document.getElementById("main");
const secrets = h("input", { type: "checkbox", onchange: () => show() });
const drawList = sessionList(document.getElementById("sessions"), await source.index());
let latest = 0;

async function load(id, number) {
  const session = await source.session(id, secrets.checked);
  const turn = session.turns[number - 1] && (await source.turn(id, number));
  const rerun = async (change) => {
    const fork = await source.whatIf(id, number, change);
    drawList(await source.index());
    location.hash = address({ run: id, beside: fork });
  };
  return { session, turn, panel: runPanel(session, turn, { secrets: secrets.checked, rerun: source.whatIf && rerun }) };
}

async function view() {
  const { run, beside, turn } = place();
  if (!run) return h("p.notice", "Pick a session. Then \u201cBeside\u201d puts a second one next to it.");
  const [left, right] = await Promise.all([run, beside].filter(Boolean).map((id) => load(id, turn)));
  const mayAsk = source.whatIf || left.session.secrets;
  return [
    h("div.tools", mayAsk && h("label", secrets, " Show locked facts"), right && h("a", { href: address({ beside: null }) }, "Close the right run")),
    right?.turn && left.turn && h("details.gaps", { open: true }, h("summary", h("strong", "Differences")), differences(left.turn, right.turn)),
    h("div.runs", left.panel, right?.panel),
  ];
}

async function show() {
  const own = ++latest;
  const focused = document.activeElement;
  complain(null);
  const content = await view().catch(complain);
  if (own !== latest) return;
  drawList();
  fill(main, content);
  // The link that was followed has been drawn anew, and a keyboard should not lose its place.
  const same = [...document.links].find((link) => link.href === focused.href && link.className === focused.className);
  (focused === secrets ? secrets : same)?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
show();
