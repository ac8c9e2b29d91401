import { defineMessages } from "../message.ts";

export const nextText = defineMessages({
  nothing: ["Nothing to do.", "不需處理。", "无需处理。"],
  wait: ["Wait for it to finish.", "等它完成即可。", "等它完成即可。"],
  askDirectly: [
    "Nothing is broken. If you want an answer, mention it with a direct question.",
    "沒有故障。想要它回答，請直接 @ 它提問。",
    "没有故障。想让它回答，请直接 @ 它提问。",
  ],
  primaryReturns: [
    "No repair is needed: Hermes will try the main model again by itself. If this keeps happening, check that provider.",
    "不需修復，Hermes 會自行再試主要模型。若經常發生，請檢查該供應商。",
    "无需修复，Hermes 会自行重试主模型。若经常发生，请检查该服务商。",
  ],
  primaryBackAt: [
    "No repair is needed: Hermes will try the main model again after {time}.",
    "不需修復，Hermes 會在 {time} 之後再試主要模型。",
    "无需修复，Hermes 会在 {time} 之后重试主模型。",
  ],
  compressSoon: [
    "While it is idle, run `hermes-fix repair` to compress the conversation. Every message is kept.",
    "趁它閒置時執行 `hermes-fix repair` 壓縮對話，所有訊息都會保留。",
    "趁它空闲时运行 `hermes-fix repair` 压缩会话，所有消息都会保留。",
  ],
  compress: [
    "Run `hermes-fix repair` to back up and compress the conversation. Every message is kept.",
    "執行 `hermes-fix repair` 備份並壓縮對話，所有訊息都會保留。",
    "运行 `hermes-fix repair` 备份并压缩会话，所有消息都会保留。",
  ],
  fixSummarizer: [
    "Check the model under `auxiliary.compression` in config.yaml, then run `hermes-fix repair` while it is idle. Every message is kept.",
    "請先檢查 config.yaml 中 `auxiliary.compression` 的模型，再趁它閒置時執行 `hermes-fix repair`，所有訊息都會保留。",
    "请先检查 config.yaml 中 `auxiliary.compression` 的模型，再趁它空闲时运行 `hermes-fix repair`，所有消息都会保留。",
  ],
  rotate: [
    "Compressing will not help. Run `hermes-fix repair` to give it a fresh conversation with a handover note. The old one is kept.",
    "壓縮幫不上忙。執行 `hermes-fix repair`，讓它帶著交接筆記換到新對話，舊對話會保留。",
    "压缩帮不上忙。运行 `hermes-fix repair`，让它带着交接笔记换到新会话，旧会话会保留。",
  ],
  newChat: [
    "Compressing will not help. Save its work with `hermes-fix checkpoint`, then start a new chat with it in Hermes.",
    "壓縮幫不上忙。請先用 `hermes-fix checkpoint` 建立檢查點，再到 Hermes 和它開新對話。",
    "压缩帮不上忙。请先用 `hermes-fix checkpoint` 创建检查点，再到 Hermes 和它开新会话。",
  ],
  resetRoute: [
    "Run `hermes-fix repair` to move it to the model in its settings. Every message is kept.",
    "執行 `hermes-fix repair`，讓它改用設定中的模型，所有訊息都會保留。",
    "运行 `hermes-fix repair`，让它改用设置中的模型，所有消息都会保留。",
  ],
  pickModel: [
    "Open this chat in Hermes and choose the model again with `/model`.",
    "請在 Hermes 開啟這段對話，用 `/model` 重新選擇模型。",
    "请在 Hermes 打开这个会话，用 `/model` 重新选择模型。",
  ],
  rescue: [
    "Quit Hermes Desktop and run `hermes-fix repair` to clear the room's outdated record of this Bot.",
    "請結束 Hermes Desktop，再執行 `hermes-fix repair` 清除群聊中這個 Bot 的過時紀錄。",
    "请退出 Hermes Desktop，再运行 `hermes-fix repair` 清除群聊中这个 Bot 的过时记录。",
  ],
  unblock: [
    "Run `hermes-fix repair` to close the unfinished turn.",
    "執行 `hermes-fix repair` 結束那個未完成的回合。",
    "运行 `hermes-fix repair` 结束那个未完成的回合。",
  ],
  waitUntil: [
    "Wait until {time}, then ask again. A repair would not help.",
    "請等到 {time} 再問一次。修復幫不上忙。",
    "请等到 {time} 再问一次。修复帮不上忙。",
  ],
  waitForLimit: [
    "Wait a while and ask again, or add a fallback on another provider. A repair would not help.",
    "請稍後再問，或加入其他供應商的備援模型。修復幫不上忙。",
    "请稍后再问，或添加其他服务商的备用模型。修复帮不上忙。",
  ],
  tryLater: [
    "Check your connection and ask again later. If it goes on, choose another model. A repair would not help.",
    "請檢查網路連線，稍後再問；若持續發生，請換一個模型。修復幫不上忙。",
    "请检查网络连接，稍后再问；若持续发生，请换一个模型。修复帮不上忙。",
  ],
  checkLocalServer: [
    "Check that the model server on this computer is running properly, then ask again.",
    "請確認這台電腦上的模型伺服器正常運作，再問一次。",
    "请确认这台电脑上的模型服务正常运行，再问一次。",
  ],
  signIn: [
    "Enter a new key or sign in again, in the Bot's model settings or with `hermes model`. A repair would not help.",
    "請更換金鑰或重新登入（在 Bot 的模型設定中，或用 `hermes model`）。修復幫不上忙。",
    "请更换密钥或重新登录（在 Bot 的模型设置中，或用 `hermes model`）。修复帮不上忙。",
  ],
  topUp: [
    "Add credit at the provider, or choose another model. A repair would not help.",
    "請到供應商的網站儲值，或換一個模型。修復幫不上忙。",
    "请到服务商的网站充值，或换一个模型。修复帮不上忙。",
  ],
  checkModel: [
    "Check the exact model name, with any vendor prefix, and the base URL; or choose another model with `hermes model`.",
    "請核對完整的模型名稱（含廠商前綴）與網址，或用 `hermes model` 換一個模型。",
    "请核对完整的模型名称（含厂商前缀）和地址，或用 `hermes model` 换一个模型。",
  ],
  raiseWindow: [
    "Choose a larger model, or raise the limit to {minimum} or more, both on the model's server and in `model.context_length`.",
    "請換容量較大的模型，或把模型伺服器與 `model.context_length` 的上限都調到 {minimum} 以上。",
    "请换容量更大的模型，或把模型服务和 `model.context_length` 的上限都调到 {minimum} 以上。",
  ],
  lowerOutputCap: [
    "In config.yaml, remove `model.max_tokens` or lower it to about 8192. Compressing would not help.",
    "請在 config.yaml 刪除 `model.max_tokens`，或調低到 8192 左右。壓縮幫不上忙。",
    "请在 config.yaml 删除 `model.max_tokens`，或调低到 8192 左右。压缩帮不上忙。",
  ],
  checkLimits: [
    "Check `model.max_tokens` and `model.context_length` in config.yaml against the model's real limits. Compressing would not help.",
    "請依模型實際的上限核對 config.yaml 的 `model.max_tokens` 與 `model.context_length`。壓縮幫不上忙。",
    "请按模型实际的上限核对 config.yaml 的 `model.max_tokens` 和 `model.context_length`。压缩帮不上忙。",
  ],
  fixSetting: [
    "Correct the setting that the error names in config.yaml, or set the model up again with `hermes model`.",
    "請在 config.yaml 修正錯誤訊息指出的設定，或用 `hermes model` 重新設定模型。",
    "请在 config.yaml 修正错误信息指出的设置，或用 `hermes model` 重新配置模型。",
  ],
  stopLoop: [
    "Stop it and ask in another way. Set `tool_loop_guardrails.hard_stop_enabled: true` in config.yaml so that Hermes ends such loops.",
    "請停止它並換個方式提問。在 config.yaml 設定 `tool_loop_guardrails.hard_stop_enabled: true`，Hermes 就會自動中止這類迴圈。",
    "请停止它并换个方式提问。在 config.yaml 设置 `tool_loop_guardrails.hard_stop_enabled: true`，Hermes 就会自动中止这类循环。",
  ],
  slowTool: [
    "Check what the tool is waiting for. If the job is simply long, raise `terminal.timeout` in config.yaml.",
    "請檢查工具卡在哪裡；若工作本來就久，請調高 config.yaml 的 `terminal.timeout`。",
    "请检查工具卡在哪里；若任务本来就耗时，请调高 config.yaml 的 `terminal.timeout`。",
  ],
  smallerTask: [
    "Give it a smaller task. If the job really needs more steps, raise `agent.max_turns` in config.yaml.",
    "請把工作拆小；若確實需要更多步驟，請調高 config.yaml 的 `agent.max_turns`。",
    "请把任务拆小；若确实需要更多步骤，请调高 config.yaml 的 `agent.max_turns`。",
  ],
  answerIt: [
    "Answer it in Hermes if the question is shown there. Otherwise stop the Bot and ask again with the missing details.",
    "若 Hermes 有顯示問題，請直接回答；否則請停止這個 Bot，補上缺少的資訊後再問一次。",
    "若 Hermes 显示了问题，请直接回答；否则请停止这个 Bot，补上缺少的信息后再问一次。",
  ],
  readAnswer: [
    "The Bot needs no repair. Its answer is saved and shown with this finding; ask it to repeat it if the room needs it.",
    "Bot 不需修復。回覆已保存，並附在這項結果中；若群聊需要，請它再說一次。",
    "Bot 无需修复。回复已保存，并附在这项结果中；若群聊需要，请它再说一次。",
  ],
  freeSlot: [
    'In Desktop\'s settings, raise "Warm Bot Backends" to the number of Bots in the room, or update Desktop.',
    "請在 Desktop 設定把「Warm Bot Backends」調到群聊的 Bot 數量，或更新 Desktop。",
    "请在 Desktop 设置中把“Warm Bot Backends”调到群聊的 Bot 数量，或更新 Desktop。",
  ],
  restart: [
    "Quit Hermes completely, start it again, and repeat your message.",
    "請完全結束 Hermes 後重新啟動，再傳一次訊息。",
    "请完全退出 Hermes 后重新启动，再发一次消息。",
  ],
  notSaved: [
    "Check that the disk has free space and that no other program has state.db open, then restart Hermes.",
    "請確認磁碟還有空間、沒有其他程式開著 state.db，再重新啟動 Hermes。",
    "请确认磁盘还有空间、没有其他程序打开 state.db，再重启 Hermes。",
  ],
  mention: [
    "Mention @{handle} in the room to wake it.",
    "在群聊中提及 @{handle} 即可喚醒它。",
    "在群聊中提及 @{handle} 即可唤醒它。",
  ],
  mentionOrRestart: [
    "Mention @{handle} in the room. If nothing happens, restart Hermes. There is nothing to repair.",
    "請在群聊中提及 @{handle}；若沒有反應，請重新啟動 Hermes。沒有需要修復的地方。",
    "请在群聊中提及 @{handle}；若没有反应，请重启 Hermes。没有需要修复的地方。",
  ],
  remote: ["Run hermes-fix on that machine.", "請在那台電腦上執行 hermes-fix。", "请在那台电脑上运行 hermes-fix。"],
  sendAndCheck: [
    "Send it a message, then run `hermes-fix check` again.",
    "請傳一則訊息給它，再執行一次 `hermes-fix check`。",
    "请给它发一条消息，再运行一次 `hermes-fix check`。",
  ],
  probe: [
    "Run `hermes-fix probe {profile}` to see whether a fresh conversation fails too.",
    "執行 `hermes-fix probe {profile}`，看看新對話是否也會失敗。",
    "运行 `hermes-fix probe {profile}`，看看新会话是否也会失败。",
  ],
});
