import type { Translation } from "../wording.ts";

export const headlineText: Translation<"headlineText"> = {
  needYou: "{names} 需要处理",
  notProved: "{names} 可能无法回复",
  room: "群聊 {names} 有状况，请查看",
  keepAnEye: "请留意 {names}",
  gateway_stopped: "{names} 的消息网关已停止",
  held: "{names} 已暂停",
  not_dispatched: "群聊没有请 {names} 回复",
  remote: "无法从这台电脑检查 {names}",
  fine: "{names} 一切正常",
  onlyTheseFine: "{names} 在这里列出的聊天中一切正常",
  inProgress: "修复或回滚正在进行中",
  cutOff: "有一次修复做到一半就停了",
  more: "另外 {count} 个",
};

export const pageText: Translation<"pageText"> = {
  onlyPart: "这里只显示启动时指定的群聊、聊天或 Bot，其他的可能也需要处理。",
  queueTime: "调用模型之前",
  providerTime: "等待模型",
  retriesTime: "失败与重试",
  compressionTime: "压缩会话",
  toolsTime: "等待工具",
  seconds: "{seconds} 秒",
  sendAndWatch: "请给它发一条消息，此页面会显示它有没有回复。",
  canRepair: "hermes-fix 可以修复这个问题，做法是{action}。所有消息都会保留，而且会先让你看计划。",
  cutOff: "先前的运行（{id}）做到一半就停了。请先完成或回滚，才能进行其他修复。",
  repairTitle: "修复 {names}",
  finishTitle: "完成 {names} 的修复",
  undoTitle: "回滚对 {names} 的更改",
  verifyTitle: "测试 {names} 的修复结果",
  notTwice: "会从中断的地方继续，已完成的步骤不会重做。",
  closeRun: "清理并结束这次运行；它没有仍然生效的更改",
  outdated: "页面显示之后情况已经变化，所以没有做任何事。请返回后重新打开。",
  stopped: "已按你的要求停止。",
  stoppedHalfway: "这次运行只做了一半。请回到 Bot 列表，选择完成或回滚。",
  didNotFinish: "没有完成。",
  ownFault: "hermes-fix 自身发生错误（{code}）。请回到 Bot 列表，查看这次运行是否需要完成或回滚。",
  handoverTitle: "给 {profile} 的交接笔记（{room}）",
  handoverCaption:
    "如果它必须换新会话，就靠这份笔记了解旧会话的内容。你的 {messages} 条消息中，有 {whole} 条完整保留、{shortened} 条经过缩短。",
};
