import type { Translation } from "../wording.ts";

export const cliText: Translation<"cliText"> = {
  usage: "用法有误：{detail}（请参见 `hermes-fix --help`）",
  internal:
    "hermes-fix 自身发生错误：{detail}。请运行 `hermes-fix history` 确认是否有中途被中断的运行记录，并反馈该问题。",
  cancelled: "已取消。",
  needsYes: "没有做任何更改：不在终端中运行时，必须加上 --yes 才会写入。",
  rollbackIsWhole:
    "`rollback` 会回滚整条运行记录，因此不接受 --room；--member 只能搭配 --restore-files。请改为指定记录编号。",
};
