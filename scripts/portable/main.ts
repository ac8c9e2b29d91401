import { join } from "node:path";
import { runningNode } from "./runtime.ts";
import { writeZip } from "./write-zip.ts";

console.log(await writeZip("dist", runningNode(), join(import.meta.dirname, "../../release")));
