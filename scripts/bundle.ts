import { join, resolve } from "node:path";
import { build as buildPage } from "esbuild";
import fs from "fs-extra";
import { type BuildOptions, build, type Plugin } from "rolldown";
import { wordings } from "../src/text/wordings.ts";

const root = join(import.meta.dirname, "..");
// It must sit directly under the package root, from which the bundle finds the playbooks and the native modules.
const outdir = resolve(root, process.argv[2] ?? "dist");

/** Turns each language into a JSON file, which is read when a sentence is first put into that language. */
const languagesOnDemand: Plugin = {
  name: "languages-on-demand",
  resolveId: (id) => (/^\.\/text-.*\.json$/.test(id) ? { id, external: true } : null),
  load(id) {
    if (resolve(id) !== join(root, "src/text/wordings.ts")) return null;
    const getters = Object.entries(wordings).map(([language, topics]) => {
      this.emitFile({ type: "asset", fileName: `text-${language}.json`, source: JSON.stringify(topics) });
      return `get "${language}"() { return (read["${language}"] ??= require("./text-${language}.json")); }`;
    });
    return `const read = {}; export const wordings = { ${getters.join(", ")} };`;
  },
};

/** Each `import()` starts a file of its own, so a command does not even read the code of the others. */
const program = (name: string, source: string): BuildOptions => ({
  cwd: root,
  input: { [name]: source },
  platform: "node",
  transform: { target: "node26" },
  external: ["classic-level"],
  resolve: {
    alias: {
      // Its build for Node reads process.env for every token.
      yaml: join(root, "node_modules/yaml/browser/index.js"),
      // Its main build loads its parts in a way that a bundler cannot follow.
      "jsonc-parser": join(root, "node_modules/jsonc-parser/lib/esm/main.js"),
    },
  },
  plugins: [languagesOnDemand],
  output: {
    dir: outdir,
    // CommonJS, which Node starts sooner than an ES module.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    codeSplitting: {
      groups: [
        // No file may require the entry: started under another spelling of its name, it would run twice.
        { name: "start", tags: ["$initial"], test: (id) => resolve(id) !== join(root, source) },
        // Each of these takes all that its command imports and no earlier group has. One file loads sooner than a dozen.
        { name: "search", test: /commands[\\/]search\.ts$/ },
        { name: "check", test: /commands[\\/]check\.ts$/ },
      ],
    },
    minify: true,
  },
});

await fs.emptyDir(outdir);
await build([program("hermes-fix", "src/cli/main.ts"), program("store-thread", "src/hermes/store/store-thread.ts")]);
await fs.chmod(join(outdir, "hermes-fix.cjs"), 0o755);
await buildPage({
  absWorkingDir: join(root, "src/dashboard/page"),
  entryPoints: ["index.html", "icon.svg", "main.ts", "style.css"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: join(outdir, "page"),
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.2"],
});
