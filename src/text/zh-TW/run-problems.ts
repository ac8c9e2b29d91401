import type { Translation } from "../wording.ts";

export const runProblemText: Translation<"runProblemText"> = {
  damaged: "執行紀錄 {path} 已損毀。其中的備份不受影響；手動還原方式請見 backups/README.md。",
  tooNew: "{path} 由較新版的 hermes-fix 建立。請更新 hermes-fix 後再開啟。",
  noBackup: "這次執行沒有經過驗證的備份，因此不能再做任何變更或驗證。請重新執行修復。",
  backupDiffers: "{path} 的副本與原檔不符，已捨棄。請檢查備份磁碟，或用 --backup-dir 改存他處。",
  noSpace: "{path} 所在的磁碟空間不足：需要 {needed}，僅剩 {free}。請清出空間，或用 --backup-dir 改存其他磁碟。",
  noRuns: "這個 Hermes 資料夾還沒有修復紀錄。`hermes-fix history` 可列出紀錄；請確認 --home 與 --backup-dir。",
  unknownRun: "這個 Hermes 資料夾沒有「{id}」這筆執行紀錄。可用 `hermes-fix history` 查看。",
  anotherRun: "另一個 hermes-fix 正在處理這個 Hermes 資料夾。請等它完成後再試。",
  inProgress: "修復或復原正在進行中。請等它完成；在那之前，這裡顯示的狀態可能還會改變。",
  unfinished: "執行紀錄 {id} 中途中斷了。可用 `hermes-fix repair` 完成，或用 `hermes-fix rollback` 復原。",
  givenUp: "執行紀錄 {id} 無法完成，已依現狀結束。請再執行一次 `hermes-fix`，查看還有什麼需要處理。",
  nothingToVerify: "執行紀錄 {id} 沒有仍然生效的變更，不需要驗證。",
  pleaseQuit: "Hermes 正在執行（{users}）。請完全結束 Desktop，並用 `hermes gateway stop` 停止閘道。關閉後會自動繼續。",
  hermesRunning:
    "Hermes 正在執行，或資料庫被其他程式佔用（{users}）。請完全結束 Desktop、用 `hermes gateway stop` 停止閘道後再試。",
  planOutdated: "{profile} 的對話在擬定計畫後又有變動。請重新執行 hermes-fix 取得新的計畫。",
  gatewaySession: "{profile} 的對話由 Hermes 閘道管理，改名可能無效，甚至會弄壞它。請更新 Desktop 並改用閘道的群聊。",
  noDesktopData: "這項修復還需要修改 Desktop 的儲存資料，但找不到它。請用 --desktop-data 指定資料夾。",
};
