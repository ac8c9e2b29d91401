import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    maxWorkers: "100%",
    globalSetup: "test/support/global-setup.ts",
    // The first build of a real Hermes agent alone can take several seconds.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
