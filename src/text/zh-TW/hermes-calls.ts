import type { Translation } from "../wording.ts";

export const hermesCallText: Translation<"hermesCallText"> = {
  refused: "Hermes 拒絕了 {method}：{detail}",
  timedOut: "Hermes 在 {count} 秒內沒有回應。請執行 `hermes doctor` 檢查安裝。",
  childStopped: "Hermes 意外結束（{detail}）。請執行 `hermes doctor` 檢查安裝。",
  ownedByGateway: "這個 Bot 正由執行中的 Hermes 閘道使用。請先執行 `hermes gateway stop`，再試一次。",
  notUnderstood: "這個版本看不懂 Hermes 對 {method} 的回應。請更新 hermes-fix。",
  notACommand: "--hermes 指定的 {path} 不是可執行的程式。請提供 `hermes` 指令的路徑。",
  noPython: "找不到執行 {path} 所用的 Python。請用 --hermes 指定 Hermes 自己 venv 裡的 `hermes` 指令。",
  notFound: "找不到 `hermes` 指令。請用 --hermes 指定它的路徑。",
  toolsRemain:
    "無法讓 Hermes 停用這些工具，所以沒有送出任何訊息：{tools}。修復之後，可以用 `hermes-fix verify --watched` 自己傳送測試訊息。",
  compressionLocked: "先前的壓縮仍鎖著這個對話。請五分鐘後再試。",
  noSummaryInTime: "摘要模型在 {count} 秒內沒有回應。",
  reachedOldSession: "Hermes 開啟的是舊對話 {session}",
  doesNotStart: "Hermes 無法啟動，所以不能壓縮。{reason}",
};
