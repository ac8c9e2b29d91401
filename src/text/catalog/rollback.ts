import { defineMessages } from "../message.ts";

export const rollbackText = defineMessages({
  backupAltered: [
    "The backup {path} is missing, cut short or altered, so it cannot be trusted. Checking or undoing this run needs an intact copy of its folder.",
    "備份 {path} 已遺失、不完整或被更動，無法信任。要驗證或復原這筆紀錄，需要完整的執行紀錄資料夾。",
    "备份 {path} 已丢失、不完整或被改动，无法信任。要验证或回滚这条记录，需要完整的运行记录文件夹。",
  ],
  laterRun: [
    "A later run builds on this one. Undo that first: `hermes-fix rollback {id}`.",
    "之後的另一次修復建立在這次之上。請先復原它：`hermes-fix rollback {id}`。",
    "之后的另一次修复建立在本次之上。请先回滚它：`hermes-fix rollback {id}`。",
  ],
  noUndo: [
    "{profile} was changed through its gateway, and Hermes has no undo for that. `hermes-fix rollback --restore-files --dry-run` shows what restoring whole files would rewind.",
    "{profile} 是透過閘道變更的，Hermes 無法復原。`hermes-fix rollback --restore-files --dry-run` 可查看還原整個檔案會倒回哪些內容。",
    "{profile} 是通过网关更改的，Hermes 无法撤销。`hermes-fix rollback --restore-files --dry-run` 可查看恢复整个文件会回退哪些内容。",
  ],
  storeMissing: [
    "{path} is gone. Bring it back with `hermes-fix rollback --restore-files`.",
    "{path} 已不存在。可用 `hermes-fix rollback --restore-files` 還原。",
    "{path} 已不存在。可用 `hermes-fix rollback --restore-files` 恢复。",
  ],
  compactedSince: [
    "Hermes has compressed {profile}'s session again since, so our compression cannot be undone alone. Every message is still stored; `--restore-files` would rewind the whole file.",
    "Hermes 之後又壓縮過 {profile} 的對話，因此無法單獨復原這次壓縮。所有訊息都還在；`--restore-files` 會倒回整個檔案。",
    "Hermes 之后又压缩过 {profile} 的会话，因此无法单独撤销本次压缩。所有消息都还在；`--restore-files` 会回退整个文件。",
  ],
  restoreMissing: [
    "Bring back {path}, which is gone, from its backup",
    "從備份還原已不存在的 {path}",
    "从备份恢复已不存在的 {path}",
  ],
  restoreDamaged: [
    "Keep a copy of the damaged {path} in the run folder, then replace it with its backup",
    "先把損毀的 {path} 另存到執行紀錄資料夾，再以備份取代",
    "先把损坏的 {path} 另存到运行记录文件夹，再用备份替换",
  ],
  storageUnreadable: [
    "{reason} `hermes-fix rollback --restore-files` would bring back the whole folder from its backup.",
    "{reason}`hermes-fix rollback --restore-files` 可從備份還原整個資料夾。",
    "{reason}`hermes-fix rollback --restore-files` 可从备份恢复整个文件夹。",
  ],
  restoreStorage: [
    "{profile}: set Desktop's unreadable storage aside, and bring back its backup. Every room's visible log is rewound",
    "{profile}：把無法讀取的 Desktop 儲存資料移到一旁，並還原備份。所有群聊的可見紀錄都會倒回備份當時",
    "{profile}：把无法读取的 Desktop 存储数据移到一旁，并恢复备份。所有群聊的可见记录都会回退到备份时",
  ],
  restoreRooms: [
    "Keep a copy of {path} in the run folder, then replace it with its backup. Every room in it is rewound",
    "先把 {path} 另存到執行紀錄資料夾，再以備份取代。其中所有群聊都會倒回備份當時",
    "先把 {path} 另存到运行记录文件夹，再用备份替换。其中所有群聊都会回退到备份时",
  ],
  restoreRewinds: [
    "Keep a copy of {path} in the run folder, then replace it with its backup. Newer messages that this rewinds, across all of its chats: {count}",
    "先把 {path} 另存到執行紀錄資料夾，再以備份取代。它的所有對話中共有 {count} 則較新的訊息會被倒回",
    "先把 {path} 另存到运行记录文件夹，再用备份替换。它的所有会话中共有 {count} 条较新的消息会被回退",
  ],
  restoreDiffers: [
    "{path} does not match its backup after the restore. Keep Hermes stopped, and run the rollback again.",
    "還原後的 {path} 與備份不符。請不要啟動 Hermes，並再執行一次復原。",
    "恢复后的 {path} 与备份不符。请不要启动 Hermes，并再运行一次回滚。",
  ],
  undoCompression: [
    "{profile}: undo the compression; newer messages are kept",
    "{profile}：復原壓縮；較新的訊息會保留",
    "{profile}：撤销压缩；较新的消息会保留",
  ],
  undoRotation: [
    "{profile}: return to the old session; newer messages are kept",
    "{profile}：回到舊對話；較新的訊息會保留",
    "{profile}：回到旧会话；较新的消息会保留",
  ],
  undoStorage: [
    "{profile}: put back the entries cleared from Desktop's storage",
    "{profile}：放回從 Desktop 儲存資料清除的紀錄",
    "{profile}：放回从 Desktop 存储数据中清除的记录",
  ],
  reversed: [
    "{profile}: back on its old session, as before the repair",
    "{profile}：已回到修復前的舊對話",
    "{profile}：已回到修复前的旧会话",
  ],
  notReversed: [
    "{profile}: not fully back on its old session. See `hermes-fix rollback --restore-files --dry-run`.",
    "{profile}：沒有完全回到舊對話。請見 `hermes-fix rollback --restore-files --dry-run`。",
    "{profile}：没有完全回到旧会话。请参见 `hermes-fix rollback --restore-files --dry-run`。",
  ],
});
