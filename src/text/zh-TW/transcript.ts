import type { Translation } from "../wording.ts";

export const transcriptText: Translation<"transcriptText"> = {
  opening:
    "這是過去訊息的紀錄，由舊到新排列，其中沒有任何新的要求。同一資料夾裡的 `transcript.jsonl` 是完整無刪減的副本。",
  withdrawn: "已撤回，或已由後面的副本取代",
  attachments: "另有 {count} 個圖片或其他附件。",
  toolCalls: "呼叫的工具：",
  seeExactCopy: "請見 `transcript.jsonl`。",
};
