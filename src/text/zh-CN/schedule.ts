import type { Translation } from "../wording.ts";

export const scheduleText: Translation<"scheduleText"> = {
  usage: "`schedule` 后面要接 on、off 或 status；--notify 只能搭配 on。",
  plan: "这台电脑会在每天 04:30 为较长的对话保存一份副本，并压缩快满的对话。你的其他定时任务不受影响。将运行的命令：",
  planAlerts: "另外每 {minutes} 分钟会检查一次你的 Bot。有 Bot 故障或恢复时，{sender} 会发消息到 {target}。",
  planOff: "这个 Hermes 的每日维护与通知将会停止。备份和你的其他定时任务都会保留。",
  askOn: "要开启定时任务吗？",
  askOff: "要关闭定时任务吗？",
  on: "定时任务已开启：每天 04:30 维护，不发送通知。",
  onWithAlerts: "定时任务已开启：每天维护一次，每 {minutes} 分钟检查一次，通知会发到 {target}。",
  off: "定时任务未开启。运行 `hermes-fix schedule on` 即可开启。",
  broken:
    "定时任务无法运行：它已被停用，或所需的程序已被移走。请重新运行 `hermes-fix schedule on`；需要通知的话请加上 --notify。",
  neverRan: "目前还没运行过。之后可用 `hermes-fix schedule status` 查看。",
  lastRan: "上次运行时间：{time}。",
  upkeepFailed: "最近一次维护没有完成。运行 `hermes-fix repair --unattended` 可立即重试并查看原因。",
  alertFailed: "有一条通知发送失败，稍后会重试：{error}",
  badTarget: "“{target}”不是 Hermes 能发送的目标。请填平台名称（例如 telegram），或 `hermes send --list` 列出的目标。",
  needsHermes: "通知要靠 `hermes` 命令发送，但找不到它。请用 --hermes 指定位置。",
  controlCharacter: "定时任务不能包含换行或其他控制字符，但“{word}”里有。",
  noCron: "这台电脑没有 `crontab` 命令。请先安装系统的 cron 软件包再试一次。",
  schedulerFailed: "系统的定时任务工具（{tool}）没有完成请求：{detail}",
  notKept: "读回的任务内容与预期不符。",
  turnedRed: "🔴 {profile} 在“{place}”出了问题。{summary}",
  unreadable: "🔴 {profile} 出了问题。{cause}",
  recovered: "🟢 {profile} 已恢复正常。",
  alertEnding: "这条通知由 hermes-fix 发送。请在运行 Hermes 的电脑上打开它查看详情。",
};
