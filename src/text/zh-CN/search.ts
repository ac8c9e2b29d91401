import type { Translation } from "../wording.ts";

export const searchText: Translation<"searchText"> = {
  badText: "请输入要搜索的字词，总长度最多 {characters} 个字符。",
  badLimit: "--limit 必须是 1 到 {most} 之间的数字。",
  toBot: "{time}  对 {profile} 说（会话 {session}）",
  fromBot: "{time}  {profile} 说（会话 {session}）",
  onlyInRun: "Hermes 里找不到这条消息，它保存在运行记录 {run} 的对话记录中。",
  none: "没有任何消息同时包含这些字词。",
  found: "找到 {count} 条消息。",
  more: "匹配的消息不止这 {count} 条。请多加一个字词、用 --member 指定 Bot，或调高 --limit。",
  unreadable: "有部分内容无法搜索。{cause}",
};
