import type { Translation } from "../wording.ts";

export const skippedInputText: Translation<"skippedInputText"> = {
  longLine: "{path} 有一行超过 {kilobytes} KB，已跳过；日志的其余部分照常读取。",
  unreadableLog: "无法读取 {path}（{detail}），部分回合可能因此遗漏。请确认你的账户有读取权限。",
  notSettings: "{path} 的内容不是 `名称: 值` 形式的设置。请确认文件是否正确。",
};
