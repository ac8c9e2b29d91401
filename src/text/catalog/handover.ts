import { defineMessages } from "../message.ts";

export const handoverText = defineMessages({
  preamble: [
    "Your earlier session was retired, and this note is what carries over. It is background, not work to resume. Act only on messages that come after it.",
    "你先前的對話已停用，這份交接筆記是延續下來的內容。它只是背景資料，不是待辦工作；請只回應之後的新訊息。",
    "你之前的会话已停用，这份交接笔记是延续下来的内容。它只是背景资料，不是待办工作；请只回应之后的新消息。",
  ],
  notes: ["The user's notes", "使用者的備註", "用户的备注"],
  summary: ["Latest summary", "最新摘要", "最新摘要"],
  tasks: ["Tasks that were open", "當時未完成的事項", "当时未完成的事项"],
  exchanges: ["Recent exchanges", "最近的對話", "最近的对话"],
  files: ["Files named", "提到的檔案", "提到的文件"],
  transcript: ["Full transcript", "完整對話紀錄", "完整会话记录"],
  acknowledged: [
    "Noted. I will treat this as background and wait for new messages.",
    "了解。我會把這些當作背景資料，等待新的訊息。",
    "明白。我会把这些当作背景资料，等待新的消息。",
  ],
});
