import type { Translation } from "../wording.ts";

export const commandProblemText: Translation<"commandProblemText"> = {
  usage: "用法有误：{detail}（请参见 `hermes-fix --help`）",
  internal:
    "hermes-fix 自身发生错误：{detail}。请运行 `hermes-fix history` 确认是否有中途被中断的运行记录，并反馈该问题。",
  outputLost: "无法写出结果（{detail}）。工作本身没有中断，可用 `hermes-fix history` 查看运行结果。",
  noUserHome: "这个账户没有可存放备份的主目录。请用 --backup-dir 指定文件夹，或设置 HOME。",
  oldNode: "hermes-fix 需要 Node.js {needed} 或更高版本，当前是 {version}。请到 https://nodejs.org 安装。",
  cancelled: "已取消。",
  needsYes: "没有做任何更改：不在终端中运行时，必须加上 --yes 才会写入。",
  rollbackIsWhole:
    "`rollback` 会回滚整条运行记录，因此不接受 --room；--member 只能搭配 --restore-files。请改为指定记录编号。",
};

export const usageText: Translation<"usageText"> = {
  unknownCommand: "没有“{name}”这个命令",
  unknownOption: "没有“{name}”这个选项",
  missingArgument: "“{name}”缺少要填的值",
  conflictingOption: "“{name}”不能和“{other}”一起使用",
  excessArguments: "“{name}”后面多了参数",
  notAChoice: "“{name}”不接受“{given}”。可用的值：{choices}",
  notAWholeNumber: "“{name}”需要整数，不能是“{given}”",
  didYouMean: "{fault}。你是不是要输入 {guess}？",
};
