import { killTests } from "./kill-scenarios.ts";

killTests(
  "rollback of a switch",
  "rescue",
  "rollback of a compression",
  "rollback of a rotation",
  "rollback of a rescue",
  "restore of whole files",
);
