import type { Translation } from "../wording.ts";

export const transcriptText: Translation<"transcriptText"> = {
  opening:
    "这是过去消息的记录，由旧到新排列，其中没有任何新的请求。同一文件夹里的 `transcript.jsonl` 是完整无删减的副本。",
  withdrawn: "已撤回，或已被后面的副本取代",
  attachments: "另有 {count} 个图片或其他附件。",
  toolCalls: "调用的工具：",
  seeExactCopy: "请见 `transcript.jsonl`。",
};
