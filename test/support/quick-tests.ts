import { cruise } from "dependency-cruiser";

/** Whatever needs Python, a browser or a terminal gets it through one of these. */
const outsidePrograms = "^test/support/(real-hermes|chromium|terminal)\\.ts$";

/** What `npm run test:quick` leaves out: the fault suite, and each file that imports those, however indirectly. */
export async function slowTests() {
  const { output } = await cruise(["test"], { parser: "swc", includeOnly: "^test/", reaches: outsidePrograms });
  return ["test/faults/**", ...output.modules.map(({ source }) => source)];
}
