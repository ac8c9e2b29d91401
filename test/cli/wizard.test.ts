import fs from "fs-extra";
import { expect, test } from "vitest";
import { widthOf } from "../../src/cli/columns.ts";
import { sampleConversation } from "../../src/demo/sample-profile.ts";
import { sabotaged } from "../support/faults.ts";
import { query, session } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes, sandbox } from "../support/sandbox.ts";
import { inTerminal, keys, wizardPrompts as prompts } from "../support/terminal.ts";

test.each([0, 1, 2, "no"])("Ctrl-C at prompt %s, or the default answer, changes nothing", async (stopAt) => {
  const box = sampleRoom();
  const files = fileHashes(box.root);
  const terminal = inTerminal(box, ["repair"]);
  for (const [index, prompt] of prompts.entries()) {
    await terminal.answer(prompt, index === stopAt ? keys.ctrlC : keys.enter);
    if (index === stopAt) break;
  }
  expect(await terminal.exited).toBe(130);
  expect(fileHashes(box.root)).toEqual(files);
  expect(fs.existsSync(box.backups)).toBe(false);
});

test("a plan that goes stale while the question is open is refused", async () => {
  const box = sampleRoom();
  const terminal = inTerminal(box, ["repair"]);
  await terminal.answer(prompts[0], keys.enter);
  await terminal.answer(prompts[1], keys.enter);
  box.writer.addMessages(box.oldId, sampleConversation(1));
  await terminal.answer(prompts[2], "y");
  expect(await terminal.exited).toBe(4);
  expect(terminal.text()).toContain("has changed since the plan");
});

test("the handover is shown, and what the user adds and edits is what the Bot gets", async () => {
  const box = sampleRoom();
  // Without a PATH no editor can open, and the test edits the file itself.
  const terminal = inTerminal(box, ["repair", "--action", "rotate", "--member", "writer", "--no-marker"], { PATH: "" });
  await terminal.answer(prompts[0], keys.enter);
  await terminal.waitFor("own words");
  await terminal.answer(prompts[1], keys.down + keys.down + keys.enter);
  await terminal.answer("keep in mind?", `Answer in French.${keys.enter}`);
  await terminal.waitFor("The user's notes");
  await terminal.answer(prompts[1], keys.down + keys.down + keys.down + keys.enter);
  await terminal.waitFor("Edit the file above");
  const [path] = /\S*handover\.txt/.exec(terminal.text());
  const unansweredRequest = /\(Never answered.*\n> Where do we stand\?/;
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(unansweredRequest, "The price is 90."));
  await terminal.answer("Enter", keys.enter);
  await terminal.waitFor("starts afresh");
  await terminal.answer(prompts[1], keys.enter);
  await terminal.answer(prompts[2], "y");
  expect(await terminal.exited).toBe(0);
  const notes = () =>
    query(box.writer, "SELECT content FROM messages WHERE content LIKE '[CONTEXT HANDOVER%'").map(
      ({ content }) => content,
    );
  expect(notes()[0]).not.toContain("Where do we stand?");
  await box.rotate();
  for (const index of [0, 1]) expect(notes()[index]).toMatch(/Answer in French\..*The price is 90\./s);
});

test("after a crash it offers to undo the run", async () => {
  const box = sampleRoom();
  await box.cli(box.rotateArguments, sabotaged({ killAtBoundary: 11 }));
  expect(session(box.writer, box.oldId).title).toMatch(/^Retired/);
  expect((await box.cli(["check"])).stdout).toContain("was cut off");
  const terminal = inTerminal(box, []);
  await terminal.waitFor("was cut off");
  await terminal.choose("Fix a Bot");
  await terminal.choose("Undo it");
  await terminal.quit();
  expect(session(box.writer, box.oldId).title).toBe(box.title);
});

test.each([
  ["en_US.UTF-8", ["Try the demo", "Quit", "Go back", "Go back", ...prompts.slice(1)], "Unverified"],
  ["zh_TW.UTF-8", ["範例資料試試看", "結束", "返回", "返回", "使用這份交接筆記", "照這個計畫"], "未驗證"],
  ["zh_CN.UTF-8", ["示例数据试一试", "退出", "返回", "返回", "使用这份交接笔记", "按这个计划"], "未验证"],
])("with no home it offers the demo, which in %s fits 80 columns", async (LANG, questions, outcome) => {
  const terminal = inTerminal(sandbox(), [], { LANG });
  for (const [index, question] of questions.entries())
    await terminal.answer(question, index % 5 === 0 ? "y" : keys.enter);
  await terminal.waitFor(outcome);
  await terminal.answer("Enter", keys.ctrlC);
  expect(await terminal.exited).toBe(130);
  // Paths and commands stay whole, to be copied.
  const framed = terminal
    .text()
    .split(/[\r\n]|(?=[│◇◆])/)
    .filter((line) => line.startsWith("│") && !line.includes("hermes-fix-test-"));
  expect(framed.filter((line) => widthOf(line) > 80)).toEqual([]);
});

test("check --watch prints again when a Bot's state changes, until Ctrl-C", async () => {
  const box = sampleRoom();
  const terminal = inTerminal(box, ["check", "--watch"]);
  await terminal.waitFor("Watching for changes");
  box.editor.writeFile("config.yaml", "model: [");
  await terminal.answer("config_error", keys.ctrlC);
  expect(await terminal.exited).toBe(130);
});
