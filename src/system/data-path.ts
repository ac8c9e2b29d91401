import { asObject, isObject } from "./json.ts";

/** The way to a value inside plain data: a text is a mapping's key, and a number a list's index. */
export type DataPath = (string | number)[];

export function dataAt(data: unknown, path: DataPath): unknown {
  return path.reduce<unknown>(
    (inner, key) =>
      typeof inner === "object" && inner !== null && Object.hasOwn(inner, key) ? Reflect.get(inner, key) : undefined,
    data,
  );
}

/** A copy with `value` at `path`, or with that entry gone if `value` is undefined. */
export function withDataAt(data: unknown, [key, ...rest]: DataPath, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withDataAt(dataAt(data, [key]), rest, value);
  if (typeof key === "number")
    return (Array.isArray(data) ? data : []).toSpliced(key, 1, ...(inner === undefined ? [] : [inner]));
  const { [key]: _replaced, ...others } = asObject(data);
  return inner === undefined ? others : { ...asObject(data), [key]: inner };
}

/** Whether one of the two leads into the other. */
export function pathsOverlap(a: DataPath, b: DataPath): boolean {
  return a.every((key, index) => index >= b.length || b[index] === key);
}

/** The way to each single value inside `data`. */
export function leafPaths(data: unknown): DataPath[] {
  const entries: [string | number, unknown][] = Array.isArray(data)
    ? [...data.entries()]
    : Object.entries(asObject(data));
  return entries.flatMap(([key, inner]) =>
    Array.isArray(inner) || isObject(inner) ? leafPaths(inner).map((rest) => [key, ...rest]) : [[key]],
  );
}

/** As in `auxiliary.compression`, or `fallback_providers[0].model`. */
export function pathName(path: DataPath): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");
}
