import * as en from "./en/index.ts";
import type { Topic, Translation } from "./wording.ts";
import * as zhCN from "./zh-CN/index.ts";
import * as zhTW from "./zh-TW/index.ts";

/** Each language's folder, under its BCP 47 tag. In the bundle, a language is read only when it is first used. */
export const wordings = { en, "zh-TW": zhTW, "zh-CN": zhCN } satisfies Record<
  string,
  { [Name in Topic]: Translation<Name> }
>;
