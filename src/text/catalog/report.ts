import { defineMessages } from "../message.ts";

export const reportText = defineMessages({
  green: ["Fine", "正常", "正常"],
  yellow: ["Watch", "請留意", "请留意"],
  purple: ["Wait", "再觀察", "再观察"],
  red: ["Fault", "需要處理", "需要处理"],
  grey: ["Idle", "未參與", "未参与"],
  room: ["{name}", "{name}", "{name}"],
  roomInFull: [
    "{name} ({engine} room, id {id})",
    "{name}（{engine} 群聊，ID {id}）",
    "{name}（{engine} 群聊，ID {id}）",
  ],
  chats: ["Direct chats", "私聊", "私聊"],
  other: ["Other findings", "其他發現", "其他发现"],
  empty: [
    "No rooms or chats were found in this home. If Hermes keeps its data elsewhere, name the folder with --home.",
    "這個 Hermes 資料夾裡沒有任何群聊或私聊。若資料放在別處，請用 --home 指定。",
    "该 Hermes 文件夹里没有任何群聊或私聊。若数据放在别处，请用 --home 指定。",
  ],
  evidence: ["Evidence: {evidence}", "依據：{evidence}", "依据：{evidence}"],
  routes: [
    "Config: {config}. Session: {session}. Last answered: {runtime}. Context: {fill}.",
    "設定：{config}；對話：{session}；實際回覆：{runtime}；上下文：{fill}",
    "设置：{config}；会话：{session}；实际回复：{runtime}；上下文：{fill}",
  ],
  fill: [
    "{percent}% ({tokens} of {window} tokens)",
    "{percent}%（{tokens} / {window} 個 token）",
    "{percent}%（{tokens} / {window} 个 token）",
  ],
  unrecognised: [
    "Log warnings that no rule understood: {count}. `--details` shows them.",
    "有 {count} 筆日誌警告無法辨識，可用 `--details` 查看。",
    "有 {count} 条日志警告无法识别，可用 `--details` 查看。",
  ],
  notUnderstood: ["Not understood:", "無法辨識：", "无法识别："],
  advice: ["{profile}: {step}", "{profile}：{step}", "{profile}：{step}"],
  watching: [
    "Watching for changes; last change seen {time}. Ctrl-C stops.",
    "持續監看中；最後變動於 {time}。按 Ctrl-C 結束。",
    "持续监视中；最后变动于 {time}。按 Ctrl-C 退出。",
  ],
});
