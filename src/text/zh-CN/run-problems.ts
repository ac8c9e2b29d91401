import type { Translation } from "../wording.ts";

export const runProblemText: Translation<"runProblemText"> = {
  damaged: "运行记录 {path} 已损坏。其中的备份不受影响；手动恢复方法见 backups/README.md。",
  tooNew: "{path} 由较新版本的 hermes-fix 创建。请更新 hermes-fix 后再打开。",
  noBackup: "本次运行没有经过校验的备份，因此不能再做任何更改或验证。请重新运行修复。",
  backupDiffers: "{path} 的副本与原文件不符，已丢弃。请检查备份磁盘，或用 --backup-dir 改存别处。",
  noSpace: "{path} 所在的磁盘空间不足：需要 {needed}，仅剩 {free}。请清理空间，或用 --backup-dir 改存其他磁盘。",
  noRuns: "该 Hermes 文件夹还没有修复记录。`hermes-fix history` 可列出记录；请确认 --home 和 --backup-dir。",
  unknownRun: "该 Hermes 文件夹没有“{id}”这条运行记录。可用 `hermes-fix history` 查看。",
  anotherRun: "另一个 hermes-fix 正在处理该 Hermes 文件夹。请等它完成后重试。",
  inProgress: "修复或回滚正在进行中。请等它完成；在那之前，这里显示的状态可能还会变化。",
  unfinished: "运行记录 {id} 中途中断了。可用 `hermes-fix repair` 完成，或用 `hermes-fix rollback` 回滚。",
  givenUp: "运行记录 {id} 无法完成，已按现状结束。请再运行一次 `hermes-fix`，查看还有什么需要处理。",
  nothingToVerify: "运行记录 {id} 没有仍然生效的更改，无需验证。",
  pleaseQuit: "Hermes 正在运行（{users}）。请完全退出 Desktop，并用 `hermes gateway stop` 停止网关。关闭后会自动继续。",
  hermesRunning:
    "Hermes 正在运行，或数据库被其他程序占用（{users}）。请完全退出 Desktop、用 `hermes gateway stop` 停止网关后重试。",
  planOutdated: "{profile} 的会话在制定计划后又有变动。请重新运行 hermes-fix 获取新的计划。",
  gatewaySession: "{profile} 的会话由 Hermes 网关管理，改名可能无效，甚至会损坏它。请更新 Desktop 并改用网关的群聊。",
  noDesktopData: "这项修复还需要修改 Desktop 的存储数据，但没有找到。请用 --desktop-data 指定文件夹。",
};
