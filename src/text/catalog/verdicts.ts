import { defineMessages } from "../message.ts";

export const verdictText = defineMessages({
  itsModel: ["its model", "它的模型", "它的模型"],
  healthy: ["It answered on its main model, {route}.", "它已用主要模型 {route} 回覆。", "它已用主模型 {route} 回复。"],
  passed: ["It read the message and chose to stay quiet.", "它讀了訊息，選擇不發言。", "它读了消息，选择不发言。"],
  working: ["It is in the middle of a turn.", "它正在處理這一回合。", "它正在处理这一回合。"],
  onFallback: [
    "The fallback {fallback} answered in place of {primary}.",
    "這次由備援模型 {fallback} 代替 {primary} 回覆。",
    "这次由备用模型 {fallback} 代替 {primary} 回复。",
  ],
  contextHigh: [
    "Its conversation fills {percent}% of what the model can hold.",
    "它的對話紀錄已佔模型容量的 {percent}%。",
    "它的会话记录已占模型容量的 {percent}%。",
  ],
  rateLimited: [
    "The provider is limiting requests to {route}.",
    "供應商正在對 {route} 限流。",
    "服务商正在对 {route} 限流。",
  ],
  unstable: [
    "The service behind {route} failed or stopped responding.",
    "{route} 的服務出錯或沒有回應。",
    "{route} 的服务出错或没有响应。",
  ],
  emptyReplies: [
    "It got an empty reply from {route}, although the conversation is not large.",
    "對話紀錄並不大，{route} 卻回了空白。",
    "会话记录并不大，{route} 却返回了空内容。",
  ],
  overflowRefused: [
    "The provider refused its conversation as too long.",
    "對話紀錄太長，被供應商拒絕。",
    "会话记录太长，被服务商拒绝。",
  ],
  overflowEmpty: [
    "Its conversation has grown to {tokens} tokens, and the model now answers with nothing.",
    "對話紀錄已達 {tokens} 個 token，模型只回空白。",
    "会话记录已达 {tokens} 个 token，模型只返回空内容。",
  ],
  overflowSize: [
    "Its conversation, about {tokens} tokens, is more than the {window} that the model can hold.",
    "對話紀錄約 {tokens} 個 token，超過模型容量 {window}。",
    "会话记录约 {tokens} 个 token，超过模型容量 {window}。",
  ],
  overflowStuck: [
    "Its conversation has grown to {tokens} tokens, and Hermes cannot shorten it.",
    "對話紀錄已達 {tokens} 個 token，Hermes 無法縮短它。",
    "会话记录已达 {tokens} 个 token，Hermes 无法缩短它。",
  ],
  historyRejected: [
    "The provider rejects something in its conversation, the same way on every turn.",
    "供應商每一回合都以同樣的原因拒絕它的對話紀錄。",
    "服务商每一回合都以同样的原因拒绝它的会话记录。",
  ],
  staleRoute: [
    "This conversation still calls {session}, although the settings say {config}.",
    "設定是 {config}，這段對話卻仍在呼叫 {session}。",
    "设置的是 {config}，这个会话却仍在调用 {session}。",
  ],
  staleMapping: [
    "The room still sends its messages to a conversation that has been retired.",
    "群聊仍把訊息送進已停用的對話。",
    "群聊仍把消息发进已停用的会话。",
  ],
  roomBlocked: [
    "An earlier turn was never closed, so the room has stopped asking this Bot.",
    "先前有一回合沒有結束，群聊因此不再詢問這個 Bot。",
    "先前有一回合没有结束，群聊因此不再询问这个 Bot。",
  ],
  auth: [
    "The provider did not accept the key or sign-in for {route}.",
    "供應商不接受 {route} 的金鑰或登入資訊。",
    "服务商不接受 {route} 的密钥或登录信息。",
  ],
  quota: [
    "The account behind {route} has run out of credit or allowance.",
    "{route} 所用帳號的餘額或額度已用完。",
    "{route} 所用账户的余额或额度已用完。",
  ],
  noModel: [
    "The provider says that {route} is not available on this route.",
    "供應商表示目前無法使用 {route}。",
    "服务商表示目前无法使用 {route}。",
  ],
  configUnreadable: [
    "Its settings file cannot be read, so Hermes may be running on other settings.",
    "無法讀取它的設定檔，Hermes 可能正在用別的設定執行。",
    "无法读取它的设置文件，Hermes 可能正在用别的设置运行。",
  ],
  windowTooSmall: [
    "Its model holds only {window} tokens, and Hermes needs at least {minimum}.",
    "它的模型只能容納 {window} 個 token，Hermes 至少需要 {minimum}。",
    "它的模型只能容纳 {window} 个 token，Hermes 至少需要 {minimum}。",
  ],
  outputCap: [
    "{cap} of the model's {window} tokens are set aside for the reply, which leaves too little for the conversation.",
    "模型容量 {window} 個 token 中有 {cap} 個保留給回覆，放不下對話。",
    "模型容量 {window} 个 token 中有 {cap} 个留给了回复，放不下会话。",
  ],
  smallOverflow: [
    "The provider calls the request too long although the conversation is short, so a setting is at fault.",
    "對話很短，供應商卻說請求太長，問題出在設定。",
    "会话很短，服务商却说请求太长，问题出在设置。",
  ],
  settingRefused: [
    "One of its model settings is missing or was refused.",
    "它的某項模型設定缺漏或被拒絕。",
    "它的某项模型设置缺失或被拒绝。",
  ],
  loopRepeats: [
    "It made the same call to the tool {tool} {count} times over.",
    "它以同樣的內容連續呼叫工具 {tool} {count} 次。",
    "它以同样的内容连续调用工具 {tool} {count} 次。",
  ],
  loopTimeouts: [
    "Its tools ran out of time {count} times in one turn.",
    "它的工具在一回合內逾時 {count} 次。",
    "它的工具在一回合内超时 {count} 次。",
  ],
  loopLimit: [
    "Hermes stopped it for taking too many steps without finishing.",
    "它用了太多步驟仍未完成，被 Hermes 中止。",
    "它用了太多步骤仍未完成，被 Hermes 中止。",
  ],
  waiting: [
    "It is waiting for your answer or approval ({tool}), which the room does not show.",
    "它在等你回答或核准（{tool}），但群聊裡看不到。",
    "它在等你回答或批准（{tool}），但群聊里看不到。",
  ],
  deliveryGap: [
    "The model answered, but the room does not show the answer.",
    "模型已回覆，但群聊裡沒有顯示。",
    "模型已回复，但群聊里没有显示。",
  ],
  noSlot: [
    "Desktop could not start it, because too many Bots were running.",
    "同時執行的 Bot 太多，Desktop 無法啟動它。",
    "同时运行的 Bot 太多，Desktop 无法启动它。",
  ],
  backendDown: [
    "The part of Hermes that runs this Bot is not running.",
    "負責執行這個 Bot 的 Hermes 後端沒有在執行。",
    "负责运行这个 Bot 的 Hermes 后端没有在运行。",
  ],
  locked: [
    "Another turn or compression holds its conversation and is not letting go.",
    "它的對話被另一個回合或壓縮佔住，遲遲沒有釋放。",
    "它的会话被另一个回合或压缩占用，迟迟没有释放。",
  ],
  storeUnreadable: [
    "The file that holds its conversations cannot be read.",
    "無法讀取存放對話紀錄的檔案。",
    "无法读取存放会话记录的文件。",
  ],
  notSaved: [
    "Hermes could not save its latest turn.",
    "Hermes 無法儲存它最近的回合。",
    "Hermes 无法保存它最近的回合。",
  ],
  neverAsked: ["The room has never asked this Bot anything.", "群聊從未詢問過這個 Bot。", "群聊从未询问过这个 Bot。"],
  notAsked: [
    "The room did not pass your latest message to this Bot.",
    "群聊沒有把你最新的訊息交給這個 Bot。",
    "群聊没有把你最新的消息交给这个 Bot。",
  ],
  held: [
    "It was paused in this room by a stop word or the Stop button.",
    "它在這個群聊被停止指令或「停止」按鈕暫停了。",
    "它在这个群聊被停止指令或“停止”按钮暂停了。",
  ],
  remote: ["It runs on another machine.", "它在另一台電腦上執行。", "它在另一台电脑上运行。"],
  notCovered: [
    "The logs do not cover its latest turn, so nothing proves which model answers.",
    "日誌沒有涵蓋它最近的回合，無法證明是哪個模型在回覆。",
    "日志没有涵盖它最近的回合，无法证明是哪个模型在回复。",
  ],
  renewed: [
    "Its conversation was compressed or started afresh, and it has had no turn since.",
    "它的對話剛壓縮過或換新，之後還沒有新的回合。",
    "它的会话刚压缩过或换新，之后还没有新的回合。",
  ],
  unknownError: [
    "Its latest turn failed with an error that hermes-fix does not recognise.",
    "它最近的回合失敗了，hermes-fix 無法辨識這個錯誤。",
    "它最近的回合失败了，hermes-fix 无法识别这个错误。",
  ],
  rejectedOnce: [
    "The provider rejected its latest request, and nothing shows yet that a fresh conversation would help.",
    "供應商拒絕了它最近的請求，但還看不出換新對話會有幫助。",
    "服务商拒绝了它最近的请求，但还看不出换新会话会有帮助。",
  ],
  noReply: [
    "Its latest turn ended without a stored reply.",
    "它最近的回合結束了，卻沒有留下回覆。",
    "它最近的回合结束了，却没有留下回复。",
  ],
  neverEnded: [
    "Its latest turn began and never finished; Hermes may be stuck, or was closed.",
    "它最近的回合開始後一直沒有結束；Hermes 可能卡住或被關閉了。",
    "它最近的回合开始后一直没有结束；Hermes 可能卡住或被关闭了。",
  ],
  noCall: [
    "It replied, but the log does not say which model did.",
    "它有回覆，但日誌沒有寫是哪個模型。",
    "它回复了，但日志没有写是哪个模型。",
  ],
  otherRoute: [
    "It last answered on {runtime}; no call has yet used {config}, which the settings name.",
    "它上次用 {runtime} 回覆；設定中的 {config} 還沒有被呼叫過。",
    "它上次用 {runtime} 回复；设置中的 {config} 还没有被调用过。",
  ],
  maybeUndelivered: [
    "It wrote an answer, but nothing on disk shows that the room received it.",
    "它寫了回覆，但檔案中看不出群聊是否收到。",
    "它写了回复，但文件中看不出群聊是否收到。",
  ],
});
