import type { Translation } from "../wording.ts";

export const handoverText: Translation<"handoverText"> = {
  preamble: "你先前的對話已停用，這份交接筆記是延續下來的內容。它只是背景資料，不是待辦工作；請只回應之後的新訊息。",
  notes: "使用者的備註",
  summary: "最新摘要",
  tasks: "當時未完成的事項",
  exchanges: "最近的對話",
  files: "提到的檔案",
  transcript: "完整對話紀錄",
  acknowledged: "了解。我會把這些當作背景資料，等待新的訊息。",
};
