import type { Translation } from "../wording.ts";

export const desktopRoomText: Translation<"desktopRoomText"> = {
  pointerToRetired: "Desktop 仍指向一段已改名停用的對話，所以群聊還是在用舊的那一段。",
  promptsInRetired: "群聊最新的訊息送進了一段已改名停用的對話。只改名並不會讓 Desktop 的群聊換到新對話。",
  titleCollision:
    "一段已封存的對話仍佔用標題「{title}」，新對話無法使用它，因此不斷累積成沒有標題的對話（找到 {count} 段）。請用 `hermes sessions rename` 替封存的那一段改名。",
  held: "這個 Bot 在群聊中被要求暫停。用 @{handle} 提及它，或傳送「@all resume」即可恢復。",
  strandedDead: "Desktop 還在等一個早已停止的回合，因此每一輪都跳過這個 Bot。",
  strandedPending: "Desktop 正在等這個 Bot 最近的回合。回合結束後通常會自行解除。",
  profileMissing: "群聊成員裡有 {profile}，但這個 Hermes 沒有同名的 Bot。它可能已被刪除或改名。",
  readOnly: "Hermes 更新後，這個舊群聊已變成唯讀，修復也無法讓它恢復。請在 Desktop 開啟它並選擇「Start new group」。",
  adopted:
    "Hermes 閘道已接管這個群聊的對話，無法從外部安全地修改。請在 Desktop 開一個新討論串，每個 Bot 就會有新的對話。",
  needsUpdate:
    "較舊的 Hermes Desktop 仍想自己執行這個群聊，因而收到「This room is managed by its gateway」。請更新 Hermes Desktop；Bot 不需要為此修復。",
};
