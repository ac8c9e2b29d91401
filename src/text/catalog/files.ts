import { defineMessages } from "../message.ts";

export const fileText = defineMessages({
  notAFile: [
    "{path} is not an ordinary file. Check the name and try again.",
    "{path} 不是一般檔案。請確認名稱後再試一次。",
    "{path} 不是普通文件。请确认名称后重试。",
  ],
  tooLarge: [
    "{path} is larger than the limit of {kilobytes} KB. Check that it is the right file, or shorten it.",
    "{path} 超過 {kilobytes} KB 的上限。請確認檔案是否正確，或縮短內容。",
    "{path} 超过 {kilobytes} KB 的上限。请确认文件是否正确，或缩短内容。",
  ],
  notUtf8: [
    "{path} is not saved as UTF-8. Open it in a text editor and save it again with the UTF-8 encoding.",
    "{path} 不是以 UTF-8 儲存。請用文字編輯器開啟，改以 UTF-8 編碼另存。",
    "{path} 不是以 UTF-8 保存的。请用文本编辑器打开，改用 UTF-8 编码另存。",
  ],
  badYaml: [
    "{path} has a formatting error at line {line} ({detail}). Correct that line and try again.",
    "{path} 第 {line} 行格式有誤（{detail}）。請修正該行後再試一次。",
    "{path} 第 {line} 行格式有误（{detail}）。请修正该行后重试。",
  ],
  tooManyItems: [
    "{path} is past the limit of {items} objects and lists, so it was not read. Check that it is the right file.",
    "{path} 超過 {items} 個物件與清單的上限，因此沒有讀取。請確認檔案是否正確。",
    "{path} 超过 {items} 个对象与列表的上限，因此没有读取。请确认文件是否正确。",
  ],
  tooComplex: [
    "{path} is past the limit of {depth} levels of nesting or {items} items. Check that it is the right file.",
    "{path} 超過 {depth} 層巢狀或 {items} 個項目的上限。請確認檔案是否正確。",
    "{path} 超过 {depth} 层嵌套或 {items} 个条目的上限。请确认文件是否正确。",
  ],
});
