// Lines that were sent and are not known to be stored. Each keeps its key, so that it counts once.
import { kept } from "./dom.js";

export function outbox(path) {
  const lines = kept(`outbox ${path}`);
  const all = () => lines.get() ?? [];
  const remove = (key) => {
    const rest = all().filter((line) => line.key !== key);
    lines.set(rest.length > 0 ? rest : null);
  };
  return {
    all,
    remove,
    put: (line) => lines.set([...all().filter(({ key }) => key !== line.key), line]),
    /** The key of the line that this tab is waiting for. Only that one is sent again unasked. */
    underWay: kept(`under way ${path}`, sessionStorage),
  };
}
