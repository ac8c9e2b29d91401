import type { Translation } from "../wording.ts";

export const homeProblemText: Translation<"homeProblemText"> = {
  noHome: "在 {path} 找不到 Hermes 資料夾。請用 --home 指定位置，或先試試 `hermes-fix demo`。",
  noDesktopData: "--desktop-data 指定的 {path} 不存在。請提供 Desktop 存放「Local Storage」的資料夾。",
  unknownMember: "這裡沒有名為「{name}」的 Bot。可選擇：{known}。",
  scanFailed: "無法確認 Hermes 是否正在執行（{detail}），因此不會寫入任何資料。請開新的終端機再試一次。",
};
