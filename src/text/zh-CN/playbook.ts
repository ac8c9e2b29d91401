import type { Translation } from "../wording.ts";

export const playbookText: Translation<"playbookText"> = {
  rejected: "无法使用修复脚本 {path}。第 {line} 行：{reason}",
  unknownKey: "这里没有“{key}”这项设置。请检查拼写；设置名称一律小写。",
  notOneOf: "“{key}”必须是以下之一：{allowed}。",
  tooSmall: "“{key}”不能小于 {limit}。",
  tooBig: "“{key}”不能大于 {limit}。",
  wrongType: "缺少“{key}”，或它的类型不是 {expected}。",
  repeated: "“{name}”出现了两次，请删除其中一个。",
  missingStep: "缺少“{name}”步骤，请补上。",
  beforeBackup: "“{name}”会在备份之前执行。请把“{backup}”放到它上方。",
  afterAcceptance: "“{name}”排在“acceptance”之后，但 acceptance 必须是最后一步。",
  notOptional: "“{name}”不能设置 `when`，且 `on_failure` 只能是 stop 或 rollback。",
  unknownRoom: "没有名为“{name}”的群聊。可选择：{known}。",
  ambiguousRoom: "有多个群聊都叫“{name}”。请用 --room 指定其中一个 ID：{known}。",
};
