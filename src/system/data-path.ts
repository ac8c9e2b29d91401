import { asObject } from "./json.ts";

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
