import type { Translation } from "../wording.ts";

export const rerouteText: Translation<"rerouteText"> = {
  plan: "{profile}：让对话改用设置中的模型，沿用同一个会话和完整记录",
  done: "{profile}：同一个会话已改用 {model}",
  notStored: "{profile}：会话仍指向旧模型",
  noModel: "{profile} 的设置中没有 hermes-fix 能读到的模型，因此无法为对话更换模型。",
  tooLarge: "{profile} 的对话约有 {tokens} 个 token，对 {window} 的上下文窗口来说太多，发给新模型之前会先压缩。",
  undo: "{profile}：让对话改回原来的模型；如果你之后另选了模型，则保留你的选择",
};
