import { defineMessages } from "../message.ts";

export const outcomeText = defineMessages({
  planned: [
    "Planned: this was a dry run, and nothing was changed.",
    "以上只是預演，沒有做任何變更。",
    "以上只是预演，没有做任何更改。",
  ],
  nothing_to_do: [
    "Nothing to do, and nothing was changed.",
    "沒有需要處理的事，也沒有做任何變更。",
    "没有需要处理的事，也没有做任何更改。",
  ],
  verified: ["Verified: the repair worked.", "已驗證：修復成功。", "已验证：修复成功。"],
  exported: ["The checkpoint is saved.", "檢查點已儲存。", "检查点已保存。"],
  blocked: [
    "Blocked: the repair is in place, but the provider would not answer.",
    "受阻：修復已完成，但供應商沒有回應。",
    "受阻：修复已完成，但服务商没有响应。",
  ],
  unverified: [
    "Unverified: the change is in place, but no answer has proved it yet.",
    "未驗證：變更已完成，但還沒有回應可以證明。",
    "未验证：更改已完成，但还没有回应可以证明。",
  ],
  failed: [
    "Unverified: not everything worked. The lines marked ✗ say why.",
    "未驗證：有些步驟沒有成功，原因請見標示 ✗ 的項目。",
    "未验证：有些步骤没有成功，原因请见标有 ✗ 的条目。",
  ],
  rolled_back: [
    "Rolled back: this run's changes are undone.",
    "已復原：這次的變更都已取消。",
    "已回滚：本次的更改都已撤销。",
  ],
  refused: ["Refused: nothing was changed.", "已拒絕：沒有做任何變更。", "已拒绝：没有做任何更改。"],
});
