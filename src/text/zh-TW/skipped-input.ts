import type { Translation } from "../wording.ts";

export const skippedInputText: Translation<"skippedInputText"> = {
  longLine: "{path} 有一行超過 {kilobytes} KB，已略過；日誌的其餘部分照常讀取。",
  unreadableLog: "無法讀取 {path}（{detail}），部分回合可能因此漏掉。請確認你的帳號有讀取權限。",
  notSettings: "{path} 的內容不是 `名稱: 值` 形式的設定。請確認檔案是否正確。",
};
