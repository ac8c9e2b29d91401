import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import fs from "fs-extra";
import { installHermes } from "../test/support/install-hermes.ts";
import { offlineProfileFiles, scriptedProvider } from "../test/support/scripted-provider.ts";
import { children } from "./rows/children.ts";
import { comparisons } from "./rows/comparisons.ts";
import { dashboard } from "./rows/dashboard.ts";
import { growth, growthOfCheck } from "./rows/growth.ts";
import { markdown, type Row, type Target } from "./rows/row.ts";
import { Workbench } from "./workbench.ts";

// docs/performance.md has the usage, the method and the figures.

const usualRows: Record<string, Row> = { ...comparisons, children, dashboard, growth };
const rows: Record<string, Row> = { ...usualRows, "growth-check": growthOfCheck };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    homes: { type: "string" },
    rounds: { type: "string" },
    program: { type: "string", default: join(import.meta.dirname, "../dist/hermes-fix.cjs") },
  },
});
const asked = (positionals.length > 0 ? positionals : Object.keys(usualRows)).map((word) => {
  const [name = "", homes] = word.split(":");
  const row = rows[name];
  if (!row) throw new Error(`There is no row ${name}. Choose from: ${Object.keys(rows).join(", ")}`);
  return { name, row, homes: homes?.split(",") };
});

const provider = await scriptedProvider();
const setting = {
  homesDir: resolve(values.homes ?? fs.mkdtempSync(join(tmpdir(), "hermes-fix-bench-"))),
  seed: values.seed,
  program: resolve(values.program),
  binDir: await installHermes(),
  // Or Hermes would move the generated logs while it is being timed.
  profileFiles: offlineProfileFiles(provider, { logging: { max_size_mb: 1000 } }),
};
const targets: Target[] = [];
console.log(`Seed ${setting.seed}, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}`);
try {
  for (const { name, row, homes } of asked) {
    try {
      const findings = await row({
        open: (home) => Workbench.open(home, setting),
        chosen(names) {
          if (homes?.some((home) => !names.includes(home))) throw new Error(`Choose from: ${names.join(", ")}`);
          return homes ?? names;
        },
        rounds: (usually) => Number(values.rounds ?? usually),
      });
      targets.push(...findings.targets);
      console.log(`\n### ${name}\n\n${markdown(findings.table)}`);
    } catch (error) {
      console.error(`\n${name} failed:`, error);
      process.exitCode = 1;
    }
    console.error(`(${name} done at ${process.uptime().toFixed(0)} s)`);
  }
  const lines = targets.map(({ work, target, result, met }) => [work, target, result, met ? "Met" : "Missed"]);
  console.log(`\n## Targets\n\n${markdown([["Work", "Target", "Result", ""], ...lines])}`);
} finally {
  provider.close();
  if (!values.homes) await fs.remove(setting.homesDir);
}
