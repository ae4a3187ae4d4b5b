// The sessions, and the filters over them.
import { button, capital, counted, fill, h, when } from "../dom.js";
import { address, place } from "./place.js";

const AT_ONCE = 100;
const FACETS = ["experiment", "condition", "scenario"];

function entry(info) {
  const { run, beside } = place();
  const about = info.condition
    ? `${info.condition}, repeat ${info.repeat}`
    : `${info.forked_from ? "A fork, " : ""}${when(info.created)}`;
  const isOpen = [run, beside].includes(info.id);
  const open = { href: address({ run: info.id, beside: null }), "aria-current": isOpen };
  const second = { href: address({ beside: info.id }), "aria-label": `Beside: ${info.title}, ${about}` };
  return h("li", [
    h("a.entry", open, h("strong", info.title), h("span.quiet", `${about}, ${counted(info.turns, "turn")}`)),
    run && !isOpen && h("a.beside", second, "Beside"),
  ]);
}

/** Gives a function that draws the list, with newer sessions if it is passed any. */
export function sessionList(root, first) {
  let [sessions, most] = [first, AT_ONCE];
  const [count, list] = [h("p.quiet", { role: "status" }), h("div")];
  const search = h("input", { type: "search", oninput: () => draw() });
  const menus = FACETS.map((facet) => {
    const values = [...new Set(sessions.map((info) => info[facet]).filter(Boolean))];
    const options = [h("option", { value: "" }, "All"), values.map((value) => h("option", { value }, value))];
    return { facet, isUseful: values.length > 1, menu: h("select", { onchange: () => draw() }, options) };
  });

  function fits(info) {
    const text = [info.id, info.title, info.persona, ...FACETS.map((facet) => info[facet])].join(" ");
    return (
      search.value.toLowerCase().split(" ").every((word) => text.toLowerCase().includes(word)) &&
      menus.every(({ facet, menu }) => !menu.value || menu.value === info[facet])
    );
  }

  function draw(newer = sessions) {
    sessions = newer;
    const found = sessions.filter(fits);
    const more = () => {
      most += AT_ONCE;
      draw();
    };
    count.textContent = `${found.length} of ${sessions.length} sessions`;
    fill(list, h("ul", found.slice(0, most).map(entry)), found.length > most && button("Show more", more));
  }

  const filters = menus.map(({ facet, isUseful, menu }) => isUseful && h("label", capital(facet), menu));
  fill(root, h("h1", "Traces"), h("label", "Search", search), filters, count, list);
  return draw;
}
