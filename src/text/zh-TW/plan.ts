import type { Translation } from "../wording.ts";

export const planText: Translation<"planText"> = {
  whichRoom: "--action 會影響不只一個群聊。請用 --room 選擇其中一個：{known}。",
  chatNotRotated: "{profile}：hermes-fix 不會替私聊改名或換新對話。請改用 --action compress，或在 Hermes 開新對話。",
  resetNeedsMarker: "{profile}：這個群聊只能靠測試訊息傳遞交接筆記，請不要加 --no-marker。",
  remote: "{profile} 位於另一台電腦，請在那台電腦上執行 hermes-fix。",
  otherBackend: "{profile} 的對話紀錄存放在 {backend}，hermes-fix 無法備份，因此不會更動。",
  noSession: "{profile} 在這個群聊還沒有對話，沒有可修復的內容。請在群聊中 @ 它。",
  rescueOnlyDesktop: "{profile}：`rescue` 只適用於由 Desktop 驅動的群聊。請執行 `hermes-fix check` 查看建議。",
  unblockOnlyGateway: "{profile}：`unblock` 只適用於由閘道驅動的群聊。Desktop 群聊請用 --action rescue。",
  compressNeedsHermes: "{profile}：壓縮需要能啟動的 `hermes` 指令，但找不到。請用 --hermes 指定路徑。",
  noUndo: "{profile}：Hermes 無法復原這項變更。若要倒回，只能停止閘道後還原整個檔案。",
  noHermes: "找不到 `hermes` 指令，需要它的步驟將會略過。",
  cannotStart:
    "找不到 {path} 所用的 Python，無法啟動 Hermes，需要它的步驟將會略過。若要執行這些步驟，請用 --hermes 指定 Hermes 自己資料夾裡的 `hermes` 指令。",
  clearsHold: "{profile} 在這個群聊中已被暫停；清除 Desktop 的紀錄可能會喚醒它。",
  clearsStranded: "{profile}：Desktop 將不再等待未完成的回合。遲來的回覆仍會保存，但不會貼到群聊。",
  ifNeeded: "必要時：{step}",
  cost: "所需資源：約 {disk} 磁碟空間，約 {count} 次模型呼叫。",
  leftOutOfNote:
    "{profile}：貼到群組的交接筆記不含 Bot 還沒回覆的訊息，以免它照著執行。如果仍然需要，請再傳一次。共略過 {count} 則，最新的是「{request}」",
};
