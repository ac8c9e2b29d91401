import type { Translation } from "../wording.ts";

export const gatewayRepairText: Translation<"gatewayRepairText"> = {
  startGateway:
    "這需要 Hermes 閘道，但它沒有在執行。啟動閘道也會一併啟動你的通訊軟體連線、排程與等待中的群聊。要現在啟動嗎？",
  pleaseStart: "請現在啟動 Hermes：開啟 Hermes Desktop，或執行 `hermes serve`。",
  noBackend: "連不上負責這個群聊的 Hermes。請開啟 Hermes Desktop 或執行 `hermes serve`，再試一次。",
  waitingForRoom: "{room} 裡的 Bot 還在工作。正在等它們結束，這段期間請不要在裡面傳訊息。",
  roomBusy: "{room} 還有尚未結束的回合。請等它安靜下來再試；`hermes-fix check` 會顯示是否有回合卡住。",
  roomMoved: "擬定計畫之後，{profile} 的群聊已被搬移或解散。請執行 `hermes-fix check`。",
  noReceipt: "閘道裡 {profile} 的對話登記資料已遺失或損毀，因此無法修改。請執行 `hermes doctor`。",
  handoverTooLong: "交接筆記會貼在群聊裡，最多只能 {kilobytes} KB。請縮短你的備註。",
  replyLost:
    "無法確定 Hermes 是否執行了上一個請求。請再執行一次 `hermes-fix repair` 來完成，不會重複執行任何動作。{why}",
  stopPlan: "{profile}：停止卡住群聊的那個回合。排在後面的訊息不會得到回覆",
  acceptedOnly: "Hermes 接受了請求，但檔案裡看不到任何變化",
  reset: "{profile} 已換到新對話 {session}。{old}請勿在 Hermes 刪除舊對話，否則新的也會一併刪除。",
  resetFailed: "{profile} 沒有換到新對話：{reason}",
  modelPlan: "{profile}：把對話切換到設定中的模型，內容維持不變",
  modelChanged: "{profile} 的對話現在使用 {model}。",
  modelUnchanged: "{profile} 的模型沒有變更：{reason}",
  otherModel: "回覆的是 {model}，不是 {wanted}。",
  discarded: "已捨棄卡住 {profile} 的那個回合。如果仍想得到那則訊息的回覆，請再傳一次。",
  stopped: "已停止卡住 {profile} 的那個回合，排在後面的也一併停止。沒得到回覆的訊息請再傳一次。",
  stillBlocked: "{profile} 仍然卡住。{why}",
  markerNotPosted: "Hermes 接受了測試訊息，但群聊裡看不到它。",
  markerTimedOut: "{count} 秒內沒有收到回覆。請稍後執行 `hermes-fix verify`。",
  restoreDamaged: "{path} 已損毀，無法判斷還原會倒回哪些內容。如果仍要還原，請加上 --restore-files。",
  wouldRewind:
    "Hermes 無法復原這次修復，而還原 {path} 的備份也會倒回之後發生的事（訊息與其他變更：{count} 項）。如果仍要還原，請加上 --restore-files；目前的狀態會先另外保存。",
};
