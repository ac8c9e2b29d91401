import { BaseSequencer } from "vitest/node";

/** Vitest takes a short file for a quick one, but these few lines start hundreds of processes. */
const isLong = ({ moduleId }) => /\/test\/faults\/(kill-|child|sequences)/.test(moduleId);

/** Starts the long files first, so that no run ends with one of them on one core. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
