import type { Translation } from "../wording.ts";

export const unifiedGatewayText: Translation<"unifiedGatewayText"> = {
  keyChanged: "这个 Bot 设置里的密钥在会话开始后改过，而 Hermes 不会改用别的密钥。",
  putKeyBack:
    "如果原来的密钥还能用，请把它放回 {profile} 的 config.yaml。否则请新建聊天或群聊，新的会使用当前的密钥。修复后仍会沿用旧密钥。",
  sessionRefused:
    "Hermes 网关无法加载 {profile} 的会话，重试也没有用。原因记在它的 logs/gateway.log。如果没有备份可以恢复，请新建聊天或群聊；消息都还在。",
  keyRefused: "{profile} 的密钥改过，因此 Hermes 网关不处理它的会话。{advice}",
  oldKept: "旧会话仍然保留，但 Hermes 可能不再列出它；备份文件夹里的对话记录有它的全部消息。",
  notPinned: "{profile}：Hermes 没有置顶旧会话，请保留这次修复的备份文件夹。",
  hidden: "{profile}：新会话和旧的一样，不会出现在聊天列表中",
  notHidden: "{profile}：新会话在 Hermes 里看起来像普通聊天。请勿删除，否则这个 Bot 再也无法在群聊中回复。",
};
