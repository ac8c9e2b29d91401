import type { Translation } from "../wording.ts";

export const markdownText: Translation<"markdownText"> = {
  title: "hermes-fix 报告",
  privacy: "生成于 {system}。不含密钥、聊天内容和路径中的用户名。",
  commands: "如果你用的是 zip 文件或启动文件，运行这里的命令时，请把开头的 hermes-fix 换成启动文件的路径。",
  room: "群聊：{name}（{engine}）",
  nextStep: "下一步：{step}",
  empty: "没有找到任何群聊或私聊。",
  versions: "Hermes {hermes}，hermes-fix {own}，Node {node}。",
  unknownVersion: "版本未知（请补上 `hermes --version` 的结果）",
  error: "供应商的错误信息：{error}",
  whereToPost:
    "发布前请先看一遍，错误信息可能引用请求的内容。hermes-fix 的问题请反馈给向你提供 hermes-fix 的人；Hermes 的问题请发到：",
};
