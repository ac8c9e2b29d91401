import { defineMessages } from "../message.ts";

export const wizardText = defineMessages({
  yes: ["Yes", "是", "是"],
  no: ["No", "否", "否"],
  askRoom: ["Which room?", "要檢查哪個群聊？", "要检查哪个群聊？"],
  roomChoice: ["{name} (Bots: {count})", "{name}（{count} 個 Bot）", "{name}（{count} 个 Bot）"],
  roomInTrouble: [
    "{name} (Bots: {count}, in trouble: {troubled})",
    "{name}（{count} 個 Bot，{troubled} 個有問題）",
    "{name}（{count} 个 Bot，{troubled} 个有问题）",
  ],
  plan: ["The plan", "計畫", "计划"],
  leftOut: ["Left out ({profile}): {reason}", "不處理（{profile}）：{reason}", "不处理（{profile}）：{reason}"],
  askNote: [
    "Anything to add to the handover note? (Enter skips)",
    "交接筆記要補充什麼嗎？（按 Enter 略過）",
    "交接笔记要补充什么吗？（按 Enter 跳过）",
  ],
  noteTooLong: [
    "That is too long for a note. Shorten it, or name a file that the Bot can read.",
    "備註太長了。請縮短，或改填 Bot 讀得到的檔案名稱。",
    "备注太长了。请缩短，或改填 Bot 能读到的文件名。",
  ],
  postedNote: [
    "If {profile} is rotated, this note is posted in the room for all to see:",
    "若 {profile} 換到新對話，以下交接筆記會貼到群聊，所有成員都看得到：",
    "若 {profile} 换到新会话，以下交接笔记会发到群聊，所有成员都能看到：",
  ],
  askRepair: ["Go ahead with this plan?", "要照這個計畫進行嗎？", "要按这个计划进行吗？"],
  askVerify: ["Verify now?", "要現在驗證嗎？", "要现在验证吗？"],
  askRollback: ["Undo run {id}?", "要復原執行紀錄 {id} 嗎？", "要回滚运行记录 {id} 吗？"],
  askUnfinished: [
    "Run {id} was cut off. What now?",
    "執行紀錄 {id} 中途中斷了，要怎麼處理？",
    "运行记录 {id} 中途中断了，要怎么处理？",
  ],
  finish: ["Finish it", "繼續完成", "继续完成"],
  undo: ["Undo it", "復原", "回滚"],
  later: ["Decide later", "稍後再說", "稍后再说"],
  acceptance: ["Acceptance", "驗收", "验收"],
  runFolder: ["This run's files are in:", "這次的檔案存放在：", "本次的文件存放在："],
  toVerify: ["To prove it later:", "稍後可用這個指令驗證：", "稍后可用这条命令验证："],
  toUndo: ["To undo it:", "如需復原：", "如需回滚："],
  askDemo: ["Try the demo on sample data instead?", "要改用範例資料試試看嗎？", "要改用示例数据试一试吗？"],
  demoIntro: [
    "This is a demo on sample data. Your own Hermes is not touched.",
    "這是使用範例資料的示範，不會動到你自己的 Hermes。",
    "这是使用示例数据的演示，不会改动你自己的 Hermes。",
  ],
});
