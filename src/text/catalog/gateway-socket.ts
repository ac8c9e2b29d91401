import { defineMessages } from "../message.ts";

export const socketText = defineMessages({
  notLoopback: [
    "Hermes listens on {host}, and hermes-fix only connects within this machine. Start Hermes on 127.0.0.1.",
    "Hermes 正在監聽 {host}，但 hermes-fix 只會連線到本機。請讓 Hermes 改用 127.0.0.1 啟動。",
    "Hermes 正在监听 {host}，但 hermes-fix 只会连接本机。请让 Hermes 改用 127.0.0.1 启动。",
  ],
  connectionLost: [
    "The connection to Hermes was lost ({detail}). Check that Hermes is running, then run hermes-fix again.",
    "與 Hermes 的連線中斷（{detail}）。請確認 Hermes 正在執行，再重新執行 hermes-fix。",
    "与 Hermes 的连接中断（{detail}）。请确认 Hermes 正在运行，再重新运行 hermes-fix。",
  ],
  absent: [
    "Hermes' gateway is not running, and this group chat can only be changed through it. Open Hermes Desktop or run `hermes gateway start`, then try again.",
    "Hermes 閘道沒有在執行，而這個群聊只能透過閘道修改。請開啟 Hermes Desktop 或執行 `hermes gateway start`，再試一次。",
    "Hermes 网关没有运行，而这个群聊只能通过网关修改。请打开 Hermes Desktop 或运行 `hermes gateway start`，然后重试。",
  ],
  incompatible: [
    "The running gateway is from an older Hermes than this group chat needs ({detail}). Run `hermes gateway restart`, then try again.",
    "執行中的閘道版本比這個群聊需要的舊（{detail}）。請執行 `hermes gateway restart` 後再試一次。",
    "正在运行的网关版本比这个群聊需要的旧（{detail}）。请运行 `hermes gateway restart` 后重试。",
  ],
  notReady: [
    "Hermes' gateway is not ready ({detail}). Wait a minute and try again; `hermes gateway status` says more.",
    "Hermes 閘道尚未就緒（{detail}）。請等一分鐘再試；`hermes gateway status` 會顯示更多資訊。",
    "Hermes 网关尚未就绪（{detail}）。请等一分钟再试；`hermes gateway status` 会显示更多信息。",
  ],
  noAttach: [
    "{path} did not answer `gateway attach`, which this group chat needs. Update Hermes to 0.23.1 or newer, or name the right command with --hermes.",
    "{path} 沒有回應 `gateway attach`，但這個群聊需要它。請將 Hermes 更新到 0.23.1 以上，或用 --hermes 指定正確的指令。",
    "{path} 没有响应 `gateway attach`，但这个群聊需要它。请将 Hermes 更新到 0.23.1 或更高版本，或用 --hermes 指定正确的命令。",
  ],
  otherHome: [
    "The gateway that answered does not serve {path}. Check --home and --hermes.",
    "回應的閘道並不負責 {path}。請檢查 --home 與 --hermes。",
    "响应的网关并不负责 {path}。请检查 --home 和 --hermes。",
  ],
});
