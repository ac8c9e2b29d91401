import { defineMessages } from "../message.ts";

export const cliText = defineMessages({
  usage: [
    "Wrong usage: {detail} (see `hermes-fix --help`)",
    "用法有誤：{detail}（請見 `hermes-fix --help`）",
    "用法有误：{detail}（请参见 `hermes-fix --help`）",
  ],
  internal: [
    "hermes-fix met a fault of its own: {detail}. Run `hermes-fix history` to see whether a run was cut off, and please report this.",
    "hermes-fix 本身發生錯誤：{detail}。請執行 `hermes-fix history` 確認是否有執行到一半被中斷的紀錄，並回報這個問題。",
    "hermes-fix 自身发生错误：{detail}。请运行 `hermes-fix history` 确认是否有中途被中断的运行记录，并反馈该问题。",
  ],
  cancelled: ["Cancelled.", "已取消。", "已取消。"],
  needsYes: [
    "Nothing was changed: without a terminal, hermes-fix writes only when you add --yes.",
    "沒有做任何變更：不在終端機中執行時，必須加上 --yes 才會寫入。",
    "没有做任何更改：不在终端中运行时，必须加上 --yes 才会写入。",
  ],
  rollbackIsWhole: [
    "`rollback` undoes a whole run, so it takes no --room, and --member only with --restore-files. Name the run instead.",
    "`rollback` 會復原整筆執行紀錄，因此不接受 --room；--member 只能搭配 --restore-files。請改為指定紀錄編號。",
    "`rollback` 会回滚整条运行记录，因此不接受 --room；--member 只能搭配 --restore-files。请改为指定记录编号。",
  ],
});
