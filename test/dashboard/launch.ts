import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** Starts the built command on a sandbox's home, and stops it when the test ends. */
export async function launchDashboard(box, args = [], options = {}) {
  const child = box.cli(["dashboard", "--json", ...args], options);
  const stop = () => {
    child.kill("SIGINT");
    return child;
  };
  onTestFinished(async () => void (await stop()));
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  const { url } = JSON.parse(line);
  if (!url) throw new Error(line);
  const read = (name) => async () => (await fetch(`${url}${name}.json`)).json();
  /** Posts as the page does. */
  const post = async (request, headers = {}) => {
    const response = await fetch(`${url}act`, {
      method: "POST",
      headers: { origin: new URL(url).origin, "content-type": "application/json", ...headers },
      body: JSON.stringify(request),
    });
    const isJson = response.headers.get("content-type").includes("json");
    return { status: response.status, ...(isJson && (await response.json())) };
  };
  return { url, child, stop, post, view: read("view"), job: read("job") };
}
