import { defineMessages } from "../message.ts";

export const playbookText = defineMessages({
  rejected: [
    "The playbook {path} cannot be used. Line {line}: {reason}",
    "無法使用修復腳本 {path}。第 {line} 行：{reason}",
    "无法使用修复脚本 {path}。第 {line} 行：{reason}",
  ],
  unknownKey: [
    "“{key}” is not a setting here. Check its spelling; settings are in lower case.",
    "這裡沒有「{key}」這項設定。請檢查拼字；設定名稱一律小寫。",
    "这里没有“{key}”这项设置。请检查拼写；设置名称一律小写。",
  ],
  notOneOf: [
    "“{key}” must be one of: {allowed}.",
    "「{key}」必須是下列之一：{allowed}。",
    "“{key}”必须是以下之一：{allowed}。",
  ],
  tooSmall: ["“{key}” must be at least {limit}.", "「{key}」不可小於 {limit}。", "“{key}”不能小于 {limit}。"],
  tooBig: ["“{key}” must be at most {limit}.", "「{key}」不可大於 {limit}。", "“{key}”不能大于 {limit}。"],
  wrongType: [
    "“{key}” is missing, or is not of the type {expected}.",
    "缺少「{key}」，或它的型別不是 {expected}。",
    "缺少“{key}”，或它的类型不是 {expected}。",
  ],
  repeated: [
    "“{name}” is there twice. Remove one.",
    "「{name}」出現了兩次，請刪除其中一個。",
    "“{name}”出现了两次，请删除其中一个。",
  ],
  missingStep: ["the step “{name}” is missing. Add it.", "缺少「{name}」步驟，請補上。", "缺少“{name}”步骤，请补上。"],
  beforeBackup: [
    "“{name}” would run before there is a backup. Put “{backup}” above it.",
    "「{name}」會在備份之前執行。請把「{backup}」放到它上方。",
    "“{name}”会在备份之前执行。请把“{backup}”放到它上方。",
  ],
  afterAcceptance: [
    "“{name}” comes after “acceptance”, which must be last.",
    "「{name}」排在「acceptance」之後，但 acceptance 必須是最後一步。",
    "“{name}”排在“acceptance”之后，但 acceptance 必须是最后一步。",
  ],
  notOptional: [
    "“{name}” may have no `when`, and its `on_failure` must be stop or rollback.",
    "「{name}」不可設定 `when`，且 `on_failure` 只能是 stop 或 rollback。",
    "“{name}”不能设置 `when`，且 `on_failure` 只能是 stop 或 rollback。",
  ],
  unknownRoom: [
    "There is no room named “{name}”. Choose from: {known}.",
    "沒有名為「{name}」的群聊。可選擇：{known}。",
    "没有名为“{name}”的群聊。可选择：{known}。",
  ],
  ambiguousRoom: [
    "Several rooms are named “{name}”. Give --room one of these ids: {known}.",
    "有多個群聊都叫「{name}」。請用 --room 指定其中一個 ID：{known}。",
    "有多个群聊都叫“{name}”。请用 --room 指定其中一个 ID：{known}。",
  ],
});
