import type { Translation } from "../wording.ts";

export const hermesCallText: Translation<"hermesCallText"> = {
  refused: "Hermes 拒绝了 {method}：{detail}",
  timedOut: "Hermes 在 {count} 秒内没有响应。请运行 `hermes doctor` 检查安装。",
  childStopped: "Hermes 意外退出（{detail}）。请运行 `hermes doctor` 检查安装。",
  ownedByGateway: "这个 Bot 正由运行中的 Hermes 网关使用。请先运行 `hermes gateway stop`，然后重试。",
  notUnderstood: "此版本无法理解 Hermes 对 {method} 的响应。请更新 hermes-fix。",
  notACommand: "--hermes 指定的 {path} 不是可执行程序。请提供 `hermes` 命令的路径。",
  noPython: "找不到运行 {path} 所用的 Python。请用 --hermes 指定 Hermes 自己 venv 里的 `hermes` 命令。",
  notFound: "找不到 `hermes` 命令。请用 --hermes 指定它的路径。",
  toolsRemain:
    "无法让 Hermes 停用这些工具，所以没有发送任何消息：{tools}。修复之后，可以用 `hermes-fix verify --watched` 自己发送测试消息。",
  compressionLocked: "之前的压缩仍锁着这个对话。请五分钟后再试。",
  noSummaryInTime: "摘要模型在 {count} 秒内没有回应。",
  reachedOldSession: "Hermes 打开的是旧对话 {session}",
  doesNotStart: "Hermes 无法启动，所以不能压缩。{reason}",
};
