import type { Translation } from "../wording.ts";

export const gatewayRepairText: Translation<"gatewayRepairText"> = {
  startGateway:
    "这需要 Hermes 网关，但它没有运行。启动网关也会同时启动你的消息平台连接、定时任务和等待中的群聊。现在启动吗？",
  pleaseStart: "请现在启动 Hermes：打开 Hermes Desktop，或运行 `hermes serve`。",
  noBackend: "连不上负责这个群聊的 Hermes。请打开 Hermes Desktop 或运行 `hermes serve`，然后重试。",
  waitingForRoom: "{room} 里的 Bot 还在工作。正在等它们结束，这期间请不要在里面发消息。",
  roomBusy: "{room} 还有尚未结束的回合。请等它安静下来再试；`hermes-fix check` 会显示是否有回合卡住。",
  roomMoved: "制定计划之后，{profile} 的群聊已被迁移或解散。请运行 `hermes-fix check`。",
  noReceipt: "网关中 {profile} 的会话登记信息已丢失或损坏，因此无法修改。请运行 `hermes doctor`。",
  handoverTooLong: "交接笔记会发在群聊里，最多只能 {kilobytes} KB。请缩短你的备注。",
  replyLost:
    "无法确定 Hermes 是否执行了上一个请求。请再运行一次 `hermes-fix repair` 来完成，不会重复执行任何操作。{why}",
  stopPlan: "{profile}：停止卡住群聊的那个回合。排在后面的消息不会得到回复",
  acceptedOnly: "Hermes 接受了请求，但文件里看不到任何变化",
  reset: "{profile} 已换到新会话 {session}。{old}请勿在 Hermes 中删除旧会话，否则新的也会一并删除。",
  resetFailed: "{profile} 没有换到新会话：{reason}",
  modelPlan: "{profile}：把会话切换到设置中的模型，内容保持不变",
  modelChanged: "{profile} 的会话现在使用 {model}。",
  modelUnchanged: "{profile} 的模型没有更改：{reason}",
  otherModel: "回复的是 {model}，不是 {wanted}。",
  discarded: "已丢弃卡住 {profile} 的那个回合。如果仍想得到那条消息的回复，请再发一次。",
  stopped: "已停止卡住 {profile} 的那个回合，排在后面的也一并停止。没得到回复的消息请再发一次。",
  stillBlocked: "{profile} 仍然卡住。{why}",
  markerNotPosted: "Hermes 接受了测试消息，但群聊里看不到它。",
  markerTimedOut: "{count} 秒内没有收到回复。请稍后运行 `hermes-fix verify`。",
  restoreDamaged: "{path} 已损坏，无法判断恢复会回退哪些内容。如果仍要恢复，请加上 --restore-files。",
  wouldRewind:
    "Hermes 无法撤销这次修复，而恢复 {path} 的备份也会回退之后发生的事（消息和其他更改：{count} 项）。如果仍要恢复，请加上 --restore-files；当前状态会先另行保存。",
};
