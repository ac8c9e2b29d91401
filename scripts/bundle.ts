import { join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import fs from "fs-extra";

const root = join(import.meta.dirname, "..");
// It must sit directly under the package root, from which the bundle finds the playbooks and the native modules.
const outdir = resolve(root, process.argv[2] ?? "dist");

// CommonJS, which Node starts sooner than an ES module.
const forNode: BuildOptions = {
  absWorkingDir: root,
  outdir,
  outExtension: { ".js": ".cjs" },
  bundle: true,
  minify: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // Each `import()` still sets its module up only on first use.
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl", "import.meta.dirname": "__dirname" },
  banner: { js: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;' },
};

// In files of their own, so that a command that does not use them does not even read them.
// An ES module among them loses its default export, so it must be imported by name.
const heavyLibraries = [
  "@clack/prompts",
  "@secretlint/core",
  "@secretlint/secretlint-rule-preset-recommend",
  "execa",
  "fs-extra",
  "jsonc-parser",
  "ws",
];
const libraryFile = (name: string): string => `lib/${name.replaceAll("/", "-")}`;
const besideBundle: Plugin = {
  name: "beside-bundle",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[@\w]/ }, ({ path }) =>
      heavyLibraries.includes(path) ? { path: `./${libraryFile(path)}.cjs`, external: true } : null,
    ),
};

await fs.emptyDir(outdir);
await build({
  ...forNode,
  entryPoints: Object.fromEntries(heavyLibraries.map((name) => [libraryFile(name), name])),
  // Its main build loads its parts in a way that a bundler cannot follow.
  alias: { "jsonc-parser": "./node_modules/jsonc-parser/lib/esm/main.js" },
});
await build({
  ...forNode,
  entryPoints: { "hermes-fix": "src/cli/main.ts", "store-thread": "src/hermes/store/store-thread.ts" },
  external: ["classic-level"],
  // Its build for Node reads process.env for every token.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [besideBundle],
});
await build({
  absWorkingDir: join(root, "src/dashboard/page"),
  entryPoints: ["index.html", "icon.svg", "main.ts", "style.css"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: join(outdir, "page"),
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.2"],
});
