import type { Translation } from "../wording.ts";

export const probeText: Translation<"probeText"> = {
  finished: "临时会话已结束",
  passed: "通过：{profile} 使用设置的模型正常回应。",
  onFallback: "未通过：{profile} 的主模型失败（{cause}），由备用模型回应。请检查该服务商的密钥、额度和模型名称。",
  failed: "未通过：{profile}（{verdict}）。请检查服务商的密钥、额度和模型名称。",
  noCause:
    "未通过：{profile} 没有回应，但没有迹象表明是服务商的问题。错误信息在上方；`hermes doctor` 可以检查 Hermes 本身。",
  plan: "{profiles}：在不带工具的临时会话中，简短测试 {count} 个模型",
  whichBots: "请指定一个或多个 Bot，或运行 `hermes-fix probe --all`。",
  primary: "主模型",
  fallback: "备用",
  summariser: "摘要",
  seconds: "{seconds} 秒",
  answered: "有回应",
  answeredBadly: "收到了回应，但不是由这个模型顺利完成（{verdict}）",
  noAnswer: "没有回应：{error}",
  forgot: "它没有答出口令，上下文可能没有延续",
  notTried: "未测试：{reason}",
  botNotTried: "未通过：无法测试 {profile}，原因在上方。",
  notAlone: "这个 Hermes 无法只用该模型和它自己的密钥进行测试。",
  keyForOtherHost: "这样会把为其他地址设置的密钥发给 {host}。请先用 `hermes model` 添加该服务商。",
  spareFailed: "{profile} 的备用或摘要模型测试失败，需要时将派不上用场。",
  otherRoute: "在 {room} 中，{profile} 的会话仍使用 {route}，而不是通过测试的模型。`hermes-fix check` 会说明该怎么做。",
};
