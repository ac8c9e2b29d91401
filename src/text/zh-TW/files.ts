import type { Translation } from "../wording.ts";

export const fileText: Translation<"fileText"> = {
  notAFile: "{path} 不是一般檔案。請確認名稱後再試一次。",
  tooLarge: "{path} 超過 {kilobytes} KB 的上限。請確認檔案是否正確，或縮短內容。",
  notUtf8: "{path} 不是以 UTF-8 儲存。請用文字編輯器開啟，改以 UTF-8 編碼另存。",
  badYaml: "{path} 第 {line} 行格式有誤（{detail}）。請修正該行後再試一次。",
  tooManyItems: "{path} 超過 {items} 個物件與清單的上限，因此沒有讀取。請確認檔案是否正確。",
  tooComplex: "{path} 超過 {depth} 層巢狀或 {items} 個項目的上限。請確認檔案是否正確。",
};
