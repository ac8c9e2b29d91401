import { defineMessages } from "../message.ts";

export const probeText = defineMessages({
  plan: [
    "{profile}: two short turns in a scratch session, to see which model answers",
    "{profile}：在臨時對話中進行兩個簡短回合，看看是哪個模型回應",
    "{profile}：在临时会话中进行两个简短回合，看看是哪个模型回应",
  ],
  finished: ["The scratch session has ended", "臨時對話已結束", "临时会话已结束"],
  configured: ["Configured: {route}", "設定的模型：{route}", "设置的模型：{route}"],
  answered: [
    "Turn {number}: answered by {route} in {seconds} s",
    "第 {number} 回合：由 {route} 回應，耗時 {seconds} 秒",
    "第 {number} 回合：由 {route} 回应，耗时 {seconds} 秒",
  ],
  noAnswer: [
    "Turn {number}: no answer ({error})",
    "第 {number} 回合：沒有回應（{error}）",
    "第 {number} 回合：没有回应（{error}）",
  ],
  remembered: [
    "It gave back the passphrase, so context carries over",
    "它答出了通關密語，表示上下文有延續",
    "它答出了口令，说明上下文有延续",
  ],
  forgot: [
    "It did not give back the passphrase, so context may not carry over",
    "它沒有答出通關密語，上下文可能沒有延續",
    "它没有答出口令，上下文可能没有延续",
  ],
  passed: [
    "Passed: {profile} answers on its configured model.",
    "通過：{profile} 使用設定的模型正常回應。",
    "通过：{profile} 使用设置的模型正常回应。",
  ],
  onFallback: [
    "Not passed: a fallback answered for {profile}, because its own model failed ({cause}). Check that provider's key, limits and model id.",
    "未通過：{profile} 的主要模型失敗（{cause}），由備援模型回應。請檢查該供應商的金鑰、額度與模型名稱。",
    "未通过：{profile} 的主模型失败（{cause}），由备用模型回应。请检查该服务商的密钥、额度和模型名称。",
  ],
  failed: [
    "Not passed: {profile} ({verdict}). Check its provider's key, limits and model id.",
    "未通過：{profile}（{verdict}）。請檢查供應商的金鑰、額度與模型名稱。",
    "未通过：{profile}（{verdict}）。请检查服务商的密钥、额度和模型名称。",
  ],
});
