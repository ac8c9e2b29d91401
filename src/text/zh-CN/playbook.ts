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
  tooEarly: "“{name}”要看“{other}”的结果，所以必须排在它之后。",
  needsCheckpoint:
    "“rotate”上方必须有“checkpoint”，且不能设置 `when` 或 `on_failure: continue`。新会话要参考的对话记录是由它保存的。",
  policyOnLevel3: "`on_failure` 对“level_3”不起作用。请改在第 3 级修复脚本的各个步骤上设置。",
  notForCheck: "`check` 只做诊断，因此只接受 `level: 1` 的修复脚本。这个文件请交给 `repair`。",
  unknownRoom: "没有名为“{name}”的群聊。可选择：{known}。",
  ambiguousRoom: "有多个群聊都叫“{name}”。请用 --room 指定其中一个 ID：{known}。",
};
