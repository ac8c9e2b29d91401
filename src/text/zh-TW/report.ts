import type { Translation } from "../wording.ts";

export const reportText: Translation<"reportText"> = {
  green: "正常",
  yellow: "請留意",
  purple: "再觀察",
  red: "需要處理",
  grey: "未參與",
  room: "{name}",
  roomInFull: "{name}（{engine} 群聊，ID {id}）",
  chats: "私聊",
  other: "其他發現",
  empty: "這個 Hermes 資料夾裡沒有任何群聊或私聊。若資料放在別處，請用 --home 指定。",
  evidence: "依據：{evidence}",
  routes: "設定：{config}；對話：{session}；實際回覆：{runtime}；上下文：{fill}",
  fill: "{percent}%（{tokens} / {window} 個 token）",
  unrecognised: "有 {count} 筆日誌警告無法辨識，可用 `--details` 查看。",
  notUnderstood: "無法辨識：",
  advice: "{profile}：{step}",
  watching: "持續監看中；最後變動於 {time}。按 Ctrl-C 結束。",
  atByte: "{file}，第 {place} 個位元組",
  atLine: "{file}，第 {place} 行",
};
