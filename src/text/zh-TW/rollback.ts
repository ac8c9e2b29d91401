import type { Translation } from "../wording.ts";

export const rollbackText: Translation<"rollbackText"> = {
  backupAltered: "備份 {path} 已遺失、不完整或被更動，無法信任。要驗證或復原這筆紀錄，需要完整的執行紀錄資料夾。",
  laterRun: "之後的另一次修復建立在這次之上。請先復原它：`hermes-fix rollback {id}`。",
  noUndo:
    "{profile} 是透過閘道變更的，Hermes 無法復原。`hermes-fix rollback --restore-files --dry-run` 可查看還原整個檔案會倒回哪些內容。",
  storeMissing: "{path} 已不存在。可用 `hermes-fix rollback --restore-files` 還原。",
  compactedSince:
    "Hermes 之後又壓縮過 {profile} 的對話，因此無法單獨復原這次壓縮。所有訊息都還在；`--restore-files` 會倒回整個檔案。",
  restoreMissing: "從備份還原已不存在的 {path}",
  restoreDamaged: "先把損毀的 {path} 另存到執行紀錄資料夾，再以備份取代",
  storageUnreadable: "{reason}`hermes-fix rollback --restore-files` 可從備份還原整個資料夾。",
  restoreStorage: "{profile}：把無法讀取的 Desktop 儲存資料移到一旁，並還原備份。所有群聊的可見紀錄都會倒回備份當時",
  restoreRooms: "先把 {path} 另存到執行紀錄資料夾，再以備份取代。其中所有群聊都會倒回備份當時",
  restoreRewinds: "先把 {path} 另存到執行紀錄資料夾，再以備份取代。它的所有對話中共有 {count} 則較新的訊息會被倒回",
  restoreDiffers: "還原後的 {path} 與備份不符。請不要啟動 Hermes，並再執行一次復原。",
  undoCompression: "{profile}：復原壓縮；較新的訊息會保留",
  undoRotation: "{profile}：回到舊對話；較新的訊息會保留",
  undoStorage: "{profile}：放回從 Desktop 儲存資料清除的紀錄",
  reversed: "{profile}：已回到修復前的舊對話",
  notReversed: "{profile}：沒有完全回到舊對話。請見 `hermes-fix rollback --restore-files --dry-run`。",
};
