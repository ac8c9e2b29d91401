import type { Translation } from "../wording.ts";

export const probeText: Translation<"probeText"> = {
  plan: "{profile}：在臨時對話中進行兩個簡短回合，看看是哪個模型回應",
  finished: "臨時對話已結束",
  configured: "設定的模型：{route}",
  answered: "第 {number} 回合：由 {route} 回應，耗時 {seconds} 秒",
  noAnswer: "第 {number} 回合：沒有回應（{error}）",
  remembered: "它答出了通關密語，表示上下文有延續",
  forgot: "它沒有答出通關密語，上下文可能沒有延續",
  passed: "通過：{profile} 使用設定的模型正常回應。",
  onFallback: "未通過：{profile} 的主要模型失敗（{cause}），由備援模型回應。請檢查該供應商的金鑰、額度與模型名稱。",
  failed: "未通過：{profile}（{verdict}）。請檢查供應商的金鑰、額度與模型名稱。",
  noCause:
    "未通過：{profile} 沒有回應，但沒有跡象顯示是供應商的問題。錯誤訊息在上方；`hermes doctor` 可以檢查 Hermes 本身。",
};
