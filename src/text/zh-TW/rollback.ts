import type { Translation } from "../wording.ts";

export const rollbackText: Translation<"rollbackText"> = {
  backupAltered: "備份 {path} 已遺失、不完整或被更動，無法信任。要驗證或復原這筆紀錄，需要完整的執行紀錄資料夾。",
  laterRun: "之後的另一次修復建立在這次之上。請先復原它：`hermes-fix rollback {id}`。",
  noUndo:
    "{profile} 是透過閘道變更的，Hermes 無法復原。`hermes-fix rollback {id} --restore-files --dry-run` 可查看還原整個檔案會倒回哪些內容。",
  storeMissing: "{path} 已不存在。可用 `hermes-fix rollback {id} --restore-files` 還原。",
  compactedSince:
    "Hermes 之後又壓縮過 {profile} 的對話，因此無法單獨復原這次壓縮。所有訊息都還在；`hermes-fix rollback {id} --restore-files` 會倒回整個檔案。",
  sessionGone:
    "{profile} 要回去的舊對話已在 Hermes 中刪除，因此沒有做任何變更。`hermes-fix rollback {id} --restore-files` 可以找回它，但 {profile} 的所有對話都會倒回修復之前。",
  editedSince:
    "{profile} 的對話之後在 Hermes 中被編輯或收回過，因此無法單獨復原這次壓縮。`hermes-fix rollback {id} --restore-files` 會把 {profile} 的所有對話倒回修復之前，包含那些編輯。",
  replacedSince:
    "{profile} 的群聊之後已另開新對話，因此無法單獨復原這次修復。`hermes-fix rollback {id} --restore-files` 會把 {profile} 的所有對話倒回修復之前。",
  laterRunStays:
    "修復 {later} 建立在這次之上，而它的備份已刪除，無法復原。`hermes-fix rollback {id} --restore-files` 會把整個檔案倒回這兩次修復之前。",
  nameTaken:
    "設定檔 {planned} 已改名為 {now}，而這次修復也備份過原本的 {now}。請先用 `hermes profile rename {now} {planned}` 改回原名，再試一次。",
  deletedBefore: "{profile}：復原沒有移除任何訊息。有 {count} 則舊訊息先前已在 Hermes 中刪除或改寫，備份裡仍有保留",
  stillInForce: "還有另一次修復（{id}）仍然有效。如需一併復原：",
  restoreMissing: "從備份還原已不存在的 {path}",
  restoreDamaged: "先把損毀的 {path} 另存到執行紀錄資料夾，再以備份取代",
  storageUnreadable: "{reason}`hermes-fix rollback {id} --restore-files` 可從備份還原整個資料夾。",
  restoreStorage: "{profile}：把無法讀取的 Desktop 儲存資料移到一旁，並還原備份。所有群聊的可見紀錄都會倒回備份當時",
  restoreRooms: "先把 {path} 另存到執行紀錄資料夾，再以備份取代。其中所有群聊都會倒回備份當時",
  restoreRewinds: "先把 {path} 另存到執行紀錄資料夾，再以備份取代。它的所有對話中共有 {count} 則較新的訊息會被倒回",
  restoreDiffers: "還原後的 {path} 與備份不符。請不要啟動 Hermes，並再執行一次復原。",
  undoCompression: "{profile}：復原壓縮；較新的訊息會保留",
  notCarriedBack:
    "{step}。它的中文搜尋索引少了 lib/libfts5_cjk.so 就無法加入訊息，所以 Bot 不會知道之後說過的話。`hermes-fix search` 仍然找得到",
  undoRotation: "{profile}：回到舊對話；較新的訊息會保留",
  undoStorage: "{profile}：放回從 Desktop 儲存資料清除的紀錄",
  reversed: "{profile}：已回到修復前的舊對話",
  notReversed: "{profile}：沒有完全回到舊對話。請見 `hermes-fix rollback {id} --restore-files --dry-run`。",
  nothingUndone: "沒有復原任何東西：這次修復已經沒有可復原的變更，但另一次修復仍然有效。",
};
