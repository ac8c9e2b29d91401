import { defineMessages } from "../message.ts";

export const gatewayText = defineMessages({
  refused: [
    "Hermes refused {method}: {detail}",
    "Hermes 拒絕了 {method}：{detail}",
    "Hermes 拒绝了 {method}：{detail}",
  ],
  timedOut: [
    "Hermes did not answer within {seconds} seconds. Run `hermes doctor` to check the install.",
    "Hermes 在 {seconds} 秒內沒有回應。請執行 `hermes doctor` 檢查安裝。",
    "Hermes 在 {seconds} 秒内没有响应。请运行 `hermes doctor` 检查安装。",
  ],
  childStopped: [
    "Hermes stopped unexpectedly ({detail}). Run `hermes doctor` to check the install.",
    "Hermes 意外結束（{detail}）。請執行 `hermes doctor` 檢查安裝。",
    "Hermes 意外退出（{detail}）。请运行 `hermes doctor` 检查安装。",
  ],
  ownedByGateway: [
    "A running Hermes gateway owns this profile. Stop it with `hermes gateway stop`, then try again.",
    "這個 Bot 正由執行中的 Hermes 閘道使用。請先執行 `hermes gateway stop`，再試一次。",
    "这个 Bot 正由运行中的 Hermes 网关使用。请先运行 `hermes gateway stop`，然后重试。",
  ],
  notUnderstood: [
    "Hermes answered {method} in a way that this version does not understand. Update hermes-fix.",
    "這個版本看不懂 Hermes 對 {method} 的回應。請更新 hermes-fix。",
    "此版本无法理解 Hermes 对 {method} 的响应。请更新 hermes-fix。",
  ],
  notACommand: [
    "--hermes names {path}, which is not a program. Give the path of the `hermes` command.",
    "--hermes 指定的 {path} 不是可執行的程式。請提供 `hermes` 指令的路徑。",
    "--hermes 指定的 {path} 不是可执行程序。请提供 `hermes` 命令的路径。",
  ],
  noPython: [
    "The Python that runs {path} was not found. Pass --hermes with the `hermes` command inside Hermes' own venv.",
    "找不到執行 {path} 所用的 Python。請用 --hermes 指定 Hermes 自己 venv 裡的 `hermes` 指令。",
    "找不到运行 {path} 所用的 Python。请用 --hermes 指定 Hermes 自己 venv 里的 `hermes` 命令。",
  ],
  notFound: [
    "The `hermes` command was not found. Give its path with --hermes.",
    "找不到 `hermes` 指令。請用 --hermes 指定它的路徑。",
    "找不到 `hermes` 命令。请用 --hermes 指定它的路径。",
  ],
});
