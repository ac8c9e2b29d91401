import type { Translation } from "../wording.ts";

export const planText: Translation<"planText"> = {
  whichRoom: "--action 会影响不止一个群聊。请用 --room 选择其中一个：{known}。",
  chatNotRotated: "{profile}：hermes-fix 不会给私聊改名或换新会话。请改用 --action compress，或在 Hermes 中新建会话。",
  resetNeedsMarker: "{profile}：该群聊只能靠测试消息传递交接笔记，请不要加 --no-marker。",
  remote: "{profile} 位于另一台电脑，请在那台电脑上运行 hermes-fix。",
  otherBackend: "{profile} 的会话记录存放在 {backend}，hermes-fix 无法备份，因此不会改动。",
  noSession: "{profile} 在该群聊中还没有会话，没有可修复的内容。请在群聊中 @ 它。",
  rescueOnlyDesktop: "{profile}：`rescue` 只适用于由 Desktop 驱动的群聊。请运行 `hermes-fix check` 查看建议。",
  unblockOnlyGateway: "{profile}：`unblock` 只适用于由网关驱动的群聊。Desktop 群聊请用 --action rescue。",
  compressNeedsHermes: "{profile}：压缩需要能启动的 `hermes` 命令，但没有找到。请用 --hermes 指定路径。",
  noUndo: "{profile}：Hermes 无法撤销这项更改。若要回退，只能停止网关后恢复整个文件。",
  noHermes: "没有找到 `hermes` 命令，需要它的步骤将被跳过。",
  cannotStart:
    "找不到 {path} 所用的 Python，无法启动 Hermes，需要它的步骤将被跳过。若要执行这些步骤，请用 --hermes 指定 Hermes 自己文件夹里的 `hermes` 命令。",
  clearsHold: "{profile} 在该群聊中已被暂停；清除 Desktop 的记录可能会唤醒它。",
  clearsStranded: "{profile}：Desktop 将不再等待未完成的回合。迟到的回复仍会保存，但不会发到群聊。",
  ifNeeded: "必要时：{step}",
  cost: "所需资源：约 {disk} 磁盘空间，约 {count} 次模型调用。",
  leftOutOfNote:
    "{profile}：发到群聊的交接笔记不含 Bot 还没回复的消息，以免它照着执行。如果仍然需要，请再发一次。共略过 {count} 条，最新的是“{request}”",
};
