import type { Translation } from "../wording.ts";

export const rollbackText: Translation<"rollbackText"> = {
  backupAltered: "备份 {path} 已丢失、不完整或被改动，无法信任。要验证或回滚这条记录，需要完整的运行记录文件夹。",
  laterRun: "之后的另一次修复建立在本次之上。请先回滚它：`hermes-fix rollback {id}`。",
  noUndo:
    "{profile} 是通过网关更改的，Hermes 无法撤销。`hermes-fix rollback {id} --restore-files --dry-run` 可查看恢复整个文件会回退哪些内容。",
  storeMissing: "{path} 已不存在。可用 `hermes-fix rollback {id} --restore-files` 恢复。",
  compactedSince:
    "Hermes 之后又压缩过 {profile} 的会话，因此无法单独撤销本次压缩。所有消息都还在；`hermes-fix rollback {id} --restore-files` 会回退整个文件。",
  sessionGone:
    "{profile} 要回到的旧会话已在 Hermes 中删除，因此没有做任何更改。`hermes-fix rollback {id} --restore-files` 可以找回它，但 {profile} 的所有会话都会回退到修复之前。",
  editedSince:
    "{profile} 的会话之后在 Hermes 中被编辑或撤回过，因此无法单独撤销本次压缩。`hermes-fix rollback {id} --restore-files` 会把 {profile} 的所有会话回退到修复之前，包括那些编辑。",
  replacedSince:
    "{profile} 的群聊之后已另开新会话，因此无法单独撤销本次修复。`hermes-fix rollback {id} --restore-files` 会把 {profile} 的所有会话回退到修复之前。",
  laterRunStays:
    "修复 {later} 建立在本次之上，而它的备份已删除，无法回滚。`hermes-fix rollback {id} --restore-files` 会把整个文件回退到这两次修复之前。",
  nameTaken:
    "配置 {planned} 已改名为 {now}，而本次修复也备份过原来的 {now}。请先用 `hermes profile rename {now} {planned}` 改回原名，然后重试。",
  deletedBefore: "{profile}：回滚没有移除任何消息。有 {count} 条旧消息此前已在 Hermes 中删除或改写，备份里仍有保留",
  stillInForce: "还有另一次修复（{id}）仍然有效。如需一并回滚：",
  restoreMissing: "从备份恢复已不存在的 {path}",
  restoreDamaged: "先把损坏的 {path} 另存到运行记录文件夹，再用备份替换",
  storageUnreadable: "{reason}`hermes-fix rollback {id} --restore-files` 可从备份恢复整个文件夹。",
  restoreStorage: "{profile}：把无法读取的 Desktop 存储数据移到一旁，并恢复备份。所有群聊的可见记录都会回退到备份时",
  restoreRooms: "先把 {path} 另存到运行记录文件夹，再用备份替换。其中所有群聊都会回退到备份时",
  restoreRewinds: "先把 {path} 另存到运行记录文件夹，再用备份替换。它的所有会话中共有 {count} 条较新的消息会被回退",
  restoreDiffers: "恢复后的 {path} 与备份不符。请不要启动 Hermes，并再运行一次回滚。",
  undoCompression: "{profile}：撤销压缩；较新的消息会保留",
  notCarriedBack:
    "{step}。它的中文搜索索引缺少 lib/libfts5_cjk.so 就无法写入消息，所以 Bot 不会知道之后说过的话。`hermes-fix search` 仍然能找到",
  undoRotation: "{profile}：回到旧会话；较新的消息会保留",
  undoStorage: "{profile}：放回从 Desktop 存储数据中清除的记录",
  reversed: "{profile}：已回到修复前的旧会话",
  notReversed: "{profile}：没有完全回到旧会话。请参见 `hermes-fix rollback {id} --restore-files --dry-run`。",
  nothingUndone: "没有回滚任何内容：这次修复已经没有可回滚的更改，但另一次修复仍然有效。",
};
