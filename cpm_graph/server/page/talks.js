// Earlier conversations: search, page and delete.
import { api } from "./api.js";
import { button, complain, counted, fill, h, link, table, when } from "./dom.js";

const SEARCH_AFTER_MS = 250;

/** Gives nothing if there are none yet. */
export async function talks(me, title) {
  const [list, count] = [h("div"), h("span.quiet", { role: "status" })];
  const pager = h("div.actions");
  let [timer, latest] = [0, 0];
  const oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => load(1).catch(complain), SEARCH_AFTER_MS);
  };
  const search = h("input", { type: "search", maxLength: 200, oninput });

  function row(talk, page) {
    const remove = async () => {
      if (!confirm(`Delete this talk, \u201c${talk.title}\u201d? That cannot be undone.`)) return;
      await api("DELETE", `${talk.kind}s/${talk.id}`);
      await load(page);
      search.focus();
    };
    const about = `${when(talk.created)}, ${counted(talk.turns, "turn")}${talk.rewound ? ", rewound" : ""}`;
    return [
      [link(`${talk.kind}/${talk.id}`, talk.title), h("div.quiet", about), talk.first_line && h("q.quiet", talk.first_line)],
      h("div.actions", link(`${talk.kind === "group" ? "group-" : ""}debrief/${talk.id}`, "Debrief"), me.owner && button("Delete", remove, ".small")),
    ];
  }

  async function load(wanted) {
    const own = ++latest;
    const { talks: found, total, page, pages } = await api("GET", `talks?${new URLSearchParams({ q: search.value, page: wanted })}`);
    if (own !== latest) return total;
    const turn = (label, to) => to >= 1 && to <= pages && button(label, () => load(to).then(() => list.querySelector("a").focus()), ".small");
    count.textContent = `${total} found. Page ${page} of ${pages}.`;
    fill(list, total > 0 && table(["Talk", "Review"], found.map((talk) => row(talk, page))));
    fill(pager, turn("Newer", page - 1), turn("Older", page + 1));
    return total;
  }

  return (await load(1)) > 0 && h("section", h(me.owner ? "h1" : "h2", title), h("label", "Search", search), count, list, pager);
}

export async function talksPage(me) {
  return h("div.page.narrow", (await talks(me, "Your talks")) || [h("h1", "Your talks"), h("p", "There are none yet.")]);
}
