import type { Translation } from "../wording.ts";

export const rerouteText: Translation<"rerouteText"> = {
  plan: "{profile}：讓對話改用設定中的模型，沿用同一個工作階段與完整紀錄",
  done: "{profile}：同一個工作階段已改用 {model}",
  notStored: "{profile}：工作階段仍指向舊模型",
  noModel: "{profile} 的設定中沒有 hermes-fix 讀得到的模型，因此無法替對話更換模型。",
  tooLarge: "{profile} 的對話約有 {tokens} 個 token，對 {window} 的上下文視窗來說太多，送給新模型之前會先壓縮。",
  undo: "{profile}：讓對話改回原本的模型；若你之後另選了模型，則維持你的選擇",
};
