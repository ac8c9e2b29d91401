import { killTests } from "./kill-scenarios.ts";

killTests("switch", "rotate", "compress", "lossy compress, then rotate");
