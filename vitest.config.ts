import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { builds, officialBuild } from "./test/support/builds.ts";
import { LongestFirst } from "./test/support/longest-first.ts";

const realTests = "test/**/*.real.test.ts";

/** `--mode builds` runs the `*.real.test.ts` files on every Hermes build, each as a project named after its version. */
export default defineConfig(async ({ mode }) => {
  const onEveryBuild = mode === "builds";
  const project = (name: string, hermesBuild: string, files: { include: string[]; exclude?: string[] }) => ({
    test: {
      name,
      ...files,
      provide: { hermesBuild, needsHermes: onEveryBuild || process.env.CI === "true" },
      globalSetup: "test/support/build-setup.ts",
      // The first build of a real Hermes agent alone can take several seconds.
      testTimeout: 180_000,
      hookTimeout: 180_000,
    },
  });
  const onBuild = (version: string) => project(version, version, { include: [realTests] });
  const others = project("main", officialBuild, { include: ["test/**/*.test.ts"], exclude: [realTests] });
  const quick = async () => {
    const { slowTests } = await import("./test/support/quick-tests.ts");
    return { test: { ...others.test, globalSetup: [], exclude: [realTests, ...(await slowTests())] } };
  };
  const recall = project("recall", officialBuild, { include: ["bench/*.real.test.ts"] });
  const usual = async () =>
    mode === "recall" ? [recall] : mode === "quick" ? [await quick()] : [others, onBuild(officialBuild)];
  return {
    test: {
      // Tests spend a quarter of their time waiting for a child.
      maxWorkers: availableParallelism() + 1,
      sequence: { sequencer: LongestFirst },
      globalSetup: "test/support/global-setup.ts",
      projects: onEveryBuild ? Object.keys(builds).map(onBuild) : await usual(),
    },
  };
});
