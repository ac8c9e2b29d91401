import type { Translation } from "../wording.ts";

export const outcomeText: Translation<"outcomeText"> = {
  planned: "以上只是预演，没有做任何更改。",
  nothing_to_do: "没有需要处理的事，也没有做任何更改。",
  verified: "已验证：修复成功。",
  exported: "检查点已保存。",
  blocked: "受阻：修复已完成，但服务商没有响应。",
  unverified: "未验证：更改已完成，但还没有回应可以证明。",
  failed: "未验证：有些步骤没有成功，原因请见标有 ✗ 的条目。",
  rolled_back: "已回滚：本次的更改都已撤销。",
  refused: "已拒绝：没有做任何更改。",
};
