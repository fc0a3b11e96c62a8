/**
 * An output schema for a value that core gives again while nothing changes. Each is parsed once,
 * and comes back frozen, which tells the host that it may keep its JSON too.
 */
export function parseOnce<Value extends object>(schema: { parse(value: unknown): Value }) {
  const parsed = new WeakMap<object, Value>();
  return (value: unknown): Value => {
    if (typeof value !== "object" || value === null) return schema.parse(value);
    return parsed.getOrInsertComputed(value, () => Object.freeze(schema.parse(value)));
  };
}
