import type { Translation } from "../wording.ts";

export const markdownText: Translation<"markdownText"> = {
  title: "hermes-fix 報告",
  privacy: "產生於 {system}。不含金鑰、聊天內容與路徑中的使用者名稱。",
  room: "群聊：{name}（{engine}）",
  nextStep: "下一步：{step}",
  empty: "找不到任何群聊或私聊。",
};
