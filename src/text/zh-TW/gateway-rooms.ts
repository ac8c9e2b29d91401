import type { Translation } from "../wording.ts";

export const gatewayRoomText: Translation<"gatewayRoomText"> = {
  frozen: "這是群聊的舊副本：Hermes 已把它搬到別處，但找不到使用中的那一份。請確認它所屬的 Bot 還在。",
  orphaned: "這個群聊在 Hermes 更新時被留在舊位置，Hermes 已不再執行它。請在 Hermes 建立新的群聊。",
  foreign: "這個群聊由另一套 Hermes 執行。請在那台電腦上執行 hermes-fix。",
  logFull:
    "群聊紀錄已達或接近 Hermes 的容量上限，超過後就無法傳送訊息。修復幫不上忙：請解散不再需要的群聊，或建立新的群聊。",
  noProfile: "{profile} 是群聊成員，但已不在這台電腦上，可能讓整個群聊停住。",
  archived: "這個 Bot 在群聊裡的對話已封存，所以每個回合都從零開始。請在 Hermes 取消封存。",
  unknownAdmission: "Hermes 停止時有一個回合被中斷。在捨棄那個回合之前，Hermes 不會再讓這個 Bot 回覆。",
  indeterminate: "這個 Bot 有一個回合被中斷，Hermes 無法判斷它是否完成，整個群聊都在等它。",
  stopping: "這個 Bot 有一個回合被要求停止，卻一直沒停下來，整個群聊都在等它。",
  refused: "Hermes 已嘗試 {count} 次讓這個 Bot 回覆，都被拒絕，通常是因為它的對話正在別處開著。",
  noWorker: "有訊息在等這個 Bot 回覆，但沒有執行中的 Hermes 在處理這個群聊。請啟動 Hermes。",
};
