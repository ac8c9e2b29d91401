import type { Translation } from "../wording.ts";

export const fileProblemText: Translation<"fileProblemText"> = {
  notAFile: "{path} 不是普通文件。请确认名称后重试。",
  tooLarge: "{path} 超过 {kilobytes} KB 的上限。请确认文件是否正确，或缩短内容。",
  notUtf8: "{path} 不是以 UTF-8 保存的。请用文本编辑器打开，改用 UTF-8 编码另存。",
  badYaml: "{path} 第 {line} 行格式有误（{detail}）。请修正该行后重试。",
  tooManyItems: "{path} 超过 {items} 个对象与列表的上限，因此没有读取。请确认文件是否正确。",
  tooComplex: "{path} 超过 {depth} 层嵌套或 {items} 个条目的上限。请确认文件是否正确。",
};

export const yamlFaultText: Translation<"yamlFaultText"> = {
  BACKTICKS_AROUND_THE_TEXT: "文字前后多了反引号",
  FULL_WIDTH_COLON: "用了全角冒号",
  WIDE_OR_UNBREAKABLE_SPACE: "有全角空格或不换行空格",
  CONTROL_CHARACTER: "有看不见的控制字符",
  TAB_IN_PLACE_OF_SPACES: "该用空格的地方用了 Tab",
  TAB_AS_INDENT: "用 Tab 缩进",
  INVISIBLE_LINE_BREAK: "有看不见的换行符",
  UNKNOWN_TAG: "以 ! 开头的值要加引号",
  REPEATED_KEY: "同一个设置出现两次",
  UNQUOTED_BRACKETS: "含括号的值要加引号",
  VALUE_NEEDS_QUOTES: "这个值要加引号",
  REPEATED_ANCHOR: "& 后面的名称重复",
  MULTIPLE_DOCUMENTS: "多了一行 ---",
  BAD_ALIAS: "以 * 开头的值要加引号",
  BAD_INDENT: "缩进不对，或括号没有成对",
  MISSING_CHAR: "少了引号、括号或空格",
  other: "请检查缩进、冒号和引号",
};
