import { defineMessages } from "../message.ts";

export const homeText = defineMessages({
  noHome: [
    "No Hermes home was found at {path}. Name its folder with --home, or try `hermes-fix demo`.",
    "在 {path} 找不到 Hermes 資料夾。請用 --home 指定位置，或先試試 `hermes-fix demo`。",
    "在 {path} 找不到 Hermes 文件夹。请用 --home 指定位置，或先试试 `hermes-fix demo`。",
  ],
  noDesktopData: [
    "--desktop-data names {path}, which does not exist. Give the folder that holds Desktop's “Local Storage”.",
    "--desktop-data 指定的 {path} 不存在。請提供 Desktop 存放「Local Storage」的資料夾。",
    "--desktop-data 指定的 {path} 不存在。请提供 Desktop 存放“Local Storage”的文件夹。",
  ],
  unknownMember: [
    "There is no Bot named “{name}” here. Choose from: {known}.",
    "這裡沒有名為「{name}」的 Bot。可選擇：{known}。",
    "这里没有名为“{name}”的 Bot。可选择：{known}。",
  ],
  scanFailed: [
    "It could not be checked whether Hermes is running ({detail}), so nothing may be written. Try again in a new terminal.",
    "無法確認 Hermes 是否正在執行（{detail}），因此不會寫入任何資料。請開新的終端機再試一次。",
    "无法确认 Hermes 是否正在运行（{detail}），因此不会写入任何数据。请打开新的终端重试。",
  ],
});
