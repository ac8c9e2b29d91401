import { rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

const projectRoot = join(import.meta.dirname, "../..");

export default async function setup({ provide }) {
  // A bundle of its own, so that a test run and `npm start` never empty each other's.
  const dist = join(projectRoot, `dist-${process.pid}`);
  await execa(process.execPath, ["scripts/bundle.ts", dist], { cwd: projectRoot });
  provide("cliPath", join(dist, "hermes-fix.cjs"));
  return () => rmSync(dist, { recursive: true, force: true });
}
