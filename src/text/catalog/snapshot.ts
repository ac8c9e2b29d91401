import { defineMessages } from "../message.ts";

export const snapshotText = defineMessages({
  longLine: [
    "{path} has a line of more than {kilobytes} KB, which was skipped. The rest of the log was read.",
    "{path} 有一行超過 {kilobytes} KB，已略過；日誌的其餘部分照常讀取。",
    "{path} 有一行超过 {kilobytes} KB，已跳过；日志的其余部分照常读取。",
  ],
  unreadableLog: [
    "{path} could not be read ({detail}), so some turns may be missing. Check that your user account may read it.",
    "無法讀取 {path}（{detail}），部分回合可能因此漏掉。請確認你的帳號有讀取權限。",
    "无法读取 {path}（{detail}），部分回合可能因此遗漏。请确认你的账户有读取权限。",
  ],
  notSettings: [
    "{path} does not hold settings of the form `name: value`. Check that it is the right file.",
    "{path} 的內容不是 `名稱: 值` 形式的設定。請確認檔案是否正確。",
    "{path} 的内容不是 `名称: 值` 形式的设置。请确认文件是否正确。",
  ],
});
