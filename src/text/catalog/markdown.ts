import { defineMessages } from "../message.ts";

export const markdownText = defineMessages({
  title: ["hermes-fix report", "hermes-fix 報告", "hermes-fix 报告"],
  privacy: [
    "Made on {system}. Keys, chat text and user names in paths are left out.",
    "產生於 {system}。不含金鑰、聊天內容與路徑中的使用者名稱。",
    "生成于 {system}。不含密钥、聊天内容和路径中的用户名。",
  ],
  room: ["Room: {name} ({engine})", "群聊：{name}（{engine}）", "群聊：{name}（{engine}）"],
  nextStep: ["Next step: {step}", "下一步：{step}", "下一步：{step}"],
  empty: ["No rooms or chats were found.", "找不到任何群聊或私聊。", "没有找到任何群聊或私聊。"],
});
