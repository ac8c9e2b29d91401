import type { Translation } from "../wording.ts";

export const desktopRoomText: Translation<"desktopRoomText"> = {
  pointerToRetired: "Desktop 仍指向一个已改名停用的会话，所以群聊还在使用旧的那一个。",
  promptsInRetired: "群聊最新的消息发到了一个已改名停用的会话。只改名并不会让 Desktop 的群聊换到新会话。",
  titleCollision:
    "一个已归档的会话仍占用标题“{title}”，新会话无法使用它，因此不断堆积成没有标题的会话（找到 {count} 个）。请用 `hermes sessions rename` 给归档的那个改名。",
  held: "这个 Bot 在群聊中被要求暂停。用 @{handle} 提及它，或发送“@all resume”即可恢复。",
  strandedDead: "Desktop 还在等一个早已停止的回合，因此每一轮都跳过这个 Bot。",
  strandedPending: "Desktop 正在等这个 Bot 最近的回合。回合结束后通常会自行解除。",
  profileMissing: "群聊成员里有 {profile}，但这个 Hermes 没有同名的 Bot。它可能已被删除或改名。",
  readOnly: "Hermes 更新后，这个旧群聊已变为只读，修复也无法让它恢复。请在 Desktop 中打开它并选择“Start new group”。",
  adopted:
    "Hermes 网关已接管这个群聊的会话，无法从外部安全地修改。请在 Desktop 中新开一个话题，每个 Bot 就会有新的会话。",
  needsUpdate:
    "较旧的 Hermes Desktop 仍想自己运行这个群聊，因而收到“This room is managed by its gateway”。请更新 Hermes Desktop；Bot 不需要为此修复。",
};
