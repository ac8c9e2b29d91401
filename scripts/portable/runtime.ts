import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** A Node to put in the zip. It decides which native modules go with it. */
export interface Runtime {
  executable: string;
  licence: string;
  platform: NodeJS.Platform;
  arch: string;
}

/** Beside the program on Windows, above it in nodejs.org's archives, and under share/doc in packages of those. */
const licencePlaces = ["LICENSE", "../LICENSE", "../share/doc/nodejs/LICENSE", "../share/doc/node/LICENSE"];

export function runningNode(): Runtime {
  const { execPath: executable, platform, arch, config } = process;
  const needsLibraries = Object.entries(config.variables).some(
    ([name, value]) => /^node_shared(_|$)/.test(name) && String(value) === "true",
  );
  if (needsLibraries)
    throw new Error(
      `${executable} needs libraries that other machines lack. Run the build with a Node from https://nodejs.org.`,
    );
  const licence =
    process.env.NODE_LICENCE ?? licencePlaces.map((place) => join(dirname(executable), place)).find(existsSync);
  if (!licence)
    throw new Error(`The licence of ${executable} was not found, and must go with it. Name the file in NODE_LICENCE.`);
  return { executable, licence, platform, arch };
}
