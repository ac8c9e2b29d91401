import { defineMessages } from "../message.ts";

export const desktopText = defineMessages({
  running: [
    "Hermes Desktop, or another program, is using {path}. Quit Desktop completely (closing its window may not be enough), then try again.",
    "Hermes Desktop 或其他程式正在使用 {path}。請完全結束 Desktop（只關閉視窗可能不夠），再試一次。",
    "Hermes Desktop 或其他程序正在使用 {path}。请完全退出 Desktop（只关闭窗口可能不够），然后重试。",
  ],
  noStorage: [
    "No Desktop storage was found at {path}. Name Desktop's data folder with --desktop-data.",
    "在 {path} 找不到 Desktop 的儲存資料。請用 --desktop-data 指定 Desktop 的資料夾。",
    "在 {path} 找不到 Desktop 的存储数据。请用 --desktop-data 指定 Desktop 的数据文件夹。",
  ],
  sqliteStorage: [
    "Desktop keeps its storage in a SQLite file, {path}, which this version cannot read or change. Update hermes-fix.",
    "Desktop 把資料存放在 SQLite 檔案 {path}，這個版本無法讀取或修改。請更新 hermes-fix。",
    "Desktop 把数据存放在 SQLite 文件 {path} 中，此版本无法读取或修改。请更新 hermes-fix。",
  ],
  unreadable: [
    "Desktop's storage at {path} cannot be read ({detail}). Keep the folder. Start Desktop, quit it, and try again.",
    "無法讀取 Desktop 位於 {path} 的儲存資料（{detail}）。請保留這個資料夾，開啟 Desktop 再結束，然後再試一次。",
    "无法读取 Desktop 位于 {path} 的存储数据（{detail}）。请保留该文件夹，打开 Desktop 再退出，然后重试。",
  ],
  noDriver: [
    "The part of hermes-fix that reads Desktop's storage does not run on this computer ({system}). Install the x64 edition of Node, then install hermes-fix again.",
    "hermes-fix 用來讀取 Desktop 儲存資料的元件無法在這台電腦（{system}）上執行。請安裝 x64 版的 Node，再重新安裝 hermes-fix。",
    "hermes-fix 用于读取 Desktop 存储数据的组件无法在这台电脑（{system}）上运行。请安装 x64 版的 Node，再重新安装 hermes-fix。",
  ],
  folderTooLarge: [
    "{path} is larger than the limit of {megabytes} MB. Check that --desktop-data names Hermes Desktop's folder.",
    "{path} 超過 {megabytes} MB 的上限。請確認 --desktop-data 指向 Hermes Desktop 的資料夾。",
    "{path} 超过 {megabytes} MB 的上限。请确认 --desktop-data 指向 Hermes Desktop 的文件夹。",
  ],
  roomsDamaged: [
    "The list of group chats in {path} is damaged. Keep the folder, and bring it back from a backup if you have one.",
    "{path} 裡的群聊清單已損毀。請保留這個資料夾；若有備份，請從備份還原。",
    "{path} 中的群聊列表已损坏。请保留该文件夹；如有备份，请从备份恢复。",
  ],
  roomsTooComplex: [
    "The list of group chats in {path} is past the limit of {megabytes} MB, {depth} levels of nesting or {items} items. Check that it is Hermes Desktop's folder.",
    "{path} 裡的群聊清單超過 {megabytes} MB、{depth} 層巢狀或 {items} 個項目的上限。請確認這是 Hermes Desktop 的資料夾。",
    "{path} 中的群聊列表超过 {megabytes} MB、{depth} 层嵌套或 {items} 个条目的上限。请确认这是 Hermes Desktop 的文件夹。",
  ],
  roomGone: [
    "Desktop no longer has the group chat {room}, so there is nowhere to put its entries back. If you renamed it, give it its old name and try again.",
    "Desktop 裡已經沒有群聊「{room}」，因此無法放回它的項目。如果你改過名稱，請先改回原名再試一次。",
    "Desktop 中已经没有群聊“{room}”，因此无法放回它的条目。如果你改过名称，请先改回原名再试。",
  ],
  readbackDiffers: [
    "Desktop's storage at {path} did not read back as it was written. Leave Desktop closed and run `hermes-fix rollback`.",
    "Desktop 位於 {path} 的儲存資料，讀回的內容與寫入的不同。請先不要開啟 Desktop，並執行 `hermes-fix rollback`。",
    "Desktop 位于 {path} 的存储数据，读回的内容与写入的不一致。请先不要打开 Desktop，并运行 `hermes-fix rollback`。",
  ],
  copyDiffers: [
    "The copy of Desktop's storage at {path} does not match its source. Check the disk and try again.",
    "位於 {path} 的 Desktop 儲存資料副本與來源不符。請檢查磁碟後再試一次。",
    "位于 {path} 的 Desktop 存储数据副本与来源不一致。请检查磁盘后重试。",
  ],
});
