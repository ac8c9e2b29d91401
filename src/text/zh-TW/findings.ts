import type { Translation } from "../wording.ts";

export const findingText: Translation<"findingText"> = {
  summarizerDown:
    "負責寫摘要的模型出錯，壓縮可能無效，或讓 Bot 忘掉部分訊息。請檢查 {file} 的 `auxiliary.compression`。",
  compressionIneffective: "Hermes 試過壓縮這段對話，但縮得不夠小。",
  checkpointDue: "對話已經很長，可用 `hermes-fix checkpoint` 建立檢查點。",
  compressionOff: "自動壓縮已關閉。請在 {file} 設定 `compression.enabled: true`。",
  filledByTool:
    "工具 {tool} 的結果約佔 {tokens} 個 token。調低 {file} 的 `tool_output.max_bytes`（讀檔則是 `file_read_max_chars`）會有幫助。",
  filledByMessage:
    "有一則訊息約佔 {tokens} 個 token。長篇內容請改用檔案；調低 `compression.protect_last_n` 可讓 Hermes 早點把它整理成摘要。",
  filledByHistory:
    "佔空間的是一般訊息。若要新版 Hermes 在 {trigger} 個 token 之前就壓縮，請設定 {file} 的 `compression.threshold_tokens`。",
  oldThread: "較舊的討論串（{session}）已經太大，只有在該討論串回覆時才有影響。",
  repeatedKey: "{file} 第 {line} 行重複了 `{key}`。舊版 Hermes 只採用最後一個，新版會拒絕整個檔案。請只留一個。",
  windowIgnored: "`model.context_length` 不是單純的整數，Hermes 會忽略它。請寫成 128000 這樣的形式。",
  fallbackDropped: "Hermes 會直接略過 {file} 的 {entry}：備援模型必須同時有 `provider` 與 `model`。",
  fallbackTooSmall: "備援模型 {route} 只能容納 {window} 個 token，放不下這段對話的 {tokens} 個。",
  fallbackOverflowed: "對話太長，被備援模型拒絕。請改用容量較大的備援模型。",
  fallbackSameProvider: "備援模型 {route} 與主要模型是同一家供應商，故障或額度用完時會一起失效。",
  fallbackFailed: "備援模型也無法使用。請檢查它的金鑰與模型名稱。",
  configUnconfirmed: "config.yaml 在最近的回合之後改過，還沒有任何呼叫能證實變更生效。",
  sessionRoute: "這段對話記住了 {route}，部分版本的 Hermes 會用它取代設定中的模型。",
  titleDropped:
    "另一段對話仍佔用同一個標題，Hermes 無法替新對話命名。請用 `hermes -p {profile} sessions rename` 替那一段改名。",
  neverStarts:
    "{profile} 無法啟動：模型只能容納 {window} 個 token，Hermes 至少需要 {minimum}。請改用較大的模型，或同時調高伺服器的上限與 {file} 的 `model.context_length`。",
  storeLarge:
    "{profile} 的對話紀錄佔 {megabytes} MB。關閉 Hermes 後執行 `hermes -p {profile} sessions optimize` 可釋出空間，不會刪除任何內容。",
};
