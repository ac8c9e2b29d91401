import type { Translation } from "../wording.ts";

export const historyText: Translation<"historyText"> = {
  verified: "已验证",
  exported: "检查点",
  blocked: "受阻",
  unverified: "未验证",
  rolled_back: "已回滚",
  refused: "已拒绝",
  nothing_to_do: "无需处理",
  cancelled: "已取消",
  in_progress: "进行中",
  unfinished: "被中断",
  member: "{profile}：{action}（{room}）",
  wholeBot: "{profile}：{action}",
  directChat: "私聊",
  total: "共 {count} 条运行记录，占用 {size}，位于 {folder}",
  none: "还没有任何运行记录。之后会存放在 {folder}",
  kept: "保留 {id}：它的备份含有 Hermes 已经没有或可能清理的消息，或无法比对。",
  toDelete: "将删除 {id} 的备份和会话记录；其中的消息都还在 Hermes 里。交接笔记会保留。",
  askDelete: "要删除吗？删除后将无法再回滚这几次运行。",
};
