import { join } from "node:path";
import { build } from "esbuild";
import fs from "fs-extra";

// The output must sit directly under the package root: it finds playbooks/ as a sibling.
const outdir = process.argv[2] ?? join(import.meta.dirname, "../dist");

await fs.emptyDir(outdir);
await build({
  absWorkingDir: join(import.meta.dirname, ".."),
  entryPoints: { "hermes-fix": "src/cli/main.ts" },
  outdir,
  bundle: true,
  // Each command is a chunk of its own, so `check` never loads the wizard or the repair code.
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: ["classic-level", "open"],
  banner: { js: 'import{createRequire as _require}from"node:module";const require=_require(import.meta.url);' },
});
await build({
  absWorkingDir: join(import.meta.dirname, "../src/dashboard/page"),
  entryPoints: ["index.html", "icon.svg", "main.ts", "style.css"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: join(outdir, "page"),
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.2"],
});
