import { defineMessages } from "../message.ts";

export const planText = defineMessages({
  whichRoom: [
    "--action would reach more than one room. Choose one with --room: {known}.",
    "--action 會影響不只一個群聊。請用 --room 選擇其中一個：{known}。",
    "--action 会影响不止一个群聊。请用 --room 选择其中一个：{known}。",
  ],
  chatNotRotated: [
    "{profile}: a direct chat is never renamed. Use --action compress, or start a new chat in Hermes.",
    "{profile}：hermes-fix 不會替私聊改名或換新對話。請改用 --action compress，或在 Hermes 開新對話。",
    "{profile}：hermes-fix 不会给私聊改名或换新会话。请改用 --action compress，或在 Hermes 中新建会话。",
  ],
  resetNeedsMarker: [
    "{profile}: in this room only the marker can carry the handover note, so leave out --no-marker.",
    "{profile}：這個群聊只能靠測試訊息傳遞交接筆記，請不要加 --no-marker。",
    "{profile}：该群聊只能靠测试消息传递交接笔记，请不要加 --no-marker。",
  ],
  remote: [
    "{profile} lives on another machine. Run hermes-fix there.",
    "{profile} 位於另一台電腦，請在那台電腦上執行 hermes-fix。",
    "{profile} 位于另一台电脑，请在那台电脑上运行 hermes-fix。",
  ],
  otherBackend: [
    "{profile} keeps its sessions in {backend}, which hermes-fix cannot back up, so it is left alone.",
    "{profile} 的對話紀錄存放在 {backend}，hermes-fix 無法備份，因此不會更動。",
    "{profile} 的会话记录存放在 {backend}，hermes-fix 无法备份，因此不会改动。",
  ],
  noSession: [
    "{profile} has no session in this room yet, so there is nothing to repair. Mention it in the room.",
    "{profile} 在這個群聊還沒有對話，沒有可修復的內容。請在群聊中 @ 它。",
    "{profile} 在该群聊中还没有会话，没有可修复的内容。请在群聊中 @ 它。",
  ],
  rescueOnlyDesktop: [
    "{profile}: `rescue` is only for rooms that Desktop drives. Run `hermes-fix check` for the right step.",
    "{profile}：`rescue` 只適用於由 Desktop 驅動的群聊。請執行 `hermes-fix check` 查看建議。",
    "{profile}：`rescue` 只适用于由 Desktop 驱动的群聊。请运行 `hermes-fix check` 查看建议。",
  ],
  unblockOnlyGateway: [
    "{profile}: `unblock` is only for rooms that a gateway drives. In a Desktop room, use --action rescue.",
    "{profile}：`unblock` 只適用於由閘道驅動的群聊。Desktop 群聊請用 --action rescue。",
    "{profile}：`unblock` 只适用于由网关驱动的群聊。Desktop 群聊请用 --action rescue。",
  ],
  compressNeedsHermes: [
    "{profile}: compressing needs the `hermes` command, which was not found. Give its path with --hermes.",
    "{profile}：壓縮需要 `hermes` 指令，但找不到它。請用 --hermes 指定路徑。",
    "{profile}：压缩需要 `hermes` 命令，但没有找到。请用 --hermes 指定路径。",
  ],
  noUndo: [
    "{profile}: Hermes has no undo for this change. Going back means restoring whole files, with the gateway stopped.",
    "{profile}：Hermes 無法復原這項變更。若要倒回，只能停止閘道後還原整個檔案。",
    "{profile}：Hermes 无法撤销这项更改。若要回退，只能停止网关后恢复整个文件。",
  ],
  noHermes: [
    "The `hermes` command was not found, so steps that need it will be skipped.",
    "找不到 `hermes` 指令，需要它的步驟將會略過。",
    "没有找到 `hermes` 命令，需要它的步骤将被跳过。",
  ],
  clearsHold: [
    "{profile} is paused in this room. Clearing Desktop's entries may wake it.",
    "{profile} 在這個群聊中已被暫停；清除 Desktop 的紀錄可能會喚醒它。",
    "{profile} 在该群聊中已被暂停；清除 Desktop 的记录可能会唤醒它。",
  ],
  clearsStranded: [
    "{profile}: Desktop will stop waiting for an unfinished turn. A late reply stays stored, but is not posted.",
    "{profile}：Desktop 將不再等待未完成的回合。遲來的回覆仍會保存，但不會貼到群聊。",
    "{profile}：Desktop 将不再等待未完成的回合。迟到的回复仍会保存，但不会发到群聊。",
  ],
  ifNeeded: ["If needed: {step}", "必要時：{step}", "必要时：{step}"],
  cost: [
    "Cost: about {disk} of disk. Model calls: about {calls}.",
    "所需資源：約 {disk} 磁碟空間，約 {calls} 次模型呼叫。",
    "所需资源：约 {disk} 磁盘空间，约 {calls} 次模型调用。",
  ],
});
