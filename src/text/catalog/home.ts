import { defineMessages } from "../message.ts";

export const homeText = defineMessages({
  noHome: [
    "No Hermes home was found at {path}. Name its folder with --home, or try `hermes-fix demo`.",
    "在 {path} 找不到 Hermes 資料夾。請用 --home 指定位置，或先試試 `hermes-fix demo`。",
    "在 {path} 找不到 Hermes 文件夹。请用 --home 指定位置，或先试试 `hermes-fix demo`。",
  ],
});
