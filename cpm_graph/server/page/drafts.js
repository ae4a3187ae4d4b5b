// Unfinished work. A tab keeps its own, and a new tab starts from the latest of any.
import { kept } from "./dom.js";

export function draft(name) {
  const [own, shared] = [kept(name, sessionStorage), kept(name)];
  const get = () => (own.get() ? own.get().value : shared.get());
  return {
    get,
    set(value) {
      const isOurs = JSON.stringify(shared.get()) === JSON.stringify(get());
      if (value !== null || isOurs) shared.set(value);
      own.set({ value });
    },
  };
}
