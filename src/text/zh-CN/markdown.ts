import type { Translation } from "../wording.ts";

export const markdownText: Translation<"markdownText"> = {
  title: "hermes-fix 报告",
  privacy: "生成于 {system}。不含密钥、聊天内容和路径中的用户名。",
  room: "群聊：{name}（{engine}）",
  nextStep: "下一步：{step}",
  empty: "没有找到任何群聊或私聊。",
};
