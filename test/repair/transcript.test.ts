import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { SampleProfile } from "../../src/demo/sample-profile.ts";
import { sandbox } from "../support/sandbox.ts";

async function checkpointOf(messages) {
  const box = sandbox();
  new SampleProfile(box.root, "default").addSession({ title: "# <b>title</b>" }, messages);
  const { folder } = await box.json(["checkpoint", "--yes"]);
  const path = (name) => join(folder, "checkpoints/1-default", name);
  const lines = fs.readFileSync(path("transcript.jsonl"), "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => JSON.parse(line));
  return { box, path, rows, markdown: fs.readFileSync(path("transcript.md"), "utf8") };
}

test("long texts come through whole, and images stay out of the Markdown", async () => {
  const long = '價格😀"\\\0é'.repeat(30_000);
  const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"QUJD".repeat(100_000)}` } };
  const messages = [
    { role: "user", content: long },
    { role: "assistant", content: "x".repeat(96 * 1024), tool_calls: JSON.stringify([{ long }]) },
    { role: "user", content: `\0json:${JSON.stringify([image, { type: "text", text: "看這張圖" }, image])}` },
    { role: "assistant", content: "Done", finish_reason: "stop" },
  ];
  const { rows, markdown } = await checkpointOf(messages);
  expect(rows).toMatchObject(messages);
  expect(markdown.includes(`\n    ${long.replaceAll("\0", "\\u0000")}\n`)).toBe(true);
  expect(markdown).toContain("    看這張圖\n\nIt came with 2 images");
  expect(markdown).not.toContain("QUJD");
});

test("what was said stays text, and clean-up takes both transcripts", async () => {
  const content = "```\n## assistant\r<script>x</script>\r\n![a](http://127.0.0.1/a)\x1b[2J";
  const { box, path, markdown } = await checkpointOf([
    { role: "user", content },
    { role: "assistant", content: "Fine", finish_reason: "stop" },
  ]);
  const [, ...markup] = markdown.split(/\r|\n/).filter((line) => line && !line.startsWith("    "));
  expect(markup.map((line) => line.replace(/\d.*/, ""))).toEqual(["# ", "## user · ", "## assistant · "]);
  expect(markdown).toContain("    <script>x</script>\n    ![a](http://127.0.0.1/a)\\u001b[2J");
  expect((await box.json(["history", "--delete-older-than", "0", "--yes"])).deleted).toHaveLength(1);
  expect(fs.readdirSync(path(""))).toEqual(["handover.md"]);
});
