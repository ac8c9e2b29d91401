import { expect, test } from "vitest";
import { Terminal } from "../../src/cli/terminal.ts";
import { probeLines } from "../../src/cli/views/probe-view.ts";

const route = (role, model, seconds, error = null) => ({
  role,
  provider: "lab",
  model,
  passed: !error,
  seconds,
  error,
});

test("one table lines up every route, and says what a pass does not cover", () => {
  const terminal = new Terminal("en", { isTTY: false });
  const result = {
    profile: "writer",
    passed: true,
    routes: [route("primary", "owl-2", 1.44), route("fallback", "wren", 12.3, "HTTP 402")],
    otherRoutes: [{ room: "Desk", provider: "nous", model: "lark-1" }],
  };
  expect(terminal.render(probeLines([result], terminal)).split("\n")).toEqual([
    "✓ writer  main      owl-2 (lab)  1.4 s   answered",
    "✗ writer  fallback  wren (lab)   12.3 s",
    "    No answer: HTTP 402",
    "",
    "Passed: writer answers on its configured model.",
    expect.stringContaining("A fallback or the summariser of writer failed"),
    expect.stringContaining("In Desk, the session of writer keeps lark-1 (nous)"),
    "",
  ]);
});
