import { installHermes } from "./install-hermes.ts";

/** Installs the Hermes build of one vitest project. It runs only if one of that project's files was chosen. */
export default async function setup(project) {
  const { hermesBuild, needsHermes } = project.getProvidedContext();
  try {
    project.provide("hermesBinDir", await installHermes(hermesBuild));
  } catch (error) {
    if (needsHermes) throw error;
    console.warn(`Skipping the tests that need the real Hermes: ${error.shortMessage ?? error.message}`);
  }
}
