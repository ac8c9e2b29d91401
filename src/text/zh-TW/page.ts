import type { Translation } from "../wording.ts";

export const headlineText: Translation<"headlineText"> = {
  needYou: "{names} 需要處理",
  notProved: "{names} 可能無法回覆",
  room: "群聊 {names} 有狀況，請查看",
  keepAnEye: "請留意 {names}",
  gateway_stopped: "{names} 的訊息閘道已停止",
  held: "{names} 已暫停",
  not_dispatched: "群聊沒有請 {names} 回覆",
  remote: "無法從這台電腦檢查 {names}",
  fine: "{names} 一切正常",
  onlyTheseFine: "{names} 在這裡列出的聊天中一切正常",
  inProgress: "修復或復原正在進行中",
  cutOff: "有一次修復做到一半就停了",
  more: "另外 {count} 個",
};

export const pageText: Translation<"pageText"> = {
  onlyPart: "這裡只顯示啟動時指定的群聊、聊天或 Bot，其他的可能也需要處理。",
  queueTime: "呼叫模型之前",
  providerTime: "等待模型",
  retriesTime: "失敗與重試",
  compressionTime: "壓縮對話",
  toolsTime: "等待工具",
  seconds: "{seconds} 秒",
  sendAndWatch: "請傳一則訊息給它，這個頁面會顯示它有沒有回覆。",
  canRepair: "hermes-fix 可以修復這個問題，做法是{action}。所有訊息都會保留，而且會先讓你看計畫。",
  cutOff: "先前的執行（{id}）做到一半就停了。請先完成或復原，才能進行其他修復。",
  repairTitle: "修復 {names}",
  finishTitle: "完成 {names} 的修復",
  undoTitle: "復原對 {names} 的變更",
  verifyTitle: "測試 {names} 的修復結果",
  notTwice: "會從中斷的地方繼續，已完成的步驟不會重做。",
  closeRun: "清理並結束這次執行；它沒有仍然生效的變更",
  outdated: "畫面顯示之後情況已經改變，所以沒有做任何事。請返回後重新開啟。",
  stopped: "已依你的要求停止。",
  stoppedHalfway: "這次執行只做了一半。請回到 Bot 列表，選擇完成或復原。",
  didNotFinish: "沒有完成。",
  ownFault: "hermes-fix 本身發生錯誤（{code}）。請回到 Bot 列表，查看這次執行是否需要完成或復原。",
  handoverTitle: "給 {profile} 的交接筆記（{room}）",
  handoverCaption:
    "如果它必須換新對話，就靠這份筆記得知舊對話的內容。你的 {messages} 則訊息中，有 {whole} 則完整保留、{shortened} 則經過縮短。",
};
