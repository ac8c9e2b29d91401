import type { Translation } from "../wording.ts";

export const findingText: Translation<"findingText"> = {
  summarizerDown: "负责写摘要的模型出错，压缩要么无效，要么让 Bot 忘掉消息。请检查 {file} 的 `auxiliary.compression`。",
  compressionIneffective: "Hermes 试过压缩这个会话，但缩得不够小。",
  checkpointDue: "会话已经很长，可用 `hermes-fix checkpoint` 创建检查点。",
  compressionOff: "自动压缩已关闭。请在 {file} 设置 `compression.enabled: true`。",
  filledByTool:
    "工具 {tool} 的结果约占 {tokens} 个 token。调低 {file} 的 `tool_output.max_bytes`（读文件则是 `file_read_max_chars`）会有帮助。",
  filledByMessage:
    "有一条消息约占 {tokens} 个 token。长篇内容请改用文件；调低 `compression.protect_last_n` 可让 Hermes 更早把它整理成摘要。",
  filledByHistory:
    "占空间的是普通消息。若要新版 Hermes 在 {trigger} 个 token 之前就压缩，请设置 {file} 的 `compression.threshold_tokens`。",
  oldThread: "较早的话题（{session}）已经太大，只有在该话题中回复时才有影响。",
  repeatedKey: "{file} 第 {line} 行重复了 `{key}`。旧版 Hermes 只采用最后一个，新版会拒绝整个文件。请只留一个。",
  windowIgnored: "`model.context_length` 不是纯整数，Hermes 会忽略它。请写成 128000 这样的形式。",
  fallbackDropped: "Hermes 会直接跳过 {file} 的 {entry}：备用模型必须同时有 `provider` 和 `model`。",
  fallbackTooSmall: "备用模型 {route} 只能容纳 {window} 个 token，放不下这个会话的 {tokens} 个。",
  fallbackOverflowed: "会话太长，被备用模型拒绝。请改用容量更大的备用模型。",
  fallbackSameProvider: "备用模型 {route} 与主模型是同一家服务商，故障或额度用完时会一起失效。",
  fallbackFailed: "备用模型也无法使用。请检查它的密钥和模型名称。",
  configUnconfirmed: "config.yaml 在最近的回合之后改过，还没有任何调用能证实改动生效。",
  sessionRoute: "这个会话记住了 {route}，部分版本的 Hermes 会用它取代设置中的模型。",
  titleDropped:
    "另一个会话仍占用同一个标题，Hermes 无法给新会话命名。请用 `hermes -p {profile} sessions rename` 给那个会话改名。",
  neverStarts:
    "{profile} 无法启动：模型只能容纳 {window} 个 token，Hermes 至少需要 {minimum}。请改用更大的模型，或同时调高服务器的上限和 {file} 的 `model.context_length`。",
  storeLarge:
    "{profile} 的会话记录占 {megabytes} MB。关闭 Hermes 后运行 `hermes -p {profile} sessions optimize` 可释放空间，不会删除任何内容。",
};
