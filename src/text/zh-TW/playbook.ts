import type { Translation } from "../wording.ts";

export const playbookText: Translation<"playbookText"> = {
  rejected: "無法使用修復腳本 {path}。第 {line} 行：{reason}",
  unknownKey: "這裡沒有「{key}」這項設定。請檢查拼字；設定名稱一律小寫。",
  notOneOf: "「{key}」必須是下列之一：{allowed}。",
  tooSmall: "「{key}」不可小於 {limit}。",
  tooBig: "「{key}」不可大於 {limit}。",
  wrongType: "缺少「{key}」，或它的型別不是 {expected}。",
  repeated: "「{name}」出現了兩次，請刪除其中一個。",
  missingStep: "缺少「{name}」步驟，請補上。",
  beforeBackup: "「{name}」會在備份之前執行。請把「{backup}」放到它上方。",
  afterAcceptance: "「{name}」排在「acceptance」之後，但 acceptance 必須是最後一步。",
  notOptional: "「{name}」不可設定 `when`，且 `on_failure` 只能是 stop 或 rollback。",
  tooEarly: "「{name}」要看「{other}」的結果，所以必須排在它之後。",
  needsCheckpoint:
    "「rotate」上方必須有「checkpoint」，且不可設定 `when` 或 `on_failure: continue`。新工作階段要參考的對話紀錄是由它儲存的。",
  policyOnLevel3: "`on_failure` 對「level_3」沒有作用。請改在第 3 級修復腳本的各個步驟上設定。",
  notForCheck: "`check` 只做診斷，因此只接受 `level: 1` 的修復腳本。這個檔案請交給 `repair`。",
  unknownRoom: "沒有名為「{name}」的群聊。可選擇：{known}。",
  ambiguousRoom: "有多個群聊都叫「{name}」。請用 --room 指定其中一個 ID：{known}。",
};
