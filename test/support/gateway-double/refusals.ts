export class Refusal extends Error {
  constructor(code, message, data = undefined) {
    super(message);
    this.wire = { code, message, data };
  }
}

/** A refusal in the unified gateway's form. */
export const refuse = (reason, more = {}) => new Refusal(4001, reason, { reason, ...more });

/** The keys that do not fit `shape`, which maps each key to its `typeof`, with a `?` after optional ones. */
export function misfits(params, shape) {
  const fits = (key) =>
    params[key] === undefined ? shape[key].endsWith("?") : shape[key]?.replace("?", "") === typeof params[key];
  return Object.keys({ ...shape, ...params }).filter((key) => !fits(key));
}
