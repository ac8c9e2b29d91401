import { killTests } from "./kill-scenarios.ts";

killTests("rotate", "compress", "lossy compress, then rotate");
