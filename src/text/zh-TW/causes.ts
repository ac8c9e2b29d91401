import type { Translation } from "../wording.ts";

export const causeText: Translation<"causeText"> = {
  refused: "供應商拒絕了它對 {route} 的請求，從檔案看不出原因。",
  tryNewSession:
    "請執行 `hermes-fix repair` 或 `hermes-fix probe {profile}`。在新對話試一次，就知道問題出在對話還是設定。",
  askOnceMore: "只失敗一次可能是偶發，請再問一次；也可以執行 `hermes-fix probe {profile}` 用新對話試試。",
  neverBegan: "你的訊息已存下，但 Hermes 一直沒有開始處理。",
  unfinished: "它最近的回合沒有留下回覆，現在也沒有在處理。",
  died: "Hermes 在它最近的回合途中被關閉或當掉了。",
  crashed: "Bot 還沒回覆，Hermes 本身就出錯了。",
  stopped: "它最近的回合還沒回覆就被停止了。",
  askAfterStop: "若是你停止的，就沒有故障；否則請執行 `hermes-fix repair` 或 `hermes-fix probe {profile}`。",
  finishUpdate:
    "Hermes 有一部分無法載入，更新後常會如此。請完全結束 Hermes 再重新啟動；若仍無效，請執行 `hermes -p {profile} update`，再執行 `hermes-fix probe {profile}`。",
  noKey: "它的檔案裡沒有 {route} 的金鑰：{variable} 尚未設定。",
  addKey:
    "請把 {variable} 寫進 {file}，或執行 `hermes -p {profile} model`。若金鑰由系統環境提供，可用 `hermes-fix probe {profile}` 確認。",
  resetCooldown:
    "因為供應商限流，Hermes 在 {time} 之前不會再試主要模型。若限制已解除，請執行 `hermes -p {profile} auth reset {provider}`。",
  wasLimited: "{time} 時供應商對 {route} 限流，之後它沒有新的回合。",
  wasUnstable: "{time} 時 {route} 的服務出錯，之後它沒有新的回合。",
  askAgain: "問題多半已經過去，請再問一次。",
  certificate: "Hermes 不信任模型伺服器的憑證。",
  trustCertificate:
    "請核對 {file} 中的網址。若伺服器或公司的 Proxy 使用自己的憑證，請在同資料夾的 .env 把 `SSL_CERT_FILE` 設為該憑證的路徑。",
  proxy: "它的請求到不了模型：Proxy 或網址有誤。",
  checkProxy:
    "請檢查 {file} 的 `model.base_url`，以及同資料夾 .env 和系統中的 `HTTPS_PROXY`、`ALL_PROXY`、`NO_PROXY`。",
  changeEffort: "這個模型不接受 {file} 中的 `agent.reasoning_effort`。請改成 `medium` 或刪除它；換新對話沒有用。",
  cutOff: "它的回覆一再被截斷：伺服器的容量或回覆上限比 Hermes 以為的小。",
  serverWindow: "不論設定怎麼寫，模型伺服器每次只讀 {window} 個 token。",
  raiseServerLimits:
    "請把模型伺服器的上下文長度調到 {minimum} 以上（Ollama 請改 {file} 的 `model.ollama_num_ctx`），並調高或刪除 `model.max_tokens`。壓縮幫不上忙。",
  unexplainedOverflow: "對話只有約 {tokens} 個 token（上限 {window}），伺服器卻說太長，所以原因不在對話大小。",
  checkServerWindow:
    "請確認伺服器真的給每個請求 {file} 中 `model.context_length` 的容量，它可能被其他請求分走了。壓縮幫不上忙。",
  profileGone: "它的設定檔（profile）已不存在，無法回覆。",
  restoreProfile: "請把 {profile} 移出群聊，或從備份放回 profiles/{profile} 資料夾。",
  unknownTool: "它的模型一再呼叫 {tool}，但這個 Bot 沒有這個工具。",
  repeatsItself: "它的模型不斷重複同一段文字，被 Hermes 中止了。",
  keepsFailing: "它的工具 {tool} 在一回合內失敗了 {count} 次。",
  otherModel: "請換個方式提問，或用 `hermes -p {profile} model` 換較強的模型。",
  slowModel: "呼叫 {route} 一次就花了 {seconds} 秒。",
  stillWaiting: "等了 {seconds} 秒，{route} 仍未回覆。",
  fasterModel: "請把 {file} 的 `agent.reasoning_effort` 設為 `low`，或用 `hermes -p {profile} model` 換較快的模型。",
  slowRetries: "失敗的呼叫與重試花了 {seconds} 秒。",
  fewerRetries:
    "請在 {file} 的 `fallback_providers` 加入其他供應商，並調低 `agent.api_max_retries`，讓 Hermes 早點切換。",
  slowSummary: "替對話寫摘要花了 {seconds} 秒。",
  fasterSummary: "請把 {file} 的 `auxiliary.compression.model` 換成較快的模型；再壓縮一次也一樣慢。",
  slowTool: "它等工具 {tool} 等了 {seconds} 秒。",
  slowTools: "它等工具等了 {seconds} 秒。",
  checkApproval:
    "可能有操作在等你核准，請到 Hermes 查看；否則就是工作本身耗時，{file} 的 `terminal.timeout` 可限制指令的時間。",
  slowStart: "Hermes 過了 {seconds} 秒才去問模型。",
  lighterStart: "前面可能有別的回合在排隊。若經常發生，請確認 {file} 中的 `memory.provider` 與 `mcp_servers` 有回應。",
  when: "發生時間：{time}",
  timeSpent: "時間花在：{value}",
  queueTime: "排隊 {seconds} 秒",
  providerTime: "模型 {seconds} 秒",
  retriesTime: "重試 {seconds} 秒",
  compressionTime: "壓縮 {seconds} 秒",
  toolsTime: "工具 {seconds} 秒",
  markerWithoutCode: "它最近一次回覆的是測試訊息，但沒有回傳代碼。那則回覆可能是供應商的通知。",
};
