import type { Translation } from "../wording.ts";

export const handoverText: Translation<"handoverText"> = {
  preamble: "你之前的会话已停用，这份交接笔记是延续下来的内容。它只是背景资料，不是待办工作；请只回应之后的新消息。",
  notes: "用户的备注",
  summary: "最新摘要",
  tasks: "当时未完成的事项",
  exchanges: "最近的对话",
  files: "提到的文件",
  transcript: "完整会话记录",
  acknowledged: "明白。我会把这些当作背景资料，等待新的消息。",
};
