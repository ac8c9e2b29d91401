import { defineMessages } from "../message.ts";

export const gatewayRoomText = defineMessages({
  frozen: [
    "This is an old copy of a group chat that Hermes has moved elsewhere, and the live one was not found. Check that the profile that owns it is still there.",
    "這是群聊的舊副本：Hermes 已把它搬到別處，但找不到使用中的那一份。請確認它所屬的 Bot 還在。",
    "这是群聊的旧副本：Hermes 已把它迁到别处，但找不到正在使用的那一份。请确认它所属的 Bot 还在。",
  ],
  orphaned: [
    "This group chat was left behind by a Hermes update, and Hermes no longer runs it. Start a new group chat in Hermes.",
    "這個群聊在 Hermes 更新時被留在舊位置，Hermes 已不再執行它。請在 Hermes 建立新的群聊。",
    "这个群聊在 Hermes 更新时被留在旧位置，Hermes 已不再运行它。请在 Hermes 中新建群聊。",
  ],
  foreign: [
    "Another Hermes installation runs this group chat. Run hermes-fix on that machine.",
    "這個群聊由另一套 Hermes 執行。請在那台電腦上執行 hermes-fix。",
    "这个群聊由另一套 Hermes 运行。请在那台电脑上运行 hermes-fix。",
  ],
  logFull: [
    "The group chat's log is at or near Hermes' size limit, past which no message can be sent. No repair helps: disband group chats that you no longer need, or start a new one.",
    "群聊紀錄已達或接近 Hermes 的容量上限，超過後就無法傳送訊息。修復幫不上忙：請解散不再需要的群聊，或建立新的群聊。",
    "群聊记录已达到或接近 Hermes 的容量上限，超过后就无法发送消息。修复帮不上忙：请解散不再需要的群聊，或新建群聊。",
  ],
  noProfile: [
    "The profile {profile} is a member but is no longer on this machine, which can stall the whole group chat.",
    "{profile} 是群聊成員，但已不在這台電腦上，可能讓整個群聊停住。",
    "{profile} 是群聊成员，但已不在这台电脑上，可能让整个群聊卡住。",
  ],
  archived: [
    "This Bot's session for the group chat is archived, so it starts every turn with no memory. Unarchive the session in Hermes.",
    "這個 Bot 在群聊裡的對話已封存，所以每個回合都從零開始。請在 Hermes 取消封存。",
    "这个 Bot 在群聊里的会话已归档，所以每个回合都从零开始。请在 Hermes 中取消归档。",
  ],
  unknownAdmission: [
    "A turn was cut off when Hermes stopped. Hermes gives this Bot no new turn until that one is discarded.",
    "Hermes 停止時有一個回合被中斷。在捨棄那個回合之前，Hermes 不會再讓這個 Bot 回覆。",
    "Hermes 停止时有一个回合被中断。在丢弃那个回合之前，Hermes 不会再让这个 Bot 回复。",
  ],
  indeterminate: [
    "A turn of this Bot was cut off, and Hermes cannot tell whether it finished. The whole group chat waits for it.",
    "這個 Bot 有一個回合被中斷，Hermes 無法判斷它是否完成，整個群聊都在等它。",
    "这个 Bot 有一个回合被中断，Hermes 无法判断它是否完成，整个群聊都在等它。",
  ],
  stopping: [
    "A turn of this Bot was told to stop and never did. The whole group chat waits for it.",
    "這個 Bot 有一個回合被要求停止，卻一直沒停下來，整個群聊都在等它。",
    "这个 Bot 有一个回合被要求停止，却一直没停下来，整个群聊都在等它。",
  ],
  refused: [
    "Hermes has tried {count} times to start this Bot's turn and was refused, usually because its session is open somewhere else.",
    "Hermes 已嘗試 {count} 次讓這個 Bot 回覆，都被拒絕，通常是因為它的對話正在別處開著。",
    "Hermes 已尝试 {count} 次让这个 Bot 回复，都被拒绝，通常是因为它的会话正在别处打开。",
  ],
  noWorker: [
    "A message is waiting for this Bot, but no running Hermes is driving the group chat. Start Hermes.",
    "有訊息在等這個 Bot 回覆，但沒有執行中的 Hermes 在處理這個群聊。請啟動 Hermes。",
    "有消息在等这个 Bot 回复，但没有运行中的 Hermes 在处理这个群聊。请启动 Hermes。",
  ],
});
