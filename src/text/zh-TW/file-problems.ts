import type { Translation } from "../wording.ts";

export const fileProblemText: Translation<"fileProblemText"> = {
  notAFile: "{path} 不是一般檔案。請確認名稱後再試一次。",
  tooLarge: "{path} 超過 {kilobytes} KB 的上限。請確認檔案是否正確，或縮短內容。",
  notUtf8: "{path} 不是以 UTF-8 儲存。請用文字編輯器開啟，改以 UTF-8 編碼另存。",
  badYaml: "{path} 第 {line} 行格式有誤（{detail}）。請修正該行後再試一次。",
  tooManyItems: "{path} 超過 {items} 個物件與清單的上限，因此沒有讀取。請確認檔案是否正確。",
  tooComplex: "{path} 超過 {depth} 層巢狀或 {items} 個項目的上限。請確認檔案是否正確。",
};

export const yamlFaultText: Translation<"yamlFaultText"> = {
  BACKTICKS_AROUND_THE_TEXT: "文字前後多了反引號",
  FULL_WIDTH_COLON: "用了全形冒號",
  WIDE_OR_UNBREAKABLE_SPACE: "有全形空白或不換行空白",
  CONTROL_CHARACTER: "有看不見的控制字元",
  TAB_IN_PLACE_OF_SPACES: "該用空白的地方用了 Tab",
  TAB_AS_INDENT: "用 Tab 縮排",
  INVISIBLE_LINE_BREAK: "有看不見的換行字元",
  UNKNOWN_TAG: "以 ! 開頭的值要加引號",
  REPEATED_KEY: "同一個設定出現兩次",
  UNQUOTED_BRACKETS: "含括號的值要加引號",
  VALUE_NEEDS_QUOTES: "這個值要加引號",
  REPEATED_ANCHOR: "& 後面的名稱重複",
  MULTIPLE_DOCUMENTS: "多了一行 ---",
  BAD_ALIAS: "以 * 開頭的值要加引號",
  BAD_INDENT: "縮排不對，或括號沒有成對",
  MISSING_CHAR: "少了引號、括號或空白",
  other: "請檢查縮排、冒號與引號",
};
