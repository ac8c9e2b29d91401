export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Hermes reads damaged JSON in a column as "nothing there", and so do we. */
export function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}

export function parseObject(text: unknown): JsonObject {
  const value = parseJson(text);
  return isObject(value) ? value : {};
}
