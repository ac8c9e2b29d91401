import { defineMessages } from "../message.ts";

export const desktopRoomText = defineMessages({
  pointerToRetired: [
    "Desktop still points at a conversation that was renamed to retire it, so the group chat keeps using the old one.",
    "Desktop 仍指向一段已改名停用的對話，所以群聊還是在用舊的那一段。",
    "Desktop 仍指向一个已改名停用的会话，所以群聊还在使用旧的那一个。",
  ],
  promptsInRetired: [
    "The group chat's newest messages went to a conversation that was renamed to retire it. Renaming alone does not move a Desktop group chat.",
    "群聊最新的訊息送進了一段已改名停用的對話。只改名並不會讓 Desktop 的群聊換到新對話。",
    "群聊最新的消息发到了一个已改名停用的会话。只改名并不会让 Desktop 的群聊换到新会话。",
  ],
  titleCollision: [
    "An archived conversation still holds the title “{title}”, so new ones cannot take it and pile up without a title ({count} found). Rename the archived one with `hermes sessions rename`.",
    "一段已封存的對話仍佔用標題「{title}」，新對話無法使用它，因此不斷累積成沒有標題的對話（找到 {count} 段）。請用 `hermes sessions rename` 替封存的那一段改名。",
    "一个已归档的会话仍占用标题“{title}”，新会话无法使用它，因此不断堆积成没有标题的会话（找到 {count} 个）。请用 `hermes sessions rename` 给归档的那个改名。",
  ],
  held: [
    "This Bot was told to stop in this group chat. Mention it with @{handle}, or send “@all resume”, to wake it.",
    "這個 Bot 在群聊中被要求暫停。用 @{handle} 提及它，或傳送「@all resume」即可恢復。",
    "这个 Bot 在群聊中被要求暂停。用 @{handle} 提及它，或发送“@all resume”即可恢复。",
  ],
  strandedDead: [
    "Desktop is still waiting for a turn that is no longer running, and leaves this Bot out of every round.",
    "Desktop 還在等一個早已停止的回合，因此每一輪都跳過這個 Bot。",
    "Desktop 还在等一个早已停止的回合，因此每一轮都跳过这个 Bot。",
  ],
  strandedPending: [
    "Desktop is waiting for this Bot's latest turn. That normally clears by itself once the turn is over.",
    "Desktop 正在等這個 Bot 最近的回合。回合結束後通常會自行解除。",
    "Desktop 正在等这个 Bot 最近的回合。回合结束后通常会自行解除。",
  ],
  profileMissing: [
    "The group chat lists {profile}, but this Hermes has no Bot of that name. It may have been deleted or renamed.",
    "群聊成員裡有 {profile}，但這個 Hermes 沒有同名的 Bot。它可能已被刪除或改名。",
    "群聊成员里有 {profile}，但这个 Hermes 没有同名的 Bot。它可能已被删除或改名。",
  ],
  readOnly: [
    "Since Hermes was updated, this older group chat is read-only and no repair can bring it back. Open it in Desktop and choose “Start new group”.",
    "Hermes 更新後，這個舊群聊已變成唯讀，修復也無法讓它恢復。請在 Desktop 開啟它並選擇「Start new group」。",
    "Hermes 更新后，这个旧群聊已变为只读，修复也无法让它恢复。请在 Desktop 中打开它并选择“Start new group”。",
  ],
  adopted: [
    "The Hermes gateway has taken over this group chat's conversations, so they cannot be changed safely from outside. Start a new thread in Desktop to give each Bot a fresh one.",
    "Hermes 閘道已接管這個群聊的對話，無法從外部安全地修改。請在 Desktop 開一個新討論串，每個 Bot 就會有新的對話。",
    "Hermes 网关已接管这个群聊的会话，无法从外部安全地修改。请在 Desktop 中新开一个话题，每个 Bot 就会有新的会话。",
  ],
  needsUpdate: [
    "An older Hermes Desktop still tries to run this group chat itself, and is told “This room is managed by its gateway”. Update Hermes Desktop; the Bots need no repair for this.",
    "較舊的 Hermes Desktop 仍想自己執行這個群聊，因而收到「This room is managed by its gateway」。請更新 Hermes Desktop；Bot 不需要為此修復。",
    "较旧的 Hermes Desktop 仍想自己运行这个群聊，因而收到“This room is managed by its gateway”。请更新 Hermes Desktop；Bot 不需要为此修复。",
  ],
});
