import { join } from "node:path";
import fs from "fs-extra";
import { expect, test } from "vitest";
import { sampleConfig, sampleConversation } from "../../src/demo/sample-profile.ts";
import { launchDashboard } from "../dashboard/launch.ts";
import { stdioDouble } from "../support/faults.ts";
import { activeTexts } from "../support/rows.ts";
import { sampleRoom } from "../support/sample-room.ts";
import { fileHashes } from "../support/sandbox.ts";

const secrets = {
  env: "plainlooking-value-7731",
  config: "another-odd-one-4410",
  auth: "refresh-me-please-9902",
  mail: "Tr0ub4dor&three",
  database: "swordfish",
  inDatabaseUrl: "pg-pw-5521",
  userinfo: "gate-pw-6630",
  query: "q-7741-value",
  path: "in-the-path-8852",
  header: "header-9963-value",
  argument: "argument-1074",
  // In no file of the home: only its shape gives it away. Joined here so that no scanner flags this file.
  pasted: ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_"),
};
const allOfThem = Object.values(secrets).join(" and ");

test.each(["crash", "refuse"])(
  "planted secrets reach no output, journal, plan or handover note (child: %s)",
  async (fault) => {
    const box = sampleRoom({
      config: {
        model: {
          ...sampleConfig.model,
          api_key: secrets.config,
          base_url: `https://me:${secrets.userinfo}@llm.example/${secrets.path}/v1?sig=${secrets.query}`,
          default_headers: { "X-Auth": secrets.header },
        },
        mcp_servers: { notes: { command: "npx", args: ["-y", "notes-server", "--api-key", secrets.argument] } },
      },
      history: [
        ...sampleConversation(140, 4000),
        { role: "user", content: `Use ${allOfThem}` },
        { role: "assistant", content: `[CONTEXT SUMMARY]: keys are ${allOfThem}` },
      ],
      turn: {
        outcome: "overflow",
        error: `HTTP 400: maximum context length exceeded for key ${allOfThem}`,
        tokens: 145_000,
      },
    });
    box.writer.writeFile(
      ".env",
      `OPENROUTER_API_KEY=${secrets.env}\nSMTP_PASS=${secrets.mail}\nDB_PWD=${secrets.database}
DATABASE_URL=postgres://app:${secrets.inDatabaseUrl}@db.example/notes\n`,
    );
    box.writer.writeFile("auth.json", JSON.stringify({ providers: { nous: { refresh_token: secrets.auth } } }));
    const note = join(box.dir, "note.txt");
    fs.writeFileSync(note, `Remember ${allOfThem}`);
    const options = { all: true, env: { DOUBLE_FAULT: fault, DOUBLE_SAYS: `bad key ${allOfThem}` } };
    const commands = [
      ["check", "--details"],
      ["check", "--json"],
      ["check", "--markdown"],
      ["repair", "--dry-run", "--note", note, "--json"],
      ["checkpoint", "--yes", "--note", note],
      ["repair", "--yes", "--note", note, "--hermes", stdioDouble],
      ["repair", "--yes", "--note", note, "--action", "rotate", "--member", "writer", "--no-marker"],
      ["verify", "--yes", "--json", "--hermes", stdioDouble],
      ["history", "--json"],
    ];
    const page = JSON.stringify(await (await launchDashboard(box)).view());
    expect(page).toContain("exceeded for key");
    const shown = [];
    for (const command of commands) shown.push((await box.cli(command, options)).all);
    // Backups and transcripts are exact copies, kept for the owner alone.
    const written = Object.keys(fileHashes(box.backups)).filter(
      (file) => !/state\.db$|transcript\.(jsonl|md)$|lock$/.test(file),
    );
    const { sessionId } = (await box.json(["check"])).rooms[0].members[0];
    const [handover] = activeTexts(box.writer, sessionId);
    expect(handover).toContain("Remember ");
    expect(shown[5]).toContain("bad key ");
    const everything = [
      ...shown,
      page,
      handover,
      ...written.map((file) => fs.readFileSync(join(box.backups, file), "utf8")),
    ].join("\n");
    for (const secret of Object.values(secrets)) expect(everything).not.toContain(secret);
  },
);

test.skipIf(process.platform === "win32")("run folders are the owner's alone", async () => {
  const box = sampleRoom();
  await box.rotate();
  await box.json(["rollback", "--restore-files", "--yes"]);
  const paths = fs.readdirSync(box.backups, { recursive: true });
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => fs.statSync(join(box.backups, path)).mode & 0o077)).toEqual([]);
});
