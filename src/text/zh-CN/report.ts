import type { Translation } from "../wording.ts";

export const reportText: Translation<"reportText"> = {
  green: "正常",
  yellow: "请留意",
  purple: "再观察",
  red: "需要处理",
  grey: "未参与",
  room: "{name}",
  roomInFull: "{name}（{engine} 群聊，ID {id}）",
  chats: "私聊",
  other: "其他发现",
  empty: "该 Hermes 文件夹里没有任何群聊或私聊。若数据放在别处，请用 --home 指定。",
  evidence: "依据：{evidence}",
  routes: "设置：{config}；会话：{session}；实际回复：{runtime}；上下文：{fill}",
  fill: "{percent}%（{tokens} / {window} 个 token）",
  unrecognised: "有 {count} 条日志警告无法识别，可用 `--details` 查看。",
  notUnderstood: "无法识别：",
  advice: "{profile}：{step}",
  watching: "持续监视中；最后变动于 {time}。按 Ctrl-C 退出。",
  atByte: "{file}，第 {place} 个字节",
  atLine: "{file}，第 {place} 行",
};
