import type { Translation } from "../wording.ts";

export const unifiedGatewayText: Translation<"unifiedGatewayText"> = {
  keyChanged: "這個 Bot 設定裡的金鑰在對話開始後改過，而 Hermes 不會改用別的金鑰。",
  putKeyBack:
    "如果原本的金鑰還能用，請把它放回 {profile} 的 config.yaml。否則請開新的聊天或群聊，新的會使用目前的金鑰。修復後仍會沿用舊金鑰。",
  sessionRefused:
    "Hermes 閘道無法載入 {profile} 的對話，重試也沒有用。原因記在它的 logs/gateway.log。如果沒有備份可以還原，請開新的聊天或群聊；訊息都還在。",
  keyRefused: "{profile} 的金鑰改過，因此 Hermes 閘道不處理它的對話。{advice}",
  oldKept: "舊對話仍然保留，但 Hermes 可能不再列出它；備份資料夾裡的對話紀錄有它的全部訊息。",
  notPinned: "{profile}：Hermes 沒有釘選舊對話，請保留這次修復的備份資料夾。",
  hidden: "{profile}：新對話和舊的一樣，不會出現在聊天清單中",
  notHidden: "{profile}：新對話在 Hermes 裡看起來像一般聊天。請勿刪除，否則這個 Bot 再也無法在群聊中回覆。",
};
