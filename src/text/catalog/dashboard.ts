import { defineMessages } from "../message.ts";

/** The page's fixed words. They are sent to it as a whole, so none has a `{value}`. */
export const pageLabels = defineMessages({
  title: ["Bot health", "Bot 健康狀態", "Bot 健康状态"],
  live: ["Updates by itself", "自動更新中", "自动更新中"],
  offline: [
    "This page is no longer being updated. Run `hermes-fix dashboard` again to open a new one.",
    "這個頁面已停止更新。請重新執行 `hermes-fix dashboard` 開啟新頁面。",
    "此页面已停止更新。请重新运行 `hermes-fix dashboard` 打开新页面。",
  ],
  stopped: ["Not updating", "已停止更新", "已停止更新"],
  readOnly: [
    "This page only looks. It changes nothing, and nothing leaves this computer.",
    "這個頁面只供查看，不會更動任何東西，資料也不會離開這台電腦。",
    "此页面仅供查看，不会改动任何内容，数据也不会离开这台电脑。",
  ],
  red: ["Needs attention", "需要處理", "需要处理"],
  purple: ["Wait and see", "再觀察", "再观察"],
  yellow: ["Keep an eye on it", "請留意", "请留意"],
  green: ["Fine", "正常", "正常"],
  grey: ["Not active here", "未參與", "未参与"],
  nextStep: ["Next step", "下一步", "下一步"],
  answeredBy: ["Model that last answered", "最近實際回覆的模型", "最近实际回复的模型"],
  noAnswer: ["The logs show no answer yet", "日誌裡還沒有回覆的紀錄", "日志里还没有回复的记录"],
  fallback: ["Fallback", "備援模型", "备用模型"],
  context: ["How full its context is", "上下文用量", "上下文用量"],
  chart: ["Size over recent turns", "最近幾個回合的大小", "最近几个回合的大小"],
  limit: ["Limit", "上限", "上限"],
  compression: ["Compressed", "壓縮", "压缩"],
  rotation: ["Fresh start", "換新對話", "换新会话"],
  repair: ["What a repair would do", "修復會做哪些事", "修复会做哪些事"],
  runIt: [
    "Paste this into a terminal. It asks before it changes anything.",
    "把這行指令貼到終端機執行，更動任何東西之前都會先問你。",
    "把这行命令粘贴到终端运行，改动任何内容之前都会先问你。",
  ],
  copy: ["Copy", "複製", "复制"],
  copied: ["Copied", "已複製", "已复制"],
  details: ["Technical details", "技術細節", "技术细节"],
  runs: ["Past runs", "過去的執行紀錄", "过去的运行记录"],
  noRuns: [
    "hermes-fix has not changed anything here.",
    "hermes-fix 還沒有更動過這裡的任何東西。",
    "hermes-fix 还没有改动过这里的任何内容。",
  ],
  undo: ["How to undo it", "如何復原", "如何回滚"],
});

export const dashboardText = defineMessages({
  oneNeedsYou: ["1 Bot needs your attention", "有 1 個 Bot 需要處理", "有 1 个 Bot 需要处理"],
  manyNeedYou: ["{count} Bots need your attention", "有 {count} 個 Bot 需要處理", "有 {count} 个 Bot 需要处理"],
  nothingUrgent: [
    "Nothing is urgent, but a few things are worth a look",
    "沒有緊急問題，但有幾處值得留意",
    "没有紧急问题，但有几处值得留意",
  ],
  allFine: ["Your Bots are fine", "你的 Bot 一切正常", "你的 Bot 一切正常"],
  noneActive: ["No Bot has taken a turn yet", "還沒有 Bot 回應過", "还没有 Bot 回复过"],
  nothingFound: ["No chats were found yet", "還沒有找到任何聊天", "还没有找到任何聊天"],
  unreadable: ["Some of Hermes' files could not be read", "有些 Hermes 檔案無法讀取", "有些 Hermes 文件无法读取"],
  groupChat: ["Group chat", "群聊", "群聊"],
  directCaption: ["Each Bot on its own", "與各個 Bot 的一對一聊天", "与各个 Bot 的一对一聊天"],
  primary: ["Main model", "主要模型", "主模型"],
  tokens: ["{tokens} tokens", "{tokens} 個 token", "{tokens} 个 token"],
  shareOf: ["{percent}% of {window}", "{percent}%（上限 {window}）", "{percent}%（上限 {window}）"],
  windowUnknown: ["limit unknown", "上限不明", "上限未知"],
  sizeUnknown: ["size unknown", "大小不明", "大小未知"],
  chart: [
    "The context went from {first} to {last} over the recent turns.",
    "最近幾個回合，上下文從 {first} 變成 {last}。",
    "最近几个回合，上下文从 {first} 变为 {last}。",
  ],
  noRepair: [
    "Nothing: compressing or starting afresh would not help here. Follow the next step instead.",
    "不會做任何事：壓縮或換新對話對這個問題沒有幫助，請照「下一步」處理。",
    "不会做任何事：压缩或换新会话对这个问题没有帮助，请按“下一步”处理。",
  ],
  portBusy: [
    "Port {port} cannot be used ({detail}). Choose another with --port, or leave --port out.",
    "無法使用連接埠 {port}（{detail}）。請用 --port 改選其他連接埠，或不要指定 --port。",
    "无法使用端口 {port}（{detail}）。请用 --port 改选其他端口，或不要指定 --port。",
  ],
  verdict: ["Verdict: {code}", "判定：{code}", "判定：{code}"],
  cannotRead: [
    "Hermes' files could not be read just now (error {code}). Run `hermes-fix check` to see why.",
    "目前無法讀取 Hermes 的檔案（錯誤 {code}）。請執行 `hermes-fix check` 查看原因。",
    "目前无法读取 Hermes 的文件（错误 {code}）。请运行 `hermes-fix check` 查看原因。",
  ],
  forbidden: [
    "Open the full address that `hermes-fix dashboard` printed. It changes at each start.",
    "請開啟 `hermes-fix dashboard` 顯示的完整網址；每次啟動網址都會不同。",
    "请打开 `hermes-fix dashboard` 显示的完整网址；每次启动网址都会不同。",
  ],
  serving: [
    "The dashboard is at this address, for this computer only. Keep this window open; Ctrl-C stops it.",
    "儀表板網址如下，只有這台電腦能開啟。請保持這個視窗開著；按 Ctrl-C 結束。",
    "仪表盘网址如下，只有这台电脑能打开。请保持此窗口开启；按 Ctrl-C 结束。",
  ],
});

export const actionText = defineMessages({
  compress: ["compression", "壓縮", "压缩"],
  rotate: ["a fresh start", "換新對話", "换新会话"],
  rescue: ["a rescue of Desktop's storage", "修正 Desktop 的儲存資料", "修正 Desktop 的存储数据"],
  unblock: ["clearing a stuck turn", "清除卡住的回合", "清除卡住的回合"],
  checkpoint: ["a checkpoint", "建立檢查點", "创建检查点"],
});
