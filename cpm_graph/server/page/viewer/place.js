// What is open is all in the address, so that it can be bookmarked and gone back to.

export function place() {
  const given = new URLSearchParams(location.hash.slice(1));
  return { run: given.get("run"), beside: given.get("beside"), turn: Number(given.get("turn")) || 1 };
}

export function address(changes) {
  const parts = Object.entries({ ...place(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts)}`;
}
