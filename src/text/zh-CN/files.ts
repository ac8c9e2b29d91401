import type { Translation } from "../wording.ts";

export const fileText: Translation<"fileText"> = {
  notAFile: "{path} 不是普通文件。请确认名称后重试。",
  tooLarge: "{path} 超过 {kilobytes} KB 的上限。请确认文件是否正确，或缩短内容。",
  notUtf8: "{path} 不是以 UTF-8 保存的。请用文本编辑器打开，改用 UTF-8 编码另存。",
  badYaml: "{path} 第 {line} 行格式有误（{detail}）。请修正该行后重试。",
  tooManyItems: "{path} 超过 {items} 个对象与列表的上限，因此没有读取。请确认文件是否正确。",
  tooComplex: "{path} 超过 {depth} 层嵌套或 {items} 个条目的上限。请确认文件是否正确。",
};
