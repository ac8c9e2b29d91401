import type { Translation } from "../wording.ts";

export const gatewayConnectionText: Translation<"gatewayConnectionText"> = {
  notLoopback: "Hermes 正在監聽 {host}，但 hermes-fix 只會連線到本機。請讓 Hermes 改用 127.0.0.1 啟動。",
  connectionLost: "與 Hermes 的連線中斷（{detail}）。請確認 Hermes 正在執行，再重新執行 hermes-fix。",
  absent:
    "Hermes 閘道沒有在執行，而這個群聊只能透過閘道修改。請開啟 Hermes Desktop 或執行 `hermes gateway start`，再試一次。",
  incompatible: "執行中的閘道版本比這個群聊需要的舊（{detail}）。請執行 `hermes gateway restart` 後再試一次。",
  notReady: "Hermes 閘道尚未就緒（{detail}）。請等一分鐘再試；`hermes gateway status` 會顯示更多資訊。",
  noAttach:
    "{path} 沒有回應 `gateway attach`，但這個群聊需要它。請將 Hermes 更新到 0.23.1 以上，或用 --hermes 指定正確的指令。",
  otherHome: "回應的閘道並不負責 {path}。請檢查 --home 與 --hermes。",
};
