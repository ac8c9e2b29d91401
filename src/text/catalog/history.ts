import { defineMessages } from "../message.ts";

export const historyText = defineMessages({
  verified: ["verified", "已驗證", "已验证"],
  exported: ["checkpoint", "檢查點", "检查点"],
  blocked: ["blocked", "受阻", "受阻"],
  unverified: ["unverified", "未驗證", "未验证"],
  rolled_back: ["rolled back", "已復原", "已回滚"],
  refused: ["refused", "已拒絕", "已拒绝"],
  nothing_to_do: ["nothing to do", "無須處理", "无需处理"],
  cancelled: ["cancelled", "已取消", "已取消"],
  unfinished: ["cut off", "被中斷", "被中断"],
  member: ["{profile}: {action}, in {room}", "{profile}：{action}（{room}）", "{profile}：{action}（{room}）"],
  directChat: ["its direct chat", "私聊", "私聊"],
  total: [
    "Runs: {count}, using {size} in {folder}",
    "共 {count} 筆紀錄，占用 {size}，位於 {folder}",
    "共 {count} 条记录，占用 {size}，位于 {folder}",
  ],
  none: [
    "No runs yet. They will be kept in {folder}",
    "還沒有任何紀錄。之後會存放在 {folder}",
    "还没有任何记录。之后会存放在 {folder}",
  ],
  kept: [
    "{id} is kept: its backup holds messages that Hermes no longer has, or cannot be compared.",
    "保留 {id}：它的備份含有 Hermes 已經沒有的訊息，或無法比對。",
    "保留 {id}：它的备份含有 Hermes 已经没有的消息，或无法比对。",
  ],
  toDelete: [
    "To delete: the backups and transcripts of {id}. Hermes still has every message in them.",
    "將刪除 {id} 的備份與對話紀錄；其中每則訊息 Hermes 都還有。",
    "将删除 {id} 的备份和会话记录；其中每条消息 Hermes 都还有。",
  ],
  askDelete: [
    "Delete them? Those runs can then no longer be rolled back.",
    "要刪除嗎？刪除後這些紀錄就無法復原。",
    "要删除吗？删除后这些记录将无法回滚。",
  ],
});
