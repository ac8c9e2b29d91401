import type { Translation } from "../wording.ts";

export const gatewayRoomText: Translation<"gatewayRoomText"> = {
  frozen: "这是群聊的旧副本：Hermes 已把它迁到别处，但找不到正在使用的那一份。请确认它所属的 Bot 还在。",
  orphaned: "这个群聊在 Hermes 更新时被留在旧位置，Hermes 已不再运行它。请在 Hermes 中新建群聊。",
  foreign: "这个群聊由另一套 Hermes 运行。请在那台电脑上运行 hermes-fix。",
  logFull:
    "群聊记录已达到或接近 Hermes 的容量上限，超过后就无法发送消息。修复帮不上忙：请解散不再需要的群聊，或新建群聊。",
  noProfile: "{profile} 是群聊成员，但已不在这台电脑上，可能让整个群聊卡住。",
  archived: "这个 Bot 在群聊里的会话已归档，所以每个回合都从零开始。请在 Hermes 中取消归档。",
  unknownAdmission: "Hermes 停止时有一个回合被中断。在丢弃那个回合之前，Hermes 不会再让这个 Bot 回复。",
  indeterminate: "这个 Bot 有一个回合被中断，Hermes 无法判断它是否完成，整个群聊都在等它。",
  stopping: "这个 Bot 有一个回合被要求停止，却一直没停下来，整个群聊都在等它。",
  refused: "Hermes 已尝试 {count} 次让这个 Bot 回复，都被拒绝，通常是因为它的会话正在别处打开。",
  noWorker: "有消息在等这个 Bot 回复，但没有运行中的 Hermes 在处理这个群聊。请启动 Hermes。",
};
