import { defineMessages } from "../message.ts";

export const gatewayRepairText = defineMessages({
  startGateway: [
    "This needs Hermes' gateway, which is not running. Starting it also starts your messaging, your schedules and any waiting group chats. Start it now?",
    "這需要 Hermes 閘道，但它沒有在執行。啟動閘道也會一併啟動你的通訊軟體連線、排程與等待中的群聊。要現在啟動嗎？",
    "这需要 Hermes 网关，但它没有运行。启动网关也会同时启动你的消息平台连接、定时任务和等待中的群聊。现在启动吗？",
  ],
  pleaseStart: [
    "Start Hermes now: open Hermes Desktop, or run `hermes serve`.",
    "請現在啟動 Hermes：開啟 Hermes Desktop，或執行 `hermes serve`。",
    "请现在启动 Hermes：打开 Hermes Desktop，或运行 `hermes serve`。",
  ],
  noBackend: [
    "No running Hermes could be reached for this group chat. Open Hermes Desktop or run `hermes serve`, then try again.",
    "連不上負責這個群聊的 Hermes。請開啟 Hermes Desktop 或執行 `hermes serve`，再試一次。",
    "连不上负责这个群聊的 Hermes。请打开 Hermes Desktop 或运行 `hermes serve`，然后重试。",
  ],
  waitingForRoom: [
    "The Bots in {room} are still at work. Waiting for them to finish; send nothing there meanwhile.",
    "{room} 裡的 Bot 還在工作。正在等它們結束，這段期間請不要在裡面傳訊息。",
    "{room} 里的 Bot 还在工作。正在等它们结束，这期间请不要在里面发消息。",
  ],
  roomBusy: [
    "{room} still has unfinished turns. Wait until it is quiet and try again; `hermes-fix check` shows whether one is stuck.",
    "{room} 還有尚未結束的回合。請等它安靜下來再試；`hermes-fix check` 會顯示是否有回合卡住。",
    "{room} 还有尚未结束的回合。请等它安静下来再试；`hermes-fix check` 会显示是否有回合卡住。",
  ],
  roomMoved: [
    "The group chat of {profile} has been moved or disbanded since the plan was made. Run `hermes-fix check`.",
    "擬定計畫之後，{profile} 的群聊已被搬移或解散。請執行 `hermes-fix check`。",
    "制定计划之后，{profile} 的群聊已被迁移或解散。请运行 `hermes-fix check`。",
  ],
  noReceipt: [
    "The gateway's record of the session of {profile} is missing or damaged, so the gateway cannot change it. Run `hermes doctor`.",
    "閘道裡 {profile} 的對話登記資料已遺失或損毀，因此無法修改。請執行 `hermes doctor`。",
    "网关中 {profile} 的会话登记信息已丢失或损坏，因此无法修改。请运行 `hermes doctor`。",
  ],
  handoverTooLong: [
    "The handover note is posted in the group chat, where it may be {kilobytes} KB at most. Shorten your own notes.",
    "交接筆記會貼在群聊裡，最多只能 {kilobytes} KB。請縮短你的備註。",
    "交接笔记会发在群聊里，最多只能 {kilobytes} KB。请缩短你的备注。",
  ],
  replyLost: [
    "It is not known whether Hermes carried out the last request. Run `hermes-fix repair` again to finish; nothing will be done twice. {why}",
    "無法確定 Hermes 是否執行了上一個請求。請再執行一次 `hermes-fix repair` 來完成，不會重複執行任何動作。{why}",
    "无法确定 Hermes 是否执行了上一个请求。请再运行一次 `hermes-fix repair` 来完成，不会重复执行任何操作。{why}",
  ],
  stopPlan: [
    "{profile}: stop the turn that blocks the room. Messages that wait behind it will get no answer",
    "{profile}：停止卡住群聊的那個回合。排在後面的訊息不會得到回覆",
    "{profile}：停止卡住群聊的那个回合。排在后面的消息不会得到回复",
  ],
  acceptedOnly: [
    "Hermes accepted the request, but its files show no change",
    "Hermes 接受了請求，但檔案裡看不到任何變化",
    "Hermes 接受了请求，但文件里看不到任何变化",
  ],
  reset: [
    "{profile} has a new session, {session}. {old} Do not delete the old one in Hermes: that would delete the new one with it.",
    "{profile} 已換到新對話 {session}。{old}請勿在 Hermes 刪除舊對話，否則新的也會一併刪除。",
    "{profile} 已换到新会话 {session}。{old}请勿在 Hermes 中删除旧会话，否则新的也会一并删除。",
  ],
  pinFailed: [
    "The old one is kept, but Hermes did not pin it.",
    "舊對話仍然保留，但 Hermes 沒有釘選它。",
    "旧会话仍然保留，但 Hermes 没有置顶它。",
  ],
  resetFailed: [
    "{profile} did not get a new session: {reason}",
    "{profile} 沒有換到新對話：{reason}",
    "{profile} 没有换到新会话：{reason}",
  ],
  modelPlan: [
    "{profile}: switch the session to the model in its settings; its history stays as it is",
    "{profile}：把對話切換到設定中的模型，內容維持不變",
    "{profile}：把会话切换到设置中的模型，内容保持不变",
  ],
  modelChanged: [
    "The session of {profile} now uses {model}.",
    "{profile} 的對話現在使用 {model}。",
    "{profile} 的会话现在使用 {model}。",
  ],
  modelUnchanged: [
    "The model of {profile} was not changed: {reason}",
    "{profile} 的模型沒有變更：{reason}",
    "{profile} 的模型没有更改：{reason}",
  ],
  otherModel: [
    "{model} answered, not {wanted}.",
    "回覆的是 {model}，不是 {wanted}。",
    "回复的是 {model}，不是 {wanted}。",
  ],
  discarded: [
    "The turn that blocked {profile} was discarded. If you still want an answer to that message, send it again.",
    "已捨棄卡住 {profile} 的那個回合。如果仍想得到那則訊息的回覆，請再傳一次。",
    "已丢弃卡住 {profile} 的那个回合。如果仍想得到那条消息的回复，请再发一次。",
  ],
  stopped: [
    "The turn that blocked {profile} was stopped, and with it all that waited behind it. Send unanswered messages again.",
    "已停止卡住 {profile} 的那個回合，排在後面的也一併停止。沒得到回覆的訊息請再傳一次。",
    "已停止卡住 {profile} 的那个回合，排在后面的也一并停止。没得到回复的消息请再发一次。",
  ],
  stillBlocked: ["{profile} is still blocked. {why}", "{profile} 仍然卡住。{why}", "{profile} 仍然卡住。{why}"],
  markerNotPosted: [
    "Hermes accepted the test message, but the group chat does not show it.",
    "Hermes 接受了測試訊息，但群聊裡看不到它。",
    "Hermes 接受了测试消息，但群聊里看不到它。",
  ],
  markerTimedOut: [
    "No answer came within {seconds} seconds. Run `hermes-fix verify` later.",
    "{seconds} 秒內沒有收到回覆。請稍後執行 `hermes-fix verify`。",
    "{seconds} 秒内没有收到回复。请稍后运行 `hermes-fix verify`。",
  ],
  restoreDamaged: [
    "{path} is damaged, so what a restore would rewind cannot be told. To restore it all the same, add --restore-files.",
    "{path} 已損毀，無法判斷還原會倒回哪些內容。如果仍要還原，請加上 --restore-files。",
    "{path} 已损坏，无法判断恢复会回退哪些内容。如果仍要恢复，请加上 --restore-files。",
  ],
  wouldRewind: [
    "Hermes cannot undo this repair, and bringing back the backup of {path} would also rewind what has happened since (messages and other changes: {count}). To do that all the same, add --restore-files; the present state is saved first.",
    "Hermes 無法復原這次修復，而還原 {path} 的備份也會倒回之後發生的事（訊息與其他變更：{count} 項）。如果仍要還原，請加上 --restore-files；目前的狀態會先另外保存。",
    "Hermes 无法撤销这次修复，而恢复 {path} 的备份也会回退之后发生的事（消息和其他更改：{count} 项）。如果仍要恢复，请加上 --restore-files；当前状态会先另行保存。",
  ],
});
