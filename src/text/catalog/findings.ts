import { defineMessages } from "../message.ts";

export const findingText = defineMessages({
  summarizerDown: [
    "The model that writes summaries failed, so compressing does nothing or drops messages from the Bot's memory. Check `auxiliary.compression` in config.yaml.",
    "負責寫摘要的模型出錯，壓縮可能無效，或讓 Bot 忘掉部分訊息。請檢查 config.yaml 的 `auxiliary.compression`。",
    "负责写摘要的模型出错，压缩要么无效，要么让 Bot 忘掉消息。请检查 config.yaml 的 `auxiliary.compression`。",
  ],
  compressionIneffective: [
    "Hermes has tried to compress this conversation, and it did not get small enough.",
    "Hermes 試過壓縮這段對話，但縮得不夠小。",
    "Hermes 试过压缩这个会话，但缩得不够小。",
  ],
  checkpointDue: [
    "The conversation is long. `hermes-fix checkpoint` saves a copy.",
    "對話已經很長，可用 `hermes-fix checkpoint` 建立檢查點。",
    "会话已经很长，可用 `hermes-fix checkpoint` 创建检查点。",
  ],
  compressionOff: [
    "Automatic compression is off. Set `compression.enabled: true` in config.yaml.",
    "自動壓縮已關閉。請在 config.yaml 設定 `compression.enabled: true`。",
    "自动压缩已关闭。请在 config.yaml 设置 `compression.enabled: true`。",
  ],
  filledByTool: [
    "Results of the tool {tool} take about {tokens} tokens. Lowering `tool_output.max_bytes` (`file_read_max_chars` for files) in config.yaml would help.",
    "工具 {tool} 的結果約佔 {tokens} 個 token。調低 config.yaml 的 `tool_output.max_bytes`（讀檔則是 `file_read_max_chars`）會有幫助。",
    "工具 {tool} 的结果约占 {tokens} 个 token。调低 config.yaml 的 `tool_output.max_bytes`（读文件则是 `file_read_max_chars`）会有帮助。",
  ],
  filledByMessage: [
    "One message takes about {tokens} tokens. Share long text as a file; a lower `compression.protect_last_n` lets Hermes summarise it sooner.",
    "有一則訊息約佔 {tokens} 個 token。長篇內容請改用檔案；調低 `compression.protect_last_n` 可讓 Hermes 早點把它整理成摘要。",
    "有一条消息约占 {tokens} 个 token。长篇内容请改用文件；调低 `compression.protect_last_n` 可让 Hermes 更早把它整理成摘要。",
  ],
  filledByHistory: [
    "Ordinary messages fill it. To have newer Hermes compress before {trigger} tokens, set `compression.threshold_tokens`.",
    "佔空間的是一般訊息。若要新版 Hermes 在 {trigger} 個 token 之前就壓縮，請設定 `compression.threshold_tokens`。",
    "占空间的是普通消息。若要新版 Hermes 在 {trigger} 个 token 之前就压缩，请设置 `compression.threshold_tokens`。",
  ],
  oldThread: [
    "An older thread ({session}) has grown too large. That matters only if you reply in that thread.",
    "較舊的討論串（{session}）已經太大，只有在該討論串回覆時才有影響。",
    "较早的话题（{session}）已经太大，只有在该话题中回复时才有影响。",
  ],
  repeatedKey: [
    "config.yaml repeats `{key}` at line {line}. Older Hermes uses only the last one, and newer Hermes rejects the file. Keep one.",
    "config.yaml 第 {line} 行重複了 `{key}`。舊版 Hermes 只採用最後一個，新版會拒絕整個檔案。請只留一個。",
    "config.yaml 第 {line} 行重复了 `{key}`。旧版 Hermes 只采用最后一个，新版会拒绝整个文件。请只留一个。",
  ],
  windowIgnored: [
    "Hermes ignores `model.context_length` because it is not a plain whole number. Write it like 128000.",
    "`model.context_length` 不是單純的整數，Hermes 會忽略它。請寫成 128000 這樣的形式。",
    "`model.context_length` 不是纯整数，Hermes 会忽略它。请写成 128000 这样的形式。",
  ],
  fallbackDropped: [
    "Hermes silently ignores {entry} in config.yaml: a fallback needs both `provider` and `model`.",
    "Hermes 會直接略過 config.yaml 的 {entry}：備援模型必須同時有 `provider` 與 `model`。",
    "Hermes 会直接跳过 config.yaml 的 {entry}：备用模型必须同时有 `provider` 和 `model`。",
  ],
  fallbackTooSmall: [
    "The fallback {route} holds {window} tokens, too few for this conversation's {tokens}.",
    "備援模型 {route} 只能容納 {window} 個 token，放不下這段對話的 {tokens} 個。",
    "备用模型 {route} 只能容纳 {window} 个 token，放不下这个会话的 {tokens} 个。",
  ],
  fallbackOverflowed: [
    "The fallback refused this conversation as too long. Choose a larger fallback.",
    "對話太長，被備援模型拒絕。請改用容量較大的備援模型。",
    "会话太长，被备用模型拒绝。请改用容量更大的备用模型。",
  ],
  fallbackSameProvider: [
    "The fallback {route} uses the same provider as the main model, so one outage or empty account stops both.",
    "備援模型 {route} 與主要模型是同一家供應商，故障或額度用完時會一起失效。",
    "备用模型 {route} 与主模型是同一家服务商，故障或额度用完时会一起失效。",
  ],
  fallbackFailed: [
    "A fallback could not be used either. Check its key and model name.",
    "備援模型也無法使用。請檢查它的金鑰與模型名稱。",
    "备用模型也无法使用。请检查它的密钥和模型名称。",
  ],
  configUnconfirmed: [
    "config.yaml was changed after the latest turn, so no call has confirmed the change yet.",
    "config.yaml 在最近的回合之後改過，還沒有任何呼叫能證實變更生效。",
    "config.yaml 在最近的回合之后改过，还没有任何调用能证实改动生效。",
  ],
  sessionRoute: [
    "This conversation remembers {route}, which some versions of Hermes use in place of the settings.",
    "這段對話記住了 {route}，部分版本的 Hermes 會用它取代設定中的模型。",
    "这个会话记住了 {route}，部分版本的 Hermes 会用它取代设置中的模型。",
  ],
  titleDropped: [
    "Hermes could not give a new conversation its title, because another one still holds it. Rename that one with `hermes sessions rename`.",
    "另一段對話仍佔用同一個標題，Hermes 無法替新對話命名。請用 `hermes sessions rename` 替那一段改名。",
    "另一个会话仍占用同一个标题，Hermes 无法给新会话命名。请用 `hermes sessions rename` 给那个会话改名。",
  ],
  storeLarge: [
    "The conversations of {profile} take {megabytes} MB. With Hermes closed, `hermes -p {profile} sessions optimize` frees space and deletes nothing.",
    "{profile} 的對話紀錄佔 {megabytes} MB。關閉 Hermes 後執行 `hermes -p {profile} sessions optimize` 可釋出空間，不會刪除任何內容。",
    "{profile} 的会话记录占 {megabytes} MB。关闭 Hermes 后运行 `hermes -p {profile} sessions optimize` 可释放空间，不会删除任何内容。",
  ],
});
