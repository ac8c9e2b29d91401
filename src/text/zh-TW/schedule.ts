import type { Translation } from "../wording.ts";

export const scheduleText: Translation<"scheduleText"> = {
  usage: "`schedule` 後面要接 on、off 或 status；--notify 只能搭配 on。",
  plan: "這台電腦會在每天 04:30 替較長的對話存一份副本，並壓縮快滿的對話。你的其他排程不受影響。將執行的指令：",
  planAlerts: "另外每 {minutes} 分鐘會檢查一次你的 Bot。有 Bot 故障或恢復時，{sender} 會傳訊息到 {target}。",
  planOff: "這個 Hermes 的每日維護與通知將會停止。備份和你的其他排程都會保留。",
  askOn: "要開啟排程嗎？",
  askOff: "要關閉排程嗎？",
  on: "排程已開啟：每天 04:30 維護，不傳送通知。",
  onWithAlerts: "排程已開啟：每天維護一次，每 {minutes} 分鐘檢查一次，通知會傳到 {target}。",
  off: "排程未開啟。執行 `hermes-fix schedule on` 即可開啟。",
  broken:
    "排程無法執行：它已被停用，或需要的程式已被移走。請重新執行 `hermes-fix schedule on`；需要通知的話請加上 --notify。",
  neverRan: "目前還沒執行過。之後可用 `hermes-fix schedule status` 查看。",
  lastRan: "上次執行時間：{time}。",
  upkeepFailed: "最近一次維護沒有完成。執行 `hermes-fix repair --unattended` 可立即重試並查看原因。",
  alertFailed: "有一則通知傳送失敗，稍後會再試：{error}",
  badTarget:
    "「{target}」不是 Hermes 能傳送的對象。請填平台名稱（例如 telegram），或 `hermes send --list` 列出的對象。",
  needsHermes: "通知要靠 `hermes` 指令傳送，但找不到它。請用 --hermes 指定位置。",
  controlCharacter: "排程不能包含換行或其他控制字元，但「{word}」裡有。",
  noCron: "這台電腦沒有 `crontab` 指令。請先安裝系統的 cron 套件再試一次。",
  schedulerFailed: "系統的排程工具（{tool}）沒有完成要求：{detail}",
  notKept: "讀回的排程內容與預期不符。",
  turnedRed: "🔴 {profile} 在「{place}」出了問題。{summary}",
  unreadable: "🔴 {profile} 出了問題。{cause}",
  recovered: "🟢 {profile} 已恢復正常。",
  alertEnding: "這則通知由 hermes-fix 傳送。請在執行 Hermes 的電腦上開啟它查看詳情。",
};
