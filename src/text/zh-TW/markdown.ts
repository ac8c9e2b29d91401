import type { Translation } from "../wording.ts";

export const markdownText: Translation<"markdownText"> = {
  title: "hermes-fix 報告",
  privacy: "產生於 {system}。不含金鑰、聊天內容與路徑中的使用者名稱。",
  commands: "若你用的是 zip 檔或啟動檔，執行這裡的指令時，請把開頭的 hermes-fix 換成啟動檔的路徑。",
  room: "群聊：{name}（{engine}）",
  nextStep: "下一步：{step}",
  empty: "找不到任何群聊或私聊。",
  versions: "Hermes {hermes}，hermes-fix {own}，Node {node}。",
  unknownVersion: "版本不明（請補上 `hermes --version` 的結果）",
  error: "供應商的錯誤訊息：{error}",
  whereToPost:
    "張貼前請先看過一遍，錯誤訊息可能引用請求的內容。hermes-fix 的問題請回報給提供你 hermes-fix 的人；Hermes 的問題請張貼到：",
};
