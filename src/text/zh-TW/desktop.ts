import type { Translation } from "../wording.ts";

export const desktopText: Translation<"desktopText"> = {
  running: "Hermes Desktop 或其他程式正在使用 {path}。請完全結束 Desktop（只關閉視窗可能不夠），再試一次。",
  noStorage: "在 {path} 找不到 Desktop 的儲存資料。請用 --desktop-data 指定 Desktop 的資料夾。",
  sqliteStorage: "Desktop 把資料存放在 SQLite 檔案 {path}，這個版本無法讀取或修改。請更新 hermes-fix。",
  unreadable:
    "無法讀取 Desktop 位於 {path} 的儲存資料（{detail}）。請保留這個資料夾，開啟 Desktop 再結束，然後再試一次。",
  noDriver:
    "hermes-fix 用來讀取 Desktop 儲存資料的元件無法在這台電腦（{system}）上執行。請安裝 x64 版的 Node，再重新安裝 hermes-fix。",
  folderTooLarge: "{path} 超過 {megabytes} MB 的上限。請確認 --desktop-data 指向 Hermes Desktop 的資料夾。",
  roomsDamaged: "{path} 裡的群聊清單已損毀。請保留這個資料夾；若有備份，請從備份還原。",
  roomsTooComplex:
    "{path} 裡的群聊清單超過 {megabytes} MB、{depth} 層巢狀或 {items} 個項目的上限。請確認這是 Hermes Desktop 的資料夾。",
  roomGone: "Desktop 裡已經沒有群聊「{room}」，因此無法放回它的項目。如果你改過名稱，請先改回原名再試一次。",
  readbackDiffers:
    "Desktop 位於 {path} 的儲存資料，讀回的內容與寫入的不同。請先不要開啟 Desktop，並執行 `hermes-fix rollback`。",
  copyDiffers: "位於 {path} 的 Desktop 儲存資料副本與來源不符。請檢查磁碟後再試一次。",
};
