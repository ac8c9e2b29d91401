import type { Translation } from "../wording.ts";

export const acceptanceText: Translation<"acceptanceText"> = {
  sameRoom: "“{name}”的 ID、成员和可见的聊天记录都没变",
  roomChanged: "“{name}”不见了，或少了成员或可见的消息",
  messagesKept: "{profile}：{count} 条旧消息全部保留，内容未变",
  messagesMissing:
    "{profile}：有 {count} 条旧消息丢失或被改动。备份里仍有它们，请参见 `hermes-fix rollback {id} --restore-files`。",
  searchable: "{profile}：旧消息仍在 Hermes 的搜索索引中",
  notSearchable: "{profile}：部分旧消息搜索不到了。请运行 `hermes sessions repair`。",
  newSession: "{profile}：消息现在会发到新会话 {session}",
  sameSession: "{profile}：消息会发到会话 {session}",
  wrongSession: "{profile}：消息会发到会话 {session}，但那不是修复后的会话",
  pinned: "{profile}：旧会话已置顶",
  notPinned: "{profile}：旧会话没有置顶。请在 Hermes 中置顶，以免被自动清理。",
  unblocked: "{profile}：已不再被卡住",
  stillBlocked: "{profile}：仍然被卡住",
  storageClear: "{profile}：Desktop 重新加载后，旧记录没有再出现",
  storageBack: "{profile}：旧记录又出现在 Desktop 的存储数据里。请关闭所有 Desktop 窗口后重新修复。",
  reloadPending: "{profile}：旧记录已清除，但 Desktop 尚未重新加载",
  notRepaired: "{profile}：未能修复。请运行 `hermes-fix check` 查看下一步。",
  markerAnswered: "{profile}：已通过 {model}（{provider}）回应测试消息",
  markerBlocked: "{profile}：服务商拒绝了测试消息（{blocker}）。`hermes-fix check` 会说明该怎么做。",
  markerFailed: "{profile}：测试消息没有得到回应（{error}）",
  markerUnanswered: "{profile}：数据库和日志中都看不到对测试消息的回应",
  markerInOld: "{profile}：测试消息进了旧会话，说明换新会话没有生效",
  markerNotArrived: "{profile}：测试消息还没有送达它的会话",
  markerNotSent: "{profile}：没有发送测试消息，尚未证明它能回应",
  markerOnFallback:
    "{profile}：已通过备用模型 {model}（{provider}）回应测试消息。它的主模型没有回应，`hermes-fix check` 会说明原因。",
  markerWrongReply: "{profile}：回复里没有测试消息要求的代码，因此不能证明已修好。回复内容：“{reply}”",
  markerOtherRoute:
    "{profile}：回应测试消息的是 {model}（{provider}），不是这个 Bot 设置的模型。请运行 `hermes-fix check`。",
  markerStopped: "{profile}：Bot 想使用工具，所以测试回合已中止",
  markerCalledTools:
    "{result}——虽然已要求不要使用工具，Bot 仍调用了 {tools}，而且可能已经执行。再发任何消息之前，请先确认它做了什么。",
};
