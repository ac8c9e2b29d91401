import { once } from "node:events";
import { createInterface } from "node:readline";
import { execa } from "execa";
import { JSONRPCClient } from "json-rpc-2.0";
import { onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { hermesPath } from "./real-hermes.ts";

/** Polls until `look` returns something truthy, and returns that. */
export const until = (look) => vi.waitUntil(look, { timeout: 120_000, interval: 200 });

function announcedPort(child) {
  return new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const port = /HERMES_BACKEND_READY port=(\d+)/.exec(line)?.[1];
      if (port) resolve(port);
    });
    child.then(({ stderr }) => reject(new Error(`hermes serve ended: ${stderr}`)));
  });
}

/** A real `hermes serve` on the home of a `realHermes()`, or with `desktop` the backend that Desktop starts. */
export async function serve(hermes, { desktop = false, env = {} } = {}) {
  const token = crypto.randomUUID();
  const child = execa(hermesPath, ["serve", "--host", "127.0.0.1", "--port", "0"], {
    env: {
      ...hermes.defaultProfile.env,
      HERMES_DASHBOARD_SESSION_TOKEN: token,
      ...(desktop && { HERMES_DESKTOP: "1" }),
      ...env,
    },
    cwd: hermes.userHome,
    extendEnv: false,
    reject: false,
    stdin: "ignore",
    forceKillAfterDelay: 30_000,
  });
  const end = async (signal) => {
    child.kill(signal);
    await child;
  };
  onTestFinished(() => end("SIGKILL"));
  const socket = new WebSocket(`ws://127.0.0.1:${await announcedPort(child)}/api/ws?token=${token}`);
  await once(socket, "open");
  const client = new JSONRPCClient((request) => socket.send(JSON.stringify(request)));
  const events = [];
  socket.on("message", (data) => {
    for (const line of String(data).trim().split("\n")) {
      const frame = JSON.parse(line);
      if (frame.method) events.push(frame.params);
      else client.receive(frame);
    }
  });
  for (const ending of ["error", "close"]) socket.on(ending, () => client.rejectAllPendingRequests("Hermes has gone"));
  return {
    pid: child.pid,
    token,
    events,
    call: (method, params = {}) => client.request(method, params),
    quit: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}
