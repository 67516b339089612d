/** Stands in for VS Code's workspace state, which holds only JSON. */
export function memento(initial = {}) {
  const values = new Map(Object.entries(initial));
  return {
    keys: () => [...values.keys()],
    get: (key, fallback) => values.get(key) ?? fallback,
    update: (key, value) =>
      value === undefined ? values.delete(key) : values.set(key, JSON.parse(JSON.stringify(value))),
  };
}
