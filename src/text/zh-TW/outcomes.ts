import type { Translation } from "../wording.ts";

export const outcomeText: Translation<"outcomeText"> = {
  planned: "以上只是預演，沒有做任何變更。",
  nothing_to_do: "沒有需要處理的事，也沒有做任何變更。",
  verified: "已驗證：修復成功。",
  exported: "檢查點已儲存。",
  blocked: "受阻：修復已完成，但供應商沒有回應。",
  unverified: "未驗證：變更已完成，但還沒有回應可以證明。",
  failed: "未驗證：有些步驟沒有成功，原因請見標示 ✗ 的項目。",
  rolled_back: "已復原：這次的變更都已取消。",
  refused: "已拒絕：沒有做任何變更。",
};
