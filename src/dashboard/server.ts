import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parseJson } from "../system/json.ts";
import { errorCode, Problem } from "../system/problem.ts";
import { dashboardText } from "../text/catalog.ts";
import type { Language } from "../text/language.ts";

export interface Reply {
  type: string;
  body: string;
  etag?: string;
  status?: number;
}

export interface ServerOptions {
  /** Zero for any free port. */
  port: number;
  language: Language;
  /** The built page. */
  pageDir: string;
  /** By path. */
  reads: Map<string, () => Reply | Promise<Reply>>;
  /** Takes what the page posts. Without it, the server is read-only. */
  act: ((request: unknown) => Promise<Reply>) | undefined;
}

interface Server {
  url: string;
  close(): void;
}

const largestPostBytes = 8 * 1024 * 1024;

const pageFiles = {
  "": ["index.html", "text/html"],
  "main.js": ["main.js", "text/javascript"],
  "style.css": ["style.css", "text/css"],
  "icon.svg": ["icon.svg", "image/svg+xml"],
} as const;

const securityHeaders = {
  "Content-Security-Policy": [
    "default-src 'none'",
    ...["script-src", "style-src", "img-src", "connect-src"].map((kind) => `${kind} 'self'`),
    ...["base-uri", "form-action", "frame-ancestors"].map((kind) => `${kind} 'none'`),
    "require-trusted-types-for 'script'",
    "trusted-types lit-html",
  ].join("; "),
  "Cache-Control": "no-store",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

export const jsonReply = (value: unknown): Reply => ({ type: "application/json", body: JSON.stringify(value) });

function send(response: ServerResponse, status: number, { type, body, etag }: Reply): void {
  response.writeHead(status, {
    ...securityHeaders,
    "Content-Type": `${type}; charset=utf-8`,
    ...(etag && { ETag: etag }),
  });
  response.end(body);
}

function sameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Browsers write `Origin` themselves, and let no other site post JSON without a preflight, which is never granted. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}` && headers["content-type"] === "application/json";
}

/** Serves the page on loopback, under a path that only this launch knows. */
export async function serveDashboard({ port, language, pageDir, reads, act }: ServerOptions): Promise<Server> {
  const token = randomBytes(24).toString("base64url");
  const files = new Map<string, Reply>(
    Object.entries(pageFiles).map(([path, [name, type]]) => {
      const body = readFileSync(join(pageDir, name), "utf8");
      return [path, { type, body: path === "" ? body.replace('lang="en"', `lang="${language}"`) : body }];
    }),
  );
  // Anyone on this machine can read it.
  const refusal = { type: "text/plain", body: dashboardText.forbidden().shareable(language) };

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // A web page that points its own domain at this port still sends its own name as the host.
    const ownHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? "");
    const [, given = "", path = ""] = /^\/([^/?]*)\/([^?]*)/.exec(request.url ?? "") ?? [];
    if (!ownHost || !sameSecret(given, token)) return send(response, 403, refusal);
    if (act && path === "act" && request.method === "POST") {
      if (!isFromOwnPage(request)) return send(response, 403, refusal);
      if (!(Number(request.headers["content-length"]) <= largestPostBytes)) return send(response, 413, refusal);
      const reply = await act(parseJson(await text(request)));
      return send(response, reply.status ?? 200, reply);
    }
    if (request.method !== "GET" && request.method !== "HEAD") {
      return send(response.setHeader("Allow", "GET, HEAD"), 405, refusal);
    }
    const reply = (await reads.get(path)?.()) ?? files.get(path);
    if (!reply) return send(response, 404, refusal);
    send(response, reply.etag && reply.etag === request.headers["if-none-match"] ? 304 : 200, reply);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch(() => send(response, 500, { type: "text/plain", body: "" }));
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw new Problem(
      "usage",
      "port_unusable",
      dashboardText.portBusy({ port: String(port), detail: errorCode(error) }),
    );
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => server.close().closeAllConnections(),
  };
}
