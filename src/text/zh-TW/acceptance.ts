import type { Translation } from "../wording.ts";

export const acceptanceText: Translation<"acceptanceText"> = {
  sameRoom: "「{name}」的 ID、成員與可見的聊天紀錄都沒變",
  roomChanged: "「{name}」不見了，或少了成員或可見的訊息",
  messagesKept: "{profile}：{count} 則舊訊息全數保留，內容未變",
  messagesMissing:
    "{profile}：有 {count} 則舊訊息遺失或被更動。備份裡仍有它們，請見 `hermes-fix rollback {id} --restore-files`。",
  searchable: "{profile}：舊訊息仍在 Hermes 的搜尋索引中",
  notSearchable: "{profile}：部分舊訊息搜尋不到了。請執行 `hermes sessions repair`。",
  newSession: "{profile}：訊息現在會送到新對話 {session}",
  sameSession: "{profile}：訊息會送到對話 {session}",
  wrongSession: "{profile}：訊息會送到對話 {session}，但那不是修復後的對話",
  pinned: "{profile}：舊對話已釘選",
  notPinned: "{profile}：舊對話沒有釘選。請在 Hermes 中釘選，以免被自動清除。",
  unblocked: "{profile}：已不再被卡住",
  stillBlocked: "{profile}：仍然被卡住",
  storageClear: "{profile}：Desktop 重新載入後，舊紀錄沒有再出現",
  storageBack: "{profile}：舊紀錄又出現在 Desktop 的儲存資料裡。請關閉所有 Desktop 視窗後重新修復。",
  reloadPending: "{profile}：舊紀錄已清除，但 Desktop 尚未重新載入",
  notRepaired: "{profile}：未能修復。請執行 `hermes-fix check` 查看下一步。",
  markerAnswered: "{profile}：已透過 {model}（{provider}）回應測試訊息",
  markerBlocked: "{profile}：供應商拒絕了測試訊息（{blocker}）。`hermes-fix check` 會說明該怎麼做。",
  markerFailed: "{profile}：測試訊息沒有得到回應（{error}）",
  markerUnanswered: "{profile}：資料庫與日誌中都看不到對測試訊息的回應",
  markerInOld: "{profile}：測試訊息進了舊對話，表示換新對話沒有生效",
  markerNotArrived: "{profile}：測試訊息還沒有送達它的對話",
  markerNotSent: "{profile}：沒有送出測試訊息，尚未證明它能回應",
  markerOnFallback:
    "{profile}：已透過備援模型 {model}（{provider}）回應測試訊息。它的主要模型沒有回應，`hermes-fix check` 會說明原因。",
  markerWrongReply: "{profile}：回覆裡沒有測試訊息要求的代碼，因此不能證明已修好。回覆內容：「{reply}」",
  markerOtherRoute:
    "{profile}：回應測試訊息的是 {model}（{provider}），不是這個 Bot 設定的模型。請執行 `hermes-fix check`。",
  markerStopped: "{profile}：Bot 想使用工具，所以測試回合已中止",
  markerCalledTools:
    "{result}——雖然已要求不要使用工具，Bot 仍呼叫了 {tools}，而且可能已經執行。再傳任何訊息之前，請先確認它做了什麼。",
};
