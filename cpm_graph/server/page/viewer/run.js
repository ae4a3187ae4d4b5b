// One session: its turns, and the turn that is picked.
import { capital, counted, fromServer, h, words } from "../dom.js";
import { corrections, feelings, ratings, whatIfForm } from "./appraisal.js";
import { graph, timeline } from "./graph.js";
import { nodeRun, tokens } from "./nodes.js";
import { address } from "./place.js";

function turnList(session, picked) {
  const items = session.turns.map((turn) => {
    const missed = turn.expect.filter((verdict) => !verdict.passed).map((v) => `${v.label} ${words(v.expected)}`);
    const to = { href: address({ turn: turn.index }), "aria-current": turn.index === picked };
    return h("li", h("a", to, turn.input), missed.length > 0 && h("span.fault", `Missed: ${missed.join(", ")}`));
  });
  return h("ol.turns", items);
}

function facts(session, turn, secrets) {
  const rows = session.facts.map(({ topic, open_from: from, text }) => {
    const isOpen = from !== null && from <= turn.index;
    const shown = isOpen || (secrets && session.secrets);
    return h("li", h("strong", topic), isOpen ? ": " : " (locked)", shown && text && ` ${text}`);
  });
  return rows.length > 0 && h("details", h("summary", h("strong", "Facts")), h("ul.facts", rows));
}

function line(session, turn) {
  const span = turn.trigger?.span ?? "";
  const at = turn.input.indexOf(span);
  const marked = span && at >= 0 ? [turn.input.slice(0, at), h("mark", span), turn.input.slice(at + span.length)] : turn.input;
  const who = turn.speaker === "user" ? session.user_role : (turn.speaker ?? turn.kind);
  return h("blockquote", h("p", h("strong", `${capital(who)}: `), marked), turn.reply && h("p", h("strong", `${session.name}: `), turn.reply));
}

function supposed({ ratings: set, without }) {
  const parts = [...Object.entries(set).map(([check, value]) => `${words(check)} is ${value}`), ...without.map((name) => `${name} is off`)];
  return h("p.notice", `What if ${parts.join(", and ")}.`);
}

function appraised(turn, rerun) {
  const runs = turn.trace.map(nodeRun);
  const open = (place) => {
    runs[place].open = true;
    runs[place].querySelector("summary").focus();
  };
  return [
    graph(turn, open),
    h("div.halves", h("div", h("h3", "Timeline"), timeline(turn, open)), h("div", h("h3", "Corrections"), corrections(turn))),
    feelings(turn),
    ratings(turn),
    rerun && whatIfForm(turn, rerun),
    h("h3", "Nodes ", h("span.quiet", `${counted(turn.usage.calls, "call")}, ${tokens(turn.usage)}`)),
    runs,
  ];
}

export function runPanel(session, turn, { secrets, rerun }) {
  const { settings, metadata } = session;
  const about = [
    metadata.trial?.condition && `Condition ${metadata.trial.condition}, repeat ${metadata.trial.repeat}`,
    `${settings.method} on ${settings.model}, mode ${settings.mode}`,
    settings.without && `Without ${settings.without.join(", ")}`,
    `Session ${session.id}`,
  ];
  const parent = session.forked_from && h("a", { href: address({ run: session.forked_from, beside: session.id }) }, "Beside its parent");
  return h("article.panel", [
    h("h2", session.title),
    h("p.quiet", `${about.filter(Boolean).join(". ")}. `, parent),
    h("div.halves", turnList(session, turn?.index), fromServer(session.chart, "figure")),
    turn
      ? [h("h3", `Turn ${turn.index}`), turn.what_if && supposed(turn.what_if), line(session, turn), turn.critic ? appraised(turn, rerun) : feelings(turn), facts(session, turn, secrets)]
      : h("p.notice", `This session has ${counted(session.turns.length, "turn")}.`),
  ]);
}
