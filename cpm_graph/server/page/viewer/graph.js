// One turn's graph with the path that ran, and its timeline.
import { h, words } from "../dom.js";

const [WIDTH, HEIGHT, ACROSS, DOWN, MARGIN] = [84, 26, 102, 34, 30];

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat());
  return element;
}

function edge(from, to, kind) {
  const isNext = to.x - from.x === ACROSS;
  if (isNext) {
    const [x, y, end] = [from.x + WIDTH, from.y + HEIGHT / 2, to.y + HEIGHT / 2];
    return drawn("path", { class: kind, d: `M${x} ${y}C${to.x} ${y} ${x} ${end} ${to.x} ${end}` });
  }
  // A jump forward passes under the nodes, and a revision goes back over them.
  const [drop, bend] = to.x > from.x ? [HEIGHT, from.floor + MARGIN] : [0, -MARGIN];
  const [a, b] = [from.x + WIDTH / 2, to.x + WIDTH / 2];
  const d = `M${a} ${from.y + drop}C${a} ${bend} ${b} ${bend} ${b} ${to.y + drop}`;
  return drawn("path", { class: `${kind} ${to.x > from.x ? "" : "back"}`, d });
}

function statusOf(turn, node) {
  const own = turn.trace.filter((run) => run.node === node).map((run) => run.status);
  return own.findLast((status) => status !== "skipped") ?? "skipped";
}

export function graph(turn, open) {
  const floor = Math.max(...turn.stages.map((stage) => stage.length)) * DOWN + 2 * MARGIN;
  const spots = new Map(
    turn.stages.flatMap((stage, column) =>
      stage.map((node, row) => {
        const y = (floor - stage.length * DOWN) / 2 + row * DOWN;
        return [node, { x: 2 + column * ACROSS, y, floor }];
      }),
    ),
  );
  const usual = turn.stages.slice(1).flatMap((stage, i) => turn.stages[i].flatMap((a) => stage.map((b) => [a, b])));
  const lines = (pairs, kind) => pairs.map(([a, b]) => edge(spots.get(a), spots.get(b), kind));
  const boxes = [...spots].map(([node, { x, y }]) => {
    const label = drawn("text", { x: x + WIDTH / 2, y: y + 17 }, words(node));
    const box = drawn("rect", { x, y, width: WIDTH, height: HEIGHT, rx: 6 });
    const whole = drawn("g", { class: `node ${statusOf(turn, node)}` }, box, label);
    whole.onclick = () => open(turn.trace.findLastIndex((run) => run.node === node));
    return whole;
  });
  const said = [...spots.keys()].map((node) => `${words(node)} ${statusOf(turn, node)}`).join(", ");
  const frame = { class: "graph", viewBox: `0 0 ${turn.stages.length * ACROSS} ${floor}`, role: "img", "aria-label": said };
  return drawn("svg", frame, lines(usual, "edge"), lines(turn.path, "edge ran"), boxes);
}

export const seconds = (time) => (time < 1 ? `${Math.round(time * 1000)} ms` : `${time.toFixed(1)} s`);

export function timeline(turn, open) {
  const whole = Math.max(...turn.trace.map((run) => run.end)) || 1;
  const rows = turn.trace.map((run, place) => {
    const bar = h(`span.bar.${run.status}`);
    bar.style.marginLeft = `${(99 * run.start) / whole}%`;
    bar.style.width = `${(99 * run.seconds) / whole}%`;
    const name = `${words(run.node)}${run.round ? `, round ${run.round}` : ""}`;
    const parts = [h("span", name), h("span", bar), h("span.quiet", seconds(run.seconds))];
    return run.status !== "skipped" && h("button", { onclick: () => open(place) }, parts);
  });
  return h("div.timeline", rows);
}
