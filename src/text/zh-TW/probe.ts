import type { Translation } from "../wording.ts";

export const probeText: Translation<"probeText"> = {
  finished: "臨時對話已結束",
  passed: "通過：{profile} 使用設定的模型正常回應。",
  onFallback: "未通過：{profile} 的主要模型失敗（{cause}），由備援模型回應。請檢查該供應商的金鑰、額度與模型名稱。",
  failed: "未通過：{profile}（{verdict}）。請檢查供應商的金鑰、額度與模型名稱。",
  noCause:
    "未通過：{profile} 沒有回應，但沒有跡象顯示是供應商的問題。錯誤訊息在上方；`hermes doctor` 可以檢查 Hermes 本身。",
  plan: "{profiles}：在不帶工具的臨時對話中，簡短測試 {count} 個模型",
  whichBots: "請指定一個或多個 Bot，或執行 `hermes-fix probe --all`。",
  primary: "主要",
  fallback: "備援",
  summariser: "摘要",
  seconds: "{seconds} 秒",
  answered: "有回應",
  answeredBadly: "有收到回應，但不是由這個模型順利完成（{verdict}）",
  noAnswer: "沒有回應：{error}",
  forgot: "它沒有答出通關密語，上下文可能沒有延續",
  notTried: "未測試：{reason}",
  botNotTried: "未通過：無法測試 {profile}，原因在上方。",
  notAlone: "這個 Hermes 無法只用該模型和它自己的金鑰進行測試。",
  keyForOtherHost: "這樣會把為其他位址設定的金鑰傳給 {host}。請先用 `hermes model` 加入該供應商。",
  spareFailed: "{profile} 的備援或摘要模型測試失敗，需要時將派不上用場。",
  otherRoute: "在 {room} 中，{profile} 的對話仍使用 {route}，而不是通過測試的模型。`hermes-fix check` 會說明該怎麼做。",
};
