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
    "Desktop 中已经没有群聊“{room}”，因此无法放回它的条目。如果你改过名称，请先改回原名再重试。",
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

export const desktopRoomText = defineMessages({
  pointerToRetired: [
    "Desktop still points at a conversation that was renamed to retire it, so the group chat keeps using the old one.",
    "Desktop 仍指向一段已改名停用的對話，所以群聊還是在用舊的那一段。",
    "Desktop 仍指向一个已改名停用的会话，所以群聊还在使用旧的那一个。",
  ],
  promptsInRetired: [
    "The group chat's newest messages went to a conversation that was renamed to retire it. Renaming alone does not move a Desktop group chat.",
    "群聊最新的訊息送進了一段已改名停用的對話。只改名並不會讓 Desktop 的群聊換到新對話。",
    "群聊最新的消息发到了一个已改名停用的会话。只改名并不会让 Desktop 的群聊换到新会话。",
  ],
  titleCollision: [
    "An archived conversation still holds the title “{title}”, so new ones cannot take it and pile up without a title ({count} found). Rename the archived one with `hermes sessions rename`.",
    "一段已封存的對話仍佔用標題「{title}」，新對話無法使用它，因此不斷累積成沒有標題的對話（找到 {count} 段）。請用 `hermes sessions rename` 替封存的那一段改名。",
    "一个已归档的会话仍占用标题“{title}”，新会话无法使用它，因此不断堆积成没有标题的会话（找到 {count} 个）。请用 `hermes sessions rename` 给归档的那个改名。",
  ],
  held: [
    "This Bot was told to stop in this group chat. Mention it with @{handle}, or send “@all resume”, to wake it.",
    "這個 Bot 在群聊中被要求暫停。用 @{handle} 提及它，或傳送「@all resume」即可恢復。",
    "这个 Bot 在群聊中被要求暂停。用 @{handle} 提及它，或发送“@all resume”即可恢复。",
  ],
  strandedDead: [
    "Desktop is still waiting for a turn that is no longer running, and leaves this Bot out of every round.",
    "Desktop 還在等一個早已停止的回合，因此每一輪都跳過這個 Bot。",
    "Desktop 还在等一个早已停止的回合，因此每一轮都跳过这个 Bot。",
  ],
  strandedPending: [
    "Desktop is waiting for this Bot's latest turn. That normally clears by itself once the turn is over.",
    "Desktop 正在等這個 Bot 最近的回合。回合結束後通常會自行解除。",
    "Desktop 正在等这个 Bot 最近的回合。回合结束后通常会自行解除。",
  ],
  profileMissing: [
    "The group chat lists {profile}, but this Hermes has no Bot of that name. It may have been deleted or renamed.",
    "群聊成員裡有 {profile}，但這個 Hermes 沒有同名的 Bot。它可能已被刪除或改名。",
    "群聊成员里有 {profile}，但这个 Hermes 没有同名的 Bot。它可能已被删除或改名。",
  ],
  readOnly: [
    "Since Hermes was updated, this older group chat is read-only and no repair can bring it back. Open it in Desktop and choose “Start new group”.",
    "Hermes 更新後，這個舊群聊已變成唯讀，修復也無法讓它恢復。請在 Desktop 開啟它並選擇「Start new group」。",
    "Hermes 更新后，这个旧群聊已变为只读，修复也无法让它恢复。请在 Desktop 中打开它并选择“Start new group”。",
  ],
  adopted: [
    "The Hermes gateway has taken over this group chat's conversations, so they cannot be changed safely from outside. Start a new thread in Desktop to give each Bot a fresh one.",
    "Hermes 閘道已接管這個群聊的對話，無法從外部安全地修改。請在 Desktop 開一個新討論串，每個 Bot 就會有新的對話。",
    "Hermes 网关已接管这个群聊的会话，无法从外部安全地修改。请在 Desktop 中新开一个话题，每个 Bot 就会有新的会话。",
  ],
  needsUpdate: [
    "An older Hermes Desktop still tries to run this group chat itself, and is told “This room is managed by its gateway”. Update Hermes Desktop; the Bots need no repair for this.",
    "較舊的 Hermes Desktop 仍想自己執行這個群聊，因而收到「This room is managed by its gateway」。請更新 Hermes Desktop；Bot 不需要為此修復。",
    "较旧的 Hermes Desktop 仍想自己运行这个群聊，因而收到“This room is managed by its gateway”。请更新 Hermes Desktop；Bot 不需要为此修复。",
  ],
});
