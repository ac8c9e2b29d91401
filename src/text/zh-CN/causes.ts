import type { Translation } from "../wording.ts";

export const causeText: Translation<"causeText"> = {
  refused: "服务商拒绝了它对 {route} 的请求，从文件看不出原因。",
  tryNewSession:
    "请运行 `hermes-fix repair` 或 `hermes-fix probe {profile}`。在新会话试一次，就知道问题出在会话还是设置。",
  askOnceMore: "只失败一次可能是偶发，请再问一次；也可以运行 `hermes-fix probe {profile}` 用新会话试试。",
  neverBegan: "你的消息已保存，但 Hermes 一直没有开始处理。",
  unfinished: "它最近的回合没有留下回复，现在也没有在处理。",
  died: "Hermes 在它最近的回合中途被关闭或崩溃了。",
  crashed: "Bot 还没回复，Hermes 本身就出错了。",
  stopped: "它最近的回合还没回复就被停止了。",
  askAfterStop: "若是你停止的，就没有故障；否则请运行 `hermes-fix repair` 或 `hermes-fix probe {profile}`。",
  finishUpdate:
    "Hermes 有一部分无法加载，更新后常会如此。请完全退出 Hermes 再重新启动；若仍无效，请运行 `hermes -p {profile} update`，再运行 `hermes-fix probe {profile}`。",
  noKey: "它的文件里没有 {route} 的密钥：{variable} 尚未设置。",
  addKey:
    "请把 {variable} 写进 {file}，或运行 `hermes -p {profile} model`。若密钥由系统环境提供，可用 `hermes-fix probe {profile}` 确认。",
  resetCooldown:
    "因为服务商限流，Hermes 在 {time} 之前不会重试主模型。若限制已解除，请运行 `hermes -p {profile} auth reset {provider}`。",
  wasLimited: "{time} 时服务商对 {route} 限流，之后它没有新的回合。",
  wasUnstable: "{time} 时 {route} 的服务出错，之后它没有新的回合。",
  askAgain: "问题多半已经过去，请再问一次。",
  certificate: "Hermes 不信任模型服务器的证书。",
  trustCertificate:
    "请核对 {file} 中的地址。若服务器或公司代理使用自己的证书，请在同目录的 .env 把 `SSL_CERT_FILE` 设为该证书的路径。",
  proxy: "它的请求到不了模型：代理或地址有误。",
  checkProxy: "请检查 {file} 的 `model.base_url`，以及同目录 .env 和系统中的 `HTTPS_PROXY`、`ALL_PROXY`、`NO_PROXY`。",
  changeEffort: "这个模型不接受 {file} 中的 `agent.reasoning_effort`。请改成 `medium` 或删除它；换新会话没有用。",
  cutOff: "它的回复一再被截断：服务器的容量或回复上限比 Hermes 以为的小。",
  serverWindow: "不论设置怎么写，模型服务每次只读 {window} 个 token。",
  raiseServerLimits:
    "请把模型服务的上下文长度调到 {minimum} 以上（Ollama 请改 {file} 的 `model.ollama_num_ctx`），并调高或删除 `model.max_tokens`。压缩帮不上忙。",
  unexplainedOverflow: "会话只有约 {tokens} 个 token（上限 {window}），服务器却说太长，所以原因不在会话大小。",
  checkServerWindow:
    "请确认服务器真的给每个请求 {file} 中 `model.context_length` 的容量，它可能被其他请求分走了。压缩帮不上忙。",
  profileGone: "它的配置（profile）已不存在，无法回复。",
  restoreProfile: "请把 {profile} 移出群聊，或从备份放回 profiles/{profile} 文件夹。",
  unknownTool: "它的模型一再调用 {tool}，但这个 Bot 没有这个工具。",
  repeatsItself: "它的模型不断重复同一段文字，被 Hermes 中止了。",
  keepsFailing: "它的工具 {tool} 在一回合内失败了 {count} 次。",
  otherModel: "请换个方式提问，或用 `hermes -p {profile} model` 换更强的模型。",
  slowModel: "调用 {route} 一次就花了 {seconds} 秒。",
  stillWaiting: "等了 {seconds} 秒，{route} 仍未回复。",
  fasterModel: "请把 {file} 的 `agent.reasoning_effort` 设为 `low`，或用 `hermes -p {profile} model` 换更快的模型。",
  slowRetries: "失败的调用和重试花了 {seconds} 秒。",
  fewerRetries:
    "请在 {file} 的 `fallback_providers` 添加其他服务商，并调低 `agent.api_max_retries`，让 Hermes 早点切换。",
  slowSummary: "给会话写摘要花了 {seconds} 秒。",
  fasterSummary: "请把 {file} 的 `auxiliary.compression.model` 换成更快的模型；再压缩一次也一样慢。",
  slowTool: "它等工具 {tool} 等了 {seconds} 秒。",
  slowTools: "它等工具等了 {seconds} 秒。",
  checkApproval:
    "可能有操作在等你批准，请到 Hermes 查看；否则就是任务本身耗时，{file} 的 `terminal.timeout` 可限制命令的时间。",
  slowStart: "Hermes 过了 {seconds} 秒才去问模型。",
  lighterStart: "前面可能有别的回合在排队。若经常发生，请确认 {file} 中的 `memory.provider` 和 `mcp_servers` 有响应。",
  when: "发生时间：{time}",
  timeSpent: "时间花在：{value}",
  queueTime: "排队 {seconds} 秒",
  providerTime: "模型 {seconds} 秒",
  retriesTime: "重试 {seconds} 秒",
  compressionTime: "压缩 {seconds} 秒",
  toolsTime: "工具 {seconds} 秒",
  markerWithoutCode: "它最近一次回复的是测试消息，但没有返回代码。那条回复可能是服务商的通知。",
};
