import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** Starts the built command on a sandbox's home, and stops it when the test ends. */
export async function launchDashboard(box, args = []) {
  const child = box.cli(["dashboard", "--json", ...args]);
  const stop = () => {
    child.kill("SIGINT");
    return child;
  };
  onTestFinished(async () => void (await stop()));
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  const { url } = JSON.parse(line);
  if (!url) throw new Error(line);
  return { url, stop, view: async () => (await fetch(`${url}view.json`)).json() };
}
