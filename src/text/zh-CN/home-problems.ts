import type { Translation } from "../wording.ts";

export const homeProblemText: Translation<"homeProblemText"> = {
  noHome: "在 {path} 找不到 Hermes 文件夹。请用 --home 指定位置，或先试试 `hermes-fix demo`。",
  noDesktopData: "--desktop-data 指定的 {path} 不存在。请提供 Desktop 存放“Local Storage”的文件夹。",
  unknownMember: "这里没有名为“{name}”的 Bot。可选择：{known}。",
  scanFailed: "无法确认 Hermes 是否正在运行（{detail}），因此不会写入任何数据。请打开新的终端重试。",
};
