import type { Translation } from "../wording.ts";

export const gatewayConnectionText: Translation<"gatewayConnectionText"> = {
  notLoopback: "Hermes 正在监听 {host}，但 hermes-fix 只会连接本机。请让 Hermes 改用 127.0.0.1 启动。",
  connectionLost: "与 Hermes 的连接中断（{detail}）。请确认 Hermes 正在运行，再重新运行 hermes-fix。",
  absent:
    "Hermes 网关没有运行，而这个群聊只能通过网关修改。请打开 Hermes Desktop 或运行 `hermes gateway start`，然后重试。",
  incompatible: "正在运行的网关版本比这个群聊需要的旧（{detail}）。请运行 `hermes gateway restart` 后重试。",
  notReady: "Hermes 网关尚未就绪（{detail}）。请等一分钟再试；`hermes gateway status` 会显示更多信息。",
  noAttach:
    "{path} 没有响应 `gateway attach`，但这个群聊需要它。请将 Hermes 更新到 0.23.1 或更高版本，或用 --hermes 指定正确的命令。",
  otherHome: "响应的网关并不负责 {path}。请检查 --home 和 --hermes。",
};
