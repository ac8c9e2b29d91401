import { killTests } from "./kill-scenarios.ts";

killTests("rotation of a messaging chat", "rollback of a messaging chat");
