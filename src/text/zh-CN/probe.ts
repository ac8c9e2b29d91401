import type { Translation } from "../wording.ts";

export const probeText: Translation<"probeText"> = {
  plan: "{profile}：在临时会话中进行两个简短回合，看看是哪个模型回应",
  finished: "临时会话已结束",
  configured: "设置的模型：{route}",
  answered: "第 {number} 回合：由 {route} 回应，耗时 {seconds} 秒",
  noAnswer: "第 {number} 回合：没有回应（{error}）",
  remembered: "它答出了口令，说明上下文有延续",
  forgot: "它没有答出口令，上下文可能没有延续",
  passed: "通过：{profile} 使用设置的模型正常回应。",
  onFallback: "未通过：{profile} 的主模型失败（{cause}），由备用模型回应。请检查该服务商的密钥、额度和模型名称。",
  failed: "未通过：{profile}（{verdict}）。请检查服务商的密钥、额度和模型名称。",
  noCause:
    "未通过：{profile} 没有回应，但没有迹象表明是服务商的问题。错误信息在上方；`hermes doctor` 可以检查 Hermes 本身。",
};
