import { defineMessages } from "../message.ts";

export const stepText = defineMessages({
  backupPlan: [
    "Back up the session stores ({count}) and verify each copy",
    "備份 {count} 個對話資料庫，並逐一驗證",
    "备份 {count} 个会话数据库，并逐一校验",
  ],
  backedUp: [
    "Session stores backed up and verified: {count}",
    "已備份並驗證 {count} 個對話資料庫",
    "已备份并校验 {count} 个会话数据库",
  ],
  backedUpSome: [
    "Session stores backed up and verified: {count}. Unreadable, and left untouched: {files}",
    "已備份並驗證 {count} 個對話資料庫。無法讀取且不會更動：{files}",
    "已备份并校验 {count} 个会话数据库。无法读取且不会改动：{files}",
  ],
  checkpointPlan: [
    "{profile}: export the full transcript and a handover note",
    "{profile}：匯出完整對話紀錄與交接筆記",
    "{profile}：导出完整会话记录和交接笔记",
  ],
  checkpointed: [
    "{profile}: {count} messages and a handover note exported",
    "{profile}：已匯出 {count} 則訊息與交接筆記",
    "{profile}：已导出 {count} 条消息和交接笔记",
  ],
  noSessionYet: [
    "{profile}: skipped, as it has no session yet",
    "{profile}：還沒有對話，已略過",
    "{profile}：还没有会话，已跳过",
  ],
  compressPlan: [
    "{profile}: have Hermes compress the session; the old messages stay stored",
    "{profile}：請 Hermes 壓縮對話；舊訊息仍會保留",
    "{profile}：让 Hermes 压缩会话；旧消息仍会保留",
  ],
  compressSkipped: [
    "{profile}: compression skipped, as it needs Hermes",
    "{profile}：壓縮需要 Hermes，已略過",
    "{profile}：压缩需要 Hermes，已跳过",
  ],
  compressed: [
    "{profile}: compressed from about {before} to {after} tokens",
    "{profile}：已從約 {before} 壓縮到 {after} 個 token",
    "{profile}：已从约 {before} 压缩到 {after} 个 token",
  ],
  compressTooLittle: [
    "{profile}: compressing did not help (about {before} to {after} tokens)",
    "{profile}：壓縮沒有效果（約 {before} → {after} 個 token）",
    "{profile}：压缩没有效果（约 {before} → {after} 个 token）",
  ],
  compressStillLarge: [
    "{profile}: still too large after compressing (about {before} to {after} tokens)",
    "{profile}：壓縮後仍然過大（約 {before} → {after} 個 token）",
    "{profile}：压缩后仍然过大（约 {before} → {after} 个 token）",
  ],
  compressDidNothing: [
    "{profile}: Hermes compressed nothing. {reason}",
    "{profile}：Hermes 沒有壓縮任何內容。{reason}",
    "{profile}：Hermes 没有压缩任何内容。{reason}",
  ],
  compressLossy: [
    "{profile}: the summariser failed and Hermes left messages out instead, so that was undone",
    "{profile}：摘要模型失敗，Hermes 改為直接省略訊息，因此已復原",
    "{profile}：摘要模型失败，Hermes 改为直接省略消息，因此已撤销",
  ],
  rotatePlan: [
    "{profile}: retire the session and start a fresh one with the handover note",
    "{profile}：停用目前的對話，帶著交接筆記開始新對話",
    "{profile}：停用当前会话，带着交接笔记开始新会话",
  ],
  rotated: [
    "{profile}: moved to the new session {session}. {old} {handover}",
    "{profile}：已換到新對話 {session}。{old}{handover}",
    "{profile}：已换到新会话 {session}。{old}{handover}",
  ],
  oldPinned: ["The old one is kept and pinned.", "舊對話已保留並釘選。", "旧会话已保留并置顶。"],
  oldNotPinned: [
    "The old one is kept; this Hermes has no pins.",
    "舊對話已保留；這個版本的 Hermes 沒有釘選功能。",
    "旧会话已保留；此版本的 Hermes 没有置顶功能。",
  ],
  handoverSeeded: ["The handover note is in place.", "交接筆記已放入新對話。", "交接笔记已放入新会话。"],
  handoverInMarker: [
    "The handover note will travel with the marker turn.",
    "交接筆記會隨測試訊息送出。",
    "交接笔记会随测试消息发出。",
  ],
  unblockPlan: [
    "{profile}: clear the unfinished turn that blocks the room",
    "{profile}：清除卡住群聊的未完成回合",
    "{profile}：清除卡住群聊的未完成回合",
  ],
  nothingBlocks: [
    "{profile}: skipped, as nothing blocks it",
    "{profile}：沒有被卡住，已略過",
    "{profile}：没有被卡住，已跳过",
  ],
  readbackPlan: ["{profile}: read the result back", "{profile}：重新讀取並核對結果", "{profile}：重新读取并核对结果"],
  readBack: [
    "{profile}: read back, with every old message in place",
    "{profile}：已核對，舊訊息全都還在",
    "{profile}：已核对，旧消息全部都在",
  ],
  backupStoragePlan: ["Back up Desktop's storage", "備份 Desktop 的儲存資料", "备份 Desktop 的存储数据"],
  storageBackedUp: [
    "Desktop's storage backed up and verified",
    "已備份並驗證 Desktop 的儲存資料",
    "已备份并校验 Desktop 的存储数据",
  ],
  rescuePlan: [
    "{profile}: clear Desktop's session pointers, hold and unfinished turn for this room",
    "{profile}：清除 Desktop 在這個群聊記下的對話指向、暫停與未完成回合",
    "{profile}：清除 Desktop 在该群聊记下的会话指向、暂停和未完成回合",
  ],
  unstrandPlan: [
    "{profile}: clear the unfinished turn that Desktop is still waiting for",
    "{profile}：清除 Desktop 仍在等待的未完成回合",
    "{profile}：清除 Desktop 仍在等待的未完成回合",
  ],
  nothingToClear: [
    "{profile}: Desktop's storage has no entry for it in this room. Check --desktop-data; the room may be on another Desktop.",
    "{profile}：Desktop 的儲存資料裡沒有它在這個群聊的紀錄。請確認 --desktop-data；群聊也可能在另一台 Desktop 上。",
    "{profile}：Desktop 的存储数据里没有它在该群聊的记录。请确认 --desktop-data；群聊也可能在另一台 Desktop 上。",
  ],
  rescued: [
    "{profile}: entries cleared from Desktop's storage and read back: {count}",
    "{profile}：已清除並核對 Desktop 的 {count} 筆紀錄",
    "{profile}：已清除并核对 Desktop 的 {count} 条记录",
  ],
  reloadPlan: [
    "You start Desktop; then check that the old entries stayed gone",
    "請你啟動 Desktop，接著確認舊紀錄沒有再出現",
    "请你启动 Desktop，然后确认旧记录没有再出现",
  ],
  pleaseStartDesktop: [
    "Please start Hermes Desktop now. This goes on by itself once it is open.",
    "請現在啟動 Hermes Desktop，開啟後會自動繼續。",
    "请现在启动 Hermes Desktop，打开后会自动继续。",
  ],
  reloadLater: [
    "Desktop has not been started since. Start it, then run `hermes-fix verify`.",
    "Desktop 還沒有重新啟動。請啟動後執行 `hermes-fix verify`。",
    "Desktop 还没有重新启动。请启动后运行 `hermes-fix verify`。",
  ],
  reloaded: [
    "Desktop has reloaded, and the old entries stayed gone",
    "Desktop 已重新載入，舊紀錄沒有再出現",
    "Desktop 已重新加载，旧记录没有再出现",
  ],
  markerPlan: [
    "{profile}: send a marker turn to prove that it answers. This is a real turn with the Bot's real tools; it is asked to use none",
    "{profile}：送出測試訊息，證明它能回應。這是真正的回合，Bot 仍可使用工具，但會被要求不要使用",
    "{profile}：发送测试消息，证明它能回应。这是真实的回合，Bot 仍可使用工具，但会被要求不要使用",
  ],
  watchPlan: [
    "{profile}: you send a marker turn, to prove that it answers. This is a real turn with the Bot's real tools; it is asked to use none",
    "{profile}：由你送出測試訊息，證明它能回應。這是真正的回合，Bot 仍可使用工具，但會被要求不要使用",
    "{profile}：由你发送测试消息，证明它能回应。这是真实的回合，Bot 仍可使用工具，但会被要求不要使用",
  ],
  pleaseSendInRoom: [
    "Send the text below in “{room}”. In Desktop, use “Reply in thread” on the thread that was stuck.",
    "請在「{room}」送出下面這段文字。在 Desktop 請對卡住的討論串使用「Reply in thread」。",
    "请在“{room}”中发送下面这段文字。在 Desktop 中请对卡住的话题使用“Reply in thread”。",
  ],
  pleaseSendInChat: [
    "Send the text below in your chat with {profile}.",
    "請在與 {profile} 的私聊中送出下面這段文字。",
    "请在与 {profile} 的私聊中发送下面这段文字。",
  ],
  markerSkipped: [
    "{profile}: marker turn skipped, as it needs Hermes",
    "{profile}：測試訊息需要 Hermes，已略過",
    "{profile}：测试消息需要 Hermes，已跳过",
  ],
  markerNotRepaired: [
    "{profile}: marker turn skipped, as the repair did not take",
    "{profile}：修復沒有成功，已略過測試訊息",
    "{profile}：修复没有成功，已跳过测试消息",
  ],
  markerAfterReload: [
    "{profile}: marker turn skipped until Desktop has been started again",
    "{profile}：等 Desktop 重新啟動後才會送出測試訊息",
    "{profile}：等 Desktop 重新启动后才会发送测试消息",
  ],
  markerOversized: [
    "{profile}: marker turn skipped, as the session is still too large to take one safely",
    "{profile}：對話仍然過大，無法安全送出測試訊息，已略過",
    "{profile}：会话仍然过大，无法安全发送测试消息，已跳过",
  ],
  acceptancePlan: [
    "Acceptance: same room, every old message kept, and proof of the answer",
    "驗收：群聊不變、舊訊息全數保留，並有回應的證明",
    "验收：群聊不变、旧消息全部保留，并有回应的证明",
  ],
  accepted: [
    "Acceptance: {passed} of {count} checks passed",
    "驗收：{count} 項檢查中通過 {passed} 項",
    "验收：{count} 项检查中通过 {passed} 项",
  ],
});
