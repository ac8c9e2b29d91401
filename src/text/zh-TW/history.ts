import type { Translation } from "../wording.ts";

export const historyText: Translation<"historyText"> = {
  verified: "已驗證",
  exported: "檢查點",
  blocked: "受阻",
  unverified: "未驗證",
  rolled_back: "已復原",
  refused: "已拒絕",
  nothing_to_do: "無須處理",
  cancelled: "已取消",
  in_progress: "進行中",
  unfinished: "被中斷",
  member: "{profile}：{action}（{room}）",
  wholeBot: "{profile}：{action}",
  directChat: "私聊",
  total: "共 {count} 筆執行紀錄，佔用 {size}，位於 {folder}",
  none: "還沒有任何執行紀錄。之後會存放在 {folder}",
  kept: "保留 {id}：它的備份含有 Hermes 已經沒有或可能清除的訊息，或無法比對。",
  toDelete: "將刪除 {id} 的備份與對話紀錄；其中的訊息都還在 Hermes 裡。交接筆記會保留。",
  askDelete: "要刪除嗎？刪除後就無法再復原這幾次執行。",
};
