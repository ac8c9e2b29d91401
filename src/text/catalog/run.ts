import { defineMessages } from "../message.ts";

export const runText = defineMessages({
  damaged: [
    "The run record {path} is damaged. Its backups are untouched; to use one by hand, see backups/README.md.",
    "執行紀錄 {path} 已損毀。其中的備份不受影響；手動還原方式請見 backups/README.md。",
    "运行记录 {path} 已损坏。其中的备份不受影响；手动恢复方法见 backups/README.md。",
  ],
  tooNew: [
    "{path} was written by a newer hermes-fix. Update hermes-fix to open it.",
    "{path} 由較新版的 hermes-fix 建立。請更新 hermes-fix 後再開啟。",
    "{path} 由较新版本的 hermes-fix 创建。请更新 hermes-fix 后再打开。",
  ],
  noBackup: [
    "This run has no verified backup, so nothing more may be changed or proved. Start a new repair.",
    "這次執行沒有經過驗證的備份，因此不能再做任何變更或驗證。請重新執行修復。",
    "本次运行没有经过校验的备份，因此不能再做任何更改或验证。请重新运行修复。",
  ],
  backupDiffers: [
    "The copy of {path} does not match the original, so it was discarded. Check the backup disk, or choose another with --backup-dir.",
    "{path} 的副本與原檔不符，已捨棄。請檢查備份磁碟，或用 --backup-dir 改存他處。",
    "{path} 的副本与原文件不符，已丢弃。请检查备份磁盘，或用 --backup-dir 改存别处。",
  ],
  noSpace: [
    "The disk at {path} is too full: {needed} is needed and {free} is free. Free some space, or choose another disk with --backup-dir.",
    "{path} 所在的磁碟空間不足：需要 {needed}，僅剩 {free}。請清出空間，或用 --backup-dir 改存其他磁碟。",
    "{path} 所在的磁盘空间不足：需要 {needed}，仅剩 {free}。请清理空间，或用 --backup-dir 改存其他磁盘。",
  ],
  noRuns: [
    "No repair has changed this home yet. `hermes-fix history` lists the runs; check --home and --backup-dir.",
    "這個 Hermes 資料夾還沒有修復紀錄。`hermes-fix history` 可列出紀錄；請確認 --home 與 --backup-dir。",
    "该 Hermes 文件夹还没有修复记录。`hermes-fix history` 可列出记录；请确认 --home 和 --backup-dir。",
  ],
  unknownRun: [
    "There is no run “{id}” for this home. `hermes-fix history` lists them.",
    "這個 Hermes 資料夾沒有「{id}」這筆執行紀錄。可用 `hermes-fix history` 查看。",
    "该 Hermes 文件夹没有“{id}”这条运行记录。可用 `hermes-fix history` 查看。",
  ],
  anotherRun: [
    "Another hermes-fix is working on this home. Let it finish, then try again.",
    "另一個 hermes-fix 正在處理這個 Hermes 資料夾。請等它完成後再試。",
    "另一个 hermes-fix 正在处理该 Hermes 文件夹。请等它完成后重试。",
  ],
  unfinished: [
    "Run {id} was cut off. Finish it with `hermes-fix repair`, or undo it with `hermes-fix rollback`.",
    "執行紀錄 {id} 中途中斷了。可用 `hermes-fix repair` 完成，或用 `hermes-fix rollback` 復原。",
    "运行记录 {id} 中途中断了。可用 `hermes-fix repair` 完成，或用 `hermes-fix rollback` 回滚。",
  ],
  givenUp: [
    "Run {id} cannot be finished, so it is closed as it stands. Run `hermes-fix` again to see what is still to be done.",
    "執行紀錄 {id} 無法完成，已依現狀結束。請再執行一次 `hermes-fix`，查看還有什麼需要處理。",
    "运行记录 {id} 无法完成，已按现状结束。请再运行一次 `hermes-fix`，查看还有什么需要处理。",
  ],
  nothingToVerify: [
    "Run {id} has no change in force, so there is nothing to verify.",
    "執行紀錄 {id} 沒有仍然生效的變更，不需要驗證。",
    "运行记录 {id} 没有仍然生效的更改，无需验证。",
  ],
  pleaseQuit: [
    "Hermes is running ({users}). Please quit Desktop fully, and stop any gateway with `hermes gateway stop`. This goes on by itself once they are closed.",
    "Hermes 正在執行（{users}）。請完全結束 Desktop，並用 `hermes gateway stop` 停止閘道。關閉後會自動繼續。",
    "Hermes 正在运行（{users}）。请完全退出 Desktop，并用 `hermes gateway stop` 停止网关。关闭后会自动继续。",
  ],
  hermesRunning: [
    "Hermes is running, or another program has locked its store ({users}). Quit Desktop fully, stop any gateway with `hermes gateway stop`, then try again.",
    "Hermes 正在執行，或資料庫被其他程式佔用（{users}）。請完全結束 Desktop、用 `hermes gateway stop` 停止閘道後再試。",
    "Hermes 正在运行，或数据库被其他程序占用（{users}）。请完全退出 Desktop、用 `hermes gateway stop` 停止网关后重试。",
  ],
  planOutdated: [
    "{profile}'s session has changed since the plan was made. Run hermes-fix again for a fresh plan.",
    "{profile} 的對話在擬定計畫後又有變動。請重新執行 hermes-fix 取得新的計畫。",
    "{profile} 的会话在制定计划后又有变动。请重新运行 hermes-fix 获取新的计划。",
  ],
  gatewaySession: [
    "{profile}'s session belongs to a Hermes gateway, and renaming it would do nothing or break it. Update Desktop and use the gateway's room.",
    "{profile} 的對話由 Hermes 閘道管理，改名可能無效，甚至會弄壞它。請更新 Desktop 並改用閘道的群聊。",
    "{profile} 的会话由 Hermes 网关管理，改名可能无效，甚至会损坏它。请更新 Desktop 并改用网关的群聊。",
  ],
  noDesktopData: [
    "This repair must also edit Desktop's storage, which was not found. Give its folder with --desktop-data.",
    "這項修復還需要修改 Desktop 的儲存資料，但找不到它。請用 --desktop-data 指定資料夾。",
    "这项修复还需要修改 Desktop 的存储数据，但没有找到。请用 --desktop-data 指定文件夹。",
  ],
});
