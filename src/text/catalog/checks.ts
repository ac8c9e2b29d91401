import { defineMessages } from "../message.ts";

export const checkText = defineMessages({
  sameRoom: [
    "“{name}” has the same id, members and visible history",
    "「{name}」的 ID、成員與可見的聊天紀錄都沒變",
    "“{name}”的 ID、成员和可见的聊天记录都没变",
  ],
  roomChanged: [
    "“{name}” is missing, or has lost a member or a visible message",
    "「{name}」不見了，或少了成員或可見的訊息",
    "“{name}”不见了，或少了成员或可见的消息",
  ],
  messagesKept: [
    "{profile}: all {count} old messages are still stored, unchanged",
    "{profile}：{count} 則舊訊息全數保留，內容未變",
    "{profile}：{count} 条旧消息全部保留，内容未变",
  ],
  messagesMissing: [
    "{profile}: old messages that are missing or changed: {count}. They are in the backup; see `hermes-fix rollback --restore-files`.",
    "{profile}：有 {count} 則舊訊息遺失或被更動。備份裡仍有它們，請見 `hermes-fix rollback --restore-files`。",
    "{profile}：有 {count} 条旧消息丢失或被改动。备份里仍有它们，请参见 `hermes-fix rollback --restore-files`。",
  ],
  searchable: [
    "{profile}: a search still finds the old messages",
    "{profile}：仍可搜尋到舊訊息",
    "{profile}：仍可搜索到旧消息",
  ],
  notSearchable: [
    "{profile}: a search no longer finds some old messages. Run `hermes sessions repair`.",
    "{profile}：部分舊訊息搜尋不到了。請執行 `hermes sessions repair`。",
    "{profile}：部分旧消息搜索不到了。请运行 `hermes sessions repair`。",
  ],
  newSession: [
    "{profile}: prompts now reach the new session {session}",
    "{profile}：訊息現在會送到新對話 {session}",
    "{profile}：消息现在会发到新会话 {session}",
  ],
  sameSession: [
    "{profile}: prompts reach the session {session}",
    "{profile}：訊息會送到對話 {session}",
    "{profile}：消息会发到会话 {session}",
  ],
  wrongSession: [
    "{profile}: prompts would reach the session {session}, which is not the repaired one",
    "{profile}：訊息會送到對話 {session}，但那不是修復後的對話",
    "{profile}：消息会发到会话 {session}，但那不是修复后的会话",
  ],
  pinned: ["{profile}: the old session is pinned", "{profile}：舊對話已釘選", "{profile}：旧会话已置顶"],
  notPinned: [
    "{profile}: the old session is not pinned. Pin it in Hermes, so that it is never pruned.",
    "{profile}：舊對話沒有釘選。請在 Hermes 中釘選，以免被自動清除。",
    "{profile}：旧会话没有置顶。请在 Hermes 中置顶，以免被自动清理。",
  ],
  unblocked: ["{profile}: nothing blocks it any longer", "{profile}：已不再被卡住", "{profile}：已不再被卡住"],
  stillBlocked: ["{profile}: it is still blocked", "{profile}：仍然被卡住", "{profile}：仍然被卡住"],
  storageClear: [
    "{profile}: after Desktop reloaded, the old entries are still gone",
    "{profile}：Desktop 重新載入後，舊紀錄沒有再出現",
    "{profile}：Desktop 重新加载后，旧记录没有再出现",
  ],
  storageBack: [
    "{profile}: an old entry is back in Desktop's storage. Quit every Desktop window, then repair again.",
    "{profile}：舊紀錄又出現在 Desktop 的儲存資料裡。請關閉所有 Desktop 視窗後重新修復。",
    "{profile}：旧记录又出现在 Desktop 的存储数据里。请关闭所有 Desktop 窗口后重新修复。",
  ],
  reloadPending: [
    "{profile}: the old entries are cleared, but Desktop has not reloaded yet",
    "{profile}：舊紀錄已清除，但 Desktop 尚未重新載入",
    "{profile}：旧记录已清除，但 Desktop 尚未重新加载",
  ],
  notRepaired: [
    "{profile}: not repaired. Run `hermes-fix check` for the next step.",
    "{profile}：未能修復。請執行 `hermes-fix check` 查看下一步。",
    "{profile}：未能修复。请运行 `hermes-fix check` 查看下一步。",
  ],
  markerAnswered: [
    "{profile}: answered the marker turn on {model} ({provider})",
    "{profile}：已透過 {model}（{provider}）回應測試訊息",
    "{profile}：已通过 {model}（{provider}）回应测试消息",
  ],
  markerBlocked: [
    "{profile}: the provider turned the marker down ({blocker}). `hermes-fix check` says what to do.",
    "{profile}：供應商拒絕了測試訊息（{blocker}）。`hermes-fix check` 會說明該怎麼做。",
    "{profile}：服务商拒绝了测试消息（{blocker}）。`hermes-fix check` 会说明该怎么做。",
  ],
  markerFailed: [
    "{profile}: the marker turn got no answer ({error})",
    "{profile}：測試訊息沒有得到回應（{error}）",
    "{profile}：测试消息没有得到回应（{error}）",
  ],
  markerUnanswered: [
    "{profile}: the store and the logs show no answer to the marker turn",
    "{profile}：資料庫與日誌中都看不到對測試訊息的回應",
    "{profile}：数据库和日志中都看不到对测试消息的回应",
  ],
  markerInOld: [
    "{profile}: the marker turn landed in the old session, so the rotation did not take",
    "{profile}：測試訊息進了舊對話，表示換新對話沒有生效",
    "{profile}：测试消息进了旧会话，说明换新会话没有生效",
  ],
  markerNotArrived: [
    "{profile}: the marker has not reached its session yet",
    "{profile}：測試訊息還沒有送達它的對話",
    "{profile}：测试消息还没有送达它的会话",
  ],
  markerNotSent: [
    "{profile}: no marker turn was sent, so there is no proof yet that it answers",
    "{profile}：沒有送出測試訊息，尚未證明它能回應",
    "{profile}：没有发送测试消息，尚未证明它能回应",
  ],
});
