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
    "共 {count} 筆執行紀錄，佔用 {size}，位於 {folder}",
    "共 {count} 条运行记录，占用 {size}，位于 {folder}",
  ],
  none: [
    "No runs yet. They will be kept in {folder}",
    "還沒有任何執行紀錄。之後會存放在 {folder}",
    "还没有任何运行记录。之后会存放在 {folder}",
  ],
  kept: [
    "{id} is kept: its backup holds messages that Hermes no longer has, or cannot be compared.",
    "保留 {id}：它的備份含有 Hermes 已經沒有的訊息，或無法比對。",
    "保留 {id}：它的备份含有 Hermes 已经没有的消息，或无法比对。",
  ],
  toDelete: [
    "To delete: the backups and transcripts of {id}. Hermes still has every message in them.",
    "將刪除 {id} 的備份與對話紀錄；其中的訊息都還在 Hermes 裡。",
    "将删除 {id} 的备份和会话记录；其中的消息都还在 Hermes 里。",
  ],
  askDelete: [
    "Delete them? Those runs can then no longer be rolled back.",
    "要刪除嗎？刪除後就無法再復原這幾次執行。",
    "要删除吗？删除后将无法再回滚这几次运行。",
  ],
});
